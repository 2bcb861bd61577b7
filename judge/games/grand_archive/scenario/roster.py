"""The cards on a board: what each one is, and what the scenario calls it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from judge.faults import Faults, Written, fault, quoted
from judge.games.grand_archive.cards import BLANK, Card, CardType, Traits
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.scenario.board import Board, Placed, Side
from judge.games.grand_archive.state import Zone, champion_of
from judge.games.labels import Labels, Listed
from judge.names import Names, fold

TRAITS = {trait.name: trait.default for trait in fields(Traits)}
CHAMPION_STATS = {"level": 1, "life": 20}


@dataclass(frozen=True)
class Slot:
    """One card of the board. `printed` is its name, unless the board itself defines it."""

    seat: str
    zone: Zone
    is_champion: bool
    placed: Placed
    printed: str | None
    card: Card

    def as_printed(self, card: Card) -> Card:
        """A definition of its card, with the keywords that the board adds."""
        extra = self.placed.keywords
        return replace(card, keywords=card.keywords + extra) if extra else card


class Roster:
    def __init__(
        self, board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.seats = tuple(board.sides)
        self.slots: list[Slot] = []
        for seat, side in board.sides.items():
            for zone, placed in _entries(side):
                with faults.catching():
                    is_champion = placed is side.champion
                    slot = _slot(seat, zone, is_champion, placed, cards, names)
                    self.slots += [slot] * (1 if is_champion else placed.count)
        words = (*self.seats, BLANK.name)
        self.labels = Labels([_listed(slot) for slot in self.slots], words, names, faults)
        for name in map(champion_of, self.seats):
            if name not in self.labels.objects:
                self.labels.add(name, name)
        self.types = dict.fromkeys(map(champion_of, self.seats), CardType.CHAMPION)
        self.types |= {handle: slot.card.type for handle, slot in self}

    def __iter__(self) -> Iterator[tuple[str, Slot]]:
        return zip(self.labels.handles, self.slots, strict=True)


def _entries(side: Side) -> Iterator[tuple[Zone, Placed]]:
    zones = {
        Zone.FIELD: (side.champion, *side.field),
        Zone.HAND: side.hand,
        Zone.MEMORY: side.memory or (),
        Zone.MATERIAL_DECK: side.material_deck,
        Zone.GRAVEYARD: side.graveyard,
        Zone.BANISHMENT: side.banishment,
    }
    return ((zone, placed) for zone, listed in zones.items() for placed in listed)


def _slot(
    seat: str,
    zone: Zone,
    is_champion: bool,
    placed: Placed,
    cards: Mapping[str, Card],
    names: Names[str],
) -> Slot:
    stated = {key: getattr(placed, key) for key in TRAITS if getattr(placed, key) != TRAITS[key]}
    if placed.card is None:
        card = _plain(placed, stated, zone, champion_of(seat) if is_champion else None)
        return Slot(seat, zone, is_champion, placed, None, card)
    is_blank = fold(placed.card) == BLANK.name
    allowed = () if is_blank else ("keywords", "durability")
    for key in (*stated, *(["type"] if placed.type else [])):
        if key not in allowed:
            cause = f'{quoted(placed.card)} cannot be given "{key}".'
            raise fault(cause, 'Leave out "card" to define your own.', at=placed)
    if is_blank:
        return Slot(seat, zone, is_champion, placed, None, BLANK)
    name = names.find(placed.card)
    slot = Slot(seat, zone, is_champion, placed, name, cards[name])
    return replace(slot, card=slot.as_printed(slot.card))


def _plain(placed: Placed, stated: dict[str, Any], zone: Zone, name: str | None) -> Card:
    card_type = placed.type or (CardType.CHAMPION if name else _implied_type(placed, zone))
    if card_type is CardType.CHAMPION:
        stated = CHAMPION_STATS | stated
    elif zone is Zone.MATERIAL_DECK:
        stated = stated | {"regalia": True}
    # A label must not also take the seat's name, which passes on when the champion levels up.
    name = name if name and not placed.as_ else card_type.value
    return Card(name=name, type=card_type, **stated)


def _implied_type(placed: Placed, zone: Zone) -> CardType:
    if placed.effects:
        return CardType.ACTION
    if placed.level is not None:
        return CardType.CHAMPION
    if any(keyword.word is Word.SIEGEABLE for keyword in placed.keywords):
        return CardType.DOMAIN
    if placed.durability is not None:
        return CardType.WEAPON
    if placed.life is None and placed.power is not None and zone is not Zone.FIELD:
        return CardType.ATTACK
    return CardType.ALLY


def _listed(slot: Slot) -> Listed:
    name = Written.on(slot.placed.line, slot.card.name)
    return Listed(name, slot.placed.as_, slot.card.other_names)
