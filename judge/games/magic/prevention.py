"""Prevention, and the other effects that change damage before it is dealt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.games.decisions import Assign, Option, Order
from judge.games.magic import actions
from judge.games.magic.characteristics import covers, in_effect, is_protected, is_within, phrases
from judge.games.magic.events import E
from judge.games.magic.keywords import Word
from judge.games.magic.language import Prevent, mentions
from judge.games.magic.lasting import Damages, OfDamage, Redirect, Shield, Unpreventable
from judge.games.magic.options import option, options
from judge.games.magic.selectors import Ref
from judge.games.magic.splits import shares
from judge.games.magic.state import (
    Game,
    GameObject,
    Hit,
    InEffect,
    Player,
    StackObject,
    Thing,
    View,
)
from judge.games.magic.terms import Type
from judge.games.protocol import CannotTell

PROTECTION = Prevent(prevent=Damages.ALL)
DAMAGEABLE = (Type.CREATURE, Type.PLANESWALKER, Type.BATTLE)


def can_be_damaged(thing: Thing) -> bool:
    return isinstance(thing, Player) or any(map(thing.is_a, DAMAGEABLE))


async def modified(game: Game, hits: Sequence[Hit], *, is_combat: bool) -> list[Hit]:
    """What is left of some simultaneous damage."""
    event, done = _Event(game, hits, is_combat), 0
    while due := range(done, len(event.hits)):  # redirection adds hits
        for recipient in dict.fromkeys(event.hits[n].recipient for n in due):
            await event.modify(recipient, [n for n in due if event.hits[n].recipient is recipient])
        done = due.stop
    game.lasting = [one for one in game.lasting if one not in event.used_up]
    totals: Counter[tuple[GameObject, Thing]] = Counter()
    for source, recipient, amount in event.hits:
        totals[source, recipient] += amount
    return [Hit(*pair, amount) for pair, amount in totals.items() if amount]


class _Event:
    def __init__(self, game: Game, hits: Sequence[Hit], is_combat: bool) -> None:
        self.game, self.hits = game, list(hits)
        kinds = (Damages.ALL, Damages.COMBAT if is_combat else Damages.NONCOMBAT)
        self.effects = [one for one in in_effect(game, OfDamage) if one.rule.damages in kinds]
        self.used_up: list[InEffect[OfDamage]] = []
        # For each hit, the effects that have had their one chance at it.
        self.applied: list[list[InEffect[OfDamage]]] = [[] for _ in hits]

    async def modify(self, recipient: Thing, places: list[int]) -> None:
        reach = dict(self._reach(recipient, places))
        if len(places) > 1 and len({type(one.rule) for one in reach}) > 1:
            raise CannotTell(
                f"Damage from several sources to {recipient} is changed in several ways."
            )
        for effect in await self._in_order(recipient, list(reach)):
            left = [n for n in reach[effect] if self.hits[n].amount]
            for place in left:
                self.applied[place].append(effect)
            if isinstance(effect.rule, Prevent):
                await self._prevent(effect, effect.rule, left)
            elif isinstance(effect.rule, Redirect):
                await self._redirect(effect, effect.rule, left)
            else:
                self._raise(effect, left)

    def _raise(self, effect: InEffect[OfDamage], places: list[int]) -> None:
        for place in places:
            source, recipient, amount = self.hits[place]
            amount = amount * getattr(effect.rule, "times", 1) + getattr(effect.rule, "plus", 0)
            self.hits[place] = Hit(source, recipient, amount)
            text = f"{effect.view.source} makes the damage from {source} to {recipient} {amount}."
            self.game.log(E.DAMAGE_REPLACED, "damage.replacement", text)

    def _reach(
        self, recipient: Thing, places: list[int]
    ) -> Iterator[tuple[InEffect[OfDamage], list[int]]]:
        """Each effect that applies, with the hits that it applies to."""
        if isinstance(recipient, GameObject):
            game, view = self.game, View(recipient.controller, recipient)
            if shut_out := [
                n for n in places if is_protected(game, recipient, self.hits[n].source)
            ]:
                yield InEffect(PROTECTION, view, 0), shut_out
            for absorb in phrases(game, recipient, Word.ABSORB):
                yield InEffect(replace(PROTECTION, up_to=absorb.amount), view, 0), places
        for effect in self.effects:
            fresh = (n for n in places if effect not in self.applied[n])
            its = [n for n in fresh if self._concerns(effect, self.hits[n])]
            if its and not isinstance(effect.rule, Unpreventable):
                yield effect, its

    def _concerns(self, effect: InEffect[OfDamage], hit: Hit) -> bool:
        is_to = is_within(self.game, effect, "to", hit.recipient)
        return is_to and is_within(self.game, effect, "by", hit.source)

    async def _in_order(
        self, recipient: Thing, effects: list[InEffect[OfDamage]]
    ) -> Sequence[InEffect[OfDamage]]:
        """Nobody is asked where every order comes to the same."""
        rules = [one.rule for one in effects]
        are_alike = len(set(map(type, rules))) == 1 and not isinstance(rules[0], Shield)
        if len(effects) < 2 or are_alike or all(map(_leaves_no_trace, rules)):
            return effects
        among: list[Option[InEffect[OfDamage]]] = []
        for effect in effects:
            named = option(self.game, effect.view.source)
            among.append(Option(effect, named.name, named.keys, effect))
        order: Sequence[InEffect[OfDamage]] = await Order(
            player=_chooser(recipient),
            question=f"In which order do the effects apply to the damage to {recipient}?",
            rule="damage.order-of-effects",
            source=option(self.game, recipient),
            among=among,
        )
        return order

    async def _prevent(self, effect: InEffect[OfDamage], rule: Prevent, places: list[int]) -> None:
        game, amounts = self.game, {}
        unpreventable = [one for one in self.effects if isinstance(one.rule, Unpreventable)]
        for place in places:
            source, recipient, amount = self.hits[place]
            if any(self._concerns(one, self.hits[place]) for one in unpreventable):
                text = f"The damage from {source} to {recipient} cannot be prevented."
                game.log(E.EFFECT_IGNORED, "damage.unpreventable", text)
            else:
                amounts[place] = amount
        self.used_up += [effect] * (rule.once and bool(places))
        taken = await self._take(effect, rule, amounts)
        for place, amount in taken.items():
            source, recipient, left = self.hits[place]
            part = f"{amount} of the" if left else "The"
            text = f"{part} {amount + left} damage from {source} to {recipient} is prevented."
            cited = "damage.shield" if rule.next else "damage.prevention"
            game.log(E.DAMAGE_PREVENTED, "protection.damage" if rule is PROTECTION else cited, text)
        if rule.then_gain_life:
            actions.gain_life(game, effect.view.you, sum(taken.values()), "action.gain-life")
        is_by_source = mentions(rule.then, Ref.OTHER, Ref.OTHERS_CONTROLLER)
        for some in (
            [[n] for n in places] if is_by_source else [places] * bool(places and rule.then)
        ):
            rider = StackObject(effect.view.source, effect.view.you, rule.then, rule="damage.rider")
            rider.other, rider.cause, _ = self.hits[some[0]]
            rider.amount = sum(taken.get(place, 0) for place in some)
            game.riders.append(rider)

    async def _redirect(
        self, effect: InEffect[OfDamage], rule: Redirect, places: list[int]
    ) -> None:
        game = self.game
        things: list[Thing] = [*game.players, *game.permanents()]
        onto = [one for one in things if can_be_damaged(one) and covers(game, effect, "onto", one)]
        if onto[1:]:
            raise CannotTell(f"{effect.view.source} redirects damage to more than one thing.")
        amounts = {place: self.hits[place].amount for place in places if onto}
        self.used_up += [effect] * (rule.once and bool(amounts))
        for place, amount in (await self._take(effect, rule, amounts)).items():
            source, recipient, _ = self.hits[place]
            self.hits.append(Hit(source, onto[0], amount))
            self.applied.append(list(self.applied[place]))
            text = f"{amount} damage from {source} goes to {onto[0]} in place of {recipient}."
            game.log(E.DAMAGE_REPLACED, "damage.redirection", text)

    async def _take(
        self, effect: InEffect[OfDamage], rule: Shield, amounts: dict[int, int]
    ) -> dict[int, int]:
        """Take from some hits as much as a shield can, and say how much that is of each."""
        amounts = {place: max(amount - rule.all_but, 0) for place, amount in amounts.items()}
        if rule.up_to is not None:
            amounts = {place: min(amount, rule.up_to) for place, amount in amounts.items()}
        if rule.next is not None and amounts:
            amounts = await self._shielded(effect, rule.next - effect.prevented, amounts)
            effect.prevented += sum(amounts.values())
            self.used_up += [effect] * (effect.prevented == rule.next)
        for place, amount in amounts.items():
            self.hits[place] = self.hits[place]._replace(amount=self.hits[place].amount - amount)
        return {place: amount for place, amount in amounts.items() if amount}

    async def _shielded(
        self, effect: InEffect[OfDamage], shield: int, amounts: dict[int, int]
    ) -> dict[int, int]:
        """How much of each hit a shield takes."""
        places = {self.hits[place].source: place for place in amounts}
        if sum(amounts.values()) <= shield or len(places) == 1 or not shield:
            taken: dict[int, int] = {}
            for place, amount in amounts.items():
                taken[place] = min(amount, shield - sum(taken.values()))
            return taken

        def splits() -> Iterator[dict[GameObject, int]]:
            for parts in shares(shield, len(places)):
                split = {one: n for one, n in zip(places, parts, strict=True) if n}
                if all(n <= amounts[places[one]] for one, n in split.items()):
                    yield split

        recipient = self.hits[next(iter(amounts))].recipient
        split = await Assign(
            player=_chooser(recipient),
            question=f"Which {shield} of the damage to {recipient} is prevented?",
            rule="damage.shield",
            source=option(self.game, effect.view.source),
            among=[replace(one, likeness=one.value) for one in options(self.game, places)],
            splits=splits,
        )
        return {places[source]: amount for source, amount in split.items()}


def _leaves_no_trace(rule: OfDamage) -> bool:
    return isinstance(rule, Prevent) and not (
        rule.next or rule.once or rule.all_but or rule.then_gain_life or rule.then
    )


def _chooser(recipient: Thing) -> str:
    return recipient.handle if isinstance(recipient, Player) else recipient.controller.handle
