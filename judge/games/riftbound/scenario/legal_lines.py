"""The lines to offer a player with priority, before the illegal ones are sifted out.

Whatever can be a decision is left to one. A unit's location and an optional cost cannot, so each
gets a line. Interchangeable objects get one line between them, and of the many groups that could
move, only single units and all of them together are offered.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations

from judge.games.riftbound.actions import movement
from judge.games.riftbound.chain import play
from judge.games.riftbound.costs import additional
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.keywords import flow
from judge.games.riftbound.language.abilities.kinds import ShowOff
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.items import UNDECLARED, Terms
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities
from judge.games.riftbound.scenario.lines import Line, Verb
from judge.games.riftbound.turn import discretionary
from judge.names import fold

Offer = tuple[str, Line]


def conceivable(game: Game, player: Player) -> Iterator[Offer]:
    """Each line as a file would write it, and as it would be read."""
    held = _distinct(game, player.zones[Zone.HAND] + player.zones[Zone.CHAMPION])
    own = _distinct(game, (obj for obj in game.board if abilities.is_usable_by(game, obj, player)))
    for card in (
        *held,
        *_distinct(game, player.zones[Zone.TRASH]),
        *discretionary.playable_from_banishment(game, player),
        *(obj for obj in own if obj.zone is Zone.FACEDOWN),
    ):
        yield from _plays(game, player, card)
    yield from (_offer(player, Verb.ACTIVATES, [obj]) for obj in own)
    yield from (
        _offer(player, Verb.HIDES, [card], at.name) for card in held for at in game.battlefields
    )
    yield from _moves(game, player)
    if ally := player.ally:
        yield f"{player} invites {ally}", Line(Verb.INVITES, player.name, player_targeted=ally.name)
    yield f"{player} passes", Line(Verb.PASSES, player.name)
    yield f"{player} ends the turn", Line(Verb.ENDS, player.name)


def _distinct(game: Game, objects: Iterable[GameObject]) -> list[GameObject]:
    first: dict[Hashable, GameObject] = {}
    for obj in objects:
        first.setdefault(naming.likeness(game, obj), obj)
    return list(first.values())


def _plays(game: Game, player: Player, card: GameObject) -> Iterator[Offer]:
    offered = additional.offered(play.item_for(game, card, player, Terms(), UNDECLARED).context)
    optional = [cost.name or "additional cost" for cost in offered if cost.may]
    optional += [text.name for text in card.card.abilities or () if isinstance(text, ShowOff)]
    optional += [flow.ALTERNATIVE] if flow.alternative(game, card) else []
    battlefields = game.battlefields if card.is_a(CardType.UNIT) else ()
    for place in (None, *(one.name for one in battlefields)):
        for size in range(len(optional) + 1):
            for paid in combinations(optional, size):
                yield _offer(player, Verb.PLAYS, [card], place, paid)


def _moves(game: Game, player: Player) -> Iterator[Offer]:
    for place in (player.base, *game.battlefields):
        able = [unit for unit in game.units(player=player) if movement.can_go(game, unit, place)]
        groups = [[unit] for unit in _distinct(game, able)] + ([able] if len(able) > 1 else [])
        yield from (_offer(player, Verb.MOVES, group, place.name) for group in groups)


def _offer(
    player: Player,
    verb: Verb,
    objects: list[GameObject],
    place: str | None = None,
    options: tuple[str, ...] = (),
) -> Offer:
    names = tuple(obj.piece.handle for obj in objects)
    text = f"{player} {verb} {' and '.join(names)}"
    text += f" {'at' if verb is Verb.HIDES else 'to'} {place}" if place else ""
    text += f" with {' and '.join(options)}" if options else ""
    return text, Line(verb, player.name, names, place=place, options=tuple(map(fold, options)))
