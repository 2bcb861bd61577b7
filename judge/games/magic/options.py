"""Players and objects as the options of a decision."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TypeVar

from judge.games.decisions import Option
from judge.games.magic.state import BLANK, Game, GameObject, Player, Thing
from judge.names import fold

T = TypeVar("T", bound=Thing)


def keys(game: Game, thing: Thing) -> frozenset[str]:
    """The names that a thing answers to. A token also goes by its kind, or as the newest."""
    names = [thing.handle]
    if isinstance(thing, GameObject) and thing.card is BLANK:
        names.append(BLANK.name)
    elif isinstance(thing, GameObject) and thing.is_token:
        names.append(thing.card.name)
        if game.tokens(thing.card.name)[-1].handle == thing.handle:
            names.append(f"new {thing.card.name}")
    return frozenset(map(fold, names))


def option(game: Game, thing: T) -> Option[T]:
    is_blank = isinstance(thing, GameObject) and thing.card is BLANK
    name = BLANK.name if is_blank else thing.handle
    return Option(thing, name, keys(game, thing), _likeness(game, thing))


def options(game: Game, things: Iterable[T]) -> list[Option[T]]:
    return [option(game, thing) for thing in things]


def _likeness(game: Game, thing: Thing) -> Hashable:
    """Equal for objects that neither the state nor the scenario tells apart."""
    if isinstance(thing, Player) or _stands_out(game, thing):
        return thing
    state = {**vars(thing), "handle": None}
    blocked = tuple(one for one, attack in game.attacks.items() if thing in attack.blockers)
    return (*state.values(), thing in game.blocking, blocked)


def _stands_out(game: Game, obj: GameObject) -> bool:
    waiting = [*game.stack, *game.triggered, *(one.delayed for one in game.coming if one.delayed)]
    waiting += [item for _, item in game.delayed]
    named = (some for one in game.lasting for some in (one.locked or {}).values())
    return (
        obj.is_token
        or obj.handle in game.mentioned
        or obj in game.attacks
        or bool(game.attachments(obj))
        or any(obj is attack.objective for attack in game.attacks.values())
        or any(obj in some for some in named)
        or any(obj is one.view.source for one in game.lasting)
        or any(obj in (one.source, one.cause, one.other, *one.targets) for one in waiting)
    )
