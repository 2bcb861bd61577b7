"""What each column of a table holds, going by its heading."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from judge.decks.lists import Part
from judge.decks.reading.headings import PLAYER, TEAM, label, part_named

# The headings of each role. Where a table has several, the one that is earlier here is meant.
COLUMNS = {
    "player": (*sorted(PLAYER - {"name"}), "playera", "playerb"),
    "team": sorted(TEAM),
    "first": ("firstname", "givenname"),
    "last": ("lastname", "surname", "familyname"),
    "name": ("name",),
    "title": ("deckname", "title", "deckid"),
    "list": ("decklist", "deck", "list", "deckcode", "code", "export"),
    "copies": ("count", "quantity", "qty", "copie", "amount", "n", "number", "#"),
    "card": ("cardname", "card", "cardcode", "cardid"),
    "part": ("section", "sectiontype", "zone", "board", "part", "category", "type"),
}
ROLES = {word: (rank, role) for role, words in COLUMNS.items() for rank, word in enumerate(words)}
# A form's columns are its questions.
ASKING = re.compile(
    r"\(.*|['’]s\b|\b(?:what|which|is|are|you|your|the|please|enter|paste|write|here|below|playing"
    r"|real|legal|full|preferred|first (?:and|&) last)\b",
    re.I,
)
LONGEST_HEADING = 100


class Header:
    """A row, taken as the headings of the columns under it."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = list(cells)
        self._places: dict[str, list[int]] = defaultdict(list)
        is_header = len(cells) > 1 and not cells[0][:1].isdecimal()
        known = ((one, at) for at, cell in enumerate(cells) if is_header and (one := _role(cell)))
        for (_, role), place in sorted(known):
            self._places[role].append(place)
        if self.of("copies") and not self.of("card"):
            self._places["card"] = self._places.pop("name", []) or self._places.pop("list", [])

    @property
    def holds_cards(self) -> bool:
        roles = [role for role, places in self._places.items() if places]
        return len(roles) > 1 and any(map(self.of, ("card", "list", Part.MAIN)))

    @property
    def names_players(self) -> bool:
        return bool(self.owner(self.cells))

    def of(self, role: str) -> list[int]:
        return self._places.get(role, [])

    def role(self, place: int) -> str | None:
        return next((role for role, places in self._places.items() if place in places), None)

    def name(self, place: int) -> str:
        return "".join(self.cells[place : place + 1]) or str(place + 1)

    def first(self, role: str, cells: Sequence[str]) -> str:
        return cells[places[0]] if (places := self.of(role)) else ""

    def owner(self, cells: Sequence[str], before: int | None = None) -> str:
        """With a list for each of two players in a row, the owner's name comes `before` it."""
        if before is not None:
            earlier = [at for at in self.of("player") if at < before]
            are_alike = len({label(self.cells[at])[:6] for at in earlier}) == 1
            return cells[max(earlier)] if are_alike else ""
        whole = f"{self.first('first', cells)} {self.first('last', cells)}".strip()
        named = self.first("player", cells) or self.first("name", cells)
        return named or whole or self.first("title", cells)

    def blocks(self) -> Iterator[tuple[int, Header]]:
        """Tables that stand side by side, each with the place at which it starts."""
        names = sorted(self.of("card"))
        same = [at for at in names if self.cells[at] == self.cells[names[0]]]
        lead = max(0, same[0] - min(self.of("copies"), default=same[0]))
        for start, end in pairwise([0, *(at - lead for at in same[1:]), len(self.cells)]):
            yield start, Header(self.cells[start:end]) if same[1:] else self


def _role(cell: str) -> tuple[int, str] | None:
    if len(cell) > LONGEST_HEADING or cell.count("\n") > 1:
        return None
    bare = ASKING.sub("", cell.partition("\n")[0])
    key = "#" if cell == "#" else label(bare)
    if key in ROLES:
        return ROLES[key]
    if "decklist" in key or "deckcode" in key:
        return 0, "list"
    role = "name" if "your name" in cell.lower() else part_named(bare)
    return (0, role) if role else None
