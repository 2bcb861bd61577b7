import json
from dataclasses import dataclass

import pytest

from judge.cli import main
from tests.store import samples


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def prose(self):
        """The output with its wrapping undone."""
        return " ".join(self.out.split())


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return samples.home(tmp_path_factory)


@pytest.fixture(autouse=True)
def environment(home, monkeypatch):
    for name, value in {"JUDGE_HOME": str(home), "COLUMNS": "80", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    for name in ("NO_COLOR", "JUDGE_DEBUG"):
        monkeypatch.delenv(name, raising=False)
    with samples.as_the_library():
        yield


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return run
