"""The restrictions, requirements and costs that bind a declaration of attackers or blockers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from judge.games.magic import actions, mana, obeying
from judge.games.magic.characteristics import (
    covers,
    fits,
    has,
    in_effect,
    is_within,
    permissions,
)
from judge.games.magic.characteristics import number as how_many
from judge.games.magic.events import E
from judge.games.magic.lasting import (
    Act,
    Barred,
    BlockedBy,
    Cant,
    MostAttackers,
    MostBlockers,
    Must,
    Permission,
)
from judge.games.magic.obeying import ANY, UNLIMITED, Choice, Creature, Problem, Restriction, Tally
from judge.games.magic.selectors import Each, Kind, Some
from judge.games.magic.state import Game, GameObject, InEffect, Thing, View
from judge.games.magic.terms import Comparison, Keyword, Mana
from judge.games.protocol import CannotTell, Illegal, Reason
from judge.names import series

MAX_TRIED = 10_000
COMPANY = Some(some=(Kind.CREATURE,))

# Each creature with what it attacks or blocks.
Declared = Mapping[GameObject, Sequence[Thing]]


class Cited(NamedTuple):
    restrictions: str
    requirements: str
    costs: str


RULES = {
    Act.ATTACK: Cited("attack.restrictions", "attack.requirements", "attack.costs"),
    Act.BLOCK: Cited("block.restrictions", "block.requirements", "block.costs"),
}


def _restricting(game: Game, act: Act, creature: GameObject, target: Thing) -> list[InEffect[Cant]]:
    """The restrictions on one creature's attacking or blocking one thing, whatever lifts them."""
    sides: list[tuple[Act, Thing, str, Thing]] = [(act, creature, "what", target)]
    sides += [(Act.BE_BLOCKED, target, "by", creature)] if act is Act.BLOCK else []
    return [
        one
        for barred, who, role, other in sides
        for one in in_effect(game, Cant, who)
        if barred in one.rule.cant and is_within(game, one, role, other)
        if not covers(game, one, "except_", other)
    ]


def prohibition(game: Game, act: Act, creature: GameObject, target: Thing) -> Illegal | None:
    for one in _restricting(game, act, creature, target):
        if not (one.rule.is_cost or one.rule.unless_with):
            source = one.view.source
            whose = "Its own ability" if source is creature else f"An effect of {source}"
            text = f"{creature} cannot {act} {target}. {whose} forbids it."
            return Illegal(Reason.FORBIDDEN, RULES[act].restrictions, text)
    return None


def capacity(game: Game, blocker: GameObject) -> int:
    its = permissions(game, blocker)
    more = len(game.attacks) if Permission.BLOCK_ALL in its else its.count(Permission.BLOCK_ANOTHER)
    return 1 + more


class Terms:
    """All that binds one declaration as a whole.

    `able` has each creature that is fit to be declared, with the `targets` that it may face.
    """

    def __init__(self, game: Game, act: Act, able: Declared, targets: Sequence[Thing]) -> None:
        self.game, self.act, self.able, self.targets = game, act, able, list(targets)
        self.player = game.active if act is Act.ATTACK else game.defending
        self.rules = RULES[act]
        self._everyone = frozenset(range(len(able)))
        self._tried = 0
        self._costs = {
            (creature, target): costs
            for creature in able
            for target in able[creature]
            if (costs := self._costs_of(creature, target))
        }
        self._restrictions = [*self._limits(), *self._company()]
        self._problem = Problem(
            tuple(map(self._creature, able)),
            len(targets),
            tuple(restriction for restriction, _ in self._restrictions),
            tuple(self._demands()),
        )
        self._has_requirements = bool(self._problem.demands) or any(
            one.wants for one in self._problem.creatures
        )

    @property
    def is_plain(self) -> bool:
        """Whether each target can be settled without regard to the others."""
        is_local = self.act is Act.BLOCK and all(
            one.tally.target != ANY for one in self._problem.restrictions
        )
        is_free = not (self._has_requirements or self._costs)
        return is_free and (is_local or not self._restrictions)

    def objection(self, declared: Declared) -> Illegal | None:
        """Why the declaration as a whole is illegal. Each pair in it is one that is `able`."""
        choice = [tuple(map(self.targets.index, declared.get(one, ()))) for one in self.able]
        for restriction, (rule, text) in self._restrictions:
            if restriction.is_broken(choice):
                return Illegal(Reason.FORBIDDEN, rule, text)
        owed = self._owed(declared)
        costs = [rule for rules in owed.values() for rule in rules.values()]
        life = sum(one.unless_pay_life for one in costs)
        due = [pair for rule in costs for pair in rule.given_up]
        if len(set(due)) > 1:
            raise CannotTell(
                f"The engine plays only one kind of permanent as a cost to {self.act}."
            )
        is_short = due and len(self._payable(*due[0], declared)) < len(due)
        if is_short or life > self.player.life or not mana.can_pay(self.player, _mana(costs)):
            text = f"{self.player} cannot pay {_price(costs)} to {self.act} with {series(owed)}."
            return Illegal(Reason.COST, self.rules.costs, text)
        return self._disobedience(choice, owed) if self._has_requirements else None

    def legal(self, ways: Mapping[GameObject, Iterable[Sequence[Thing]]]) -> Iterator[Declared]:
        """Each legal declaration in which every creature goes one of its ways."""
        for faced in product(*ways.values()):
            self._tried += 1
            if self._tried > MAX_TRIED:
                raise CannotTell(
                    f"There are too many ways to {self.act}. Give all of it in a line."
                )
            if not self.objection(declared := dict(zip(ways, faced, strict=True))):
                yield declared

    def admits(self, target: Thing, creatures: Sequence[GameObject]) -> bool:
        """Whether the limits on one target allow just these creatures to face it."""
        choice = [(self.targets.index(target),) * (one in creatures) for one in self.able]
        return not any(one.is_broken(choice) for one in self._problem.restrictions)

    async def pay(self, declared: Declared) -> None:
        game = self.game
        for creature, rules in self._owed(declared).items():
            self.player.spent += _mana(rules.values())
            self.player.life -= sum(one.unless_pay_life for one in rules.values())
            text = f"{self.player} pays {_price(rules.values())} to {self.act} with {creature}."
            game.log(E.COST_PAID, self.rules.costs, text)
            for verb, wanted in (pair for rule in rules.values() for pair in rule.given_up):
                await actions.give_up(
                    game, self.player, verb, self._payable(verb, wanted, declared)
                )

    def _payable(self, verb: str, wanted: Each, declared: Declared) -> list[GameObject]:
        able = [
            one
            for one in self.game.permanents(self.player)
            if fits(self.game, one, wanted, View(self.player, one))
            if verb != "tap" or not (one.tapped or declared.get(one))
        ]
        if any(declared.get(one) for one in able) or wanted.other:
            raise CannotTell(f"The engine does not let one that is to {self.act} pay such a cost.")
        return able

    def _disobedience(
        self, choice: Choice, owed: Mapping[GameObject, Mapping[object, Cant]]
    ) -> Illegal | None:
        """Nobody has to pay a cost in order to obey more."""
        obeyed = self._problem.obeyed(choice)
        best = obeying.best(self._affordable({}))
        if best.obeyed > obeyed:
            text = (
                f"That obeys {obeyed} requirement{'s' * (obeyed != 1)}."
                f' "{self.line(best.choice)}" would obey {best.obeyed}.'
            )
            return Illegal(Reason.FORBIDDEN, self.rules.requirements, text)
        if best.at_most > obeyed:
            raise CannotTell(f"There are too many ways to {self.act} to tell if one obeys more.")
        if owed and obeying.best(self._affordable(owed)).at_most > obeyed:
            raise CannotTell(
                "The same payment could obey more requirements. The rules do not say if it must."
            )
        return None

    def line(self, choice: Choice) -> str:
        groups = (
            f"{target} with {series(creatures)}"
            for number, target in enumerate(self.targets)
            if (creatures := [c for c, its in zip(self.able, choice, strict=True) if number in its])
        )
        return f"{self.player} {self.act}s {' and '.join(groups) or 'nothing'}"

    def _affordable(self, paid: Mapping[GameObject, Mapping[object, Cant]]) -> Problem:
        if not self._costs:
            return self._problem

        def is_open(creature: GameObject, target: int) -> bool:
            costs = self._costs.get((creature, self.targets[target]), {})
            return costs.keys() <= paid.get(creature, {}).keys()

        creatures = (
            one._replace(targets=tuple(n for n in one.targets if is_open(creature, n)))
            for creature, one in zip(self.able, self._problem.creatures, strict=True)
        )
        return self._problem._replace(creatures=tuple(creatures))

    def _costs_of(self, creature: GameObject, target: Thing) -> dict[object, Cant]:
        """Each under a key of its own, since a creature that blocks two pays a cost once."""
        found: dict[object, Cant] = {}
        for one in _restricting(self.game, self.act, creature, target):
            rule = one.rule
            times = how_many(self.game, rule.for_each, one.view) if rule.for_each else 1
            if rule.is_cost and times > 0:
                price = rule.unless_pay and rule.unless_pay * times
                owed = replace(rule, unless_pay=price, unless_pay_life=rule.unless_pay_life * times)
                found[one.view.source, one.since, id(rule)] = owed
        return found

    def _owed(self, declared: Declared) -> dict[GameObject, dict[object, Cant]]:
        owed: dict[GameObject, dict[object, Cant]] = {}
        for creature, targets in declared.items() if self._costs else ():
            for target in targets:
                if costs := self._costs.get((creature, target)):
                    owed.setdefault(creature, {}).update(costs)
        return owed

    def _creature(self, creature: GameObject) -> Creature:
        game, numbered = self.game, list(enumerate(self.targets))
        wants = (
            frozenset(n for n, target in numbered if is_within(game, one, "what", target))
            for one in in_effect(game, Must, creature)
            if self.act in one.rule.must
        )
        targets = tuple(n for n, target in numbered if target in self.able[creature])
        most = capacity(game, creature) if self.act is Act.BLOCK else 1
        return Creature(targets, most, tuple(filter(None, wants)))

    def _demands(self) -> Iterator[Tally]:
        for one in (o for o in in_effect(self.game, Must, self.player) if self.act in o.rule.must):
            numbered = enumerate(self.targets)
            aims = [n for n, target in numbered if is_within(self.game, one, "what", target)]
            if aims[1:]:
                raise CannotTell(f"{self.player} must {self.act} one of several things.")
            yield from (Tally(self._everyone, aim) for aim in aims)
        for number, attacker in enumerate(self.targets) if self.act is Act.BLOCK else ():
            for one in in_effect(self.game, Must, attacker):
                if Act.BE_BLOCKED in one.rule.must:
                    blockers = enumerate(self.able)
                    those = frozenset(n for n, c in blockers if is_within(self.game, one, "by", c))
                    tally = _tally(those, number, one.rule.number)
                    yield tally._replace(least=max(tally.least, 1))

    def _limits(self) -> Iterator[tuple[Restriction, tuple[str, str]]]:
        """Each limit on a number of creatures, with the rule and the text that enforce it."""
        game, rule = self.game, self.rules.restrictions

        def limit(target: int, number: Comparison) -> Restriction:
            return Restriction(_tally(self._everyone, target, number))

        if self.act is Act.ATTACK:
            for one in in_effect(game, MostAttackers):
                most = Comparison(most=one.rule.most_attackers)
                text = f"{one.view.source} lets no more than {most.most} attack"
                if not one.rule.what:
                    yield limit(ANY, most), (rule, f"{text}.")
                for number, target in enumerate(self.targets):
                    if covers(game, one, "what", target):
                        yield limit(number, most), (rule, f"{text} {target}.")
            return
        for cap in in_effect(game, MostBlockers):
            text = f"{cap.view.source} lets no more than {cap.rule.most_blockers} block."
            yield limit(ANY, Comparison(most=cap.rule.most_blockers)), (rule, text)
        for number, attacker in enumerate(game.attacks):
            if has(game, attacker, Keyword.MENACE):
                text = f"{attacker} cannot be blocked by just one."
                yield limit(number, Comparison(least=2)), ("menace", text)
            for its in in_effect(game, BlockedBy, attacker):
                text = f"{attacker} can be blocked only by {its.rule.blocked_by.to_text()}."
                yield limit(number, its.rule.blocked_by), (rule, text)

    def _company(self) -> Iterator[tuple[Restriction, tuple[str, str]]]:
        game = self.game
        alone = Barred.ATTACK_ALONE if self.act is Act.ATTACK else Barred.BLOCK_ALONE
        for number, creature in enumerate(self.able):
            for one in in_effect(game, Cant, creature):
                if alone in one.rule.cant:
                    some, text = COMPANY, f"{creature} cannot {alone}."
                elif self.act in one.rule.cant and one.rule.unless_with:
                    some = one.rule.unless_with
                    text = f"{creature} cannot {self.act} in this company."
                else:
                    continue
                view = one.view._replace(source=creature)
                others = (n for n, its in enumerate(self.able) if fits(game, its, some, view))
                tally = _tally(frozenset(others) - {number}, ANY, some.number)
                yield Restriction(tally, number), (self.rules.restrictions, text)


def _tally(creatures: frozenset[int], target: int, number: Comparison) -> Tally:
    most = UNLIMITED if number.most is None else number.most
    return Tally(creatures, target, number.least or 0, most)


def _mana(costs: Iterable[Cant]) -> list[Mana]:
    return [one.unless_pay for one in costs if one.unless_pay]


def _price(costs: Iterable[Cant]) -> str:
    costs = list(costs)
    each, life = _mana(costs), sum(one.unless_pay_life for one in costs)
    total = Mana(generic=sum(one.generic for one in each), colored="".join(o.colored for o in each))
    things = ["with a permanent"] * any(one.given_up for one in costs)
    return series([*[total] * bool(each), *[f"{life} life"] * bool(life), *things])
