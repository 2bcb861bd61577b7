"""The closed vocabulary of what actions and triggered abilities do."""

from __future__ import annotations

from enum import StrEnum, auto

from judge.games.grand_archive.descriptions import Noun, Whom


class Do(StrEnum):
    WAKE = "wake"
    REST = "rest"
    DESTROY = "destroy"
    BANISH = "banish"
    RETURN = "return"
    TAKE_CONTROL = "take control"
    DEAL = "deal"
    PREVENT_ALL = "prevent all"
    PREVENT_NEXT = "prevent next"
    PREVENT_HALF = "prevent half"
    PREVENT = "prevent"
    REDUCE = "reduce"
    DOUBLE = "double"
    INCREASE = "increase"
    UNPREVENTABLE = "unpreventable"
    INSTEAD = "instead"
    TRIGGER = "trigger"
    ROLL = "roll"
    PRESERVE = "preserve"
    BOTTOM = "bottom"
    BECOME_ALLY = "become ally"
    DIVERT = "divert"
    SUFFER_DOUBLE = "suffer double"
    SUFFER = "suffer"
    BASE_POWER = "base power"
    BASE_LIFE = "base life"
    HIT_WITH_LIFE = "hit with life"
    NO_RECOVERY = "no recovery"
    IGNORE_TAUNT = "ignore taunt"
    ADD_TYPE = "add type"
    PLAYABLE = "playable"
    EMPOWER = "empower"
    SHIFT = "shift"
    CHOOSE = "choose"
    LOOK = "look"
    HEAL = "heal"
    BUFF = "buff"
    ENLIGHTEN = "enlighten"
    DISTANT = "distant"
    TAX = "tax"
    ATTACK_COST = "attack cost"
    MUST_ATTACK = "must attack"
    NO_RETALIATION = "no retaliation"
    POWER = "power"
    LIFE = "life"
    GRANT = "grant"
    NEGATE = "negate"
    LEVEL = "level"
    RECOVER = "recover"
    PREPARE = "prepare"
    DRAW_INTO_MEMORY = "draw into memory"
    DRAW = "draw"
    DISCARD = "discard"
    MILL = "mill"
    GLIMPSE = "glimpse"
    PAY = "pay"
    COST = "cost"
    TOLL = "toll"
    NO_ATTACK = "no attack"
    WIELD = "wield"
    NO_INTERCEPT = "no intercept"
    CANNOT_RETALIATE = "cannot retaliate"
    REDIRECT = "redirect"
    DURABILITY = "durability"
    BULWARK = "bulwark"
    FOSTER = "foster"
    LOAD_FROM = "load from"
    LOAD = "load"
    RESERVE = "reserve"
    SUPPRESS = "suppress"
    STAY_RESTED = "stay rested"
    LOSE_ABILITIES = "lose abilities"
    LOSE = "lose"
    BECOME_PHANTASIA = "become phantasia"
    SUMMON = "summon"
    TRANSFORM = "transform"
    JOIN_LINEAGE = "join lineage"
    COUNTERS = "counters"
    ENTER = "enter"
    EPHEMERAL = "ephemeral"
    END_COMBAT = "end combat"
    MATERIALIZE_WEAPON = "materialize weapon"
    GATHER = "gather"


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
    ACTIVATE = auto()
    RECOLLECTION = auto()
    END = auto()


OF_PLAYERS = (On.RECOLLECTION, On.END, On.DRAW, On.RECOVER, On.EMPOWER, On.SHIFT)
# What changes the damage that a unit takes, and the damage that a source deals.
PREVENTIONS = (Do.PREVENT_ALL, Do.PREVENT_NEXT, Do.PREVENT_HALF, Do.PREVENT, Do.REDUCE)
ON_SOURCES = (Do.DOUBLE, Do.INCREASE, Do.UNPREVENTABLE)
ON_VICTIMS = (Do.INSTEAD, Do.DIVERT, Do.SUFFER, Do.SUFFER_DOUBLE)
BASES = (Do.BASE_POWER, Do.BASE_LIFE)
ON_ATTACKS = (
    Do.IGNORE_TAUNT,
    Do.HIT_WITH_LIFE,
    Do.ATTACK_COST,
    Do.MUST_ATTACK,
    Do.NO_RETALIATION,
    Do.NO_ATTACK,
    Do.NO_INTERCEPT,
)
ON_PLAYERS = (
    Do.DRAW,
    Do.DRAW_INTO_MEMORY,
    Do.DISCARD,
    Do.MILL,
    Do.GLIMPSE,
    Do.PAY,
    Do.LOOK,
    Do.EMPOWER,
)
STATIC = (
    *(Do.POWER, Do.LIFE, Do.LEVEL, Do.GRANT, Do.LOSE, Do.PREVENT_ALL, Do.REDUCE),
    *(Do.PREVENT_HALF, Do.TAX, Do.TOLL, Do.COST, Do.CANNOT_RETALIATE, Do.WIELD),
    *(Do.STAY_RESTED, Do.NO_RECOVERY, Do.PLAYABLE, *BASES, *ON_VICTIMS),
    *ON_SOURCES,
    *ON_ATTACKS,
)
LASTING = (*STATIC, *PREVENTIONS, Do.LOSE_ABILITIES, Do.ADD_TYPE, Do.BECOME_ALLY)
COUNTERS = {
    Do.BUFF: "buffs",
    Do.PREPARE: "preparation",
    Do.ENLIGHTEN: "enlighten",
    Do.DURABILITY: "durability",
    Do.BULWARK: "bulwark",
    Do.COUNTERS: "counters",
}
SIGNED = (Do.POWER, Do.LIFE, Do.LEVEL, Do.COST, *COUNTERS)
COUNTED = (
    *(Do.REDUCE, Do.INCREASE, Do.TAX, Do.TOLL, Do.ATTACK_COST, Do.DEAL, Do.PREVENT, Do.RECOVER),
    *(
        Do.MATERIALIZE_WEAPON,
        Do.GATHER,
        Do.SUMMON,
        Do.ROLL,
        Do.BECOME_ALLY,
        Do.SUFFER,
        *BASES,
        *ON_PLAYERS,
    ),
)
UNITS = (Noun.UNIT, Noun.ALLY, Noun.CHAMPION)
# What each instruction acts on where nothing is named.
DEFAULTS = {
    do: Whom.from_text(text)
    for text, some in {
        "target unit": (
            Do.WAKE,
            Do.REST,
            Do.DEAL,
            Do.DISTANT,
            Do.LIFE,
            Do.STAY_RESTED,
            *BASES,
            *ON_VICTIMS,
            *PREVENTIONS,
        ),
        "target object": (
            *(Do.DESTROY, Do.BANISH, Do.POWER, Do.GRANT, Do.LOSE),
            *(Do.LOSE_ABILITIES, Do.BECOME_PHANTASIA, Do.ADD_TYPE, Do.BECOME_ALLY),
        ),
        "target ally": (
            Do.RETURN,
            Do.RESERVE,
            Do.SUPPRESS,
            Do.TAKE_CONTROL,
            Do.BUFF,
            Do.FOSTER,
            Do.HEAL,
        ),
        "target weapon": (Do.LOAD,),
        "target card": (Do.NEGATE,),
        "a your card in hand": (Do.LOAD_FROM, Do.CHOOSE),
        "this": (
            *(Do.TOLL, Do.COST, Do.CANNOT_RETALIATE, Do.REDIRECT, Do.DURABILITY, Do.BULWARK),
            *(
                Do.COUNTERS,
                Do.ENTER,
                Do.EPHEMERAL,
                Do.WIELD,
                Do.TRANSFORM,
                Do.PLAYABLE,
                Do.PRESERVE,
                Do.BOTTOM,
            ),
            *ON_SOURCES,
            *ON_ATTACKS,
        ),
        "your champion": (
            Do.LEVEL,
            Do.RECOVER,
            Do.PREPARE,
            Do.ENLIGHTEN,
            Do.JOIN_LINEAGE,
            Do.NO_RECOVERY,
            Do.SHIFT,
            *ON_PLAYERS,
        ),
        "all units": (Do.TAX,),
    }.items()
    for do in some
}
# The instructions that cannot act on just any card.
ACTS_ON = {
    **dict.fromkeys((Do.DEAL, Do.DISTANT, Do.LIFE, Do.BUFF, *PREVENTIONS), UNITS),
    **dict.fromkeys(
        (Do.LEVEL, Do.RECOVER, Do.SHIFT, Do.JOIN_LINEAGE, *ON_PLAYERS), (Noun.CHAMPION,)
    ),
    **dict.fromkeys((Do.TAKE_CONTROL, Do.HEAL), (Noun.ALLY,)),
    Do.NEGATE: (Noun.CARD, Noun.ATTACK, Noun.ACTION),
}
# The instructions that carry an ability of their own. After a prevention it is optional.
FOLLOWED_BY = {
    Do.INSTEAD: On.DAMAGED,
    Do.TRIGGER: On.DONE,
    **dict.fromkeys(PREVENTIONS, On.PREVENT),
}
