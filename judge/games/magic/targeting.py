"""Choosing targets, and checking them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from judge.games.decisions import CannotTell, Choose, May, Reply
from judge.games.magic import language
from judge.games.magic.characteristics import fits, fitting, has, is_protected
from judge.games.magic.language import Effect, Either
from judge.games.magic.options import option, options
from judge.games.magic.selectors import Target
from judge.games.magic.state import Game, GameObject, StackObject, Thing, View, Zone
from judge.games.magic.terms import Keyword
from judge.games.protocol import Illegal, Misplaced, Reason
from judge.names import series


def is_legal(game: Game, thing: Thing, target: Target, view: View) -> bool:
    return fits(game, thing, target, view) and not _shelter(game, thing, view)


def _shelter(game: Game, thing: Thing, view: View) -> Illegal | None:
    """The keyword that keeps a permanent from being a target, if one does."""
    if not isinstance(thing, GameObject):
        return None
    if thing.controller is not view.you and has(game, thing, Keyword.HEXPROOF):
        return Illegal(Reason.TARGET, "hexproof", f"{thing} has hexproof.")
    if has(game, thing, Keyword.SHROUD):
        return Illegal(Reason.TARGET, "shroud", f"{thing} has shroud.")
    if is_protected(game, thing, view.source):
        text = f"{thing} has protection from {view.source}."
        return Illegal(Reason.TARGET, "protection.targeting", text)
    return None


def _candidates(game: Game, target: Target, view: View) -> list[Thing]:
    return [thing for thing in fitting(game, target, view) if not _shelter(game, thing, view)]


def can_aim(game: Game, effects: Iterable[Effect], view: View) -> bool:
    return any(
        all(one.optional or _candidates(game, one, view) for one in language.targets(way))
        for way in language.modes((*effects,))
    )


async def choose_modes(game: Game, item: StackObject) -> None:
    """The first of each two is offered, unless only one of them has its targets."""
    while mode := next((one for one in item.effects if isinstance(one, Either)), None):
        place = item.effects.index(mode)
        before, after = item.effects[:place], item.effects[place + 1 :]
        ways = [(*before, *its, *after) for its in (mode.either, mode.or_)]
        ways = [way for way in ways if can_aim(game, way, item.view)]
        question, source = f"Is the earlier mode of {item} chosen?", option(game, item.source)
        offer = May(player=item.controller.handle, question=question, rule="modes", source=source)
        item.effects = ways[-1] if ways[1:] and not await offer else ways[0]


def check_present(thing: Thing | None, rule: str) -> None:
    if isinstance(thing, GameObject) and thing.zone not in (Zone.BATTLEFIELD, Zone.STACK):
        raise Misplaced(rule, f"{thing} is not on the battlefield.", Reason.TARGET)


def checked(
    game: Game, effects: Iterable[Effect], view: View, named: Sequence[Thing]
) -> list[Thing | None]:
    """The targets that a line names, one for each that the effects call for."""
    wanted = language.targets(effects)
    if any(isinstance(one, Either) for one in effects):
        raise CannotTell("Leave the targets of a modal ability to its decisions.")
    if len(named) > len(wanted) or not all(one.optional for one in wanted[len(named) :]):
        text = f"It takes {len(wanted)} target{'s' * (len(wanted) != 1)}, not {len(named)}."
        raise Illegal(Reason.TARGET, "target.choose", text)
    for thing, target in zip(named, wanted, strict=False):
        if not fits(game, thing, target, view):
            check_present(thing, "target.choose")
            raise Illegal(Reason.TARGET, "target.choose", f"{thing} is not a legal target.")
        if found := _shelter(game, thing, view):
            raise found
    return [thing for thing, _ in zip_longest(named, wanted)]


async def choose(game: Game, item: StackObject) -> None:
    wanted = language.targets(item.effects)
    for index, target in enumerate(wanted):
        candidates = _candidates(game, target, item.view)
        chosen = await Choose(
            player=item.controller.handle,
            question=f"What does {item} target?",
            rule="target.choose",
            source=option(game, item.source),
            among=options(game, candidates),
            least=0 if target.optional else 1,
            more_follow=index + 1 < len(wanted),
            presumed=_presumed(item, index, candidates),
        )
        item.targets.append(chosen[0] if chosen else None)


def _presumed(item: StackObject, index: int, legal: list[Thing]) -> Reply[tuple[Thing, ...]] | None:
    if item.intended is None:
        return None
    thing = item.intended[index]
    if thing is None:
        return Reply(())
    return Reply((thing,)) if thing in legal else None


def aimed(item: StackObject) -> str:
    chosen = [thing for thing in item.targets if thing]
    return f", targeting {series(chosen)}" if chosen else ""
