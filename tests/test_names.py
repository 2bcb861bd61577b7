import pytest

from judge.faults import Faults, InputError, Written
from judge.names import Names, fold, nearest, series, suggest

CARDS = ["Call", "Call to Glory", "Sett, Brawler", "Éclair Scout", "Kai'Sa"]


def names():
    return Names("card", ((name, name) for name in CARDS))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("sett brawler", "Sett, Brawler"),
        ("SETT - BRAWLER", "Sett, Brawler"),
        ("eclair scout", "Éclair Scout"),
        ("E\u0301clair Scout", "Éclair Scout"),
        ("Kai’Sa", "Kai'Sa"),
        ("kaisa", "Kai'Sa"),
    ],
)
def test_case_accents_and_punctuation_do_not_matter(typed, name):
    assert names().find(typed) == name


def test_digits_do():
    assert fold("Poro 1") != fold("Poro 2")


def test_an_unknown_name_has_its_line_and_a_suggestion():
    with pytest.raises(InputError) as raised:
        names().find(Written.on(7, "Set Brawlr"))
    assert str(raised.value) == '7: Unknown card "Set Brawlr". Did you mean "Sett, Brawler"?'


def test_a_shared_name_is_never_guessed():
    shared = Names("card", [("Vi", "Vi, Destructive"), ("vi", "Vi, Hotheaded")])
    with pytest.raises(InputError, match=r'ambiguous.*"Vi, Destructive" or "Vi, Hotheaded"'):
        shared.find("VI")


def test_the_longest_name_wins():
    words = ["plays", "call", "to", "glory", "on", "poro"]
    assert [names().span(words, start) for start in (0, 1)] == [0, 3]
    assert names().span(["call", "to", "base"]) == 1


def test_forgiving_names_note_a_slip_and_still_refuse_a_stranger():
    strict, faults = names(), Faults()
    assert strict.forgiving(faults).find("Eclair Scuot") == "Éclair Scout"
    assert [one.cause for one in faults.found] == ['Unknown card "Eclair Scuot".']
    for asked, name in [(strict.forgiving(faults), "Teapot"), (strict, "Eclair Scuot")]:
        with pytest.raises(InputError):
            asked.find(name)


def test_hints():
    assert nearest("sett", CARDS) == ["Sett, Brawler"]
    assert suggest("zzz", ["left", "right"]) == "Use one of: left, right."
    assert [series("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
