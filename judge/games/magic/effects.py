"""Following the instructions of a spell or ability."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from judge.games.magic import actions, attackers, damage
from judge.games.magic import language as say
from judge.games.magic.characteristics import fitting, player_meant, power, toughness
from judge.games.magic.damage import Hit
from judge.games.magic.english import changes
from judge.games.magic.events import E
from judge.games.magic.state import (
    ComingPhase,
    Game,
    GameObject,
    Phase,
    Player,
    StackObject,
    Thing,
    Zone,
)
from judge.games.magic.terms import Each, Ref, Selector, Target, Type, Who
from judge.games.protocol import CannotTell
from judge.names import series


async def follow(game: Game, item: StackObject, legal: Sequence[Thing | None]) -> None:
    """`legal` has the targets, with None for each that is illegal or was not chosen."""
    remaining = iter(legal)
    it: Thing | None = item.cause

    def select(selector: Selector) -> list[Thing]:
        nonlocal it
        if isinstance(selector, Each):
            return fitting(game, selector, item.controller)
        if isinstance(selector, Who):
            return [player_meant(game, selector, item.controller)]
        if isinstance(selector, Target):
            it = next(remaining)
        meant = item.source if selector is Ref.SELF else it
        return [meant] if meant and actions.is_present(meant) else []

    for effect in item.effects:
        if isinstance(effect, say.Bite) and effect.bite is Ref.SELF and item.source.left:
            raise CannotTell(f"{item.source} is gone, and the engine does not keep its power.")
        groups = [select(selector) for selector in say.selectors(effect)]
        if all(groups):
            await _apply(game, item, effect, groups)
        else:
            rule = "fight.needs-both" if isinstance(effect, say.Fight) else "effect.impossible"
            game.log(E.EFFECT_IGNORED, rule, f"Part of {item} has nothing to act on.")


async def _apply(
    game: Game, item: StackObject, effect: say.Effect, groups: list[list[Thing]]
) -> None:
    you = item.controller
    match effect:
        case say.Damage():
            hits = [Hit(item.source, thing, effect.damage) for thing in groups[0]]
            damage.deal(game, hits, "damage.by-effect")
        case say.Bite():
            damage.deal(game, _blows(game, *groups), "damage.by-effect")
        case say.Fight():
            _fight(game, *map(_creatures, groups))
        case say.Prevent():
            _prevent(game, effect.prevent, groups[0] if groups else None)
        case say.Draw():
            for _ in range(effect.draw):
                actions.draw(game, you, "action.draw")
        case say.GainLife():
            actions.gain_life(game, you, effect.gain_life, "action.gain-life")
        case say.Poison():
            for player in (one for one in groups[0] if isinstance(one, Player)):
                player.poison += 1
                game.log(E.POISON_GAINED, "action.poison", f"{player} gets a poison counter.")
        case say.Create():
            await _create(game, item, effect)
        case say.AddCombat():
            _add_combat(game, item, effect)
        case say.Reselect():
            for attacker in (one for one in _creatures(groups[0]) if one in game.attacks):
                await attackers.reselect(game, attacker, item)
        case _:
            for permanent in (one for one in groups[0] if isinstance(one, GameObject)):
                _affect(game, you, effect, permanent)


def _affect(game: Game, you: Player, effect: say.Effect, obj: GameObject) -> None:
    match effect:
        case say.Tap() | say.Untap():
            actions.set_tapped(game, obj, isinstance(effect, say.Tap), "action.tap")
        case say.Destroy():
            actions.destroy(game, obj)
        case say.Exile():
            actions.leave(game, obj, Zone.EXILE, "action.exile")
        case say.ReturnToHand():
            actions.leave(game, obj, Zone.HAND, "effect.instructions")
        case say.RemoveFromCombat():
            actions.remove_from_combat(game, obj)
        case say.GainControl():
            obj.returns_to = obj.returns_to or obj.controller
            actions.change_control(game, obj, you, "effect.continuous")
        case say.Animate():
            if effect.toughness is None and obj.card.toughness is None:
                raise CannotTell(f"{obj} becomes a creature with no stated power and toughness.")
            obj.until_end_of_turn.append(effect)
            text = f"{obj} is a {power(game, obj)}/{toughness(obj)} creature until end of turn."
            game.log(E.MODIFIED, "effect.continuous", text)
        case say.Modify():
            obj.until_end_of_turn.append(effect)
            game.log(E.MODIFIED, "effect.continuous", f"{obj} {changes(effect)} until end of turn.")


def _creatures(things: Iterable[Thing]) -> list[GameObject]:
    return [one for one in things if isinstance(one, GameObject) and one.is_a(Type.CREATURE)]


def _blows(game: Game, sources: Sequence[Thing], recipients: Sequence[Thing]) -> list[Hit]:
    return [
        Hit(one, other, power(game, one)) for one in _creatures(sources) for other in recipients
    ]


def _fight(game: Game, one: list[GameObject], other: list[GameObject]) -> None:
    if len(one) > 1 or len(other) > 1:
        raise CannotTell("A fight is between two creatures, and this effect names more.")
    if not (one and other):
        game.log(E.EFFECT_IGNORED, "fight.needs-both", "Only two creatures can fight.")
        return
    game.log(E.FOUGHT, "fight", f"{one[0]} fights {other[0]}.")
    damage.deal(game, _blows(game, one, other) + _blows(game, other, one), "fight.noncombat")


def _prevent(game: Game, what: say.Prevented, things: list[Thing] | None) -> None:
    game.shields += [(what, None)] if things is None else [(what, thing) for thing in things]
    text = f"{what.capitalize()}{f' to {series(things)}' if things else ''} is prevented this turn."
    game.log(E.MODIFIED, "damage.prevention", text)


async def _create(game: Game, item: StackObject, effect: say.Create) -> None:
    card = say.Card(
        name=effect.create,
        type=(Type.CREATURE,),
        subtypes=(effect.create,),
        power=effect.power,
        toughness=effect.toughness,
        keywords=effect.keywords,
    )
    tokens = [actions.create_token(game, card, item.controller) for _ in range(effect.count)]
    for token in tokens:
        token.tapped = effect.tapped
        actions.enter(game, token, "action.create")
        if effect.attacking:
            await attackers.enter_attacking(game, token, effect.attacking, item)


def _add_combat(game: Game, item: StackObject, effect: say.AddCombat) -> None:
    if effect.add_combat is say.After.THIS_MAIN_PHASE and game.step.phase is not Phase.MAIN:
        game.log(E.EFFECT_IGNORED, "effect.impossible", "This is no main phase, so none is added.")
        return
    delayed = StackObject(item.source, item.controller, effect.beginning, rule="trigger.delayed")
    added = [ComingPhase(Phase.COMBAT, delayed if effect.beginning else None)]
    added += [ComingPhase(Phase.MAIN)] if effect.then_main else []
    game.coming[:0] = added
    for one in added:
        game.log(E.PHASE_ADDED, "turn.extra-phase", f"The turn gains a {one.phase} phase.")
