"""Following the instructions of a spell or ability."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from judge.games.decisions import May
from judge.games.magic import actions, arrivals, attackers, blockers, costs, damage, english
from judge.games.magic import instructions as do
from judge.games.magic import language as say
from judge.games.magic.characteristics import (
    can_stay,
    fits,
    fitting,
    holds,
    meant,
    player_meant,
    power,
    total,
    toughness,
)
from judge.games.magic.events import E
from judge.games.magic.lasting import End, Lasting, Modify, Shield, Timed
from judge.games.magic.options import option
from judge.games.magic.selectors import Counted, Each, Quantity, Ref, Selector, Target, Who
from judge.games.magic.state import (
    Change,
    ComingPhase,
    Game,
    GameObject,
    Hit,
    InEffect,
    Phase,
    Player,
    StackObject,
    Step,
    Thing,
    View,
    Zone,
)
from judge.games.magic.terms import Type
from judge.games.protocol import CannotTell
from judge.names import series

Named = Mapping[str, list[Thing]]
MAX_RIDERS = 100
IN_COMBAT = (Type.CREATURE, Type.PLANESWALKER, Type.BATTLE)


async def follow(game: Game, item: StackObject, legal: Sequence[Thing | None]) -> None:
    """`legal` has the targets, with None for each that is illegal or was not chosen."""
    await _Resolution(game, item, legal).follow(item.effects)


async def follow_riders(game: Game) -> None:
    """Do what prevention effects do besides, which uses no stack."""
    for _ in range(MAX_RIDERS):
        if not game.riders:
            return
        rider = game.riders.pop(0)
        game.log(E.RESOLVED, "damage.rider", f"The rest of the effect of {rider.source} happens.")
        await follow(game, rider, ())
    raise CannotTell("These prevention effects set each other off without end.")


class _Resolution:
    def __init__(self, game: Game, item: StackObject, legal: Sequence[Thing | None]) -> None:
        self.game, self.item, self.targets = game, item, iter(legal)
        # Several, once tokens have been made.
        self.it: list[Thing] = [item.cause] if item.cause else []

    async def follow(self, effects: Iterable[say.Effect]) -> None:
        for effect in effects:
            if isinstance(effect, say.Offer | say.Provided):
                await self._branch(effect)
            elif isinstance(effect, say.Either):
                raise CannotTell("A mode is chosen only as a spell or ability goes on the stack.")
            elif isinstance(effect, say.Later):
                self._delay(effect)
            else:
                await self._carry_out(effect)

    async def _carry_out(self, effect: say.Effect) -> None:
        game, item, named = self.game, self.item, {}
        for key, some in say.roles(effect).items():
            things = [thing for selector in some for thing in self._select(selector)]
            named[key] = [found for one in things if (found := _reachable(one, key, some[0]))]
        effect = self._counted(effect)
        is_lost = not item.source.on_battlefield or item.source.controller is not item.controller
        if is_lost and isinstance(effect, Timed) and effect.until is End.SOURCE_LOST:
            game.log(E.EFFECT_IGNORED, "effect.continuous", f"The effect of {item} never begins.")
        elif isinstance(effect, Lasting) and not isinstance(effect, Modify):
            _set_up(game, item, effect, named)
        elif isinstance(effect, do.Revive):
            self.it = [*arrivals.revive(game, item, self.it, effect)]
        elif isinstance(effect, do.Pick):
            among = [
                one
                for one in fitting(game, effect.choose, item.view)
                if isinstance(one, GameObject)
            ]
            player = player_meant(game, effect.by, item.controller)
            self.it = [
                *await actions.choose(game, player, among, 1, "choose", "effect.instructions")
            ]
        elif isinstance(effect, say.Arrival):
            self.it = [*await arrivals.arrive(game, item, effect, named)]
        elif all(named.values()):
            await _apply(game, item, effect, list(named.values()))
        else:
            rule = "fight.needs-both" if isinstance(effect, do.Fight) else "effect.impossible"
            game.log(E.EFFECT_IGNORED, rule, f"Part of {item} has nothing to act on.")

    def _select(self, selector: Selector) -> list[Thing]:
        if isinstance(selector, Target):
            self.it = [*filter(None, [next(self.targets)])]
            return self.it
        other = [self.item.other] if self.item.other else []
        if selector in (Ref.IT, Ref.OTHER):
            return self.it if selector is Ref.IT else other
        if selector in (Ref.ITS_CONTROLLER, Ref.OTHERS_CONTROLLER):
            things = self.it if selector is Ref.ITS_CONTROLLER else other
            return [one if isinstance(one, Player) else one.controller for one in things]
        return meant(self.game, selector, self.item.view)

    def _number(self, number: Each | Counted | do.Much) -> int:
        if isinstance(number, do.Much):
            return self.item.amount
        if isinstance(number, Each):
            number = Counted(count=Quantity.NUMBER, of=number)
        return max(total(self.game, number, self._select(number.of)), 0)

    def _counted(self, effect: Any) -> say.Effect:
        """With each of its numbers as it stands now."""
        if isinstance(effect, Modify) and effect.for_each:
            times = max(self._number(effect.for_each) - effect.beyond, 0)
            power, toughness = effect.power * times, effect.toughness * times
            return replace(effect, for_each=None, power=power, toughness=toughness)
        if isinstance(effect, Shield) and effect.for_each and effect.next:
            size = effect.next * self._number(effect.for_each)
            sized: Any = replace(
                effect, for_each=None, next=size or None, up_to=None if size else 0
            )
            effect = sized
        parts = {} if isinstance(effect, Lasting) else vars(effect)
        numbers = {
            k: self._number(it) for k, it in parts.items() if isinstance(it, do.Much | Counted)
        }
        counted: say.Effect = replace(effect, **numbers) if numbers else effect
        return counted

    def _delay(self, effect: say.Later) -> None:
        item, about_it = self.item, say.mentions(effect.do, Ref.IT)
        its: Sequence[Thing | None] = self.it if about_it else self.it[:1]
        for it in its or [None]:
            later = StackObject(item.source, item.controller, effect.do, rule="trigger.delayed")
            later.cause, later.other, later.amount = it, item.other, item.amount
            self.game.delayed.append((effect.at, later))

    async def _branch(self, effect: say.Offer | say.Provided) -> None:
        if isinstance(effect, say.Offer):
            is_taken = await self._is_paid(effect)
        elif isinstance(test := effect.provided, Counted) and not test.this:
            is_taken = test.number.admits(self._number(test))
        else:
            is_taken = holds(self.game, test, self.item.view)
        for effects, is_followed in ((effect.do, is_taken), (effect.otherwise, not is_taken)):
            if is_followed:
                await self.follow(effects)
            for _ in () if is_followed else say.targets(effects):
                next(self.targets)

    async def _is_paid(self, offer: say.Offer) -> bool:
        game, source = self.game, self.item.source
        player = next((one for one in self._select(offer.offer) if isinstance(one, Player)), None)
        if player is None or costs.lack(game, offer, View(player, source)):
            return False
        question = f"Does {player} take the offer of {source}?"
        asked = option(game, source)
        if not await May(
            player=player.handle, question=question, rule="cost.optional", source=asked
        ):
            return False
        await costs.pay(game, offer, player, self.item)
        return True


def _reachable(thing: Thing, role: str, selector: Selector) -> Thing | None:
    """What an effect can still act on, of something that it names."""
    if isinstance(thing, Player) or thing.on_battlefield:
        return thing
    if role == "what" and thing.zone is Zone.STACK and not thing.left:
        return thing  # an Aura spell
    if role in ("bite", "copy") and isinstance(selector, Ref):
        return thing  # as it last was
    if role not in ("exile", "return_to_hand", "to_library", "put"):
        return None
    card = thing.became if thing.last_known and thing.became else thing
    is_in_sight = card is thing or card.zone is Zone.GRAVEYARD
    return (
        card if is_in_sight and not card.left and card.zone in (Zone.HAND, Zone.GRAVEYARD) else None
    )


def _set_up(game: Game, item: StackObject, rule: say.Rule, named: Named) -> None:
    """A change to the rules also covers what comes to fit its words later.

    A shield does not, and nor does an ability that is granted.
    """
    is_open = {
        key: any(isinstance(one, Each) for one in its) for key, its in say.roles(rule).items()
    }
    if not all(named[key] or is_open[key] for key in named if key != "except_"):
        game.log(E.EFFECT_IGNORED, "effect.impossible", f"Part of {item} has nothing to act on.")
        return
    fixed = {key: series(some) for key, some in named.items() if not is_open[key]}
    text = english.sentence(f"{english.ruled(rule, fixed)} until {rule.until}")
    cited = "damage.prevention" if isinstance(rule, say.Prevent) else "effect.continuous"
    game.log(E.MODIFIED, cited, text)
    since, locks = game.timestamp(), [named]
    if isinstance(rule, Shield) and rule.next:
        rule, locks = replace(rule, to=(Ref.IT,)), [{**named, "to": [one]} for one in named["to"]]
    elif isinstance(rule, say.Grant):
        rule = replace(rule, who=Ref.IT)
    game.lasting += [InEffect(rule, item.view, since, locked) for locked in locks]


async def _apply(game: Game, item: StackObject, effect: Any, groups: list[list[Thing]]) -> None:
    things = groups[0] if groups else []
    permanents = [one for one in things if isinstance(one, GameObject)]
    match effect:
        case do.Damage():
            hits = [Hit(item.source, thing, _int(effect.damage)) for thing in things]
            await damage.deal(game, hits, "damage.by-effect")
        case do.Bite():
            await damage.deal(game, _blows(game, *groups), "damage.by-effect")
        case do.Fight():
            await _fight(game, *map(_creatures, groups))
        case do.Destroy():
            actions.destroy(game, permanents, may_regenerate=not effect.no_regeneration)
        case do.Exile(until_this_leaves=True):
            if item.source.on_battlefield:
                actions.leave(game, dict.fromkeys(permanents, "action.exile"), Zone.EXILE)
                item.source.holds += tuple(
                    o.became for o in permanents if o.became and not o.is_token
                )
        case do.Exile():
            actions.leave(game, dict.fromkeys(permanents, "action.exile"), Zone.EXILE)
        case do.ReturnToHand():
            actions.leave(game, dict.fromkeys(permanents, "effect.instructions"), Zone.HAND)
        case do.ToLibrary():
            actions.leave(game, dict.fromkeys(permanents, "effect.instructions"), Zone.LIBRARY)
        case do.Sacrifice():
            await _sacrifice(game, item, things, effect)
        case do.AddMana():
            raise CannotTell("The engine has no mana pool. Count that mana in the player's own.")
        case do.Renown() if item.source.on_battlefield:
            item.source.is_renowned = True
            actions.put_counters(game, item.source, effect.renown, "renown")
        case do.Counter() if item.aimer and item.aimer in game.stack:
            game.stack.remove(item.aimer)
            game.log(
                E.COUNTERED, "action.counter", english.sentence(f"{item} counters {item.aimer}")
            )
            if item.aimer.is_spell:
                actions.move(game, item.aimer.source, Zone.GRAVEYARD)
        case say.AddCombat():
            _add_combat(game, item, effect)
        case do.Attach():
            for bearer, worn in product(permanents[:1], groups[1]):
                if isinstance(worn, GameObject) and can_stay(game, worn, bearer):
                    actions.attach(game, worn, bearer)
        case do.Reselect():
            for attacker in (one for one in permanents if one in game.attacks):
                await attackers.reselect(game, attacker, item)
        case _:
            game.timestamp()
            for player in (one for one in (game.active, game.defending) if one in things):
                await _affect_player(game, effect, player)
            for permanent in permanents:
                _affect(game, item, effect, permanent)


async def _affect_player(game: Game, effect: say.Effect, player: Player) -> None:
    match effect:
        case do.Draw():
            for _ in range(_int(effect.draw)):
                actions.draw(game, player, "action.draw")
        case do.Discard():
            await actions.discard(game, player, _int(effect.discard), "effect.instructions")
        case do.Mill():
            actions.mill(game, player, _int(effect.mill))
        case do.GainLife():
            actions.gain_life(game, player, _int(effect.gain_life), "action.gain-life")
        case do.LoseLife():
            actions.lose_life(game, player, _int(effect.lose_life), "action.gain-life")
        case do.Poison():
            actions.poison(game, player, _int(effect.count), "action.poison")
        case do.Counters(inert=True):
            player.other_counters += effect.counters * _int(effect.times)
            game.log(E.MODIFIED, "action.counters", f"{player} has {player.other_counters} energy.")
        case do.AddTurn():
            game.extra_turns.append(player)
            game.log(E.PHASE_ADDED, "effect.instructions", f"{player} will take an extra turn.")
        case do.Monarch():
            game.monarch = player
            game.log(E.MODIFIED, "monarch", f"{player} is the monarch.")
        case do.LoseGame():
            player.has_lost = True


def _affect(game: Game, item: StackObject, effect: say.Effect, obj: GameObject) -> None:
    match effect:
        case do.Tap() | do.Untap():
            actions.set_tapped(game, obj, isinstance(effect, do.Tap), "action.tap")
        case do.Regenerate():
            obj.regenerations += 1
            text = f"{obj} will regenerate the next time that it would be destroyed this turn."
            game.log(E.MODIFIED, "action.regenerate", text)
        case do.SkipUntap():
            obj.skips_untap = True
            game.log(E.MODIFIED, "effect.continuous", f"{obj} will miss its next untap step.")
        case do.Counters(inert=True):
            number = effect.counters * _int(effect.times) * (-1 if effect.remove else 1)
            obj.other_counters = max(obj.other_counters + number, 0)
            game.log(
                E.MODIFIED, "action.counters", f"{obj} has {obj.other_counters} other counter(s)."
            )
        case do.Counters():
            change = actions.remove_counters if effect.remove else actions.put_counters
            change(game, obj, effect.counters * _int(effect.times), "action.counters")
        case do.MakeBlocked() if obj in game.attacks:
            if game.step is Step.DECLARE_ATTACKERS:
                raise CannotTell("The rules do not say how a creature is blocked before blocks.")
            blockers.make_blocked(game, obj)
        case do.RemoveFromCombat():
            actions.remove_from_combat(game, obj)
        case do.PhaseOut() if obj.on_battlefield:
            actions.phase_out(game, obj)
        case do.GainControl():
            is_yours = player_meant(game, effect.player, item.controller) is item.controller
            taking = replace(effect, player=Who.YOU if is_yours else Who.OPPONENT)
            obj.changes += (Change(taking, game.clock, item.view),)
            actions.settle_control(game, obj, "effect.continuous")
        case Modify() | do.Animate() | do.Recolor() | do.Retype():
            _change(game, obj, Change(effect, game.clock, item.view))


def _change(game: Game, obj: GameObject, change: Change) -> None:
    effect, types = change.effect, [kind for kind in Type if obj.is_a(kind)]
    assert not isinstance(effect, do.GainControl)
    obj.changes += (change,)
    is_new = Type.CREATURE not in types and obj.is_a(Type.CREATURE)
    if is_new and getattr(effect, "toughness", None) is None and obj.card.toughness is None:
        raise CannotTell(f"{obj} becomes a creature with no stated power and toughness.")
    if isinstance(effect, do.Animate):
        what = f"is a {power(game, obj)}/{toughness(game, obj)} creature"
    else:
        what = english.changes(effect)
    game.log(E.MODIFIED, "effect.continuous", f"{obj} {what} until {effect.until}.")
    if not all(obj.is_a(kind) for kind in types if kind in IN_COMBAT):
        if sum(kind in IN_COMBAT for kind in types) > 1:
            raise CannotTell(f"{obj} loses one of several types by which it can be in combat.")
        actions.remove_from_combat(game, obj)


def _int(number: do.Number) -> int:
    assert isinstance(number, int), "numbers are worked out before an effect is carried out"
    return number


async def _sacrifice(
    game: Game, item: StackObject, things: Sequence[Thing], effect: do.Sacrifice
) -> None:
    doomed = [one for one in game.permanents(item.controller) if one in things]
    for player in (one for one in (game.active, game.defending) if one in things):
        among, count = game.permanents(player), _int(effect.count)
        among = [
            one for one in among if not effect.among or fits(game, one, effect.among, item.view)
        ]
        doomed += await actions.choose(game, player, among, count, "sacrifice", "action.sacrifice")
    actions.leave(game, dict.fromkeys(doomed, "action.sacrifice"), Zone.GRAVEYARD)


def _creatures(things: Iterable[Thing]) -> list[GameObject]:
    return [one for one in things if isinstance(one, GameObject) and one.is_a(Type.CREATURE)]


def _blows(game: Game, sources: Sequence[Thing], recipients: Sequence[Thing]) -> list[Hit]:
    return [
        Hit(one, other, power(game, one)) for one in _creatures(sources) for other in recipients
    ]


async def _fight(game: Game, one: list[GameObject], other: list[GameObject]) -> None:
    if len(one) > 1 or len(other) > 1:
        raise CannotTell("A fight is between two creatures, and this effect names more.")
    if not (one and other):
        game.log(E.EFFECT_IGNORED, "fight.needs-both", "Only two creatures can fight.")
        return
    game.log(E.FOUGHT, "fight", f"{one[0]} fights {other[0]}.")
    await damage.deal(game, _blows(game, one, other) + _blows(game, other, one), "fight.noncombat")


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
