"""The board as plain data for showing."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from judge.games.protocol import Area, Cell
from judge.games.two_shall_fall import inspiring
from judge.games.two_shall_fall.hexes import Hex
from judge.games.two_shall_fall.state import Game, Piece, Pile, Player


def picture(game: Game) -> tuple[Area, ...]:
    notes = [f"{game.turn}'s turn", f"hexes {game.grid}"]
    notes += [f"{game.firing} may attack again"] if game.firing else []
    sides = (_side(game, player) for player in Player)
    return (Area("Game", tuple(notes), map=tuple(_map(game))), *sides)


def _map(game: Game) -> Iterator[Cell]:
    """The corner of the board that has the units, and a hex beyond them."""
    units = {
        unit.hex: (player.value, str(unit)) for player in Player for unit in game.units(player)
    }
    columns = max((place.column for place in units), default=0) + 2
    rows = max((place.row for place in units), default=0) + 2
    for row, column in product(range(rows), range(columns)):
        if game.grid.holds(place := Hex(column, row)):
            yield Cell(str(place), column, row, *units.get(place, ()))


def _side(game: Game, player: Player) -> Area:
    units = sorted(game.units(player), key=lambda unit: unit.hex)
    contents = [f"{unit.at}: {unit} [{', '.join(_notes(game, unit))}]" for unit in units]
    for pile in Pile:
        if cards := game.pile(player, pile):
            contents.append(f"{pile}: {'; '.join(map(str, cards))}")
    return Area(player.value, (), tuple(contents))


def _notes(game: Game, unit: Piece) -> list[str]:
    notes = [f"{inspiring.atk(game, unit)} ATK", f"{unit.hp}/{unit.card.hp} HP"]
    notes += [f"{unit.markers} marker{'s' * (unit.markers > 1)}"] if unit.markers else []
    notes += [f"{unit.card.kind} {unit.card.reach}"] if unit.card.shoots else []
    notes += [trait.to_text() for trait in unit.card.traits or ()]
    flags = {"new": unit.placed_this_turn, "moved": unit.moved, "acted": unit.acted}
    flags["defended"] = unit.defended
    return notes + [name for name, is_set in flags.items() if is_set]
