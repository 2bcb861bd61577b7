"""Pyodide, which runs Python in a browser: fetched once from npm, checked, and kept in a cache."""

from __future__ import annotations

import io
import os
import re
import tarfile
from base64 import b64encode
from contextlib import suppress
from hashlib import sha512
from pathlib import Path
from zipfile import ZipFile

from platformdirs import user_cache_path

from judge.faults import InputError
from judge.store.folder import write_file

VERSION = "314.0.8"
# As `npm view pyodide@VERSION dist.integrity` gives it.
INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46"
    "AdnGo0oq7YHSVUpHsoarLQ=="
)
PACKAGE = f"pyodide-{VERSION}.tgz"
STDLIB = "python_stdlib.zip"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", STDLIB)
# Much of the standard library is for servers, terminals, debugging and legacy encodings.
UNUSED = re.compile(
    r"""(_pyio|_pydatetime|_pyrepl|bdb|cProfile|ctypes|doctest|email/mime|ftplib|http/cookie\w+
    |http/server|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib
    |poplib|profile|pstats|pydoc|smtplib|socketserver|trace|unittest|wave|wsgiref|xml/dom|xmlrpc
    |zoneinfo)[./]
    |encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_|.*unicode_escape)""",
    re.VERBOSE,
)
REGISTRY = "https://registry.npmjs.org"
SETTING = re.compile(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", re.MULTILINE)
PATIENCE = 20
MOST_BYTES = 20_000_000


class Unavailable(Exception):
    """Its text says why, and how to get the runtime."""


def files() -> dict[str, bytes]:
    """What a browser needs of the package, by name."""
    with tarfile.open(fileobj=io.BytesIO(_package())) as package:
        members = ((one.name.removeprefix("package/"), package.extractfile(one)) for one in package)
        found = {name: file.read() for name, file in members if file and name in FILES}
    return found | {STDLIB: _thinned(found[STDLIB])}


def cache() -> Path:
    return user_cache_path("judge", appauthor=False)


def registry() -> str:
    """npm's own order: the environment, this folder's .npmrc, and then the user's."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    if chosen := settings.get("npm_config_registry"):
        return chosen.rstrip("/")
    for file in (".npmrc", settings.get("npm_config_userconfig") or "~/.npmrc"):
        with suppress(OSError, RuntimeError):
            if found := SETTING.findall(Path(file).expanduser().read_text("utf-8", "replace")):
                return os.path.expandvars(str(found[-1])).rstrip("/")
    return REGISTRY


def _thinned(stdlib: bytes) -> bytes:
    with ZipFile(io.BytesIO(stdlib)) as whole, ZipFile(written := io.BytesIO(), "w") as part:
        for member in whole.infolist():
            if not UNUSED.match(member.filename):
                part.writestr(member, whole.read(member))
    return written.getvalue()


def _package() -> bytes:
    with suppress(OSError):
        if _is_sound(kept := (cache() / PACKAGE).read_bytes()):
            return kept
    if not _is_sound(fetched := _fetched()):
        raise _unavailable("its checksum is not the one that judge expects")
    # A cache that cannot be written to is only slower.
    with suppress(OSError, InputError):
        cache().mkdir(parents=True, exist_ok=True)
        write_file(cache() / PACKAGE, fetched)
    return fetched


def _fetched() -> bytes:
    import httpx

    address, content = f"{registry()}/pyodide/-/{PACKAGE}", bytearray()
    try:
        with httpx.stream("GET", address, timeout=PATIENCE, follow_redirects=True) as response:
            if not response.is_success:
                raise _unavailable(f"the registry answered {response.status_code}")
            for part in response.iter_bytes():
                content += part
                if len(content) > MOST_BYTES:
                    break
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise _unavailable(str(error).rstrip(".") or "there was no answer") from None
    return bytes(content)


def _is_sound(package: bytes) -> bool:
    return f"sha512-{b64encode(sha512(package).digest()).decode()}" == INTEGRITY


def _unavailable(why: str) -> Unavailable:
    return Unavailable(
        f"Pyodide {VERSION} could not be fetched from the npm registry: {why}. Build again with "
        f'a connection, or run "npm pack pyodide@{VERSION}" anywhere and put its file in {cache()}'
    )
