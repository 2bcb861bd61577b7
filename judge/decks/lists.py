"""A deck list as it was handed in, whatever its format."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

MAX_ENTRIES = 500


class Part(StrEnum):
    LEGEND = "Legend"
    EXTRA_LEGENDS = "Extra legends"
    CHAMPION = "Chosen Champion"
    MAIN = "Main Deck"
    BATTLEFIELDS = "Battlefields"
    RUNES = "Runes"
    SIDEBOARD = "Sideboard"
    # Cards that a deck builder keeps beside a deck.
    SPARE = "Not in the deck"


class Entry(NamedTuple):
    """So many `copies` of what `text` names. It has a `part` if the list gives one.

    Blank lines part one `block` of entries from the next.
    """

    copies: int
    text: str
    part: Part | None = None
    line: int | None = None
    block: int = 0
    is_counted: bool = True


@dataclass
class DeckList:
    """`name` is the player's or the deck's, and `written_as` the format in words."""

    written_as: str
    entries: list[Entry] = field(default_factory=list)
    name: str = ""
    team: str = ""
    # Lines above the cards that name none.
    titles: list[str] = field(default_factory=list)
    # What its reader could not settle.
    doubts: list[str] = field(default_factory=list)
    # Why it cannot be read at all.
    error: str | None = None
    # The Chosen Champion, in a format that counts it among the other entries too.
    champion: str | None = None
    # Whether the format has the Chosen Champion second, and marks no part.
    is_in_order: bool = False
    # Whether its source withholds whole parts, which then are not the player's fault.
    may_be_partial: bool = False
