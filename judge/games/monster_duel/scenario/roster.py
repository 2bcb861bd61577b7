"""The cards that a board lists, and the names by which a scenario calls them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from judge.faults import Faults, Written
from judge.games.labels import Labels, Listed
from judge.games.monster_duel.cards import Attack, Card
from judge.games.monster_duel.scenario.board import BLANK, Board, Placed, Seat
from judge.games.monster_duel.state import Zone
from judge.games.reader import Reader
from judge.names import Names, fold

DEFAULT_PILE = (Placed(card=BLANK, count=6),)
FACTS = tuple(one.name for one in fields(Card) if one.name not in ("name", "set", "aliases"))


@dataclass(frozen=True)
class Slot:
    """One card on the board: a sample card's name or a plain card, and the facts `stated`."""

    placed: Placed
    seat: Seat | None
    zone: Zone
    printed: str | Card
    stated: Mapping[str, Any]

    def card(self, look_up: Callable[[str], Card]) -> Card:
        printed = look_up(self.printed) if isinstance(self.printed, str) else self.printed
        return replace(printed, **self.stated) if self.stated else printed

    @property
    def sampled(self) -> frozenset[str]:
        return frozenset(FACTS if isinstance(self.printed, str) else ()).difference(self.stated)


class Roster:
    def __init__(
        self, board: Board, pool: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.slots: list[Slot] = []
        for seat, zone, placed in _entries(board):
            with faults.catching():
                _check_keys(placed, faults)
                slot = Slot(placed, seat, zone, _printed(placed, pool, names), _stated(placed))
                self.slots += [slot] * placed.count
        self.cards = [slot.card(pool.__getitem__) for slot in self.slots]
        listed = []
        for slot, card in zip(self.slots, self.cards, strict=True):
            name = Written.on(slot.placed.line or board.line, card.name)
            listed.append(Listed(name, slot.placed.as_, card.aliases))
        self.labels = Labels(listed, (*map(str, Seat), "supply"), names, faults)
        attacks = (name for card in self.cards for name, _ in card.named_attacks())
        self.attacks = Names("attack", ((name, fold(name)) for name in attacks))

    def read_monster(self, reader: Reader) -> str:
        return self.labels.read(reader, self.labels.objects)

    def read_target(self, reader: Reader) -> str:
        if reader.span(self.labels.objects) or not (seat := reader.take(*Seat)):
            return self.read_monster(reader)
        return seat

    def read_key(self, reader: Reader) -> str:
        if reader.span(self.attacks) > reader.span(self.labels.objects):
            return reader.name(self.attacks)
        return fold(self.read_target(reader))

    def attacks_of(self, handle: str) -> Names[str]:
        card = self.cards[self.labels.handles.index(handle)]
        return Names("attack", ((name, name) for name, _ in card.named_attacks()))


def _entries(board: Board) -> Iterator[tuple[Seat | None, Zone, Placed]]:
    yield from ((None, Zone.DECK, placed) for placed in board.deck or ())
    usual_pile = DEFAULT_PILE if board.deck is None else ()
    for seat, side in ((Seat.A, board.A), (Seat.B, board.B)):
        zones = {
            Zone.BATTLEFIELD: side.battlefield,
            Zone.HAND: side.hand,
            Zone.PILE: usual_pile if side.pile is None else side.pile,
            Zone.DESTROYED: side.destroyed,
        }
        yield from ((seat, zone, placed) for zone, cards in zones.items() for placed in cards)


def _printed(placed: Placed, pool: Mapping[str, Card], names: Names[str]) -> str | Card:
    if placed.card:
        return Card(name=BLANK) if fold(placed.card) == BLANK else names.find(placed.card)
    if placed.name and placed.name in names:
        # It borrows no facts, but other cards may list it under any of that card's names.
        namesake = pool[names.find(placed.name)]
        return Card(name=namesake.name, aliases=namesake.aliases)
    return Card(name=placed.name or "monster")


def _stated(placed: Placed) -> dict[str, Any]:
    stated = {fact: value for fact in FACTS if (value := getattr(placed, fact)) is not None}
    if placed.attack is not None:
        stated["attacks"] = (Attack(name="attack", damage=placed.attack), *(placed.attacks or ()))
    return stated


def _check_keys(placed: Placed, faults: Faults) -> None:
    if placed.card and placed.name:
        faults.add('A card cannot have both "card" and "name".', 'Label it with "as".', at=placed)
    if placed.name and fold(placed.name).strip("0123456789") in ("", "game", "events"):
        faults.add("This name already has a meaning.", "Choose another.", at=placed.name)
