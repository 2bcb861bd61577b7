"""Card files and errata files."""

from datetime import date
from pathlib import Path

import pytest

from judge.faults import InputError
from judge.library.cards import read_cards
from judge.library.errata import read_errata
from judge.library.timeline import Timeline
from tests.library.samples import RULING, edited, faults_in

CARDS = """\
game: riftbound
set: Made Up
cards:
  Tin Sentry:
    codes: XYZ-001
    type: unit
    might: 2
    abilities:
      - shield 2
      - {when: hold, of: me, do: [stun: {target: unit}]}
  Tin Whistle: {type: gear}
"""
ERRATA = """\
game: riftbound
name: A what-if
effective: 2027-01-15
cards:
  daring poro: {note: It grows., might: 4}
rules: {deflect-per-choice: false}
"""


def pool_of(folder, *texts):
    paths = [folder / f"{number}.yaml" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    return read_cards("riftbound", paths)


def card_faults(folder, *texts):
    with pytest.raises(InputError) as raised:
        pool_of(folder, *texts)
    assert all(one.suggestion for one in raised.value.faults)
    return raised.value.faults


def test_a_card_without_abilities_is_known_but_unsupported(tmp_path):
    pool = pool_of(tmp_path, CARDS)
    assert pool.names.find("xyz 001") == "Tin Sentry"
    assert [card.supported for card in pool.cards.values()] == [True, False]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("might:", "migt:", 7, 'Unknown key "migt"'),
        ("    type: unit\n", "", 5, '"type" is missing'),
        ("shield 2", "sheild 2", 9, "Unknown keyword"),
        ("shield 2", "tank 2", 9, "takes no number"),
        ("hold", "held", 10, 'Unknown value "held"'),
        ("stun:", "stunn:", 10, 'Unknown key "stunn"'),
        ("stun: {target: unit}", "deal: 2", 10, '"to" is missing'),
        ("{type: gear}", "{type: gear, might: 1}", 11, "must have Might"),
        ("Tin Whistle", "tin sentry", 11, "Duplicate key"),
        ("riftbound", "chess", 1, "Unknown game"),
    ],
)
def test_a_mistake_in_a_card_is_one_fault(tmp_path, old, new, line, cause):
    (found,) = card_faults(tmp_path, edited(old, new, text=CARDS))
    assert (found.line, cause in found.cause) == (line, True)


def test_faults_of_shape_and_of_sense_come_together(tmp_path):
    first = edited("hold", "held", "{type: gear}", "{type: gear, might: 1}", text=CARDS)
    found = card_faults(tmp_path, first, edited("Tin Whistle", "Tin Drum", text=CARDS))
    places = [(Path(one.file).name, one.line) for one in found]
    assert places == [("0.yaml", 10), ("0.yaml", 11), ("1.yaml", 4)]


def test_errata_replace_only_the_fields_given_from_their_day():
    time = Timeline("riftbound", [read_errata(Path("errata.yaml"), ERRATA)])
    before, after = time.on(date(2027, 1, 14)), time.on(date(2027, 1, 15))
    old, new = before.card("Daring Poro"), after.card("Daring Poro")
    assert (old.might, new.might, new.abilities) == (2, 4, old.abilities)
    assert before.switches - after.switches == {"deflect-per-choice"}


def test_two_cards_can_share_one_erratum():
    text = edited("poro: {", "poro: &both {", "rules:", "  Pouty Poro: *both\nrules:", text=ERRATA)
    errata = read_errata(Path("errata.yaml"), text)
    assert [one.note for one in errata.cards.values()] == ["It grows.", "It grows."]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("daring poro", "daring porro", 5, "Unknown card"),
        ("might: 4", "migt: 4", 5, 'Unknown key "migt"'),
        ("might: 4", "might: ", 5, '"might" has no value'),
        ("might: 4", "abilities: [spell: [drw: 1]]", 5, 'Unknown key "drw"'),
        ("{note: It grows., might: 4}", "", 5, "Nothing changes"),
        ("It grows.", "[It grows.]", 5, "found a list"),
        ("rules:", "  OGN-210: {might: 5}\nrules:", 6, "changed twice"),
        ("per-choice", "per-choise", 6, "Unknown rule switch"),
        ("2027-01-15", "soon", 3, "not a date"),
        ("effective", "efective", 3, 'Unknown key "efective"'),
        (ERRATA, RULING, 1, "This is a ruling, not an errata file."),
    ],
)
def test_a_mistake_in_errata_is_one_fault(old, new, line, cause):
    (found,) = faults_in(edited(old, new, text=ERRATA), read_errata)
    assert (found.line, cause in found.cause) == (line, True)


def test_a_bad_date_does_not_hide_the_other_faults():
    text = edited("2027-01-15", "soon", "might", "migt", text=ERRATA)
    assert [one.line for one in faults_in(text, read_errata)] == [3, 5]


@pytest.mark.parametrize("name", ["1.3", "Unleashed", "core rules 1.3"])
def test_errata_can_take_effect_with_an_edition(name):
    text = f"game: riftbound\nname: x\neffective: {name}\ncards: {{Cleave: {{energy: 2}}}}"
    assert read_errata(Path("errata.yaml"), text).effective == date(2026, 3, 30)
