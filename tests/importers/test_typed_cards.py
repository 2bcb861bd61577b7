import json

import pytest

from judge.faults import InputError
from judge.importers.detect import OwnFile, SourceFile, read
from judge.importers.sources import UnknownFormat

TEXT = "[Tank]\nWhen you play me, draw 1."
FACTS = {"Energy": "3", "Power": "1", "Might": "2", "Domains": "Calm"}


def records(text, name="card.txt"):
    return read(SourceFile(name, text.encode())).records


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", f"Name: Tide Scout\nType: Unit\nCost: 3 + 1 Calm\nMight: 2\nText: {TEXT}"),
        ("a.txt", f"Tide Scout\ntype: unit\ncost: [3][Calm]\nmight: 2\n\n{TEXT}"),
        (
            "a.md",
            f"**Name:** Tide Scout\n**Type:** Unit\n**Cost:** 3, 1 calm\n**Might:** 2\n{TEXT}",
        ),
        (
            "a.yaml",
            "name: Tide Scout\ntype: unit\nenergy: 3\npower: 1\ndomain: calm\nmight: 2\n"
            "text: |\n  [Tank]\n  When you play me, draw 1.\n",
        ),
        ("a.txt", f"Tide Scout\nUnit, Calm, 3 Energy, 1 Power, 2 Might\n{TEXT}"),
        ("a.txt", f"Tide Scout\nUnit\nCost 3 + 1 Calm\nMight 2\n{TEXT}"),
        ("a.csv", f'name,type,cost,Might,text\nTide Scout,Unit,[3][Calm],2,"{TEXT}"\n'),
        (
            "a.csv",
            "Spoilers\n\nCard Name;Type;Energy;Power;Domain;Might;Rules Text\n"
            f'Tide Scout;unit;3.0;1;Calm;2;"{TEXT}"\n;;;;;;\n',
        ),
        (
            "a.json",
            json.dumps(
                {"name": "Tide Scout", "type": "Unit", "cost": "3+1 Calm", "might": 2, "text": TEXT}
            ),
        ),
    ],
)
def test_each_way_of_typing_a_card_gives_the_same(name, text):
    (card,) = records(text, name)
    assert (card.name, card.type, dict(card.facts), card.text) == (
        "Tide Scout",
        "Unit",
        FACTS,
        TEXT,
    )


def test_a_name_starts_the_next_card():
    first, second = records(
        "Name: Spark\nType: Spell\nSet: Picnic\nCost: 1\nText: Draw 1.\n\n"
        "Name: Old Helm\nType: Gear - Equipment\nCost: 2\nMight: +1\n"
        "Text: [Equip] [1]\nEffect: [Tank]"
    )
    assert (first.set, first.facts, first.text) == ("Picnic", (("Energy", "1"),), "Draw 1.")
    assert dict(second.facts) == {"Energy": "2", "Might bonus": "+1", "Tags": "Equipment"}
    assert second.text == "[Equip] [1]\n\nEffect: [Tank]"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Scout,Unit,cheap,2,", 'cost of "Scout" is not understood'),
        ("Scout,Unit,3,big,", "not a number"),
        ("Scout,Unit,3,,", "no Might"),
        ("Scout,Trap,3,,", "no type that is known"),
        ("Ant,Unit,2,1,", "given twice"),
    ],
)
def test_a_faulty_row_is_reported_with_its_line(row, cause):
    with pytest.raises(InputError) as error:
        records(f"name,type,cost,might,text\nAnt,Unit,1,1,\n{row}\n", "cards.csv")
    (fault,) = error.value.faults
    assert fault.line == 3
    assert cause in fault.cause


def test_a_card_file_is_not_taken_for_a_typed_card():
    text = "game: riftbound\nset: Picnic\ncards:\n  Ant:\n    type: unit\n    might: 1\n"
    assert isinstance(read(SourceFile("cards.yaml", text.encode())), OwnFile)


@pytest.mark.parametrize(
    "text",
    [
        "Picnic errata\n\nVoid Seeker\nDraw 9.\n\nCharm\nDraw 8.",
        "# Picnic errata\n- **Void Seeker:** Draw 9.\n- **Charm:** Draw 8.",
        'Void Seeker now reads: "Draw 9."\nCharm now reads:\nDraw 8.',
    ],
)
def test_an_announcement_may_give_only_names_and_new_texts(text):
    found = [(one.card, one.old, one.new) for one in records(text)]
    assert found == [("Void Seeker", "", "Draw 9."), ("Charm", "", "Draw 8.")]


def test_notes_on_cards_are_not_errata():
    with pytest.raises(UnknownFormat):
        records("Void Seeker\nIt draws even if the unit has gone.")


def test_a_long_document_is_not_taken_for_a_card_with_too_long_a_text():
    rules = "".join(
        f"{100 + n}. Rule {n} says {'a great deal, ' * 40}and ends.\n" for n in range(300)
    )
    text = f"Riftbound Core Rules\nLast Updated: 2026-10-09\n\n{rules}"
    [book] = records(text)
    assert len(book.rules) == 300
