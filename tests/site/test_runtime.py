"""Getting Pyodide, from a registry of our own."""

import io
import tarfile
from base64 import b64encode
from hashlib import sha512

import pytest

from judge.site import runtime
from tests.site.support import hosting

EMPTY_ZIP = b"PK\5\6" + bytes(18)


@pytest.fixture
def registry(tmp_path, monkeypatch):
    (folder := tmp_path / "registry/pyodide/-").mkdir(parents=True)
    with tarfile.open(folder / runtime.PACKAGE, "w:gz") as package:
        for name in (*runtime.FILES, "README.md"):
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(EMPTY_ZIP)
            package.addfile(member, io.BytesIO(EMPTY_ZIP))
    checksum = b64encode(sha512((folder / runtime.PACKAGE).read_bytes()).digest()).decode()
    monkeypatch.setattr(runtime, "INTEGRITY", f"sha512-{checksum}")
    monkeypatch.setattr(runtime, "cache", lambda: tmp_path / "cache")
    monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
    with hosting(tmp_path / "registry") as host:
        monkeypatch.setenv("npm_config_registry", host.url)
        yield host


def test_it_is_fetched_once_and_again_if_the_cache_is_damaged(registry):
    assert runtime.files().keys() == runtime.files().keys() == set(runtime.FILES)
    assert len(registry.asked) == 1
    (runtime.cache() / runtime.PACKAGE).write_bytes(b"cut short")
    assert runtime.files().keys() == set(runtime.FILES)


@pytest.mark.parametrize(("sent", "why"), [(b"other", "checksum"), (None, "disconnected")])
def test_what_does_not_arrive_as_pinned_is_not_used(registry, sent, why):
    registry.spoil = lambda name, content: sent
    with pytest.raises(runtime.Unavailable, match=f"{why}.*npm pack pyodide@"):
        runtime.files()
    assert not runtime.cache().exists()


def test_the_registry_can_be_set_in_npmrc(registry, tmp_path, monkeypatch):
    monkeypatch.delenv("npm_config_registry")
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".npmrc").write_text(f"; registry=old\nregistry = {registry.url}\n@a:registry=x\n")
    assert runtime.registry() == registry.url.rstrip("/")
