"""Each card's facts are those of the official gallery."""

import json
from collections import defaultdict

import pytest

from judge.library.cards import pool

BY_CODE = {code: card for card in pool("riftbound").cards.values() for code in card.codes}
# The gallery gives this Karma the tag of another champion.
WRONG_TAGS = {"OGN-235": {"Vi"}}


@pytest.fixture(scope="module")
def printings(outside):
    """Each printing with its code and our card. A signed one has a star after its number."""
    path = outside / "data/riftbound/cards/gallery-2026-07-20.json"
    found = json.loads(path.read_text(encoding="utf-8"))["cards"]
    codes = [printing["code"].split("/")[0].rstrip("*") for printing in found]
    return [(code, printing, BY_CODE[code]) for code, printing in zip(codes, found, strict=True)]


def as_printed(printing):
    return {
        "type": (printing["type"] or "other").lower(),
        "energy": int(printing["energy"] or 0),
        "power": int(printing["power"] or 0),
        "might": int(printing["might"] or 0),
        "might bonus": int(printing["mightBonus"] or 0),
        "domains": {domain.lower() for domain in printing["domains"]} - {"colorless"},
    }


def as_shipped(card):
    return {
        "type": card.type,
        "energy": card.energy or 0,
        "power": card.power or 0,
        "might": card.might or 0,
        "might bonus": card.might_bonus or 0,
        "domains": set(card.domains),
    }


def test_type_costs_might_and_domains_match_every_printing(printings):
    ours = {code: as_shipped(card) for code, _, card in printings}
    assert ours == {code: as_printed(printing) for code, printing, _ in printings}


def test_a_card_has_the_tags_of_all_its_printings(printings):
    """The gallery leaves some tags off some printings."""
    printed = defaultdict(set)
    for code, printing, card in printings:
        printed[card.name] |= set(printing["tags"]) - WRONG_TAGS.get(code, set())
    assert {card.name: set(card.tags) for _, _, card in printings} == printed
