"""The board, as a ruling file writes it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from judge.games.grand_archive.cards import CardType, Count, Traits
from judge.games.grand_archive.conditions import Direction
from judge.games.grand_archive.state import Zone
from judge.games.stage import Entry, Part

PILES = (Zone.HAND, Zone.MEMORY, Zone.MATERIAL_DECK, Zone.GRAVEYARD, Zone.BANISHMENT)


class Seat(StrEnum):
    A = "A"
    B = "B"
    C = "C"
    D = "D"


class Start(StrEnum):
    """The phases in which a player can be waiting to act."""

    MATERIALIZE = auto()
    RECOLLECTION = auto()
    MAIN = auto()
    END = auto()


@dataclass(frozen=True, kw_only=True)
class Placed(Entry, Traits):
    """A card: "Name", "Name as label", or keys. Without `card`, its keys define it."""

    type: Annotated[CardType | None, "Left out, it follows from the other keys."] = None
    count: Annotated[int, range(1, 61), "How many copies there are."] = 1
    rested: bool = False
    damage: Count = 0
    preparation: Annotated[Count, "A champion's preparation counters."] = 0
    buffs: Annotated[int, range(-999, 1000), "Its buff counters, or if negative debuff."] = 0
    bulwark: Annotated[Count | None, "Left out, the bulwark counters that it enters with."] = None
    distant: bool = False
    enlighten: Annotated[Count, "A champion's enlighten counters."] = 0
    counters: Annotated[Count, "Its counters of kinds that do nothing by themselves."] = 0
    fostered: bool = False
    imbued: bool = False
    token: bool = False
    linked_to: str | None = None
    loaded_into: Annotated[str | None, "It is under this weapon, and not on the field."] = None


@dataclass(frozen=True, kw_only=True)
class Side(Part):
    """What one player has."""

    champion: Annotated[Placed, "By default level 1, with 20 life and no power."] = Placed()
    field: tuple[Placed, ...] = ()
    hand: tuple[Placed, ...] = ()
    memory: Annotated[tuple[Placed, ...] | None, "Left out, costs are taken as paid."] = None
    material_deck: tuple[Placed, ...] = ()
    graveyard: tuple[Placed, ...] = ()
    banishment: tuple[Placed, ...] = ()
    lineage: Annotated[tuple[Placed, ...], "The cards under the champion."] = ()
    top_of_deck: Annotated[tuple[Placed, ...], "From the top down, above the blank cards."] = ()
    currents: Annotated[Direction | None, "Where their Shifting Currents face."] = None
    deck: Annotated[Count, "How many blank cards the main deck holds."] = 20


@dataclass(frozen=True, kw_only=True)
class Board(Part):
    """A turn well into the game, with the effects stack empty. Turn order is A, B, C, D."""

    players: Annotated[int | None, range(2, 5), "By default 2, or up to the last seat given."] = (
        None
    )
    turn: Seat = Seat.A
    phase: Start = Start.MAIN
    first_turn: Annotated[bool, "It is the turn player's first turn, and A started."] = False
    A: Side = Side()
    B: Side = Side()
    C: Side | None = None
    D: Side | None = None

    @property
    def sides(self) -> dict[str, Side]:
        """The seats in play. One that is only counted has a champion and nothing else."""
        count = max(self.players or 2, 4 if self.D else 3 if self.C else 2)
        sides = (self.A, self.B, self.C, self.D)[:count]
        return {seat.value: side or Side() for seat, side in zip(Seat, sides, strict=False)}
