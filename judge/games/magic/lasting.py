"""What goes on being so: for a while if it is an effect, and all along if it is an ability."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from judge.games.magic.keywords import Keywords
from judge.games.magic.occasions import When
from judge.games.magic.selectors import Condition, Counted, Each, Ref, Selector, Some, Who
from judge.games.magic.terms import SOME, Amount, Comparison, Count, Mana, tagged

Selectors = tuple[Selector, ...]


class End(StrEnum):
    OF_TURN = "end of turn"
    OF_COMBAT = "end of combat"
    YOUR_NEXT_TURN = "your next turn"
    OF_YOUR_NEXT_TURN = "the end of your next turn"
    SOURCE_LOST = "you lose this"
    OF_GAME = "end of game"


@dataclass(frozen=True, kw_only=True)
class Timed:
    until: Annotated[End, "Of an effect."] = End.OF_TURN


@dataclass(frozen=True, kw_only=True)
class Lasting(Timed):
    if_: Annotated[Condition | None, "It applies only while this is so."] = None
    unless: Annotated[Condition | None, "It does not apply while this is so."] = None


@tagged
class Modify(Lasting):
    """Change power and toughness, and add or remove abilities."""

    modify: Selector
    power: Amount = 0
    toughness: Amount = 0
    gains: Keywords = ()
    loses: Keywords = ()
    for_each: Annotated[Each | Counted | None, "What the numbers are multiplied by."] = None
    beyond: Annotated[Count, "So many of those are not counted."] = 0
    base_power: Amount | None = None
    base_toughness: Amount | None = None
    switch: Annotated[bool, "Its power and toughness are switched."] = False
    loses_abilities: bool = False

    @property
    def changes_size(self) -> bool:
        is_set = (self.base_power, self.base_toughness) != (None, None)
        return bool(self.power or self.toughness or self.switch or is_set)

    def takes(self, keyword: object) -> bool:
        return self.loses_abilities or keyword in self.loses


class Act(StrEnum):
    ATTACK = "attack"
    BLOCK = "block"
    BE_BLOCKED = "be blocked"


class Barred(StrEnum):
    """What else a restriction can forbid."""

    ATTACK_ALONE = "attack alone"
    BLOCK_ALONE = "block alone"
    UNTAP = "untap"
    REGENERATE = "regenerate"
    CAST = "cast spells"
    GAIN_LIFE = "gain life"
    ACTIVATE = "activate abilities"
    LOSE = "lose the game"
    HAVE_COMBAT = "have a combat phase"


@tagged
class Cant(Lasting):
    """A restriction."""

    cant: tuple[Act | Barred, ...]
    who: Selector = Ref.SELF
    what: Annotated[Selectors, "What it cannot attack or block. Left out, anything."] = ()
    by: Annotated[Selectors, "What it cannot be blocked by. Left out, anything."] = ()
    except_: Selectors = ()
    unless_pay: Annotated[Mana | None, "A cost for each attacker or blocker."] = None
    unless_pay_life: Count = 0
    unless_sacrificing: Annotated[tuple[Each, ...], "A permanent for each of these."] = ()
    unless_returning: tuple[Each, ...] = ()
    unless_tapping: tuple[Each, ...] = ()
    for_each: Annotated[Each | Counted | None, "What that cost is multiplied by."] = None
    unless_with: Annotated[Some | None, "The other creatures that must do the same."] = None

    @property
    def given_up(self) -> list[tuple[str, Each]]:
        verbs = {"sacrifice": self.unless_sacrificing, "return": self.unless_returning}
        verbs["tap"] = self.unless_tapping
        return [(verb, one) for verb, some in verbs.items() for one in some]

    @property
    def is_cost(self) -> bool:
        return bool(self.unless_pay or self.unless_pay_life or self.given_up)


@tagged
class Must(Lasting):
    """A requirement."""

    must: tuple[Act, ...]
    who: Selector = Ref.SELF
    what: Annotated[Selectors, "What it must attack or block. Left out, anything."] = ()
    by: Annotated[Selectors, "What it must be blocked by. Left out, anything."] = ()
    number: Annotated[Comparison, "How many must block it."] = SOME


@tagged
class BlockedBy(Lasting):
    """If it is blocked at all, it must be by so many creatures."""

    blocked_by: Comparison
    who: Selector = Ref.SELF


@tagged
class MostAttackers(Lasting):
    most_attackers: Count
    what: Annotated[Selectors, "The limit is on those that attack this. Left out, on all."] = ()


@tagged
class MostBlockers(Lasting):
    most_blockers: Count


class Permission(StrEnum):
    IGNORE_DEFENDER = "attack despite defender"
    IGNORE_SICKNESS = "attack despite summoning sickness"
    BLOCK_ANOTHER = "block an additional creature"
    BLOCK_ALL = "block any number of creatures"
    BLOCK_TAPPED = "block while tapped"
    BLOCK_SHADOW = "block despite shadow"
    BLOCK_LANDWALK = "block despite landwalk"
    EXERT = "be exerted as it attacks"
    BYPASS = "assign damage as though unblocked"


@tagged
class Can(Lasting):
    can: Permission
    who: Selector = Ref.SELF


class Measure(StrEnum):
    TOUGHNESS = "toughness"
    GREATER = "toughness if greater"
    NOTHING = "nothing"


@tagged
class Assigns(Lasting):
    """What a creature assigns as combat damage, in place of its power."""

    assigns: Measure
    who: Selector = Ref.SELF


class Damages(StrEnum):
    ALL = "all damage"
    COMBAT = "combat damage"
    NONCOMBAT = "noncombat damage"


@dataclass(frozen=True, kw_only=True)
class OfDamage(Lasting):
    to: Annotated[Selectors, "Left out, the damage to everything."] = ()
    by: Annotated[Selectors, "Left out, the damage from every source."] = ()

    key: ClassVar[str]

    @property
    def damages(self) -> Damages:
        return Damages(getattr(self, self.key))


@dataclass(frozen=True, kw_only=True)
class Shield(OfDamage):
    """What takes some or all of the damage away from its recipient."""

    next: Annotated[Count | None, "It is used up by so much damage."] = None
    up_to: Annotated[Count | None, "Only so much from each source, each time."] = None
    once: Annotated[bool, "Only the next time."] = False
    all_but: Annotated[Count, "So much is left from each source."] = 0
    for_each: Annotated[Each | Counted | None, "What an effect multiplies `next` by."] = None


@tagged
class Redirect(Shield):
    redirect: Damages
    onto: Selector


@tagged
class Increase(OfDamage):
    increase: Damages
    plus: Count = 1


@tagged
class Double(OfDamage):
    double: Damages
    times: Count = 2


@tagged
class Unpreventable(OfDamage):
    unpreventable: Damages


@tagged
class ExileInstead(Lasting):
    """What would go from the battlefield to a graveyard is exiled."""

    exile_instead: Selector


@tagged
class DoubleLifeGain(Lasting):
    double_life_gain: Who


@tagged
class LeastLife(Lasting):
    """Damage cannot take your life below this."""

    least_life: Count


@tagged
class Repeat(Lasting):
    """The abilities of your permanents trigger once more on these occasions."""

    repeat: tuple[When, ...]
    who: Annotated[Selectors, "What the occasion must happen to. Left out, anything."] = ()
