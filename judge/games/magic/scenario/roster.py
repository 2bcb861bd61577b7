"""The objects that a board lists, and the names that a scenario can call them by."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace

from judge.faults import Faults, fault, quoted
from judge.games.labels import Labels, Listed
from judge.games.magic import checks
from judge.games.magic.actions import MAX_TOKENS
from judge.games.magic.language import Card, Characteristics, Create
from judge.games.magic.scenario.board import Board, Placed, Seat
from judge.games.magic.state import BLANK, Zone
from judge.games.magic.terms import Type
from judge.names import Names

PRINTED = tuple(field.name for field in fields(Characteristics))
# What a board may give a real card, on top of what is printed.
ADDED = ("keywords", "abilities")


@dataclass(frozen=True)
class Slot:
    """One object of the board. `card` is its printed card, or one made from what is stated."""

    placed: Placed
    card: Card
    seat: Seat
    zone: Zone

    def dressed(self, card: Card) -> Card:
        """A real card, as it is on some day, with what the board adds to it."""
        added = {name: getattr(card, name) + getattr(self.placed, name) for name in ADDED}
        return replace(card, **added) if self.placed.keywords or self.placed.abilities else card


class Roster(Labels):
    def __init__(
        self, board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.slots = list(_slots(board, cards, names, faults))
        listed = [Listed(one.card.name, one.placed.as_, one.card.other_names) for one in self.slots]
        super().__init__(listed, (*map(str, Seat), BLANK.name), names, faults)
        for name in self._token_names():
            if name not in self.names:
                self.add(name, name)

    def _token_names(self) -> Iterator[str]:
        cards = [part for slot in self.slots for part in (slot.card, slot.placed)]
        made = (one.create for card in cards for one in card.effects() if isinstance(one, Create))
        for name in dict.fromkeys(made):
            yield from (name, f"new {name}")
            yield from (f"{name} {number}" for number in range(1, MAX_TOKENS + 1))


def _slots(
    board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
) -> Iterator[Slot]:
    for seat, side in ((Seat.A, board.A), (Seat.B, board.B)):
        for zone in (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD):
            listed: Sequence[Placed] = getattr(side, zone)
            for before, placed in zip((None, *listed), listed, strict=False):
                card = Card(name="object", type=(Type.ARTIFACT,))  # keeps a faulty one's label
                with faults.catching():
                    _check_unsplit(before, placed, names)
                    card = _real(placed, cards, names) if placed.card else _plain(placed)
                if placed.as_ and placed.count > 1:
                    faults.add("Copies cannot share a label.", "List each by itself.", at=placed)
                yield from [Slot(placed, card, seat, zone)] * (1 if placed.as_ else placed.count)


def _check_unsplit(before: Placed | None, placed: Placed, names: Names[str]) -> None:
    if before and (whole := f"{before.card}, {placed.card}") in names:
        cause = f"YAML has split {quoted(whole)} at its comma."
        raise fault(cause, f"Put it in double quotes, or write just {before.card}.", at=placed)


def _real(placed: Placed, cards: Mapping[str, Card], names: Names[str]) -> Card:
    assert placed.card
    if placed.card not in names:
        (unknown,) = names.unknown(placed.card).faults
        hint = f'{unknown.suggestion} Any other can be described, as in "2/2 with haste as bear".'
        raise fault(unknown.cause, hint, at=placed.card)
    bare = Characteristics()
    for name in PRINTED:
        if name not in ADDED and getattr(placed, name) != getattr(bare, name):
            cause = f'{quoted(placed.card)} is a real card, so the board cannot set its "{name}".'
            raise fault(cause, 'Leave out "card" to describe an object freely.', at=placed)
    return cards[names.find(placed.card)]


def _plain(placed: Placed) -> Card:
    """An object with no card. Its numbers imply its types."""
    has_body = placed.power is not None or placed.toughness is not None
    implied = {
        Type.ARTIFACT: placed.crew is not None,
        Type.PLANESWALKER: placed.loyalty is not None,
        Type.BATTLE: placed.defense is not None,
        Type.CREATURE: has_body and placed.crew is None,
        Type.INSTANT: bool(placed.do) and not placed.type,
    }
    types = tuple(kind for kind in Type if kind in placed.type or implied.get(kind))
    name = "vehicle" if placed.crew is not None else str(types[-1]) if types else "object"
    card = replace(Card(name=name, **{key: getattr(placed, key) for key in PRINTED}), type=types)
    for flaw, hint in checks.flaws(card):
        raise fault(f"This {name} {flaw}", hint, at=placed)
    return card
