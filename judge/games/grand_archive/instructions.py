"""The closed vocabulary of what actions and triggered abilities do."""

from __future__ import annotations

import re
from enum import StrEnum, auto
from functools import cached_property
from typing import Self

from judge.games.grand_archive.descriptions import Noun, Whom


class Do(StrEnum):
    """Each is "its word: its English | what it acts on where nothing is named".

    The gaps in its English also say which other words it takes.
    """

    english: str
    _default: str

    def __new__(cls, text: str) -> Self:
        word, _, rest = text.partition(": ")
        do = str.__new__(cls, word)
        do._value_ = word
        do.english, _, default = rest.partition(" | ")
        do._default = default or "your champion" * ("{who}" in rest)
        return do

    @cached_property
    def default(self) -> Whom | None:
        return Whom.from_text(self._default) if self._default else None

    def takes(self, *gaps: str) -> bool:
        return any(re.search(rf"{{{gap}[:}}]", self.english) for gap in gaps)

    # Damage
    DEAL = "deal: deal {n} {damage} to {to}{by} | target unit"
    SPLIT = "split: split {n} {damage} among {to} | any number of units"
    HEAL = "heal: remove all damage from {to} | target ally"
    RECOVER = "recover: recover {n} | your champion"
    NO_RECOVERY = "no recovery: {to} cannot recover{span} | your champion"
    # Replacement
    PREVENT = "prevent: prevent the next {n} {damage} to {to}{span} | target unit"
    PREVENT_ALL = "prevent all: prevent all {damage} to {to}{span} | target unit"
    PREVENT_NEXT = "prevent next: prevent {part}{damage} to {to} next time{span} | target unit"
    PREVENT_HALF = "prevent half: prevent the larger half of {damage} to {to}{span} | target unit"
    REDUCE = "reduce: prevent {n} of each instance of {damage} to {to}{span} | target unit"
    DOUBLE = "double: double the {damage} that {to} deals{span} | this"
    INCREASE = "increase: add {n} to the {damage} that {to} deals{span} | this"
    UNPREVENTABLE = "unpreventable: nothing prevents the {damage} that {to} deals{span} | this"
    SUFFER = "suffer: add {n} to each instance of {damage} to {to}{span} | target unit"
    SUFFER_DOUBLE = "suffer double: double each instance of {damage} to {to}{span} | target unit"
    DIVERT = "divert: this, or what it is linked to, takes {damage} for {to}{span} | target unit"
    INSTEAD = "instead: for {to}{span}, this replaces {damage} or destruction | target unit"
    # Attacks
    TAX = "tax: each attack by {to} takes a payment of {n}{span} | all units"
    TOLL = "toll: each attack on {to} takes a payment of {n}{span} | this"
    ATTACK_COST = "attack cost: an attack with {to} costs {n} more{span} | this"
    MUST_ATTACK = "must attack: {to} must attack if able{span} | this"
    NO_ATTACK = "no attack: no attack can be made with {to}{using}{against}{span} | this"
    NO_RETALIATION = "no retaliation: no {source}unit retaliates against {to}{span} | this"
    CANNOT_RETALIATE = "cannot retaliate: {to} cannot retaliate{span} | this"
    NO_INTERCEPT = "no intercept: nothing can intercept an attack with {to}{span} | this"
    IGNORE_TAUNT = "ignore taunt: attacks with {to} ignore taunt{span} | this"
    HIT_WITH_LIFE = "hit with life: {to} assigns damage by life, not power{span} | this"
    WIELD = "wield: {to} may wield {source}weapons{span} | this"
    REDIRECT = "redirect: redirect the attack to {to} | this"
    END_COMBAT = "end combat: end the combat phase"
    # Stats, types and abilities
    POWER = "power: {to} gets {n:+} power{span} | target object"
    LIFE = "life: {to} gets {n:+} life{span} | target unit"
    LEVEL = "level: {to} gets {n:+} level{span} | your champion"
    COST = "cost: the cost of {to} changes by {n:+}{span} | this"
    BASE_POWER = "base power: the base power of {to} is {n}{span} | target unit"
    BASE_LIFE = "base life: the base life of {to} is {n}{span} | target unit"
    SWAP = "swap: the power and life of {to} are swapped{span} | target ally"
    GRANT = "grant: {to} has {keyword}{span} | target object"
    LOSE = "lose: {to} loses {keyword}{span} | target object"
    LOSE_ABILITIES = "lose abilities: {to} loses all abilities{span} | target object"
    ADD_TYPE = "add type: {to} counts as {source}too{span} | target object"
    BECOME_ALLY = "become ally: {to} is also a {n}/{life} ally{span} | target object"
    BECOME_PHANTASIA = "become phantasia: {to} becomes a phantasia | target object"
    TRANSFORM = "transform: transform {to} | this"
    DELEVEL = "delevel: delevel {to} | your champion"
    # Counters and states
    BUFF = "buff: {to} gains {n:+} in buff counters | target ally"
    PREPARE = "prepare: {to} gains {n} preparation counter{s} | your champion"
    ENLIGHTEN = "enlighten: {to} gains {n} enlighten counter{s} | your champion"
    DURABILITY = "durability: {to} gains {n:+} in durability counters | this"
    BULWARK = "bulwark: {to} gains {n} bulwark counter{s} | this"
    COUNTERS = "counters: {to} gains {n:+} in other counters | this"
    WAKE = "wake: wake {to} | target unit"
    REST = "rest: rest {to} | target unit"
    STAY_RESTED = "stay rested: {to} misses its next wake up | target unit"
    DISTANT = "distant: {to} becomes distant | target unit"
    FOSTER = "foster: {to} becomes fostered | target ally"
    EPHEMERAL = "ephemeral: {to} becomes ephemeral | this"
    TAKE_CONTROL = "take control: take control of {to} | target ally"
    # Changes of zone
    DESTROY = "destroy: destroy {to} | target object"
    BANISH = "banish: banish {to} | target object"
    RETURN = "return: return {to} to its owner's hand | target ally"
    RESERVE = "reserve: put {to} into its owner's memory | target ally"
    PRESERVE = "preserve: put {to} into its owner's material deck, preserved | this"
    BOTTOM = "bottom: put {to} on the bottom of its owner's deck | this"
    SUPPRESS = "suppress: suppress {to} | target ally"
    ENTER = "enter: put {to} onto the field | this"
    LOAD = "load: load this into {to} | target weapon"
    LOAD_FROM = "load from: load {to} into a weapon of yours | a your card in hand"
    JOIN_LINEAGE = "join lineage: put this into the lineage of {to} | your champion"
    JOIN_INTENT = "join intent: put {to} into the attacker's intent | this"
    SUMMON = "summon: summon {tokens}"
    COPY = "copy: copy {to} | target object"
    MATERIALIZE_WEAPON = "materialize weapon: materialize a weapon of yours that costs {n}"
    GATHER = "gather: gather {n} time{s}"
    # The effects stack
    NEGATE = "negate: negate {to} on the effects stack | target card"
    RETARGET = "retarget: choose new targets for {to} | target card"
    PLAYABLE = "playable: {to} may be activated from where it is{span} | this"
    UNPLAYABLE = "unplayable: {to} cannot be played or activated{span} | this"
    MODES = "modes: choose {n} mode{s}"
    TRIGGER = "trigger: this triggers"
    SET_OFF = "set off: trigger the {source}abilities of {to} | this"
    REPEAT = "repeat: the {source}abilities of {to} trigger once more{span} | this"
    # Players
    DRAW = "draw: {who}draw {n} card{s}"
    DRAW_INTO_MEMORY = "draw into memory: {who}draw {n} card{s} into memory"
    DISCARD = "discard: {who}discard {n} card{s}"
    MILL = "mill: {who}put {n} card{s} from the deck into the graveyard"
    GLIMPSE = "glimpse: {who}glimpse {n}"
    LOOK = "look: {who}look at {n} card{s} on top of the deck"
    PAY = "pay: {who}pay {n}"
    EMPOWER = "empower: {who}empower {n}"
    SHIFT = "shift: turn your Shifting Currents {source}from where they face | your champion"
    CHOOSE = "choose: choose {to} | a your card in hand"
    REVEAL = "reveal: reveal {to} | a your card in hand"
    ROLL = "roll: roll {n} six-sided dice"


class Kind(StrEnum):
    COMBAT = "combat"
    NON_COMBAT = "non-combat"
    UNPREVENTABLE = "unpreventable"


class Span(StrEnum):
    """How long an effect lasts, if not for the turn, or when it applies."""

    ATTACK = "for this attack"
    NEXT_ATTACK = "for its next attack"
    ATTACKS = "for its attacks"
    NEXT_TURN = "until your next turn"
    THROUGH_NEXT_TURN = "through your next turn"
    IN_NEXT_TURN = "during your next turn"
    NEXT_TURNS_ATTACK = "for its first attack in your next turn"
    WHILE_HERE = "while this stays"
    FOR_GOOD = "for good"
    ONCE = "once a turn"


# What each of these becomes as its player's next turn begins.
AT_NEXT_TURN = {
    Span.THROUGH_NEXT_TURN: None,
    Span.IN_NEXT_TURN: None,
    Span.NEXT_TURNS_ATTACK: Span.NEXT_ATTACK,
}
OUTLAST_THE_TURN = (Span.NEXT_TURN, Span.WHILE_HERE, Span.FOR_GOOD, *AT_NEXT_TURN)


class Place(StrEnum):
    HAND = auto()
    MEMORY = auto()
    GRAVEYARD = auto()
    BANISHMENT = auto()
    MATERIAL_DECK = auto()
    LINEAGE = auto()


class On(StrEnum):
    ENTER = auto()
    ATTACK = auto()
    HIT = auto()
    KILL = auto()
    DEATH = auto()
    LEAVE = auto()
    FOSTER = auto()
    ATTACKED = auto()
    RETALIATE = auto()
    DAMAGED = auto()
    COMBAT_DAMAGED = "combat-damaged"
    NON_COMBAT_DAMAGED = "non-combat-damaged"
    DEAL = auto()
    NON_COMBAT_DEAL = "non-combat-deal"
    INTERCEPT = auto()
    TARGETED = auto()
    REST = auto()
    WAKE = auto()
    DISTANT = auto()
    LOADED = auto()
    DESTROYED = auto()
    BANISH = auto()
    DISCARD = auto()
    MATERIALIZE = auto()
    DRAW = auto()
    RECOVER = auto()
    EMPOWER = auto()
    SHIFT = auto()
    DONE = auto()
    PREVENT = auto()
    PLAY = auto()
    NEGATE = auto()
    REVEAL = auto()
    ACTIVATE = auto()
    RECOLLECTION = auto()
    END = auto()


OF_PLAYERS = (On.RECOLLECTION, On.END, On.DRAW, On.RECOVER, On.EMPOWER, On.SHIFT)
# What changes the damage that a unit takes, and the damage that a source deals.
PREVENTIONS = (Do.PREVENT_ALL, Do.PREVENT_NEXT, Do.PREVENT_HALF, Do.PREVENT, Do.REDUCE)
ON_SOURCES = (Do.DOUBLE, Do.INCREASE, Do.UNPREVENTABLE)
ON_VICTIMS = (Do.INSTEAD, Do.DIVERT, Do.SUFFER, Do.SUFFER_DOUBLE)
BASES = (Do.BASE_POWER, Do.BASE_LIFE)
ON_PLAYERS = tuple(do for do in Do if do.takes("who"))
LASTING = (Do.STAY_RESTED, *(do for do in Do if do.takes("span")))
STATIC = tuple(do for do in LASTING if do not in (Do.PREVENT, Do.PREVENT_NEXT, Do.BECOME_ALLY))
COUNTERS = {
    Do.BUFF: "buffs",
    Do.PREPARE: "preparation",
    Do.ENLIGHTEN: "enlighten",
    Do.DURABILITY: "durability",
    Do.BULWARK: "bulwark",
    Do.COUNTERS: "counters",
}
SIGNED = (Do.POWER, Do.LIFE, Do.LEVEL, Do.COST, *COUNTERS)
UNITS = (Noun.UNIT, Noun.ALLY, Noun.CHAMPION)
# The instructions that cannot act on just any card.
ACTS_ON = {
    **dict.fromkeys(
        (Do.DEAL, Do.SPLIT, Do.HEAL, Do.DISTANT, Do.LIFE, Do.BUFF, *PREVENTIONS), UNITS
    ),
    **dict.fromkeys(
        (Do.LEVEL, Do.DELEVEL, Do.RECOVER, Do.SHIFT, Do.JOIN_LINEAGE, *ON_PLAYERS), (Noun.CHAMPION,)
    ),
    Do.TAKE_CONTROL: (Noun.ALLY,),
    **dict.fromkeys((Do.NEGATE, Do.RETARGET), (Noun.CARD, Noun.ATTACK, Noun.ACTION)),
}
# The instructions that carry an ability of their own. After a prevention it is optional.
FOLLOWED_BY = {
    Do.INSTEAD: (On.DAMAGED, On.DESTROYED),
    Do.TRIGGER: (On.DONE,),
    **dict.fromkeys(PREVENTIONS, (On.PREVENT, On.DONE)),
}
# The instructions that name an occasion, as in "repeat as hit".
OCCASIONED = (Do.REPEAT, Do.SET_OFF)
