"""How attackers and blockers assign their combat damage."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, islice, pairwise
from math import comb

from judge.games.decisions import Answer, Assign, Reply
from judge.games.magic.characteristics import power, toughness
from judge.games.magic.damage import Hit
from judge.games.magic.events import E
from judge.games.magic.options import option, options
from judge.games.magic.state import DAMAGE_ASSIGNMENT_ORDER, Game, GameObject, Player, Thing
from judge.games.magic.terms import Keyword
from judge.games.protocol import CannotTell

MAX_SPLITS = 20_000
Split = dict[Thing, int]


@dataclass(frozen=True)
class Division:
    """The ways in which one creature may divide its damage.

    `lethal` has what is lethal to each creature in its way, and `beyond` is what lies past them.
    """

    total: int
    lethal: Mapping[Thing, int]
    beyond: Thing | None
    is_ordered: bool
    chooser: Player
    rule: str

    @property
    def recipients(self) -> list[Thing]:
        return [*self.lethal, self.beyond] if self.beyond else [*self.lethal]

    def allows(self, split: Split) -> bool:
        is_short = False
        for creature, lethal in self.lethal.items():
            if is_short and self.is_ordered and creature in split:
                return False
            is_short |= split.get(creature, 0) < lethal
        return not (is_short and self.beyond in split)

    def splits(self, given: Mapping[Thing, int] | None = None) -> Iterator[Split]:
        """Each legal split that agrees with the shares already given."""
        given = given or {}
        others = [one for one in self.recipients if one not in given]
        for amounts in _shares(self.total - sum(given.values()), len(others)):
            shares = {**given, **dict(zip(others, amounts, strict=True))}
            split = {one: shares[one] for one in self.recipients if shares[one]}
            if self.allows(split):
                yield split


def _shares(total: int, parts: int) -> Iterator[list[int]]:
    """Each list of so many numbers, none negative, that add up to a total."""
    if total <= 0 or not parts:
        yield from [[0] * parts] if total == 0 else []
        return
    places = total + parts - 1
    if comb(places, parts - 1) > MAX_SPLITS:
        raise CannotTell("There are too many ways to assign the damage. Give every share.")
    for cuts in combinations(range(places), parts - 1):
        yield [end - start - 1 for start, end in pairwise((-1, *cuts, places))]


def division(game: Game, creature: GameObject) -> Division | None:
    """How an attacker or blocker may assign its damage now. None if it assigns none."""
    total = power(game, creature)
    attack = game.attacks.get(creature)
    if attack is None:
        foes = [one for one, theirs in game.attacks.items() if creature in theirs.blockers]
        beyond, rule = None, "assign.blocker"
    elif not attack.blocked:
        foes, beyond, rule = [], attack.objective, "assign.unblocked"
    elif creature.has(Keyword.TRAMPLE):
        foes, beyond = attack.blockers, attack.objective
        rule = "trample" if foes else "trample.no-blockers"
    else:
        foes, beyond, rule = attack.blockers, None, "assign.blocked"
    if total <= 0 or not (foes or beyond):
        return None
    lethal: dict[Thing, int] = {foe: _lethal(creature, foe) for foe in foes}
    if any(foe.has(Keyword.BANDING) for foe in foes):
        return Division(total, lethal, beyond, False, game.opponent(creature.controller), "banding")
    is_ordered = len(foes) > 1 and game.setting.follows(DAMAGE_ASSIGNMENT_ORDER)
    rule = "assign.in-order" if is_ordered and not beyond else rule
    return Division(total, lethal, beyond, is_ordered, creature.controller, rule)


def _lethal(source: GameObject, creature: GameObject) -> int:
    """Indestructible and prevention are ignored. No other attacker shares a blocker."""
    needed = max(toughness(creature) - creature.damage, 0)
    return min(needed, 1) if source.has(Keyword.DEATHTOUCH) else needed


@dataclass(kw_only=True, eq=False)
class _Assignment(Assign[Thing]):
    """An answer that fits several legal splits is doubted, lest it pass for a refused one."""

    division: Division

    def _replies(self, answer: Answer) -> Iterable[Reply[Split]]:
        given: Split = {}
        for key, amount in zip(answer.keys, answer.amounts, strict=True):
            named = [one.value for one in self.among if key in one.keys and one.value not in given]
            if named:
                given[named[0]] = amount
            elif amount:
                return []
        agreeing = list(islice(self.division.splits(given), 2)) if given else []
        if len(agreeing) > 1:
            raise CannotTell(f'"{answer.text}" fits several legal splits. Give every share.')
        return map(Reply, agreeing)


async def assign(game: Game, creature: GameObject) -> list[Hit]:
    ways = division(game, creature)
    if ways is None:
        _log_nothing(game, creature)
        return []
    among = options(game, ways.recipients)
    if ways.is_ordered:  # a place in the order tells like blockers apart
        among = [replace(one, likeness=one.value) for one in among]
    split: Split = await _Assignment(
        player=ways.chooser.handle,
        question=f"How does {creature} assign its {ways.total} combat damage?",
        rule=ways.rule,
        source=option(game, creature),
        among=among,
        splits=ways.splits,
        division=ways,
    )
    return [Hit(creature, recipient, amount) for recipient, amount in split.items()]


def _log_nothing(game: Game, creature: GameObject) -> None:
    if power(game, creature) <= 0:
        rule, why = "assign.power", "its power is 0 or less"
    elif creature not in game.attacks:
        rule, why = "assign.blocker", "what it blocked has left combat"
    elif game.attacks[creature].blocked:
        rule, why = "block.stays-blocked", "it is still blocked, and its blockers have left combat"
    else:
        rule, why = "assign.unblocked", "what it attacked has left combat"
    game.log(E.NO_DAMAGE_ASSIGNED, rule, f"{creature} assigns no damage: {why}.")
