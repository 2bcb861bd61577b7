import pytest

from judge.faults import InputError
from judge.library.rulebook import rules
from tests.table.support import RAY, saved, say, seated


def test_an_illegal_line_gets_its_rule_and_changes_nothing():
    table = seated(*RAY)
    before = table.view()
    refusal = say(table, "B passes").refusal
    rule = rules("riftbound")[refusal.rule]
    assert (refusal.kind, refusal.digest) == ("priority", rule.digest)
    assert refusal.number == rule.numbers[table.conditions.setting.edition]
    assert table.view() == before


@pytest.mark.parametrize("answer", ["2", "ogre", "chooses ogre", "A chooses ogre for Hextech Ray"])
def test_a_decision_is_asked_and_answered(answer):
    table = seated(*RAY)
    asked = say(table, "A plays Hextech Ray")
    assert asked.decision.options == (
        "A chooses skulker for Hextech Ray",
        "A chooses ogre for Hextech Ray",
    )
    answered = say(table, answer)
    assert answered.events
    assert not set(asked.events) & set(answered.events)
    assert saved(table)["sequence"][0]["choices"] == ["A chooses ogre for Hextech Ray"]


def test_an_answer_typed_ahead_waits_for_its_decision():
    table = seated(*RAY, "A chooses ogre")
    assert table.view().waiting == ("A chooses ogre",)
    assert say(table, "A plays Hextech Ray").decision is None
    assert table.view().waiting == ()


def test_a_decision_stays_open_until_it_is_legally_answered():
    table = seated(*RAY, "A base: {might: 1, as: pal}", "A plays Hextech Ray")
    assert say(table, "pal").refusal.kind == "choice"
    assert say(table, "B accepts").refusal.kind == "choice"
    for line, message in [("settle", "waiting for an answer"), ("3", "no option"), ("ogr", "ogre")]:
        with pytest.raises(InputError, match=message):
            say(table, line)
    say(table, "ogre")
    (step,) = saved(table)["sequence"]
    assert (step["refused"], step["because"]) == (["A chooses pal"], "choice")


def test_undo_takes_back_a_line_with_its_answers_and_passes_over_a_refusal():
    table = seated(*RAY)
    views = [table.view()]
    for lines in (["A plays Hextech Ray", "ogre"], ["settle", "B passes"], ["A points: 1"]):
        say(table, *lines)
        views.append(table.view())
    for earlier in reversed(views[:-1]):
        say(table, "undo")
        assert table.view() == earlier
    say(table, "A plays Hextech Ray", "undo")
    assert table.view() == views[0]
    with pytest.raises(InputError, match="nothing to undo"):
        say(table, "undo", "undo", "undo")


def test_what_the_engine_cannot_tell_is_not_played():
    table = seated(game="two-shall-fall")
    before = table.view()
    assert "out of scope" in say(table, "A draws").cannot_tell
    assert (table.view(), table.state.record) == (before, ())


def test_chance_is_asked():
    table = seated("deck: {hp: 3, as: ogre}, 19", game="monster-duel")
    assert table.view().options == ("deal",)
    assert say(table, "deal").decision.player == "chance"
    say(table, "ogre")
    assert saved(table)["sequence"][0]["expect"]["ogre"]["owner"] == "A"


@pytest.mark.parametrize(
    ("line", "meant"),
    [("udno", "undo"), ("optons", "options"), ("A plys Hextech Ray", "plays")],
)
def test_a_misspelt_line_gets_a_suggestion(line, meant):
    with pytest.raises(InputError, match=f'Did you mean "{meant}"'):
        say(seated(*RAY), line)
