"""Where to draw each hex of a map."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from judge.games.protocol import Area, Cell

# In the picture's own units: from one hex to the next in a row, and from one row to the next.
ACROSS, DOWN = 52, 45
RADIUS = 30


class Spot(NamedTuple):
    x: int
    y: int
    cell: Cell
    is_changed: bool


class Drawing(NamedTuple):
    width: int
    height: int
    spots: list[Spot]


def drawn(before: Sequence[Area], after: Sequence[Area]) -> Drawing | None:
    """The map of a picture, if it has one, with the hexes that were entered or left marked."""
    was = {cell.name: cell.occupant for area in before for cell in area.map}
    spots = [
        Spot(
            x=cell.column * ACROSS + (cell.row + 1) * ACROSS // 2,
            y=cell.row * DOWN + RADIUS,
            cell=cell,
            is_changed=was.get(cell.name) != cell.occupant,
        )
        for area in after
        for cell in area.map
    ]
    return Drawing(spots[-1].x + ACROSS // 2, spots[-1].y + RADIUS, spots) if spots else None
