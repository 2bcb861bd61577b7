"""A picture of the board as tiles, marked with what differs from the picture before it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from judge.games.protocol import Area

# A line of an area, such as "base: Sett, Brawler [5 Might, exhausted]" or "bear 2/2 (tapped)".
LINE = re.compile(r"(?:(?P<row>[^:(\[]+): )?(?P<pieces>.*)", re.DOTALL)
PIECE = re.compile(
    r"(?P<name>.*?)(?: (?P<size>-?\d+/-?\d+))?(?: \[(?P<square>.*)\]| \((?P<round>.*)\))?",
    re.DOTALL,
)
BETWEEN_PIECES = re.compile(r"; (?![^(\[]*[)\]])")

Mark = Literal["", "new", "changed", "moved", "gone"]


@dataclass(frozen=True)
class Note:
    text: str
    mark: Mark = ""


@dataclass(frozen=True)
class Tile:
    """A piece. `row` is the part of its area that it is in, such as a zone or a player's side.

    One that has moved from another row or area has an `origin`.
    """

    row: str
    name: str
    notes: tuple[Note, ...]
    mark: Mark = ""
    origin: str = ""


@dataclass(frozen=True)
class Panel:
    title: str
    notes: list[Note]
    rows: dict[str, list[Tile]]


def panels(before: Sequence[Area], after: Sequence[Area]) -> list[Panel]:
    """An area that has emptied and vanished stays for one more picture, to show what left it."""
    old = {area.title: area for area in before}
    areas, hexes = list(after), {cell.name for area in (*before, *after) for cell in area.map}
    place = 0
    for area in before:
        if area.title in (titles := [one.title for one in areas]):
            place = titles.index(area.title) + 1
        elif area.contents:
            areas.insert(place, Area(area.title))
            place += 1
    found: dict[str, Panel] = {}
    for area in areas:
        was = old.get(area.title, Area(area.title, area.notes))
        notes = tuple(Note(text, "" if text in was.notes else "new") for text in area.notes)
        # "A's graveyard" is drawn as a row of A's own panel.
        owner, _, zone = area.title.partition("'s ")
        if zone and owner in found:
            panel = found[owner]
            panel.notes.extend(replace(one, text=f"{zone}: {one.text}") for one in notes)
        else:
            panel = found[area.title] = Panel(area.title, list(notes), {})
            zone = ""
        for tile in _compared(list(_tiles(was)), list(_tiles(area)), hexes):
            panel.rows.setdefault(f"{zone} {tile.row}".strip(), []).append(tile)
    _join_moves(found.values())
    return list(found.values())


def _join_moves(board: Iterable[Panel]) -> None:
    """Where just one piece of a name has gone and just one is new, it has moved."""
    marked = defaultdict(list)
    for panel in board:
        for row, tiles in panel.rows.items():
            for tile in tiles:
                marked[tile.name, tile.mark].append((panel, row, tile))
    for (name, mark), found in marked.items():
        if mark == "gone" and len(found) == len(arrived := marked.get((name, "new"), [])) == 1:
            [(source, left, old)], [(panel, row, new)] = found, arrived
            # At a battlefield a row is a player's side, and in a player's own area it is a zone.
            origin = left if len(left) > 1 else source.title.partition(":")[0]
            tiles = panel.rows[row]
            tiles[tiles.index(new)] = replace(new, mark="moved", origin=origin)
            source.rows[left].remove(old)
            if not source.rows[left]:
                del source.rows[left]


def _tiles(area: Area) -> Iterator[Tile]:
    for line in filter(None, map(LINE.fullmatch, area.contents)):
        for piece in filter(None, map(PIECE.fullmatch, BETWEEN_PIECES.split(line["pieces"]))):
            notes = [piece["size"], *(piece["square"] or piece["round"] or "").split(", ")]
            yield Tile(line["row"] or "", piece["name"], tuple(map(Note, filter(None, notes))))


def _compared(old: list[Tile], new: list[Tile], hexes: set[str]) -> list[Tile]:
    """Untouched tiles are paired first, so that of two namesakes the right one is marked."""
    left, shown, touched = list(old), list(new), []
    for place, tile in enumerate(new):
        if tile in left:
            left.remove(tile)
        else:
            touched.append((place, tile))
    for place, tile in touched:
        namesakes = [one for one in left if one.name == tile.name]
        stayed = [one for one in namesakes if one.row == tile.row]
        moved = [one for one in namesakes if {one.row, tile.row} <= hexes]
        if was := next(iter(stayed or moved), None):
            left.remove(was)
            notes = [one if one in was.notes else replace(one, mark="new") for one in tile.notes]
            notes += [replace(one, mark="gone") for one in was.notes if one not in tile.notes]
            shown[place] = replace(tile, notes=tuple(notes), mark="changed" if stayed else "moved")
        else:
            shown[place] = replace(tile, mark="new")
    return shown + [replace(tile, notes=(), mark="gone") for tile in left]
