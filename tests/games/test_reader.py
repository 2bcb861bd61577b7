import pytest

from judge.faults import InputError, Written
from judge.games.reader import Reader
from judge.names import Names

NAMES = Names("name", ((n, n) for n in ["Call", "Call to Glory", "Glory", "Sett, Brawler", "poro"]))


def listed(text):
    reader = Reader(text)
    found = reader.several(lambda: reader.name(NAMES))
    reader.finish("a list")
    return found


def test_names_are_matched_longest_first():
    reader = Reader("call to glory to base")
    assert (reader.name(NAMES), reader.need("on", "to")) == ("Call to Glory", "to")


@pytest.mark.parametrize("text", ['"Call" to Glory', "“Call” to Glory", 'Call to "Glory"'])
def test_quotes_settle_a_doubt(text):
    reader = Reader(text)
    assert (reader.name(NAMES), reader.need("to"), reader.name(NAMES)) == ("Call", "to", "Glory")


@pytest.mark.parametrize(
    "text",
    [
        "poro and Sett, Brawler and Call",
        "poro, sett brawler, and call.",
        "PORO,Sett - Brawler,Call",
    ],
)
def test_lists(text):
    assert listed(text) == ("poro", "Sett, Brawler", "Call")


def test_a_number_is_taken_only_if_it_comes_next():
    reader = Reader("12 to poro")
    assert (reader.number(), reader.number(), reader.take("to")) == (12, None, "to")


@pytest.mark.parametrize(
    ("text", "cause", "suggestion"),
    [
        ("porro and Call", 'unknown name "porro"', '"poro"'),
        ("poro and", "the line ends", "Finish it"),
        ("poro twice", '"twice" is left over', "The form is: a list"),
        ("poro and " * 300, "over the limit of 2,000 characters", "line of its own"),
    ],
)
def test_faults_name_the_line(text, cause, suggestion):
    with pytest.raises(InputError) as raised:
        listed(Written.on(4, text))
    (found,) = raised.value.faults
    assert found.line == 4
    assert cause in found.cause
    assert suggestion in found.suggestion
