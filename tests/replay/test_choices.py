"""Answers that wait for their decisions, and branches for the decisions that get none."""

import pytest

from tests.support import holds, judged

CULL = """\
board:
  A: {hand: [Cull the Weak], base: [{might: 1, as: mine}]}
  B: {base: [{might: 1, as: small}, {might: 2, as: big}]}
sequence:
  - {choices: [%s], do: A plays Cull the Weak}
  - {do: settle, expect: %s}
"""


def test_an_answer_waits_from_its_step_onward():
    assert holds(CULL % ("B chooses big", "{big: {at: trash}}")).outcome.branches == 1


def test_an_answer_does_not_reach_back_to_an_earlier_step():
    failure = judged(CULL % ("", "{B: {units: 1}}") + "  - choices: B chooses big").outcome.failure
    assert (failure.kind, failure.step) == ("unused-choice", 3)


def test_a_forced_decision_needs_no_answer_but_uses_one():
    holds(CULL % ("", "{mine: {at: trash}}"))
    holds(CULL % ("A chooses mine", "{mine: {at: trash}}"))


@pytest.mark.parametrize(
    "answers",
    [
        "A chooses big",
        "B chooses mine",
        "B accepts",
        "B chooses big, B chooses small",
        "B chooses big for small",
    ],
)
def test_an_answer_that_no_decision_takes_fails_the_scenario(answers):
    failure = judged(CULL % (answers, "{B: {units: 1}}")).outcome.failure
    assert (failure.kind, failure.step, failure.line) == ("unused-choice", 1, 8)


def test_for_names_the_card_that_asks():
    holds(CULL % ("B chooses big for Cull the Weak", "{big: {at: trash}}"))


def test_an_unanswered_decision_must_hold_on_every_branch():
    assert holds(CULL % ("", "{B: {units: 1}}")).outcome.branches == 2
    for unit in ("small", "big"):
        assert judged(CULL % ("", f"{{{unit}: {{at: trash}}}}")).verdict == "refuted"


def test_a_possibility_needs_one_branch():
    for unit in ("small", "big"):
        holds("possible: true\n" + CULL % ("", f"{{{unit}: {{at: trash}}}}"))
    assert judged("possible: true\n" + CULL % ("", "{B: {units: 0}}")).verdict == "refuted"


def test_an_answer_can_be_refused():
    text = CULL.replace("choices: [%s]", "refused: %s, because: choice")
    holds(text % ("B chooses mine", "{B: {units: 1}}"))
    assert judged(text % ("B chooses big", "{B: {units: 1}}")).outcome.failure.kind == "not-refused"


def test_interchangeable_options_count_once():
    text = """
        board: {A: {hand: [Vengeance]}, B: {base: [%s]}}
        sequence: {do: [A plays Vengeance, settle], expect: {B: {trash: 1}}}
    """
    assert holds(text % "Daring Poro, Daring Poro, Daring Poro").outcome.branches == 1
    assert holds(text % "Daring Poro, {card: Daring Poro, damage: 1}").outcome.branches == 2


def test_an_object_that_the_scenario_names_is_not_interchangeable():
    for name in ("one", "two"):
        finding = judged(f"""
            board: {{A: {{hand: [Vengeance]}}, B: {{base: [Mega-Mech as one, Mega-Mech as two]}}}}
            sequence: {{do: [A plays Vengeance, settle], expect: {{{name}: {{at: trash}}}}}}
        """)
        assert finding.verdict == "refuted"


OPEN_DECISIONS = {
    "targets": (
        "A: {hand: [Singularity]}, B: {base: [{might: 1, as: x}, {might: 2}, {might: 3}]}",
        "do: [A plays Singularity, settle], expect: {x: {at: trash}}",
    ),
    "one card twice": (
        "A: {hand: [Falling Star]}, B: {base: [Mega-Mech, Mega-Mech, {might: 6, as: x}]}",
        "do: [A plays Falling Star, settle], expect: {x: {at: base}}",
    ),
    "place": (
        "A: {hand: [Charm]}, B: {base: [{might: 1, as: x}]}",
        "do: [A plays Charm on x, resolve], expect: {x: {at: left}}",
    ),
    "may": (
        "A: {hand: [Mystic Poro], deck: [Cleave as x, Gust]}",
        "do: [A plays Mystic Poro, settle], expect: {x: {from_bottom: 1}}",
    ),
    "mode": (
        "A: {left: [{card: Udyr Wildman, as: x, buffs: 1}]}",
        "do: [A activates x, settle], expect: {x: {stunned: false}}",
    ),
    "order": (
        "A: {hand: [Singularity]}, B: {base: [Watchful Sentry as x, Undercover Agent as y]}",
        "do: [A plays Singularity on x and y, resolve], expect: {game: {chain: [x, y]}}",
    ),
    "damage": (
        "A: {base: [{might: 3, as: x}]}, B: {left: [{might: 3, as: y}, {might: 2}]}",
        "do: [A moves x to left, settle], expect: {y: {at: trash}}",
    ),
    "amount": (
        "A: {hand: [Bullet Time], runes: [body, body, body, body]}, B: {left: [{might: 2, as: x}]}",
        "do: [A plays Bullet Time on left, settle], expect: {x: {at: left}}",
    ),
    "chance": (
        "A: {base: [Garbage Grabber], trash: [Cleave as x, Gust, Defy]}",
        "do: [A activates Garbage Grabber, settle], expect: {x: {from_bottom: 1}}",
    ),
}


@pytest.mark.parametrize("kind", OPEN_DECISIONS)
def test_a_failing_branch_can_be_pasted_into_the_file(kind):
    board, step = OPEN_DECISIONS[kind]

    def outcome(answers, more=""):
        choices = ", ".join(f'"{answer}"' for answer in answers)
        return judged(
            f"{more}board: {{{board}}}\nsequence: {{choices: [{choices}], {step}}}"
        ).outcome

    assert outcome([], "possible: true\n").holds
    found = outcome([])
    assert (found.failure.kind, bool(found.shown.branch)) == ("expectation", True)
    again = outcome(found.shown.branch)
    assert (again.branches, again.shown.branch) == (1, ())
    assert again.failure.message == found.failure.message


def test_chance_does_not_branch_where_order_does_not_matter():
    board, step = OPEN_DECISIONS["chance"]
    step = step.replace("from_bottom: 1", "at: deck")
    assert holds(f"board: {{{board}}}\nsequence: {{{step}}}").outcome.branches == 1


def crowd(spell, units, possible="false"):
    field = ", ".join(f"{{might: {might}}}" for might in range(20, 20 + units))
    return judged(f"""
        possible: {possible}
        board: {{A: {{hand: [{spell}]}}, B: {{left: [{field}]}}}}
        sequence: {{do: [A plays {spell}, settle], expect: {{B: {{units: {units}}}}}}}
    """)


def test_past_5000_branches_the_verdict_is_unverified():
    # Seven different triggers can be ordered in 5,040 ways.
    students = ", ".join(f"Ravenbloom Student as s{n}" for n in range(7))
    each = ", ".join(f"s{n}: {{might: 3}}" for n in range(7))
    finding = judged(f"""
        board:
          A: {{hand: [Cleave], base: [{students}]}}
        sequence: {{do: [A plays Cleave on s0, settle], expect: {{{each}}}}}
    """)
    assert (finding.verdict, finding.ok) == ("unverified", False)
    assert "more than 5,000 branches" in finding.problem


def test_the_limit_itself_is_allowed(monkeypatch):
    monkeypatch.setattr("judge.replay.explore.MAX_BRANCHES", 9)
    assert crowd("Falling Star", 3).outcome.branches == 9
    assert crowd("Falling Star", 3).verdict == "confirmed"
    monkeypatch.setattr("judge.replay.explore.MAX_BRANCHES", 8)
    assert crowd("Falling Star", 3).verdict == "unverified"


def test_one_branch_proves_a_possibility_however_many_there_are():
    assert crowd("Icathian Rain", 5, possible="true").verdict == "confirmed"


def test_a_partial_assignment_that_is_legal_never_passes_for_a_refused_one():
    finding = judged("""
        board:
          A: {base: [{might: 4, as: big}]}
          B: {left: [{might: 2, as: one}, {might: 2, as: two}, {might: 3, as: three}]}
        sequence:
          - refused: A assigns 2 to one
            because: choice
            do: [A moves big to left, settle]
    """)
    assert (finding.verdict, "Give every share" in finding.outcome.reason) == ("unverified", True)
