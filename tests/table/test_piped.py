import json
import subprocess
import sys

import pytest

from judge import Judge
from tests.store import samples
from tests.table.support import RAY

KILL = (*RAY, "A plays Hextech Ray on skulker", "settle")


def test_each_line_is_followed_by_its_events_the_board_and_the_options(piped):
    result = piped(["# A comment.", "", *RAY, "- do: A plays Hextech Ray on skulker", "B passes"])
    assert (result.status, result.err) == (0, "")
    shown = result.out[result.out.index("> A plays") :]
    for part in ("Shipyard Skulker. [355", "Chain:", "A to act", "1. A passes", "Rule 312"):
        assert part in shown
    assert "\x1b" not in result.out
    assert "table>" not in result.out


def test_a_bad_line_is_reported_by_number_and_the_rest_are_played(piped):
    result = piped([*RAY, "A plays Hextek Ray", *KILL[2:], "quit", "nonsense"])
    assert result.status == 2
    (message,) = result.err.splitlines()
    assert message.startswith("<stdin>:3: ")
    assert "Shipyard Skulker dies" in result.out


def test_lines_that_end_at_a_decision_are_at_fault(piped):
    result = piped([*RAY, "A plays Hextech Ray"])
    assert result.status == 2
    assert "<stdin>:3: The lines end before this is answered" in result.err


def test_json_is_one_object(piped):
    result = piped([*KILL, "help", "board", "B passes", "oops", "save out.yaml"], "--json")
    report = json.loads(result.out)
    assert (result.status, report["ok"], report["to_act"]) == (2, False, "A")
    replies = {reply["line"]: reply for reply in report["replies"]}
    assert "unit_died" in [event["kind"] for event in replies[4]["events"]]
    assert replies[7]["refusal"]["kind"] == "priority"
    assert replies[8]["error"]
    assert replies[9]["saved"] == "out.yaml"


def test_text_cannot_command_the_terminal(piped, desk):
    (desk / "odd.yaml").write_text('board: {}\nsequence: [{text: "\\e[2J", do: A ends the turn}]')
    result = piped(["next", "A plays \x1b[2J", "A plays \u202e\udcff"], "odd.yaml")
    assert "\\x1b[2J" in result.out
    assert not {"\x1b", "\u202e"} & set(result.out + result.err)
    assert len(result.err.splitlines()) == 2


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("game: magic\nboard: {A: {life: 7}}", ()),
        ("game: magic\nA: {life: 7}", ()),
        ("A: {life: 7}", ("--game", "magic")),
    ],
)
def test_a_board_alone_is_loaded(piped, desk, text, arguments):
    (desk / "board.yaml").write_text(text)
    assert "7 life" in piped([], "board.yaml", *arguments).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["bad.yaml"], 'bad.yaml:3: Unknown card "Hextek Ray"'),
        (["absent.yaml"], "no such file"),
        (["--game", "magik"], 'Did you mean "magic"?'),
        (["--as-of", "soon"], "neither a date nor an edition"),
        (["sett-hirana-trigger-order", "--game", "magic"], "is for riftbound"),
    ],
)
def test_a_table_that_cannot_be_opened_says_why(piped, desk, arguments, message):
    (desk / "bad.yaml").write_text("board:\n  A:\n    hand: [Hextek Ray]\n")
    result = piped([], *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_ruling_saved_under_old_rules_says_that_it_is_outdated(piped):
    lines = ["next all", "save old.yaml"]
    result = piped(lines, "sett-hirana-trigger-order", "--as-of", "2026-01-01")
    assert (result.status, result.err) == (0, "")
    assert "Today it is outdated" in result.out
    assert Judge().check("old.yaml", as_of="2026-01-01").results[0].verdict == "confirmed"


def test_adopted_errata_apply_to_an_imported_ruling(piped, desk):
    piped([*KILL, "save mine.yaml"])
    errata = "game: riftbound\nname: Bigger\neffective: 2026-01-01\n"
    (desk / "errata.yaml").write_text(errata + "cards: {Shipyard Skulker: {might: 4}}")
    with samples.as_the_library():
        Judge().import_files("errata.yaml", "mine.yaml")
        result = piped(["next all"], "mine")
    assert 'The adopted errata "Bigger" apply' in result.out
    assert "is dealt 3" in result.out
    assert "dies" not in result.out


def test_other_commands_do_not_import_the_table(pytestconfig):
    code = "import sys, judge.cli; print({'prompt_toolkit', 'judge.table'} & set(sys.modules))"
    run = [sys.executable, "-c", code]
    assert subprocess.check_output(run, cwd=pytestconfig.rootpath, text=True) == "set()\n"
