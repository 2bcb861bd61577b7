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
