import pytest

from judge.ask.riftbound import questions


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("can I react at any time", []),
        ("it sets up a combat as soon as the Awaken phase ends", []),
        ("am I the one who pays less in a showdown", []),
        ("Hwei is here, so I Incinerate him", ["Hwei", "Incinerate"]),
        ("they star cross my tide turner", ["star cross", "tide turner"]),
        ("Kai Sa gets defied", ["Kai Sa", "defied"]),
    ],
)
def test_an_everyday_word_is_no_part_of_a_name_that_only_sounds_like_it(text, names):
    assert [word.typed for word in questions.reader().words(text) if word.cards] == names


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("is Sun Disk my first card", ["Sun Disc"]),
        ("she has a svelsonger on", ["Svellsongur"]),
        ("does vex apathic stun tokens", ["Vex, Apathetic"]),
        ("with Renata Industrialist out", ["Renata Glasc, Industrialist"]),
        ("Strategist Teemo defends", ["Teemo, Strategist"]),
        ("does Dr. Mundo recycle", ["Dr. Mundo, Expert"]),
        ("does Mystic Pony die", []),
        ("does Hextech Rifle kill it", []),
        ("does Falling Stones kill it", []),
    ],
)
def test_a_name_may_be_misspelt_or_turned_round_but_not_invented(text, cards):
    question = questions.reader().read(text)
    assert [card for namesakes in question.names for card in namesakes] == cards
    assert bool(question.unknown) != bool(cards)
