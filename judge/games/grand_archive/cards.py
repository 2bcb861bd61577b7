"""A card's definition: its facts, and its abilities in a closed vocabulary."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated

from judge.faults import Faults
from judge.games.grand_archive.ability_text import Activated, Effect, Trigger
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.descriptions import Named, Pick, Whom
from judge.games.grand_archive.instructions import BASES, COUNTERS, STATIC, Do, On, Span
from judge.games.grand_archive.keywords import Keyword, Word
from judge.games.grand_archive.measures import Measure, Stat
from judge.names import Names, fold

Count = Annotated[int, range(1000)]

# The subtype of each card that is loaded, and of the weapons that need it.
LOADS = {"bullet": "gun", "arrow": "bow", "aethercharge": "aetherwing"}
# The triggers that know a second card: what was hit, or what dealt the damage.
WITH_A_HIT = (
    On.HIT,
    On.KILL,
    On.DEAL,
    On.NON_COMBAT_DEAL,
    On.DAMAGED,
    On.COMBAT_DAMAGED,
    On.NON_COMBAT_DAMAGED,
)


class CardType(StrEnum):
    CHAMPION = auto()
    ALLY = auto()
    WEAPON = auto()
    DOMAIN = auto()
    ITEM = auto()
    PHANTASIA = auto()
    ATTACK = auto()
    ACTION = auto()


class Speed(StrEnum):
    FAST = auto()
    SLOW = auto()


class While(StrEnum):
    ATTACKING = "attacking"
    ATTACKING_AN_ALLY = "attacking an ally"
    ATTACKING_A_CHAMPION = "attacking a champion"


@dataclass(frozen=True, kw_only=True)
class Bonus:
    """Power that lasts while a condition holds."""

    power: Annotated[int, range(-999, 1000)]
    while_: While


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What a card file and a board can both say of a card."""

    regalia: bool = False
    cost: Annotated[Count, "Paid from memory for a champion or regalia, or else by reserving."] = 0
    speed: Annotated[Speed | None, "Left out, an action is fast and any other card slow."] = None
    level: Count | None = None
    power: Annotated[Count | None, "Left out, it has no power stat."] = None
    life: Count | None = None
    durability: Count | None = None
    classes: tuple[str, ...] = ()
    elements: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    always: Annotated[tuple[Effect, ...], "Its static abilities."] = ()
    bonuses: tuple[Bonus, ...] = ()
    ally_may_wield: Annotated[bool, "This ally may wield, or allies may wield this weapon."] = False
    effects: Annotated[tuple[Effect, ...], "What an action does."] = ()
    enters_with: Annotated[tuple[Effect, ...], "The counters that it enters with."] = ()
    on_enter: tuple[Effect, ...] = ()
    on_attack: tuple[Effect, ...] = ()
    on_hit: tuple[Effect, ...] = ()
    on_kill: tuple[Effect, ...] = ()
    on_death: tuple[Effect, ...] = ()
    whenever: Annotated[tuple[Trigger, ...], "Its other triggered abilities."] = ()
    activated: tuple[Activated, ...] = ()
    also_costs: Annotated[tuple[Effect, ...], "What else it takes to activate it."] = ()
    other_cost: Annotated[tuple[Effect, ...], "What may be done instead of paying for it."] = ()
    attack_costs: Annotated[tuple[Effect, ...], "What else it takes to attack with it."] = ()
    summons: Annotated[Card | None, "The token that it summons."] = None
    link: Annotated[Whom | None, "What it targets, and enters linked to."] = None
    performer: Annotated[Whom | None, "The allies that can perform this command card."] = None
    back: Annotated[Card | None, "What it transforms into."] = None

    @cached_property
    def triggers(self) -> tuple[Trigger, ...]:
        named = (Trigger(on=on, effects=getattr(self, f"on_{on}", ())) for on in On)
        return (*(one for one in named if one.effects), *self.whenever)

    @cached_property
    def statics(self) -> tuple[Effect, ...]:
        bonuses = (f"[{one.while_}] power {one.power} to this" for one in self.bonuses)
        return (*self.always, *map(Effect.from_text, bonuses))

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        found = [
            *self.effects,
            *self.always,
            *self.enters_with,
            *self.also_costs,
            *self.other_cost,
            *self.attack_costs,
        ]
        found += [effect for one in self.triggers for effect in one.effects]
        found += [effect for one in self.activated for effect in one.cost + one.effects]
        found += [e for one in (self.back, self.summons) if one for e in one.all_effects]
        return (*found, *(e for one in found if one.ability for e in one.ability.effects))


@dataclass(frozen=True, kw_only=True)
class Card(Traits):
    """A Grand Archive card."""

    name: str = field(default="", metadata={"written": False})
    set: str = field(default="", metadata={"written": False})
    type: CardType
    lineage: Annotated[str | None, "The short name that this champion also goes by."] = None
    leveled_from: Annotated[str | None, "The lineage that this champion must follow."] = None
    supported: Annotated[bool, "False if these fields cannot express its text."] = True
    unsupported: Annotated[str | None, "What these fields leave out."] = None

    def __post_init__(self) -> None:
        if self.unsupported:
            object.__setattr__(self, "supported", False)

    @property
    def other_names(self) -> tuple[str, ...]:
        return (self.lineage,) if self.lineage else ()

    @cached_property
    def tags(self) -> frozenset[str]:
        """What an effect can know it by."""
        lineage = (self.lineage or self.name.partition(",")[0],) * (self.type is CardType.CHAMPION)
        return frozenset(map(fold, (*self.classes, *self.subtypes, *lineage, self.type)))

    @property
    def is_unit(self) -> bool:
        return self.type in (CardType.CHAMPION, CardType.ALLY)

    @property
    def is_object(self) -> bool:
        return self.type not in (CardType.ATTACK, CardType.ACTION)

    @property
    def is_material(self) -> bool:
        """Whether it starts in the material deck, and so has a memory cost."""
        return self.regalia or self.type is CardType.CHAMPION

    @property
    def is_fast(self) -> bool:
        return self.speed is Speed.FAST if self.speed else self.type is CardType.ACTION


BLANK = Card(name="blank", type=CardType.ACTION)


def flaws(card: Card) -> Iterator[str]:
    """The ways in which a definition contradicts its own type."""
    words = [keyword.word for keyword in card.keywords]
    is_siegeable = card.type is CardType.DOMAIN and Word.SIEGEABLE in words
    needs = {
        "life": card.is_unit,
        "level": card.type is CardType.CHAMPION,
        "durability": card.type is CardType.WEAPON or is_siegeable,
    }
    allows = {
        "effects": card.type is CardType.ACTION,
        "on_enter": card.is_object,
        "link": card.is_object,
        "on_death": card.is_unit,
        "regalia": card.is_object and card.type is not CardType.CHAMPION,
    }
    for key, needed in needs.items():
        if needed == (getattr(card, key) is None):
            yield f'This {card.type} {"needs" if needed else "cannot have"} "{key}".'
    for key, allowed in allows.items():
        if getattr(card, key) and not allowed:
            yield f'This {card.type} cannot have "{key}".'
    homes = {
        Word.COMMAND: CardType.ATTACK,
        Word.INTERCEPT: CardType.ALLY,
        Word.PRIDE: CardType.ALLY,
        Word.SIEGEABLE: CardType.DOMAIN,
    }
    for word, home in homes.items():
        if word in words and card.type is not home:
            yield f'This {card.type} cannot have "{word}".'
    if any(one.do not in COUNTERS or one.to or one.may for one in card.enters_with):
        yield '"enters_with" lists only counters, as in "buff 2".'
    lasting = (e for e in card.all_effects if any(one.lasts for one in e.conditions))
    for effect in dict.fromkeys((*card.always, *lasting)):
        if _is_circular(effect) or (effect in card.always and not _can_be_static(effect)):
            yield f'"{effect.to_text()}" cannot be a static ability.'
    if Word.LINK_SHIELD in words and not card.link:
        yield '"link shield" needs "link".'
    hits = [e for one in card.triggers if one.on in WITH_A_HIT for e in one.effects]
    hits += [e for one in card.all_effects if one.ability for e in one.ability.effects]
    hits += [e for one in (card.back, card.summons) if one for e in one.all_effects]
    for effect in card.all_effects:
        is_astray = effect.to and effect.to.named is Named.HIT and effect not in hits
        is_lacking = effect.do is Do.SUMMON and effect.life is None and not card.summons
        if is_astray or is_lacking:
            yield f'"{effect.to_text()}" has no meaning there.'
    costs = [
        *card.also_costs,
        *card.other_cost,
        *card.attack_costs,
        *(e for one in card.activated for e in one.cost),
    ]
    if any(effect.is_targeted for effect in costs):
        yield "A cost has no target."
    yield from (flaw for one in (card.back, card.summons) if one for flaw in flaws(one))
    parts: tuple[Keyword | Effect, ...] = (*card.keywords, *card.all_effects)
    yield from (part.flaw for part in parts if part.flaw)


def _can_be_static(effect: Effect) -> bool:
    whom = effect.recipient
    is_standing = effect.span in (None, Span.ATTACKS, Span.ONCE)
    is_general = whom and whom.pick is Pick.ALL and whom.named not in (Named.HIT, Named.IT)
    is_certain = not effect.may or effect.do.takes("damage")
    return bool(effect.do in STATIC and is_standing and is_general and is_certain)


def _is_circular(effect: Effect) -> bool:
    """Whether it would depend on its own result."""
    whom, tests = effect.recipient, effect.conditions
    measures = [*filter(None, [effect.per]), *(o for one in tests for o in one.measures)]
    measures = [term for one in measures for term in one.terms]
    measures += [Measure(of=one) for one in (whom, *(test.among for test in tests)) if one]
    if whom and not whom.place:  # nothing that it changes is in such a place
        measures = [one for one in measures if not one.cards.place]
    read = {one.stat for one in measures} | {
        (o.cards.stat or "").partition(" ")[0] for o in measures
    }
    reads_level = Stat.LEVEL in read or any(one.test is If.LEVEL for one in tests)
    reads_keywords = any(one.cards.keyword for one in measures)
    reads_stats = bool(read & {Stat.POWER, Stat.LIFE})
    is_typed = any(one.cards.tags for one in measures)
    return {
        **dict.fromkeys((Do.POWER, Do.LIFE, Do.SWAP, *BASES), reads_stats),
        **dict.fromkeys((Do.GRANT, Do.LOSE, Do.LOSE_ABILITIES), reads_keywords),
        Do.LEVEL: reads_level,
        Do.ADD_TYPE: is_typed or any(one.test is If.CLASS_BONUS for one in tests),
    }.get(effect.do, False)


def check_card(card: Card, names: Names[str], faults: Faults) -> None:
    for flaw in flaws(card) if card.supported else ():
        faults.add(flaw, f"Mend the definition of {card.name}.", at=card.name)
