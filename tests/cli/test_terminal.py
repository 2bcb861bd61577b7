import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from judge.cli import terminal

VIEWS = [
    ("search", "unit", "damage"),
    ("show", "refuted"),
    ("show", "choice-and-branches"),
    ("show", "markup"),
    ("card", "Zhonya's Hourglass"),
    ("cards",),
    ("check",),
    ("replay", "outdated"),
    ("history", "outdated"),
    ("changes", "1.1"),
    ("imported",),
]


def process(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-m", "judge", *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        check=False,
    )


@pytest.fixture
def on_a_terminal(run, monkeypatch):
    def run_there(*arguments):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        return run(*arguments)

    return run_there


@pytest.mark.parametrize("columns", [80, 40])
@pytest.mark.parametrize("command", VIEWS)
def test_output_fits_and_has_no_colour_in_a_pipe(run, monkeypatch, command, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    result = run(*command)
    assert result.err == ""
    assert not re.search(r"[\x1b\t]| \n|\n\n\n|\bNone\b", result.out)
    breakable = [line for line in result.out.splitlines() if " " in line]
    assert max(map(terminal.width, breakable)) <= columns


@pytest.mark.parametrize("command", VIEWS)
def test_colour_changes_nothing_else(run, on_a_terminal, command):
    plain, coloured = run(*command).out, on_a_terminal(*command).out
    assert coloured != plain
    assert terminal.ESCAPE.sub("", coloured) == plain


@pytest.mark.parametrize("setting", [("NO_COLOR", "1"), ("TERM", "dumb")])
def test_colour_can_be_refused(on_a_terminal, monkeypatch, setting):
    monkeypatch.setenv(*setting)
    assert "\x1b" not in on_a_terminal("show", "outdated").out


def test_wide_letters_take_two_columns():
    assert list(terminal.wrap("1. \t審判の 言葉 です", 14)) == ["1. 審判の 言葉", "   です"]


@pytest.mark.parametrize(
    "command", [("show", "markup"), ("search", "pastry"), ("replay", "markup")]
)
def test_text_in_a_file_stays_text(on_a_terminal, command):
    result = on_a_terminal(*command)
    assert r"\x1b[31m[red]{{ 7 * 7 }}[/red] %s" in result.prose
    assert not re.search("[\x1b\a\r\x9b\u202e]", terminal.ESCAPE.sub("", result.out))


@pytest.mark.parametrize("command", [("show",), ("card",), ("check",), ("cards", "--game"), ()])
@pytest.mark.parametrize("text", ["\x1b[2J\udcff", "--\x1b[2J"])
def test_text_in_an_argument_stays_text(run, command, text):
    result = run(*command, text)
    assert result.status == 2
    assert "x1b[2J" in result.err
    assert "\x1b" not in result.err


def test_json_keeps_text_exactly(run):
    result = run("show", "markup", "--json")
    assert result.out.isascii()
    assert result.json["question"].startswith("Is \x1b[31m")


def test_an_ascii_stream_gets_likenesses():
    result = process("show", "markup", PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Eclair's" in result.stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX pipe")
def test_a_closed_pipe_is_quiet_and_keeps_the_status():
    reader, writer = os.pipe()
    os.close(reader)
    result = process("cards", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full:
        result = process("--version", stdout=full)
    assert result.returncode == 2
    assert result.stderr.startswith(b"Cannot write the output")


def test_an_unusable_home_is_reported(run, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "file"))
    result = run("search", "unit")
    assert (result.status, result.out) == (2, "")
    assert "JUDGE_HOME" in result.err


def test_a_fault_of_our_own_has_no_traceback(run, monkeypatch):
    monkeypatch.setattr("judge.api.Judge.cards", lambda self, game: 1 / 0)
    result = run("cards")
    assert result.status == 2
    assert "ZeroDivisionError" in result.err


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        (("search", "zonya", "buff"), {"jinja2", "whoosh.analysis"}),
        (("show", "outdated"), set()),
        (("card", "Cleave"), set()),
        (("cards",), set()),
    ],
)
def test_a_look_up_imports_nothing_heavy(command, unwanted):
    result = process(*command, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    heavy = {"numpy", "sqlmodel", "sqlalchemy", "pydantic", "rich", "yaml", "judge.games.riftbound"}
    assert result.returncode == 0
    assert "sqlite3" in imported
    assert not imported & (heavy | unwanted)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("judge show ray", "ray-and-hourglass"),
        ("judge check outdated unc", "uncorrected"),
        ("judge card Zhon", "Zhonyas-hourglass"),
        ("judge search --kind pen", "penalty"),
        ("judge rep", "replay"),
    ],
)
def test_completion(typed, offered):
    place = str(typed.count(" "))
    result = process(_JUDGE_COMPLETE="complete_bash", COMP_WORDS=typed, COMP_CWORD=place)
    assert result.stdout.decode().split() == [offered]
