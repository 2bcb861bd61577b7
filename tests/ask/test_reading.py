"""Constructions of English, each in a question that is read, played and answered."""

from datetime import date

import pytest

from judge.ask import asking
from judge.ask.riftbound import questions
from judge.ask.riftbound.questions.linking import linked
from judge.library.timeline import timeline


@pytest.fixture(scope="module")
def setting():
    return timeline("riftbound").on(date(2026, 12, 1))


@pytest.fixture(scope="module")
def read(setting):
    return questions.reader(setting).read


@pytest.fixture(scope="module")
def question_in(read, setting):
    def question_in(text):
        said = read(text)
        assert not said.unread
        return next(one for one in linked(said.clauses, setting) if "asked" in one)

    return question_in


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("Is it true that Defy cannot counter Time Warp?", True),
        ("Is it false that Hextech Ray kills a 3 might unit?", False),
        ("My opponent says that Defy can counter Cleave. Is he wrong?", False),
        ("Is it illegal to Defy a Time Warp?", True),
        ("Does Hextech Ray fail to kill a 4 might unit?", True),
        ("Does Vengeance still kill a unit that got Disciplined in response?", True),
        ("Can I Defy a Hextech Ray that is damaging my unit?", True),
        ("Is a unit that I Charm to my battlefield the attacker?", True),
        ("Can I react to my opponent playing Cleave?", True),
        ("I play Discipline with Ravenbloom Student out. Does the Student trigger?", True),
        ("My Void Seeker loses its target. Do I still draw?", True),
        ("Does a Gusted unit go to hand rather than the trash?", True),
        ("They play Cleave and the chain resolves. Can I Defy it?", None),
        ("Can I play a hidden card the turn I hid it?", False),
        ("Can't Wind Wall counter Falling Comet?", True),
        ("Do you know whether Rebuke can bounce a unit in base?", False),
        ("Is Incinerate enough to kill Daring Poro?", True),
        ("Is a 5 might unit too big for Gust?", True),
        ("Does the target of Rebuke have to be at a battlefield?", True),
        ("Does the target of Cleave have to be friendly?", False),
        ("Does it cost extra to Rebuke Pouty Poro?", True),
        ("Do I pay Deflect to play Discipline on my teammate's Pouty Poro?", False),
        ("Can Charm choose my own unit?", False),
        ("If Discipline fizzles, do I still draw?", True),
        ("Does Incinerate miss if the target goes to base?", True),
        ("I play Incinerate and they respond with Gust. Does Gust resolve first?", True),
        ("I Incinerate a 4 might unit twice. Does it die?", True),
        ("Does Discipline make a 3 might unit Mighty?", True),
        ("I have 6 points and conquer both battlefields. Do I win?", True),
        ("Does a unit stay stunned when it moves?", True),
        ("Does a unit keep its buff after Portal Rescue?", False),
        ("Does B.F. Sword stay attached when the unit moves?", True),
        ("Does being Flashed trigger Traveling Merchant?", True),
        ("I have Ahri legend and they attack with a 3 might unit. Does it get -1?", True),
        ("My unit has 2 damage and 3 might. Does Stupefy kill it?", True),
        ("Does Noxian Drummer make a Recruit if he is moved by Ride the Wind?", True),
        ("I just hid Consult the Past. Can I flip it?", False),
    ],
)
def test_a_construction_is_read_and_answered(read, setting, text, holds):
    question = read(text)
    found = asking.find(questions, question, setting)
    assert not question.unread
    assert (found and found.holds) is holds


@pytest.mark.parametrize(
    ("text", "role", "card"),
    [
        ("Ahri Alluring moves in and I play Shen Kinkou. Is she stunned?", "object", "Ahri"),
        ("Ahri Alluring moves in and I play Shen Kinkou. Is he stunned?", "object", "Shen"),
        ("Kog'Maw Caustic kills Stalwart Poro. Does it take his damage?", "object", "Stalwart"),
        ("I discard Flame Chompers to Get Excited. Can I play it?", "card", "Flame"),
        ("My Rengar is defending against Captain Farron. Does it survive?", "object", "Rengar"),
        ("I Stupefy Pouty Poro and attack it with a Recruit. Does it die?", "object", "Pouty"),
        ("The Cleave that Fizz played is Defied. Does it get recycled?", "object", "Cleave"),
    ],
)
def test_a_pronoun_means_what_fits_it(question_in, text, role, card):
    assert question_in(text)[role]["cards"][0].startswith(card)


@pytest.mark.parametrize(
    "text",
    [
        "Does my unit die as soon as I activate Baited Hook?",
        "Can I hide any card?",
        "Can my gear target an enemy Deflect unit for free?",
        "Can I react to combat damage?",
        "We both pass. Can I play Discipline?",
        "A unit that I took with Possession dies. Does it go to my trash?",
        "Is a 5 might unit too big for Hextech Ray?",
        "Can I hide a second card there?",
        "Do I get Gust's draw?",
        "Does my removal kill their champion?",
        "Can they attack with that unit?",
        "Can I Defy a Fury Cleave?",
        "If I spend my unit's buff, does it lose 1 might?",
        "Can I block with a stunned unit?",
    ],
)
def test_a_word_that_no_play_would_heed_leaves_the_question_in_doubt(question_in, text):
    assert "ambiguous" in question_in(text)


@pytest.mark.parametrize(
    "text",
    [
        "can I gust shadow dragon?",
        "can I gust daring attacker?",
        "can I gust lonely merchant?",
        "can I defy mind warp?",
        "can I defy ride the lightning?",
        "can an exhausted unit challenge?",
    ],
)
def test_words_that_only_resemble_a_name_are_not_that_card(read, text):
    question = read(text)
    assert question.unread or question.unknown


def test_a_story_needs_no_question_mark_after_it(read):
    question = read("my unit attacks and is stunned. does it deal damage")
    assert question.words[question.start].text == "does"


@pytest.mark.parametrize(
    ("text", "is_choice"),
    [
        ("Does Gust or Flash resolve first?", True),
        ("Can Gust hit a unit with 3 might or less?", False),
        ("Does it trigger off spells like Gust or Flash?", False),
    ],
)
def test_only_some_uses_of_or_offer_a_choice(read, text, is_choice):
    assert read(text).offers_a_choice is is_choice
