"""Verdicts, and when a ruling is ok."""

from datetime import date
from pathlib import Path

import pytest

from judge.library.errata import read_errata
from judge.library.timeline import Timeline, timeline
from judge.replay.verdicts import Runner
from tests.support import EDITION_1_5, judged, ruling

BOARD = "board: {A: {base: [{might: 2, as: grunt}], hand: [Cleave]}}\n"
HOLDS = "sequence: {expect: {grunt: {might: 2}}}"
FAILS = "sequence: {expect: {grunt: {might: 3}}}"
SILENT = "sequence: {do: settle}"
PROSE = "sequence: [Only words.]"


def what_if(cards):
    text = f"{{game: riftbound, name: A what-if, effective: 2027-01-15, cards: {cards}}}"
    return Timeline("riftbound", [read_errata(Path("errata.yaml"), text)])


@pytest.mark.parametrize(
    ("claim", "correction", "verdict", "ok"),
    [
        (HOLDS, None, "confirmed", True),
        (HOLDS, HOLDS, "confirmed", False),
        (HOLDS, PROSE, "confirmed", False),
        (PROSE, None, "unverified", True),
        (SILENT, None, "unverified", False),
        (FAILS, None, "refuted", False),
        (FAILS, HOLDS, "refuted", True),
        (FAILS, PROSE, "refuted", True),
        (FAILS, FAILS, "refuted", False),
        (FAILS, SILENT, "refuted", False),
    ],
)
def test_ok_for_an_answer_and_for_a_nuance(claim, correction, verdict, ok):
    parts = [claim, *([f"correction: {{answer: Not so., {correction}}}"] if correction else [])]
    main = Runner().judge(ruling(BOARD + "\n".join(parts)), EDITION_1_5)
    assert (main.verdict, main.ok) == (verdict, ok)
    nuance = f"nuances: [{{text: Also., {', '.join(parts)}}}]"
    other = Runner().judge(ruling(f"{BOARD}{HOLDS}\n{nuance}"), EDITION_1_5)
    assert (other.verdict, other.nuances[0].verdict, other.ok) == ("confirmed", verdict, ok)


def test_a_nuance_starts_afresh_and_its_correction_takes_its_board():
    found = ruling(f"""{BOARD}
sequence: {{do: A moves grunt to left, expect: {{grunt: {{at: left}}}}}}
nuances:
  - {{text: Fresh., sequence: {{do: A moves grunt to right, expect: {{grunt: {{at: right}}}}}}}}
  - text: Its own board.
    board: {{A: {{base: [{{might: 3, as: grunt}}], hand: [Cleave]}}}}
    {HOLDS}
    correction: {{answer: It has 3., {FAILS}}}
""")
    fresh, own = Runner().judge(found, EDITION_1_5).nuances
    assert (fresh.verdict, own.verdict) == ("confirmed", "refuted")
    assert own.correction.verdict == "confirmed"


SAVED = """
    board:
      A: {hand: [Hextech Ray]}
      B: {base: [Zhonya's Hourglass], left: [Shipyard Skulker as skulker]}
    sequence: {do: [A plays Hextech Ray on skulker, settle], expect: {skulker: {at: %s}}}
"""


def test_outdated_names_the_erratum():
    finding = judged(SAVED % "trash")
    assert (finding.verdict, finding.changed_on) == ("outdated", date(2025, 10, 16))
    causes = [(cause.kind, cause.name, cause.source) for cause in finding.causes]
    assert causes == [("card", "Zhonya's Hourglass", "Origins errata")]


def test_outdated_names_the_edition():
    finding = judged("""
        board: {A: {base: [Daring Poro]}, B: {hand: [Ride the Wind], base: [Mega-Mech]}}
        sequence:
          do: [A moves Daring Poro to left, A passes, B plays Ride the Wind on Mega-Mech to left,
               resolve]
          expect: {game: {combat: none}}
    """)
    assert (finding.verdict, finding.changed_on) == ("outdated", date(2026, 3, 30))
    assert [(cause.kind, cause.source) for cause in finding.causes] == [("rule", "Core Rules 1.3")]


def test_a_verdict_is_for_a_day_and_holding_later_does_not_count():
    assert judged(SAVED % "base", date(2025, 10, 15)).verdict == "refuted"
    assert judged(SAVED % "base", date(2025, 10, 16)).verdict == "confirmed"


def test_a_ruling_turns_on_the_days_when_its_verdict_changes():
    days = Runner().turns(ruling(SAVED % "trash"), timeline("riftbound"))
    assert days == [date.min, date(2025, 10, 16)]
    assert [judged(SAVED % "trash", day).verdict for day in days] == ["confirmed", "outdated"]


def test_changes_that_only_work_together_are_all_causes():
    text = """
        board: {A: {hand: [Hextech Ray], runes: [fury, fury]}, B: {left: [Shipyard Skulker]}}
        sequence: {do: A plays Hextech Ray on Shipyard Skulker, expect: {game: {chain: 1}}}
    """
    time = what_if(
        "{Hextech Ray: {power: 2}, Shipyard Skulker: {abilities: [deflect]}, Gust: {energy: 9}}"
    )
    finding = Runner().judge(ruling(text), date(2027, 1, 15), time).answer
    assert [cause.name for cause in finding.causes] == ["Hextech Ray", "Shipyard Skulker"]


IN_HAND = "board: {A: {hand: [%s]}}\nsequence: {expect: {A: {hand: %d}}}"


def test_a_card_that_is_not_yet_released_is_unverified_and_gives_no_earlier_day():
    early = judged(IN_HAND % ("Lonely Poro", 1), date(2025, 11, 1))
    assert (early.verdict, early.ok) == ("unverified", False)
    assert "not released until 2025-12-12" in early.problem
    assert judged(IN_HAND % ("Lonely Poro", 2)).verdict == "refuted"


def test_an_unsupported_card_is_unverified_with_its_reason():
    time = what_if("{Cleave: {unsupported: It now rolls a die.}}")
    finding = Runner().judge(ruling(IN_HAND % ("Cleave", 1)), date(2027, 1, 15), time).answer
    assert (finding.verdict, finding.ok) == ("unverified", False)
    assert "Cleave is unsupported" in finding.problem
    assert "It now rolls a die." in finding.problem


def test_a_loop_in_play_ends_as_unverified():
    endless = "{when: take_damage, of: me, do: [heal: me, {deal: 1, to: me}]}"
    time = what_if(f"{{Mega-Mech: {{abilities: [{endless}]}}}}")
    found = ruling("""
        board: {A: {hand: [Hextech Ray]}, B: {left: [Mega-Mech]}}
        sequence: {do: [A plays Hextech Ray on Mega-Mech, settle], expect: {game: {chain: 0}}}
    """)
    finding = Runner().judge(found, date(2027, 1, 15), time).answer
    assert (finding.verdict, finding.ok) == ("unverified", False)
    assert "loops" in finding.problem
