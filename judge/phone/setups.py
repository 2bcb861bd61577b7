"""The board that play starts from, as pieces to tap. It learns a game from its board's type."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from judge.library.shapes import keys
from judge.site.naming import Naming
from judge.table.pieces import Area, Draft, form

FACEDOWN = "facedown"
# These say what a piece is, and not what state it is in.
LASTING = {"count", "chosen", "might"}


@dataclass(frozen=True)
class Piece:
    """`switches` are the keys that are on or off, and `amounts` those that count something."""

    zone: str
    place: int
    name: str
    switches: dict[str, bool]
    amounts: dict[str, int]


class Setup:
    """`zones` are where cards can be, such as "A hand". `panels` are the titles on the board."""

    def __init__(
        self, draft: Draft, players: Sequence[str], panels: Iterable[str], naming: Naming
    ) -> None:
        self._draft, self._naming = draft, naming
        # A player has a zone for each battlefield that any mode of the game could have.
        places = {path[-1] for path in draft.areas if len(path[0]) > 1 and path[1:]}
        self._places = places & {title.partition(":")[0] for title in panels}
        self.zones = {
            " ".join(path): area
            for path, area in draft.areas.items()
            if len(path[0]) > 1 or (path[0] in players and path[-1] not in places - self._places)
        }

    def pieces(self) -> Iterator[Piece]:
        for zone, area in self.zones.items():
            for place, facts in enumerate(self._draft.entries(area)):
                name = self._naming.text(facts["as"]) if "as" in facts else facts.get("card")
                yield Piece(zone, place, name or "No text", *_settings(area, facts))

    def destinations(self, piece: Piece) -> list[str]:
        return [zone for zone in self._of_its_owner(piece) if zone != piece.zone]

    def hiding_places(self, piece: Piece) -> list[str]:
        """A spell can be neither facedown in a hand nor face up there, so hiding is one change."""
        if piece.switches.get(FACEDOWN, True) or len(self.zones[piece.zone].keys[0]) > 1:
            return []
        return [one for one in self._of_its_owner(piece) if one.split()[-1] in self._places]

    def line(
        self,
        zone: str,
        place: int | None = None,
        card: str | None = None,
        values: dict[str, Any] | None = None,
        to: str | None = None,
        *,
        afresh: bool = False,
    ) -> str:
        """The line that adds a `card`, or gives a piece some `values`, moves it or removes it.

        A piece that moves `afresh` leaves its damage and its other states behind.
        """
        draft, area = self._draft, self.zones[zone]
        entries = draft.entries(area)
        if place is None:
            draft.add(area, [{"card": card}])
        elif values and not to:
            entries[place] |= values
            draft.put(area, entries)
        else:
            taken = entries.pop(place)
            draft.put(area, entries)
            if afresh:
                states = set(chain(*_settings(area, taken))) - LASTING
                taken = {key: value for key, value in taken.items() if key not in states}
            if to:
                draft.add(self.zones[to], [taken | (values or {})])
        owned = draft.get(area.keys[:1])
        return f"board {area.keys[0]}: {json.dumps(owned, ensure_ascii=False) if owned else ''}"

    def _of_its_owner(self, piece: Piece) -> list[str]:
        owner = self.zones[piece.zone].keys[0]
        return [zone for zone, area in self.zones.items() if area.keys[0] == owner]


def _settings(area: Area, facts: dict[str, Any]) -> tuple[dict[str, bool], dict[str, int]]:
    switches, amounts = {}, {}
    for key in keys(area.entry).values():
        default = getattr(area.entry, key.attribute, None)
        value = str(facts.get(key.name, default)).lower()
        if isinstance(default, bool):
            switches[key.name] = value in ("true", "yes")
        elif value.isdecimal() and form(key).bare is int:
            amounts[key.name] = int(value)
    return switches, amounts
