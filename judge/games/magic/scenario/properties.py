"""What a step can expect of an object, a player and the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from judge.games import common_properties as common
from judge.games.magic import assignment
from judge.games.magic.characteristics import has, is_summoning_sick, power, toughness
from judge.games.magic.scenario.position import Position
from judge.games.magic.state import Attack, Game, GameObject, Moment, Phase, Player, Step, Zone
from judge.games.magic.terms import Keyword, Type
from judge.games.properties import (
    NUMBER,
    NUMBER_OR_NONE,
    OBJECT_OR_NONE,
    OBJECTS,
    TRUTH,
    Property,
    Read,
    Table,
    in_game,
    own,
)
from judge.games.stage import Seat

MAIN_PHASES = {step.value: "it is the {} phase" for step in Step if step.phase is Phase.MAIN}


def _stat(name: str, read: Callable[[Game, GameObject], int]) -> Property:
    def stat(game: Game, obj: GameObject) -> int | None:
        """A Vehicle on the battlefield has no power or toughness until it is a creature."""
        is_printed = obj.card.toughness is not None and not obj.on_battlefield
        return read(game, obj) if obj.is_a(Type.CREATURE) or is_printed else None

    return Property(NUMBER_OR_NONE, in_game(stat), f"has {{}} {name}", derived=True)


def _keyword(word: Keyword) -> Property:
    read = in_game(partial(has, word=word))
    return Property(TRUTH, read, f"has {word}", f"does not have {word}", derived=True)


def _of_attack(attribute: str) -> Read:
    return in_game(lambda game, obj: getattr(game.attacks.get(obj) or Attack(None), attribute))


def _protector(game: Game, obj: GameObject) -> Player | None:
    return game.protector(obj) if obj.defense else None


def _pile(zone: Zone) -> Property:
    return common.pile(zone, in_game(lambda game, player: game.in_zone(zone, player)))


def _attackers(game: Game, player: Player) -> int:
    return sum(one.controller is player for one in game.attacks)


def _priority(at: Position, *_: object) -> str | None:
    return at.to_act if at.waiting and at.waiting.moment is Moment.PRIORITY else None


def _declaring(at: Position, *_: object) -> str | None:
    return at.waiting.moment if at.waiting and at.waiting.moment is not Moment.PRIORITY else None


def _winner(game: Game) -> str | None:
    if len(game.losers) == 1:
        return game.opponent(game.losers[0]).handle
    return "draw" if game.losers else None


OF_OBJECT: Table = {
    "at": common.zone(
        Zone, own("zone"), exile="is in exile", **{Zone.PHASED_OUT.value: "is phased out"}
    ),
    "controller": common.controller(Seat, own("controller")),
    "creature": Property(
        TRUTH, own(lambda obj: obj.is_a(Type.CREATURE)), "is a creature", derived=True
    ),
    "power": _stat("power", power),
    "toughness": _stat("toughness", toughness),
    "damage": common.DAMAGE,
    "counters": Property(NUMBER, own("counters"), "has {} in +1/+1 counters"),
    "other_counters": Property(NUMBER, own("other_counters"), "has {} other counter(s)"),
    "loyalty": Property(NUMBER, own("loyalty"), "has {} loyalty", derived=True),
    "defense": Property(NUMBER, own("defense"), "has {} defense", derived=True),
    "protector": Property(
        (*Seat, "none"), in_game(_protector), "is protected by {}", "has no protector", derived=True
    ),
    "attached_to": Property(
        OBJECT_OR_NONE, own("attached_to"), "is attached to {}", "is attached to nothing"
    ),
    "tapped": common.status("tapped"),
    "summoning_sick": Property(
        TRUTH, in_game(is_summoning_sick), "is summoning sick", derived=True
    ),
    "attacking": Property(TRUTH, in_game(lambda game, obj: obj in game.attacks), "is attacking"),
    "objective": Property(
        OBJECT_OR_NONE, _of_attack("objective"), "is attacking {}", "is attacking nothing"
    ),
    "times_attacked": Property(
        NUMBER, own("times_attacked"), "has attacked {} time(s) this turn", "has not attacked"
    ),
    "blocking": Property(TRUTH, in_game(lambda game, obj: obj in game.blocking), "is blocking"),
    "blocked": Property(TRUTH, _of_attack("blocked"), "is blocked"),
    "blockers": Property(
        OBJECTS, _of_attack("blockers"), "has {} blocker(s)", special={"listed": "is blocked by {}"}
    ),
    "splits": Property(
        NUMBER,
        in_game(assignment.count_splits),
        "can assign its combat damage in {} way(s)",
        derived=True,
    ),
    **{word.name.lower(): _keyword(word) for word in Keyword},
}
OF_PLAYER: Table = {
    "life": Property(NUMBER, own("life"), "has {} life", "has 0 life"),
    "poison": Property(NUMBER, own("poison"), "has {} poison counter(s)"),
    "hand": _pile(Zone.HAND),
    "library": common.pile("library", own("library")),
    "graveyard": _pile(Zone.GRAVEYARD),
    "creatures": Property(NUMBER, in_game(Game.creatures), "controls {} creature(s)"),
    "attackers": Property(NUMBER, in_game(_attackers), "has {} attacking creature(s)"),
}
OF_GAME: Table = {
    "turn": common.turn(own("active")),
    "phase": Property(tuple(Phase), own(lambda game: game.step.phase), "it is the {} phase"),
    "step": Property(tuple(Step), own("step"), "it is the {} step", special=MAIN_PHASES),
    "priority": common.holder("priority", _priority),
    "declaring": Property(
        (Moment.ATTACKERS, Moment.BLOCKERS, "none"),
        _declaring,
        "{} are to be declared",
        "no declaration is due",
    ),
    "stack": common.stack("stack", own(lambda game: [one.source for one in game.stack][::-1])),
    "combats": Property(NUMBER, own("combats"), "this turn has had {} combat phase(s)"),
    "monarch": Property(
        (*Seat, "none"), own("monarch"), "{} is the monarch", "there is no monarch"
    ),
    "winner": common.winner(own(_winner), (*Seat, "draw")),
}
TABLES = {"object": OF_OBJECT, "player": OF_PLAYER, "game": OF_GAME}
