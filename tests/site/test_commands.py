"""`judge site` and `judge serve`, as a user runs them."""

import gzip
import os
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from judge.cli import main
from tests.site.support import only_the_frame
from tests.store import samples

# Building is tested elsewhere, and takes long.
SERVE_A_COPY = """
import shutil, sys, types
from judge import Judge
from judge.cli import main

def site(self, folder, **options):
    shutil.copytree(sys.argv[1], folder, dirs_exist_ok=True, ignore=lambda *_: ["data", "runtime"])
    return types.SimpleNamespace(engine_missing=None, has_imports=False, left_out={}, doubted=0)

Judge.site = site
sys.exit(main(["serve", "--port", "0"]))
"""


@pytest.fixture(autouse=True)
def environment(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path_factory.mktemp("home")))


def test_a_site_with_imports_is_said_to_be_private(small, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(small.home))
    with samples.as_the_library(), only_the_frame():
        assert main(["site", str(tmp_path), "--with-imports", "--no-engine"]) == 0
    assert "Keep it off public hosts." in " ".join(capsys.readouterr().out.split())


def test_a_port_that_is_taken(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert f'Cannot listen on "127.0.0.1", port {port}: ' in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot ask a process to stop.")
def test_serving_is_on_loopback_and_read_only_and_leaves_nothing_behind(small, tmp_path):
    command = [sys.executable, "-c", SERVE_A_COPY, str(small.folder)]
    variables = os.environ | {"TMPDIR": str(tmp_path), "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as server:
        try:
            said = ""
            while "Ctrl+C" not in said and (line := server.stdout.readline()):
                said += line
            assert "only over HTTPS" in " ".join(said.split())
            assert "█" in said
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", said)[1])

            def fetch(method, path):
                connection = HTTPConnection("127.0.0.1", port, timeout=30)
                connection.request(method, path, headers={"Accept-Encoding": "gzip"})
                response = connection.getresponse()
                body = response.read()
                connection.close()
                return response.status, response.headers, body

            status, headers, body = fetch("GET", "/")
            assert status == 200
            assert gzip.decompress(body) == (small.folder / "index.html").read_bytes()
            assert headers["Content-Security-Policy"].startswith("default-src 'none'")
            assert "max-age=0" in fetch("GET", "/service-worker.js")[1]["Cache-Control"]
            script = re.search(r'src="(app/\w+/main\.js)"', gzip.decompress(body).decode())[1]
            headers = fetch("GET", f"/{script}")[1]
            assert "immutable" in headers["Cache-Control"]
            assert "javascript" in headers["Content-Type"]
            assert {fetch(one, "/")[0] for one in ("PUT", "POST", "DELETE")} == {405}
            assert fetch("GET", "/../library.db")[0] == 404
        finally:
            server.terminate()
    assert server.returncode == 0
    assert list(tmp_path.iterdir()) == []
