"""Decks as the official event locator gives them, in JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from judge.decks.lists import DeckList, Entry, Part
from judge.decks.reading.headings import part_named
from judge.faults import fault

WRITTEN_AS = "event locator deck"
DEEPEST = 6


def read(text: str) -> list[DeckList]:
    """A deck, or all those in a list or a page of results."""
    try:
        root = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = getattr(error, "lineno", None)
        raise fault("The JSON is damaged or cut short.", "Save it again.", at=place) from None
    if found := list(_decks(root, "", DEEPEST)):
        return found
    raise fault('The JSON has no deck with "sections".', "Give a deck of the event locator.")


def _decks(value: Any, player: str, depth: int) -> Iterator[DeckList]:
    if isinstance(value, dict):
        player = _text(value, "best_identifier", "player") or player
        if isinstance(value.get("sections"), list):
            yield _deck(value, player)
            return
        value = list(value.values())
    for inner in value if isinstance(value, list) and depth else ():
        yield from _decks(inner, player, depth - 1)


def _deck(deck: dict[str, Any], player: str) -> DeckList:
    found = DeckList(WRITTEN_AS, name=player or _text(deck, "name"), may_be_partial=True)
    for section in deck["sections"]:
        heading = _text(section, "section_type", "type", "name")
        cards = (section.get("cards") or []) if isinstance(section, dict) else None
        if not isinstance(cards, list):
            return DeckList(WRITTEN_AS, name=found.name, error="A section has no list of cards.")
        if not (part := part_named(heading)) and cards:
            found.entries.append(Entry(0, f"the section {heading}"))
        found.entries += (_entry(card, part) for card in cards if part)
    legend = _text(deck.get("deck_defining_card"), "name")
    if legend and all(entry.part is not Part.LEGEND for entry in found.entries):
        found.entries.insert(0, Entry(1, legend, Part.LEGEND))
    return found


def _entry(record: Any, part: Part) -> Entry:
    name = _text(record, "card", "name") or _text(_field(record, "card"), "name")
    copies = str(_field(record, "quantity")).removesuffix(".0")
    if not (copies.isdecimal() and len(copies) < 5):
        return Entry(1, f"{name} with no quantity", part, is_counted=False)
    return Entry(int(copies), name or "a card with no name", part)


def _field(record: Any, key: str) -> Any:
    return record.get(key) if isinstance(record, dict) else None


def _text(record: Any, *keys: str) -> str:
    values = (_field(record, key) for key in keys)
    return next((value.strip() for value in values if value and isinstance(value, str)), "")
