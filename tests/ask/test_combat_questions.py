"""Magic's and Grand Archive's questions, from the words to a confirmed scenario."""

import pytest

from judge.ask import asking
from judge.ask.games import questions
from judge.library.timeline import newest


def asked(game, text):
    module, setting = questions(game), newest(game)
    question = module.reader(setting).read(text)
    return question, asking.find(module, question, setting)


@pytest.mark.parametrize(
    ("game", "text", "opening"),
    [
        ("magic", "can a 2/2 with reach block a 3/3 with flying and menace", "No."),
        ("magic", "can two 2/2s block a 3/3 with menace", "Yes."),
        ("magic", "can a creature attack the turn it comes into play", "No."),
        ("magic", "Can a 1/1 block a 2/2 with fear?", "It depends on colors."),
        ("magic", "can a 2/2 block a 1/1 with swampwalk", "It depends"),
        ("magic", "can a 2/2 block a 1/1 with swampwalk if I control a Swamp", "No."),
        ("magic", "can a 2/2 block a 1/1 with swampwalk if the defender has no swamps", "Yes."),
        ("magic", "can a 2/2 block a 1/1 with swampwalk if I have an Island", "It depends"),
        ("magic", "can a 0/4 wall block a 2/2 that can't be blocked", "No."),
        ("magic", "can a 2/2 that can't block block a 1/1", "No."),
        ("magic", "two 3/3s block a 6/6 deathtouch trampler, how much gets through", "Up to 4"),
        ("magic", "does a 5/5 die if it's blocked by Baleful Strix", "Yes."),
        ("magic", "A 4/4 with first strike is blocked by a 4/4. Does the attacker die?", "No."),
        ("magic", "if a 3/3 is blocked by a 2/2 and a 1/2, does the 2/2 die?", "It depends"),
        ("magic", "how much goes through if a 6/6 with trample is blocked by a 2/2", "Up to 4"),
        ("magic", "they swing with a 2/2 flyer, I have a 1/3 with reach, can I block?", "Yes."),
        ("magic", "I just cast Baleful Strix. Is it allowed to attack?", "No."),
        ("magic", "does Baleful Strix with +2/+2 survive blocking a 2/2", "Yes."),
        ("magic", "does my 2/2 die if it blocks a 3/3 and I cast Giant Growth on it", "No."),
        ("magic", "a 3/3 attacks and is not blocked, how much gets through", "3 damage."),
        ("magic", "a 3/3 attacks and is blocked by a 2/2, does the blocker die", "Yes."),
        ("magic", "do a 2/2 and a 2/1 trade", "Yes."),
        ("magic", "a 3/3 attacks and a 2/2 blocks. Does it die?", "It depends on which is meant."),
        ("magic", "how much damage does an unblocked 3/3 with double strike deal", "6 damage."),
        ("magic", "how much life do I gain if my 3/3 lifelinker is blocked by a 1/1", "3 life."),
        ("magic", "my 4/4 is blocked. Does any damage get through?", "No."),
        ("magic", "my 5/5 trampler is blocked, I bounce the blocker, how much gets through", "5"),
        ("magic", "does a creature with deathtouch kill an indestructible creature", "No."),
        ("magic", "does a creature with vigilance tap to attack", "No."),
        ("magic", "how many poison counters does a 3/3 with toxic 1 give", "1 poison."),
        ("magic", "does my 3/1 first striker take damage from a 2/2 blocker", "No."),
        ("grand-archive", "can an ally with ambush retaliate when my champion is attacked", "Yes."),
        ("grand-archive", "can an ally with hindered attack the turn it is played", "No."),
        ("grand-archive", "can I attack a champion that has stealth", "No."),
        ("grand-archive", "can I attack a stealth ally with true sight", "Yes."),
        ("grand-archive", "can Horned Knight wield Training Sword", "No."),
        ("grand-archive", "does Reckless Slash kill a 2/3", "Yes."),
        ("grand-archive", "can I attack their 2/2 if they have an ally with taunt", "No."),
        ("grand-archive", "can an ally with pride 2 attack", "It depends on the level"),
        ("grand-archive", "can an ally with pride 2 attack if my champion is level 2", "Yes."),
        ("grand-archive", "can an ally with intercept intercept an attack with cleave", "No."),
        ("grand-archive", "can an ally with true sight attack a 1/1 with stealth?", "Yes."),
        ("grand-archive", "Can Dreamy Unicorn intercept an unblockable ally?", "No."),
        ("grand-archive", "does a 2/2 die if it attacks a 2/3", "It depends"),
        ("grand-archive", "how much damage does Horned Knight deal to a champion", "2 damage."),
        ("grand-archive", "can I attack with a 2/2 on my first turn", "It depends on who"),
        ("grand-archive", "can my champion attack without a weapon", "It depends on what"),
        ("grand-archive", "can my champion retaliate with a weapon", "No."),
        ("grand-archive", "my champion attacks a 0/3 with a 3 power sword, does it die", "Yes."),
    ],
)
def test_a_combat_question_is_played(game, text, opening):
    _, found = asked(game, text)
    assert found.answer.startswith(opening), found.answer


@pytest.mark.parametrize(
    "text",
    [
        "can a 2/2 not block a 3/3",
        "can a creature with flying be blocked",
        "can a 3/3 block two 2/2s",
        "my 2/2 is blocked by a 3/3 and I give the 2/2 flying. Does the 2/2 die?",
        "a 6/6 with trample attacks and I have a 2/2. How much damage gets through?",
        "does a creature with first strike die if it blocks a 2/2",
        "can Baleful Strix block Kogla",
        "my 4/4 trampler is blocked. Does any damage get through?",
    ],
)
def test_what_is_not_wholly_understood_is_not_answered(text):
    assert asked("magic", text)[1] is None


def test_blocking_before_a_name_is_a_verb():
    _, found = asked("magic", "does a 2/2 with reach survive blocking Baleful Strix")
    assert found.understood.startswith("Baleful Strix attacks")


def test_a_question_outside_combat_is_out_of_scope():
    question, found = asked("magic", "how many cards do I draw after a mulligan")
    assert (found, "out of scope" in asking.excuse(question)) == (None, True)


@pytest.mark.parametrize(
    ("game", "text", "excuse"),
    [
        (
            "magic",
            "can a 2/2 with flying and evolve block a 3/3",
            'do not play the keyword "evolve"',
        ),
        ("grand-archive", "can a 1/1 with cascade attack", 'do not play the keyword "cascade"'),
        ("magic", "can Craw Wurm block a 2/2", 'word "Craw Wurm". Real cards are known once'),
        ("grand-archive", "can Gray Wolf attack", 'word "Gray Wolf". Real cards are known once'),
    ],
)
def test_what_is_real_but_not_known_is_named(game, text, excuse):
    question, found = asked(game, text)
    assert (found, excuse in asking.excuse(question)) == (None, True)
