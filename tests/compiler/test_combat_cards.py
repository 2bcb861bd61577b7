"""Magic's and Grand Archive's card English. The cards are made up."""

import json

import pytest

from judge import Judge
from judge.compiler import read_card

FACTS = [("Cost", "{1}{G}"), ("Power", "2"), ("Toughness", "2")]


def creature(text):
    return read_card("magic", "Moss Elk", "Creature \N{EM DASH} Elk", FACTS, text)


@pytest.mark.parametrize(
    ("text", "ability"),
    [
        ("This creature attacks each combat if able.", {"must": "attack"}),
        ("Moss Elk can't be blocked by more than one creature.", {"blocked_by": "1 or less"}),
        (
            "Moss Elk can't be blocked by creatures with power 2 or less.",
            {"cant": "be blocked", "by": [{"each": "creature", "power": "2 or less"}]},
        ),
        (
            "Whenever Moss Elk blocks a creature, tap that creature.",
            {
                "when": "blocks a creature",
                "other": {"each": "creature"},
                "do": [{"tap": "the other"}],
            },
        ),
    ],
)
def test_a_sentence_is_read(text, ability):
    reading = creature(text)
    assert (reading.unread, reading.fields["abilities"]) == ((), [ability])


@pytest.mark.parametrize(
    "text",
    [
        "Evolve",
        "Flying\nWhen Moss Elk enters, proliferate.",
        "Equipped creatures get +1/+1.",
        "{G}: Moss Elk gets +1/+1.",
        "Whenever a creature you control attacks, it deals 1 damage to any target.",
        "Creatures you control get +1/+1 as long as it's attacking.",
    ],
)
def test_what_is_not_played_or_not_clear_is_unread(text):
    assert creature(text).unread


def test_a_restriction_locks_its_whole_line():
    text = "[Class Bonus] [Level 2+] Moss Elk gets +1 POWER and has taunt."
    reading = read_card("grand-archive", "Moss Elk", "Ally", [("Life", "2")], text)
    locked = "[class bonus] [level 2+]"
    assert reading.fields["always"] == [
        f"{locked} power +1 to this",
        f"{locked} grant taunt to this",
    ]


RULING = """
id: {id}
game: magic
answer: It goes through.
board: {{A: {{battlefield: [{card} as x]}}, B: {{battlefield: [1/1 as y]}}}}
sequence:
  - do: A attacks with x
  - {{refused: B blocks with y, because: forbidden}}
"""


def test_imported_cards_are_played_or_known_to_be_unsupported(tmp_path):
    base = {"object": "card", "type_line": "Creature", "mana_cost": "{G}", "toughness": "2"}
    cards = [
        {**base, "name": "Moss Owl", "power": "2", "oracle_text": "Flying"},
        {**base, "name": "Moss Seer", "power": "*", "oracle_text": "Flying\nScry 1."},
    ]
    (tmp_path / "cards.json").write_text(json.dumps(cards))
    judge = Judge(tmp_path / "home")
    judge.import_files(tmp_path / "cards.json")
    for card, verdict in (("Moss Owl", "confirmed"), ("Moss Seer", "unverified")):
        (path := tmp_path / "ruling.yaml").write_text(RULING.format(id="mine", card=card))
        assert judge.check(path).results[0].verdict == verdict


def test_a_card_named_in_everyday_words_is_not_taken_for_a_description(tmp_path):
    card = {"object": "card", "name": "Green Soldier", "type_line": "Creature", "mana_cost": "{G}"}
    card |= {"power": "2", "toughness": "2", "oracle_text": "Flying"}
    (tmp_path / "cards.json").write_text(json.dumps([card]))
    judge = Judge(tmp_path / "home")
    judge.import_files(tmp_path / "cards.json")
    for name, opening in (
        ("Green Soldier", "No."),
        ("green soldier", "No."),
        ("a green soldier", "Yes."),
    ):
        assert judge.ask(f"can a 1/1 block {name}", game="magic").answer.startswith(opening)
