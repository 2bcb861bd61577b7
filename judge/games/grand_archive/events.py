"""What can happen in a game. Expectations count events by kind."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple


class E(Enum):
    """The kinds of event, each with its description."""

    TURN_BEGAN = "A turn began."
    PHASE_BEGAN = "A phase or a step of combat began."
    OPPORTUNITY_PASSED = "A player passed."
    CARD_DRAWN = "A player drew a card."
    CARD_PLAYED = "A card was activated from hand."
    CARD_MATERIALIZED = "A card was materialized."
    COST_PAID = "A reserve or memory cost above 0 was paid."
    ABILITY_TRIGGERED = "A triggered ability was put on the effects stack."
    RESOLVED = "A card or ability resolved."
    FIZZLED = "A card or ability fizzled."
    NEGATED = "A card was negated."
    EFFECT_APPLIED = "An effect changed stats, keywords, counters, prevention or control."
    NO_EFFECT = "An instruction did nothing, or immortality kept an object on the field."
    ENTERED = "An object entered the field, or a champion leveled up."
    CARD_MOVED = "A card changed zones in a way that no other kind covers."
    RESTED = "An object became rested."
    WOKE = "A rested object woke up."

    ATTACK_DECLARED = "An attack was declared, which begins a combat."
    WEAPON_WIELDED = "A weapon was wielded."
    ATTACK_REDIRECTED = "An ally intercepted."
    INTERCEPT_DECLINED = "A player chose not to intercept."
    INTERCEPT_FAILED = "An intercept trigger resolved, and could not redirect."
    RETALIATION_DECLARED = "A unit retaliated."
    RETALIATION_DECLINED = "A unit could retaliate, and did not."
    LEFT_COMBAT = "An object stopped attacking or defending before damage."
    DAMAGE_DEALT = "One source dealt damage above 0 to one object."
    DAMAGE_PREVENTED = "Some or all of one source's damage to one object was prevented."
    NO_DAMAGE = "An attack or retaliation had no damage to deal, or nothing to deal it to."
    DURABILITY_LOST = "A wielded weapon lost a durability counter."
    COMBAT_ENDED = "The attacker and defenders were removed from combat."

    DAMAGE_REMOVED = "The end phase or a recovery took damage off a unit."
    DESTROYED = "An object of any type was destroyed."
    UNIT_DIED = "A champion was destroyed, or an ally was destroyed and reached the graveyard."
    PLAYER_LOST = "A player lost."
    GAME_ENDED = "The game was won or drawn."
    ASSUMED = "Play relied on an assumption that no other event cites."


class Event(NamedTuple):
    kind: str
    rule: str
    text: str
