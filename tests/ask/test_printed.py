import random
import re
from contextlib import suppress
from datetime import date
from importlib.resources import files
from pathlib import Path

import pytest

from judge.ask.grammar import Grammar
from judge.ask.riftbound import questions
from judge.ask.riftbound.meetings.facts import targets, timing
from judge.ask.riftbound.meetings.facts.trial import Trial
from judge.ask.riftbound.questions import printed
from judge.ask.riftbound.staging import CannotStage, main_uses
from judge.ask.words import entries
from judge.library.digests import digests
from judge.library.timeline import timeline

PAIRS = Path(__file__).with_name("printed.txt")
TIME = timeline("riftbound")
SETTING = TIME.on(date(2026, 12, 1))


def read_off(text, setting=SETTING):
    return questions.read_off(questions.reader(setting).read(text), setting)


@pytest.mark.parametrize("pair", list(entries(PAIRS.read_text("utf-8"))))
def test_a_cards_own_text_settles_it(pair):
    for text, holds in zip(pair.split(" | "), (True, False), strict=True):
        found = read_off(text)
        assert found, text
        assert (found.holds, found.basis) == (holds, "card"), text
        assert set(found.rules) <= set(digests("riftbound"))


@pytest.mark.parametrize(
    ("text", "understood", "why"),
    [
        ("Is Hidden Blade a Reaction?", "How fast is Hidden Blade?", "is played from facedown"),
        ("Does Vayne, Hunter enter exhausted?", "How does Vayne, Hunter enter", "It depends"),
        ("How much does Time Warp cost?", "What does Time Warp cost?", "10 Energy and 4 Mind"),
        ("When do I choose for Cull the Weak?", "With Cull the Weak, when", "only as it resolves"),
        ("Is Baited Hook's kill a cost or an effect?", "With Baited Hook's", "an instruction"),
        ("Does Gust use current or printed might?", "Does Gust go by", "at that moment"),
        ("When can I use The Syren?", "When can The Syren's ability", "needs your turn"),
    ],
)
def test_an_open_question_gets_no_yes_or_no(text, understood, why):
    found = read_off(text)
    assert found.holds is None
    assert found.understood.startswith(understood)
    assert why in found.answer


def test_the_question_is_given_back_as_it_was_answered():
    found = read_off("I flip Blastcone Fae. Can she shrink something in the enemy base?")
    assert found.understood == (
        "Can Blastcone Fae's trigger (played from facedown) affect an enemy unit in a base?"
    )
    assert found.answer.startswith("No. Played from facedown, it targets only at its own")
    assert 'Blastcone Fae reads: "When this unit is played, give target unit' in found.answer


@pytest.mark.parametrize(
    "text",
    [
        "I control Magma Wurm. Does Shipyard Skulker enter ready?",  # another card
        "Can I react to Darius Executioner's ability?",  # its abilities differ
        "Can I use Ezreal in response?",  # namesakes differ
        "Do I pay Deflect for Crescent Strike?",  # for one unit only
        "Do I pay Deflect when Discipline targets my unit?",
        "Can Bellows Breath hit the same unit twice?",  # with Repeat it can
        "Can Hidden Blade kill a unit at the other battlefield?",  # from hand it can
        "Can I play Hidden Blade in response?",
        "My unit cannot be chosen. Can Vengeance kill a unit in base?",
        "They have no runes left. Can they react to Tibbers' trigger?",
        "Their spell is on the chain. Can it target a gear, like Gust?",
        "Can Vengeance not kill a unit in base?",
        "Can Gust stun a unit?",
        "Can Facebreaker stun two enemy units?",
        "Can I respond to Stupefy's draw?",
        "Do I pay Deflect to stun Vex, Apathetic?",  # she is the one who has it
        "Can Blitzcrank move from battlefield to battlefield?",
        "Is Ravenbloom Student triggered if they concede?",
        "Does a spell trigger Blade Dancer?",
        "Does Unyielding Spirit work on a spell?",
        "Can I use Retreat on an enemy unit in response?",
        "Does Tibbers target, and can I react to it?",
    ],
)
def test_nothing_is_said_where_the_text_does_not_settle_it(text):
    assert read_off(text) is None


def test_a_story_is_left_out_only_of_an_answer_that_it_cannot_change():
    story = "We are both at 7 points. "
    assert read_off(f"{story}Can I use Baited Hook in a showdown?").assumed
    assert read_off(f"{story}Can I use Malzahar in a showdown?") is None


def test_what_older_rules_had_otherwise_is_not_said_under_them():
    text = "Do I pay for Monastery of Hirana before they react?"
    assert read_off(text).holds
    assert read_off(text, TIME.on(date(2025, 11, 1))) is None


def test_the_grammar_has_every_fact_and_no_rule_of_the_storys():
    text = files(printed).joinpath("grammar.txt").read_text("utf-8")
    assert set(re.findall(r"fact=(\w+)", text)) == set(printed.MATTERS)
    own, whole = Grammar(text).rules, questions.reader(SETTING).grammar.rules
    assert [name for name in own if name[0] != "(" and len(own[name]) != len(whole[name])] == []


PLAYED = (*targets.FACTS, timing.in_a_showdown, timing.in_response, timing.answered)
# The fact sheets' questions, put as the grammar has them.
REWORDED = {
    r"Does (.*) target, and is Deflect owed": r"Is Deflect owed for \1",
    r", or (on the opponent's turn|with none chosen)| or a trigger": "",
    "its player's own": "my",
    r"target .* itself": "target itself",
    r"Played from facedown, can": "Can a flipped",
}


def compared(card):
    """Each played yes or no that the card's text gives too, as the question and both answers."""
    for use in main_uses(card):
        for fact in PLAYED:
            with suppress(CannotStage):
                played = fact(Trial(use, SETTING))
                text = played.question
                for pattern, words in REWORDED.items():
                    text = re.sub(pattern, words, text)
                if played.verdict in ("Yes.", "No.") and (found := read_off(text)):
                    yield text, found.holds, played.verdict == "Yes."


def test_what_is_read_off_a_card_is_what_the_engine_plays():
    names = random.Random(1).sample(sorted(SETTING.cards), 10)
    cards = (SETTING.cards[name] for name in names)
    answers = [one for card in cards if card.supported for one in compared(card)]
    assert len(answers) > 20
    assert [text for text, read, played in answers if read != played] == []
