import pytest

from judge.importers.fingerprints import fingerprint
from judge.mentions import Mentions, ancestors, rules_in

NAMES = ["Gust", "Fox-Fire", "Ride the Wind", "Ride", "Kai'Sa, Survivor", "Dr. Mundo, Expert"]
MENTIONS = Mentions([*zip(NAMES, NAMES, strict=True), ("Twin", "One"), ("Twin", "Other")])


@pytest.mark.parametrize(
    ("prose", "cards"),
    [
        ("A gust of wind, and Gusty weather.", []),
        ("(Gust’s target) and “Fox Fire”/Ride", ["Gust", "Fox-Fire", "Ride"]),
        ("Ride the Wind, then Ride the horse.", ["Ride the Wind", "Ride"]),
        ("Kaisa - Survivor meets Dr. Mundo, Expert.", ["Kai'Sa, Survivor", "Dr. Mundo, Expert"]),
        ("Kai'Sa is alone. Twin is ambiguous.", []),
        ("I play Ride. The wind drops.", ["Ride"]),
    ],
)
def test_cards(prose, cards):
    assert MENTIONS.cards_in(prose) == cards


@pytest.mark.parametrize(
    ("prose", "cited"),
    [
        ("See 355.10.c.1. Then 510.1c, or rule 323.", ["355.10.c.1", "510.1c", "323"]),
        ("It costs $100.50, weighs 1,200.5 kg, and 100 or 100.5% agree on OGN-077.", []),
        ("By 355.1.It ends.", ["355.1"]),
    ],
)
def test_rules(prose, cited):
    assert [number for _, number in rules_in(prose)] == cited


def test_ancestors():
    assert ancestors("355.10.c") == ancestors("355.10c") == ["355", "355.10"]


def test_a_fingerprint_never_changes():
    written = ("The ﬁrst unit — gets −1 Might!", "the first\nunit gets -1 might")
    assert {fingerprint(text) for text in written} == {"a89e735d66f3886f"}
