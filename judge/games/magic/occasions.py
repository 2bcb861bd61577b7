"""What a triggered ability can wait for."""

from enum import StrEnum


class When(StrEnum):
    ENTERS = "enters"
    DIES = "dies"
    LEAVES = "leaves the battlefield"
    SACRIFICED = "is sacrificed"
    DRAWS = "draws a card"
    DISCARDS = "discards a card"
    BECOMES_UNTAPPED = "becomes untapped"
    BECOMES_TAPPED = "becomes tapped"
    BECOMES_TARGET = "becomes a target"
    CASTS = "casts a spell"
    ATTACKS = "attacks"
    ATTACKS_ALONE = "attacks alone"
    EXERTED = "is exerted"
    BLOCKS = "blocks"
    BLOCKS_A_CREATURE = "blocks a creature"
    BECOMES_BLOCKED = "becomes blocked"
    BLOCKED_BY_A_CREATURE = "becomes blocked by a creature"
    IS_UNBLOCKED = "attacks and is not blocked"
    DEALS_DAMAGE = "deals damage"
    DEALS_COMBAT_DAMAGE = "deals combat damage"
    DAMAGES_PLAYER = "deals damage to a player"
    DAMAGES_CREATURE = "deals damage to a creature"
    HITS_PLAYER = "deals combat damage to a player"
    HITS_CREATURE = "deals combat damage to a creature"
    IS_DAMAGED = "is dealt damage"
    IS_HIT = "is dealt combat damage"
    HITS_PLANESWALKER = "deals combat damage to a planeswalker"
    YOU_ATTACK = "you attack"
    YOUR_CREATURE_ATTACKS = "a creature you control attacks"
    LANDFALL = "a land you control enters"
    YOU_GAIN_LIFE = "you gain life"
    YOU_CAST_NONCREATURE = "you cast a noncreature spell"
    YOU_CAST_NONPERMANENT = "you cast an instant or sorcery"
    YOUR_UPKEEP = "your upkeep"
    BEGINNING_OF_COMBAT = "beginning of combat"
    END_OF_COMBAT = "end of combat"
    END_STEP = "end step"


# The occasions that something happens to an object, and among them those that involve another.
OF_AN_OBJECT = tuple(When)[: tuple(When).index(When.YOU_ATTACK)]
OF_DAMAGE = OF_AN_OBJECT[OF_AN_OBJECT.index(When.DEALS_DAMAGE) :]
OF_A_PAIR = (
    When.BECOMES_TARGET,
    When.CASTS,
    When.ATTACKS,
    When.HITS_PLANESWALKER,
    When.BLOCKS_A_CREATURE,
    When.BLOCKED_BY_A_CREATURE,
    When.DAMAGES_PLAYER,
    When.DAMAGES_CREATURE,
    When.HITS_PLAYER,
    When.HITS_CREATURE,
)
