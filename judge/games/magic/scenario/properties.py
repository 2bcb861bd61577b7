"""What an expectation can assert about an object, a player and the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from judge.games.magic import assignment
from judge.games.magic.characteristics import power, toughness
from judge.games.magic.scenario.board import Seat
from judge.games.magic.state import Attack, Game, GameObject, Moment, Phase, Player, Step, Zone
from judge.games.magic.terms import Keyword, Type
from judge.games.properties import Property, Table, Value

if TYPE_CHECKING:
    from judge.games.magic.scenario.position import Position

NUMBER, TRUTH = Value.NUMBER, Value.TRUTH
SEATS = (*Seat, "none")


def _in_game(
    description: str, values: Value | tuple[str, ...], read: Callable[[Game, Any], object]
) -> Property:
    return Property(description, values, lambda at, subject, _: read(at.game, subject))


def _has_body(obj: GameObject) -> bool:
    """A Vehicle on the battlefield has no power or toughness until it is a creature."""
    return obj.is_a(Type.CREATURE) or (obj.card.toughness is not None and not obj.on_battlefield)


def _attack(game: Game, obj: GameObject) -> Attack:
    return game.attacks.get(obj) or Attack(None)


def _splits(game: Game, obj: GameObject) -> int:
    division = assignment.division(game, obj)
    return sum(1 for _ in division.splits()) if division else 0


def _count(zone: Zone, game: Game, player: Player) -> int:
    return len(game.in_zone(zone, player))


def _priority(at: Position) -> str | None:
    return at.to_act if at.pause and at.pause.moment is Moment.PRIORITY else None


def _declaring(at: Position) -> str | None:
    return at.pause.moment if at.pause and at.pause.moment is not Moment.PRIORITY else None


def _winner(at: Position) -> str | None:
    losers = at.game.losers
    if len(losers) == 1:
        return at.game.opponent(losers[0]).handle
    return "draw" if losers else None


OF_OBJECT: Table = {
    "at": Property.of("Its zone.", tuple(Zone), lambda obj: obj.zone),
    "controller": Property.of("Who controls it.", tuple(Seat), lambda obj: obj.controller.handle),
    "creature": Property.of("It is a creature now.", TRUTH, lambda obj: obj.is_a(Type.CREATURE)),
    "power": _in_game(
        "Its power now.",
        Value.NUMBER_OR_NONE,
        lambda game, obj: power(game, obj) if _has_body(obj) else None,
    ),
    "toughness": Property.of(
        "Its toughness now.",
        Value.NUMBER_OR_NONE,
        lambda obj: toughness(obj) if _has_body(obj) else None,
    ),
    "damage": Property.of("The damage marked on it.", NUMBER, lambda obj: obj.damage),
    "loyalty": Property.of("Its loyalty counters.", NUMBER, lambda obj: obj.loyalty),
    "defense": Property.of("Its defense counters.", NUMBER, lambda obj: obj.defense),
    "protector": _in_game(
        "Who protects it.",
        SEATS,
        lambda game, obj: game.protector(obj).handle if obj.defense else None,
    ),
    "tapped": Property.of("It is tapped.", TRUTH, lambda obj: obj.tapped),
    "summoning_sick": Property.of(
        "It is a creature too new to attack, and lacks haste.",
        TRUTH,
        lambda obj: obj.is_summoning_sick,
    ),
    "attacking": _in_game("It is attacking.", TRUTH, lambda game, obj: obj in game.attacks),
    "objective": _in_game(
        "The player, planeswalker or battle that it is attacking.",
        Value.OBJECT_OR_NONE,
        lambda game, obj: _attack(game, obj).objective,
    ),
    "times_attacked": Property.of(
        "How often it was declared as an attacker this turn.", NUMBER, lambda o: o.times_attacked
    ),
    "blocking": _in_game("It is blocking.", TRUTH, lambda game, obj: obj in game.blocking),
    "blocked": _in_game("It is blocked.", TRUTH, lambda game, obj: _attack(game, obj).blocked),
    "blockers": _in_game(
        "What blocks it, in the order declared or, where there is one, of damage assignment.",
        Value.NUMBER_OR_OBJECTS,
        lambda game, obj: _attack(game, obj).blockers,
    ),
    "splits": _in_game("In how many ways it could assign combat damage now.", NUMBER, _splits),
    **{
        word.name.lower(): Property.of(
            f"It has {word}.", TRUTH, partial(GameObject.has, keyword=word)
        )
        for word in Keyword
    },
}
OF_PLAYER: Table = {
    "life": Property.of("Their life total.", NUMBER, lambda player: player.life),
    "poison": Property.of("Their poison counters.", NUMBER, lambda player: player.poison),
    "hand": _in_game("The cards in their hand.", NUMBER, partial(_count, Zone.HAND)),
    "library": Property.of("The cards in their library.", NUMBER, lambda player: player.library),
    "graveyard": _in_game("The cards in their graveyard.", NUMBER, partial(_count, Zone.GRAVEYARD)),
    "creatures": _in_game(
        "The creatures that they control.", NUMBER, lambda game, one: len(game.creatures(one))
    ),
    "attackers": _in_game(
        "Their attacking creatures.",
        NUMBER,
        lambda game, player: sum(one.controller is player for one in game.attacks),
    ),
}
OF_GAME: Table = {
    "turn": Property.of("The active player.", tuple(Seat), lambda at: at.game.active.handle),
    "phase": Property.of("The phase.", tuple(Phase), lambda at: at.game.step.phase),
    "step": Property.of("The step, or which main phase.", tuple(Step), lambda at: at.game.step),
    "priority": Property.of("Who has priority.", SEATS, _priority),
    "declaring": Property.of(
        "The declaration that is due.", (Moment.ATTACKERS, Moment.BLOCKERS, "none"), _declaring
    ),
    "stack": Property.of(
        "How much is on the stack, or a list of the sources from the top down.",
        Value.NUMBER_OR_OBJECTS,
        lambda at: [item.source for item in reversed(at.game.stack)],
    ),
    "combats": Property.of(
        "The combat phases begun this turn.", NUMBER, lambda at: at.game.combats
    ),
    "winner": Property.of("Who has won.", (*Seat, "draw", "none"), _winner),
}
