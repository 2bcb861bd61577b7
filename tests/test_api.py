"""The public API, on the library as shipped."""

import doctest
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from random import Random

import pytest

import judge
from judge import Judge

DOCS = Path(__file__).parents[1] / "docs"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


def test_the_main_job(home):
    first = Judge(home).search("zhonya keep buff").results[0]
    assert (first.id, first.verdict) == ("hourglass-keeps-buffs", judge.Verdict.CONFIRMED)


def test_each_ruling_is_found_first_by_its_own_question(home):
    library = Judge(home)
    for id in library.ruling_ids():
        assert library.search(library.show(id).question, limit=1).results[0].id == id


def test_the_store_agrees_with_a_fresh_replay(home):
    library = Judge(home)
    # The site's tests replay all of them against the store.
    ids = Random(0).sample(library.ruling_ids(), 200)
    checked = {one.id: (one.verdict, one.ok) for one in library.check(*ids).results}
    stored = {one.id: (one.verdict, one.ok) for one in map(library.show, ids)}
    assert stored == checked


def test_the_examples_in_the_docs(home, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(home))
    results = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_each_public_name_exists_and_is_documented():
    page = (DOCS / "api.md").read_text(encoding="utf-8")
    for name in judge.__all__:
        assert getattr(judge, name).__name__ == name
        assert f"`{name}`" in page
    assert not hasattr(judge, "Jugde")


def test_the_version_is_the_package_s():
    assert judge.__version__ == version("judge")


def test_importing_loads_nothing_else():
    code = "import sys, judge; print(*(name for name in sys.modules if name.startswith('judge')))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["judge"]
