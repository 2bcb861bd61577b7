"""Objects, places and words as options in a decision."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterable, Sequence
from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeVar

from judge.games.decisions import Choose, May, Option, Reply
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import GameObject, Location, Piece, Player
from judge.games.riftbound.model.state import Game
from judge.names import fold

T = TypeVar("T")

COMMON = (
    *("zone", "controller", "location", "exhausted", "stunned", "damage", "damaged_by", "buffs"),
    *("role", "modifiers", "empowered", "named", "hidden_this_turn", "shuffle"),
)
BOOKKEEPING = ("piece", "card", "played_as", "last_known", "successor")
_common_state = attrgetter(*COMMON)
# Any other state sets an object apart, so that a new field can never hide a branch.
_rare_state = attrgetter(
    *(one.name for one in fields(GameObject) if one.name not in COMMON + BOOKKEEPING)
)


def newest(token: str) -> str:
    """What a file calls the most recently made token of a name."""
    return f"new {token}"


def new_piece(game: Game, card: Card, owner: Player) -> Piece:
    """A token, or a rune from an unlisted rune deck, that the board did not start with."""
    made = fold(newest(card.name))
    namesakes = [piece for piece in game.pieces if piece.card.name == card.name]
    number = 1 + sum(piece.handle.startswith(newest(card.name)) for piece in namesakes)
    handle = f"{newest(card.name)} {number}"
    mentioned = not game.mentioned.isdisjoint((made, fold(handle), fold(card.name)))
    title = handle if namesakes and card.is_token else card.name
    game.pieces.append(Piece(card, owner, handle, title, frozenset({fold(handle)}), mentioned))
    return game.pieces[-1]


def named(game: Game, key: str) -> list[Piece]:
    """The pieces that answer to a name now."""
    fixed = [piece for piece in game.pieces if key in piece.keys]
    return fixed or [piece for piece in game.pieces if key in keys(game, piece)]


def keys(game: Game, piece: Piece) -> frozenset[str]:
    """The names that a piece answers to now. A token's change as others come and go."""
    if not piece.card.is_token:
        return piece.keys
    name = piece.card.name
    kin = [other for other in game.pieces if other.card.name == name]
    existing = [other for other in kin if other.object.zone is not Zone.GONE] or kin
    found = set(piece.keys)
    if existing == [piece] and not any(fold(name) in other.keys for other in kin):
        found.add(fold(name))
    if piece is kin[-1] and piece.handle.startswith(newest(name)):
        found.add(fold(newest(name)))
    return frozenset(found)


def likeness(game: Game, obj: GameObject) -> Hashable:
    """Equal for objects that nothing in the game or the scenario tells apart."""
    if obj.piece.mentioned or any(_rare_state(obj)) or game.attachments(obj):
        return obj
    card = (obj.card.name, obj.card.might, obj.card.is_token, obj.owner)
    return (card, _common_state(obj), _remembered_by(game, obj), _past(game, obj))


def _remembered_by(game: Game, obj: GameObject) -> Hashable:
    """Which of the effects that have yet to finish could refer to an object."""
    groups = [one.ability.context.it for one in game.delayed]
    groups += [item.context.it for item in game.chain.items]
    groups += [one.banished_with for one in game.board] if obj.zone is Zone.BANISHMENT else []
    return tuple(any(obj in (one, one.successor) for one in group) for group in groups)


def _past(game: Game, obj: GameObject) -> Hashable:
    """What has happened to a permanent this turn, since some cards count that."""
    if obj.zone is not Zone.BOARD or obj.is_a(CardType.RUNE):
        return None
    return tuple((event.what, event.player) for event in game.this_turn if obj in event.objects)


def object_option(game: Game, obj: GameObject) -> Option[GameObject]:
    return Option(obj, obj.piece.handle, keys(game, obj.piece), likeness(game, obj))


def object_options(
    game: Game, objects: Iterable[GameObject], apart: Container[GameObject] = ()
) -> list[Option[GameObject]]:
    """`apart` are objects that earlier choices have made unlike the others."""
    options = (object_option(game, obj) for obj in objects)
    return [Option(o.value, o.name, o.keys, o.value) if o.value in apart else o for o in options]


def word_option(value: T, name: str, *aliases: str) -> Option[T]:
    return Option(value, name, frozenset(map(fold, (name, *aliases))), object())


def location_options(locations: Iterable[Location]) -> list[Option[Location]]:
    return [word_option(location, location.name) for location in locations]


def also_for(context: Context) -> frozenset[str]:
    """A question about a card that an effect plays can be said to come from that effect too."""
    played_by = context.item and context.item.terms.played_by
    return all_keys(context.game, [context.printed_on, *([played_by] if played_by else [])])


def all_keys(game: Game, objects: Iterable[GameObject]) -> frozenset[str]:
    return frozenset(key for obj in objects for key in keys(game, obj.piece))


async def choose(
    context: Context,
    among: Sequence[Option[T]],
    question: str,
    rule: str,
    limits: tuple[int, int] = (1, 1),
    *,
    more_follow: bool = False,
    presumed: T | None = None,
) -> tuple[T, ...]:
    """Ask an ability's controller to choose, on behalf of its source."""
    chosen: tuple[T, ...] = await Choose(
        player=context.controller.name,
        source=object_option(context.game, context.source),
        also_for=also_for(context),
        question=question,
        rule=rule,
        among=among,
        least=limits[0],
        most=limits[1],
        more_follow=more_follow,
        presumed=None if presumed is None else Reply((presumed,)),
    )
    return chosen


async def may(
    context: Context,
    question: str,
    rule: str,
    *,
    possible: bool = True,
    leads_to: Iterable[GameObject] = (),
    then_asks: Iterable[Option[Any]] = (),
    presumed: bool | None = None,
    called: str | None = None,
) -> bool:
    """Ask an ability's controller yes or no. What is not `possible` can only be declined.

    Choosing an object that a yes `leads_to`, or an option of what it `then_asks`, says yes.
    """
    return await May(
        player=context.controller.name,
        source=object_option(context.game, context.source),
        also_for=also_for(context),
        question=question,
        rule=rule,
        permits=lambda accepted: possible or not accepted,
        leads_to=[*object_options(context.game, leads_to), *then_asks],
        called=called and fold(called),
        presumed=None if presumed is None else Reply(presumed and possible),
    )
