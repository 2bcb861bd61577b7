"""What goes on being so: for a while if it is an effect, and all along if it is an ability."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from judge.games.magic.keywords import Keywords
from judge.games.magic.occasions import When
from judge.games.magic.selectors import Condition, Counted, Each, Ref, Selector, Some, Who
from judge.games.magic.terms import SOME, Amount, Comparison, Count, Mana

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


@dataclass(frozen=True, kw_only=True)
class Modify(Lasting):
    """Change power and toughness, and add or remove abilities."""

    key: ClassVar[str] = "modify"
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


@dataclass(frozen=True, kw_only=True)
class Cant(Lasting):
    """A restriction."""

    key: ClassVar[str] = "cant"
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


@dataclass(frozen=True, kw_only=True)
class Must(Lasting):
    """A requirement."""

    key: ClassVar[str] = "must"
    must: tuple[Act, ...]
    who: Selector = Ref.SELF
    what: Annotated[Selectors, "What it must attack or block. Left out, anything."] = ()
    by: Annotated[Selectors, "What it must be blocked by. Left out, anything."] = ()
    number: Annotated[Comparison, "How many must block it."] = SOME


@dataclass(frozen=True, kw_only=True)
class BlockedBy(Lasting):
    """If it is blocked at all, it must be by so many creatures."""

    key: ClassVar[str] = "blocked_by"
    blocked_by: Comparison
    who: Selector = Ref.SELF


@dataclass(frozen=True, kw_only=True)
class MostAttackers(Lasting):
    key: ClassVar[str] = "most_attackers"
    most_attackers: Count
    what: Annotated[Selectors, "The limit is on those that attack this. Left out, on all."] = ()


@dataclass(frozen=True, kw_only=True)
class MostBlockers(Lasting):
    key: ClassVar[str] = "most_blockers"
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


@dataclass(frozen=True, kw_only=True)
class Can(Lasting):
    key: ClassVar[str] = "can"
    can: Permission
    who: Selector = Ref.SELF


class Measure(StrEnum):
    TOUGHNESS = "toughness"
    GREATER = "toughness if greater"
    NOTHING = "nothing"


@dataclass(frozen=True, kw_only=True)
class Assigns(Lasting):
    """What a creature assigns as combat damage, in place of its power."""

    key: ClassVar[str] = "assigns"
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


@dataclass(frozen=True, kw_only=True)
class Redirect(Shield):
    key: ClassVar[str] = "redirect"
    redirect: Damages
    onto: Selector


@dataclass(frozen=True, kw_only=True)
class Increase(OfDamage):
    key: ClassVar[str] = "increase"
    increase: Damages
    plus: Count = 1


@dataclass(frozen=True, kw_only=True)
class Double(OfDamage):
    key: ClassVar[str] = "double"
    double: Damages
    times: Count = 2


@dataclass(frozen=True, kw_only=True)
class Unpreventable(OfDamage):
    key: ClassVar[str] = "unpreventable"
    unpreventable: Damages


@dataclass(frozen=True, kw_only=True)
class ExileInstead(Lasting):
    """What would go from the battlefield to a graveyard is exiled."""

    key: ClassVar[str] = "exile_instead"
    exile_instead: Selector


@dataclass(frozen=True, kw_only=True)
class DoubleLifeGain(Lasting):
    key: ClassVar[str] = "double_life_gain"
    double_life_gain: Who


@dataclass(frozen=True, kw_only=True)
class LeastLife(Lasting):
    """Damage cannot take your life below this."""

    key: ClassVar[str] = "least_life"
    least_life: Count


@dataclass(frozen=True, kw_only=True)
class Repeat(Lasting):
    """The abilities of your permanents trigger once more on these occasions."""

    key: ClassVar[str] = "repeat"
    repeat: tuple[When, ...]
    who: Annotated[Selectors, "What the occasion must happen to. Left out, anything."] = ()
