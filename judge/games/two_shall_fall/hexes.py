"""Hexes, named by a column's letter and a row's number.

Each row lies half a hex to the right of the one above, so c3 touches c2, d2, b3, d3, b4 and c4.
"""

from __future__ import annotations

from typing import NamedTuple

from judge.names import fold

COLUMNS = "abcdefghijkl"
MAX_SIDE = len(COLUMNS)
DIRECTIONS = ((0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1))


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"

    def distance(self, other: Hex) -> int:
        across, down = other.column - self.column, other.row - self.row
        return max(abs(across), abs(down), abs(across + down))


class Grid(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"a1 to {Hex(self.columns - 1, self.rows - 1)}"

    def holds(self, place: Hex) -> bool:
        return 0 <= place.column < self.columns and 0 <= place.row < self.rows

    def hexes(self) -> list[Hex]:
        return [Hex(column, row) for column in range(self.columns) for row in range(self.rows)]

    def around(self, place: Hex) -> list[Hex]:
        touching = (Hex(place.column + across, place.row + down) for across, down in DIRECTIONS)
        return [one for one in touching if self.holds(one)]


LARGEST = Grid(MAX_SIDE, MAX_SIDE)
BY_NAME = {str(place): place for place in LARGEST.hexes()}
HINT = f"A hex is a column's letter and a row's number, from {LARGEST}."


def named(text: str | None) -> Hex | None:
    return BY_NAME.get(fold(text or ""))
