import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from judge import Judge
from judge.ask.riftbound.meetings import situations
from judge.ask.riftbound.meetings.comparing import differences
from judge.library.cards import pool
from judge.library.rulings import read_ruling
from judge.library.timeline import timeline
from judge.replay.explore import explore


@pytest.fixture(scope="module")
def setting():
    return timeline("riftbound").on(date(2026, 12, 1))


@pytest.mark.parametrize(
    ("cards", "asked", "answered", "rule"),
    [
        ("Defy + Time Warp", "play Defy on Time Warp", "No.", "targeting.valid"),
        ("Defy + Hextech Ray", "Does Defy counter Hextech Ray?", "Yes.", "action.counter"),
        ("Gust + Discipline", "Does Gust still affect", "No.", "targeting.mistarget"),
        ("Imperial Decree + Stupefy", "Does Imperial Decree trigger?", "No.", "might.change"),
        ("Guardian Angel + Irelia, Fervent", "Does Irelia trigger?", "Yes.", "trigger.condition"),
        ("Draven, Audacious + Zhonya's Hourglass", "Draven trigger?", "No.", "replacement.apply"),
        ("Smoke Screen + Zhonya's Hourglass", "still apply?", "Yes.", "recall.not-a-move"),
        ("Darius, Trifarian + Ravenbloom Student", "resolves first", "", "trigger.order"),
        ("Commander Ledros + Solari Shieldbearer", "for the ability", "1 Power", "keyword.deflect"),
        ("Vex, Apathetic + Mirror Image", "resolves first", "Vex.", "chain.resolve"),
        ("Warmog's Armor + Monastery of Hirana", "resolves first", "One player", "trigger.order"),
        ("Zhonya's Hourglass + Sprite", "effect of Zhonya's", "Yes.", "replacement.apply"),
        ("Ahri, Inquisitive + Teemo, Strategist", "first", "Teemo.", "combat.trigger-order"),
        ("Rebuke + Sprite Call", "has made a Sprite token", "Yes.", "zones.new-object"),
        ("Get Excited! + Gust", "In response, B plays Gust", "No.", "targeting.mistarget"),
    ],
)
def test_a_pair_leads_with_how_its_cards_touch(setting, cards, asked, answered, rule):
    [shown] = situations(cards.split(" + "), setting, limit=1)
    assert asked in shown.question
    assert shown.answer.startswith(answered)
    assert shown.rules == (rule,)
    assert sorted(shown.cards) == sorted(cards.split(" + "))


def test_a_third_card_takes_part(setting):
    found = situations(["Challenge", "The Dreaming Tree", "Defy"], setting, limit=1)
    assert len(found[0].cards) == 3
    assert "Challenge is countered. The Dreaming Tree's trigger resolves" in found[0].answer


def test_nobody_begins_by_countering_one_spell_twice(setting):
    [shown] = situations(["Wind Wall", "Defy", "Void Seeker"], setting, limit=1)
    assert "A plays Wind Wall on Defy" in shown.question


def test_a_counter_is_told_whether_its_own_copy_counters_it(setting):
    [shown] = situations(["Defy"], setting, "what can counter it", limit=1)
    assert "Another Defy can too." in shown.answer


def test_a_scenario_fails_once_the_card_that_stops_a_move_has_no_text(setting):
    [shown] = situations(["Fight or Flight", "Vilemaw's Lair"], setting, limit=1)
    script = read_ruling(Path("scenario.yaml"), shown.scenario).answer.script
    blank = replace(setting.cards["Vilemaw's Lair"], abilities=())
    assert explore(script, setting).holds
    assert not explore(script, setting.with_cards({blank.name: blank})).holds


def test_a_counter_is_not_said_to_counter_a_card_that_only_watches(setting):
    found = situations(["Defy", "Ravenbloom Student"], setting, limit=9)
    assert not any("Does Defy counter Ravenbloom" in shown.question for shown in found)


def test_cards_that_do_not_touch_get_only_their_own_facts(setting):
    found = situations(["Progress Day", "Mobilize"], setting)
    assert {shown.cards for shown in found} == {("Progress Day",), ("Mobilize",)}


@pytest.mark.parametrize(
    ("words", "asked", "answered"),
    [
        ("do I pay deflect", "is Deflect owed?", "Yes."),
        ("can it be countered", "What can counter", "Defy, Wind Wall"),
        ("can it hit a unit in base", "a unit in a base?", "No."),
        ("they bounce the unit, do I still draw", "removed in response", "It resolves, but only"),
        ("In a showdown I pay for it. Does their unit die?", "What happens?", ""),
    ],
)
def test_the_words_of_a_question_bring_their_fact_forward(setting, words, asked, answered):
    [shown] = situations(["Void Seeker"], setting, words, limit=1)
    assert asked in shown.question
    assert shown.answer.startswith(answered)


@pytest.mark.parametrize(
    ("words", "card"),
    [
        ("Does Yasuo's legend start a fight?", "Unforgiven"),
        ("When does purple Yasuo score?", "Yasuo, Windrider"),
        ("Can Yasuo use his ganking?", "Yasuo, Windrider"),
        ("Yasuo moves to a battlefield. What then?", "Yasuo, Remorseful"),
    ],
)
def test_the_words_pick_the_namesake(setting, words, card):
    [shown] = situations(["Yasuo, Remorseful"], setting, words, limit=1)
    assert shown.cards == (card,)


def as_printed(setting, name):
    return setting.with_cards({name: pool("riftbound").cards[name]})


def test_an_erratum_is_told_as_a_question_whose_answer_has_changed(setting):
    [first, *_] = differences("Salvage", as_printed(setting, "Salvage"), setting)
    assert "with no legal target" in first.question
    assert (first.before[:3], first.after[:4]) == ("No.", "Yes.")


def test_an_erratum_is_told_as_one_situation_played_both_ways(setting):
    [first, *_] = differences("Blood Rush", as_printed(setting, "Blood Rush"), setting)
    assert first.before.endswith("gets Assault 2.")
    assert first.after.endswith("gets Assault 2 this turn.")


def test_a_card_does_not_differ_from_itself(setting):
    assert differences("Salvage", setting, setting) == []


def test_an_imported_card_is_met_and_its_automatic_reading_is_owned_up_to(monkeypatch, tmp_path):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))
    card = {
        "name": "Quince Picker",
        "riftbound_id": "",
        "attributes": {"energy": 5, "might": 5},
        "text": {"plain": "[Tank]"},
        "classification": {"type": "Unit"},
        "set": {"label": "Orchard"},
    }
    judge = Judge(today=date(2026, 12, 15))
    (tmp_path / "cards.json").write_text(json.dumps({"items": [card]}))
    judge.import_files(tmp_path / "cards.json")
    setting = judge._opener.library().time("riftbound").on(date(2026, 12, 15))
    [shown] = situations(["Gust", "Quince Picker"], setting, limit=1)
    assert "Quince Picker has 5 Might" in shown.answer
    assert shown.answer.endswith("our automatic reading of Quince Picker.")
