"""The cards and stand-ins of a scene, and the board that they make."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.terms import Domain, KeywordName
from judge.games.riftbound.scenario.board import Battlefields, Board, Placed, Seat, Side

T = TypeVar("T")

BATTLEFIELDS = ("left", "right")
USUAL_MIGHT = 3
DECK = 20


class CannotStage(Exception):
    """What was asked for cannot all be so on one board. The message says why."""


def require(something: T | None, otherwise: str) -> T:
    if not something:
        raise CannotStage(otherwise)
    return something


@dataclass(eq=False)
class Piece:
    """A card, or with no card a unit that has no text.

    It starts `at` a place, and the moves so far should have taken it to where it is `now`.
    A stand-in's Might is the one that is `likely` to be telling, kept within its limits.
    """

    seat: str
    card: Card | None
    label: str
    statuses: dict[str, Any] = field(default_factory=dict)
    at: str | None = None
    now: str | None = None
    wearer: Piece | None = None
    marches: tuple[object, ...] = ()
    least: int = 1
    most: int = 99
    likely: int | None = None

    def is_a(self, card_type: CardType) -> bool:
        return card_type in self.card.types if self.card else card_type is CardType.UNIT

    def has(self, keyword: str) -> bool:
        return self.card is not None and KeywordName(keyword) in self.card.keywords

    @property
    def is_equipment(self) -> bool:
        return self.card is not None and "Equipment" in self.card.tags

    @property
    def source(self) -> Piece:
        """What its text calls "me", which for attached Equipment is the wearer."""
        return self.wearer or self

    @property
    def holds_ground(self) -> bool:
        return self.is_a(CardType.UNIT) and not self.statuses.get("facedown")

    @property
    def might(self) -> int:
        """As printed."""
        if self.card:
            return self.card.might or 0
        return max(self.least, min(self.most, self.likely or USUAL_MIGHT))

    def limit_might(self, least: int | None, most: int | None) -> None:
        buffs = self.statuses.get("buffs", 0)
        low, high = (self.might, self.might) if self.card else (self.least, self.most)
        low = low if least is None else max(low, least - buffs)
        high = high if most is None else min(high, most - buffs)
        if low > high:
            raise CannotStage(f"{self.label} has the wrong Might.")
        self.least, self.most = low, high

    def set(self, status: str, value: object) -> None:
        if self.statuses.setdefault(status, value) != value:
            raise CannotStage(f"{self.label} cannot be both.")


@dataclass(eq=False)
class Player:
    """With no number of `runes`, they can pay any cost. `spare` is the blank cards in hand."""

    points: int = 0
    xp: int = 0
    turns: int = 5
    runes: int | None = None
    rune_deck: tuple[str, ...] | None = None
    spare: int = 0
    spare_legends: tuple[str, ...] = ()


def board_of(pieces: Sequence[Piece], players: Mapping[str, Player], turn: str) -> Board:
    copies = Counter(one.card.name for one in pieces if one.card)
    areas: dict[tuple[str, str], list[Placed]] = {}
    battlefields = {}
    for piece in pieces:
        placed = _placed(piece, labelled=piece.card is None or copies[piece.card.name] > 1)
        if piece.is_a(CardType.BATTLEFIELD):
            battlefields[start_of(piece)] = placed
        else:
            areas.setdefault((piece.seat, start_of(piece)), []).append(placed)
    sides: dict[str, Any] = {
        seat: _side(
            player,
            {area: tuple(placed) for (whose, area), placed in areas.items() if whose == seat},
            (one.card for one in pieces if one.seat == seat and one.card),
        )
        for seat, player in players.items()
    }
    return Board(turn=Seat(turn), battlefields=Battlefields(**battlefields), **sides)


def start_of(piece: Piece) -> str:
    return piece.source.at or ("hand" if piece.is_a(CardType.SPELL) else "base")


def _placed(piece: Piece, *, labelled: bool) -> Placed:
    return Placed(
        card=piece.card.name if piece.card else None,
        might=None if piece.card else piece.might,
        as_=piece.label if labelled else None,
        attached_to=piece.wearer.label if piece.wearer else None,
        **piece.statuses,
    )


def _side(player: Player, areas: dict[str, Any], cards: Iterable[Card]) -> Side:
    for single in ("legend", "champion"):
        if single in areas:
            areas[single] = areas[single][0]
    if player.spare:
        areas["hand"] = (*areas.get("hand", ()), Placed(card="blank", count=player.spare))
    if "deck" in areas:
        areas["deck"] += (Placed(card="blank", count=DECK),)
    if player.runes is not None:
        areas["runes"] = _runes(player.runes, cards)
    if player.rune_deck is not None:
        areas["rune_deck"] = tuple(Placed(card=name) for name in player.rune_deck)
    areas["spare_legends"] = tuple(Placed(card=name) for name in player.spare_legends)
    return Side(points=player.points, xp=player.xp, turns=player.turns, **areas)


def _runes(number: int, cards: Iterable[Card]) -> tuple[Placed, ...]:
    """So many runes, shared among the domains of a player's cards."""
    domains = list(dict.fromkeys(card.domains[0] for card in cards if card.domains))
    domains = domains or [Domain.FURY]
    counts = Counter(domains[n % len(domains)] for n in range(number))
    return tuple(Placed(card=domain.value, count=count) for domain, count in counts.items())
