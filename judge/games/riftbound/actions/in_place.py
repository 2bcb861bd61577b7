"""Game actions on objects that stay where they are. Each returns the objects that it changed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from judge.games.riftbound.actions import contesting, permanent_control
from judge.games.riftbound.language.abilities.passives import AnyNumberOfBuffs
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import Duration, Word, Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import ControlEffect, GameObject, Modifier, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, layers
from judge.names import series

Objects = Sequence[GameObject]
LASTING = {
    Duration.THIS_TURN: " this turn",
    Duration.THIS_COMBAT: " this combat",
    Duration.UNTIL_YOUR_ENDING_PHASE: " until an Ending Phase",
    Duration.INDEFINITELY: "",
}


def _able(
    game: Game, objects: Objects, able: Callable[[GameObject], object], rule: str, excuse: str
) -> list[GameObject]:
    """The objects on the board that an action can change. The rest are logged as unchanged."""
    found = []
    for obj in objects:
        if obj.on_board and able(obj):
            found.append(obj)
        elif obj.on_board:
            game.log(E.INSTRUCTION_NEGATED, rule, f"{obj} {excuse}.")
    return found


def exhaust(game: Game, player: Player, objects: Objects, rule: str = "action.exhaust") -> Objects:
    ready = _able(game, objects, lambda obj: not obj.exhausted, rule, "is already exhausted")
    for obj in ready:
        obj.exhausted = True
        game.log(E.EXHAUSTED, rule, f"{obj} is exhausted.", obj, player=player)
    return ready


def ready(game: Game, player: Player, objects: Objects, rule: str = "action.ready") -> Objects:
    exhausted = _able(game, objects, lambda obj: obj.exhausted, rule, "is already ready")
    for obj in exhausted:
        obj.exhausted = False
        game.log(E.READIED, rule, f"{obj} is readied.", obj, player=player)
    return exhausted


def stun(game: Game, player: Player, units: Objects) -> Objects:
    alert = _able(game, units, lambda unit: not unit.stunned, "stun.once", "is already stunned")
    for unit in alert:
        unit.stunned = True
        game.log(E.UNIT_STUNNED, "stun.apply", f"{unit} is stunned.", unit, player=player)
    return alert


def heal(game: Game, units: Objects, rule: str = "action.heal") -> Objects:
    damaged = [unit for unit in units if unit.on_board and unit.damage]
    for unit in damaged:
        game.log(E.UNIT_HEALED, rule, f"{unit} is healed of {unit.damage} damage.", unit)
        unit.damage, unit.damaged_by = 0, ()
    return damaged


def takes_many_buffs(game: Game, unit: GameObject) -> bool:
    return bool(abilities.covering(game, AnyNumberOfBuffs, unit))


def can_be_buffed(game: Game, unit: GameObject) -> bool:
    return not unit.buffs or takes_many_buffs(game, unit)


def buff(game: Game, player: Player, units: Objects) -> Objects:
    has_room = partial(can_be_buffed, game)
    buffed = _able(game, units, has_room, "buff.only-one", "already has a buff")
    for unit in buffed:
        unit.buffs += 1
        game.log(E.UNIT_BUFFED, "buff.place", f"{unit} gets a buff.", unit, player=player)
    return buffed


def spend_buff(game: Game, units: Objects) -> Objects:
    buffed = _able(game, units, lambda unit: unit.buffs, "buff.spend", "has no buff to spend")
    for unit in buffed:
        unit.buffs -= 1
        text = f"A buff is spent from {unit}."
        game.log(E.BUFF_SPENT, "buff.spend", text, unit, player=unit.controller)
    return buffed


def give_might(
    game: Game, unit: GameObject, change: int, duration: Duration, minimum: int | None = None
) -> None:
    """The change is limited now, and stays that size whatever happens later: a snapshot."""
    before = layers.might(game, unit)
    actual = layers.limited(change, before, minimum)
    # Zero unless the rules forget Might below 0, and then it makes up the forgotten part.
    deficit = before - layers.traits(game, unit).might
    unit.modifiers += (Modifier(duration, might=actual + deficit),)
    amount = f"{'-' if change < 0 else '+'}{abs(actual)}"
    text = f"{unit} gets {amount} Might{LASTING[duration]}, from {before} to {before + actual}."
    game.log(E.MIGHT_CHANGED, "might.change" if minimum is None else "might.snapshot", text, unit)


def set_base_might(game: Game, unit: GameObject, might: int, duration: Duration) -> None:
    unit.modifiers += (Modifier(duration, base_might=might),)
    text = f"The base Might of {unit} becomes {might}{LASTING[duration]}."
    game.log(E.MIGHT_CHANGED, "might.base", text, unit)


def give_text(game: Game, obj: GameObject, text: tuple[Word, ...], duration: Duration) -> None:
    obj.modifiers += (Modifier(duration, text=text),)
    game.log(E.EFFECT_CREATED, "keyword.granted", f"{obj} gets an ability{LASTING[duration]}.", obj)


def give_keywords(
    game: Game, obj: GameObject, keywords: Sequence[Keyword], duration: Duration
) -> None:
    pairs = tuple((one.keyword, one.value) for one in keywords)
    obj.modifiers += (Modifier(duration, keywords=pairs),)
    text = f"{obj} gets {series(one.spelt for one in keywords)}{LASTING[duration]}."
    game.log(E.KEYWORD_GRANTED, "keyword.granted", text, obj)


def expire(game: Game, duration: Duration | None, rule: str) -> None:
    for obj in game.board:
        kept = tuple(modifier for modifier in obj.modifiers if modifier.duration is not duration)
        if duration and kept != obj.modifiers:
            obj.modifiers = kept
            game.log(E.EFFECT_EXPIRED, rule, f"What {obj} was given{LASTING[duration]} ends.", obj)
    for delayed in [one for one in game.delayed if one.duration is duration]:
        game.delayed.remove(delayed)
        source = delayed.ability.context.source
        text = f"The effect of {source} ends." if duration else f"{source} did not kill it."
        game.log(E.EFFECT_EXPIRED, rule, text)


def take_control(
    game: Game, player: Player, obj: GameObject, lasts_with: GameObject | None = None
) -> None:
    permanent_control.record(obj, ControlEffect(player, lasts_with))
    obj.controller = player
    game.log(E.CONTROL_TAKEN, "control.change", f"{player} takes control of {obj}.", obj)
    if obj.zone is Zone.CHAIN and obj.played_as:
        context: Context = obj.played_as.context
        context.controller = context.you = player
    else:
        contesting.contest(game, obj)


def empower(game: Game, player: Player, objects: Objects) -> bool:
    def has_room(obj: GameObject) -> bool:
        return obj.empowered < abilities.most_empowered(game, obj)

    able = _able(game, objects, has_room, "action.empower", "is already Empowered")
    for obj in able:
        obj.empowered += 1
        game.log(E.EMPOWERED, "action.empower", f"{obj} is empowered.", obj, player=player)
    return bool(able)


def disempower(game: Game, objects: Objects) -> bool:
    able = _able(game, objects, lambda obj: obj.empowered, "action.disempower", "is not Empowered")
    for obj in able:
        obj.empowered -= 1
        game.log(E.DISEMPOWERED, "action.disempower", f"{obj} is disempowered.", obj)
    return bool(able)
