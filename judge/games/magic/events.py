"""What can happen in a game. Expectations count events by kind."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


class E(Enum):
    """The kinds of event, each with its description."""

    TURN_BEGAN = "A turn began."
    COMBAT_BEGAN = "A combat phase began."
    STEP_BEGAN = "A step or a main phase began."
    STEP_SKIPPED = "A step of combat was skipped."
    COMBAT_ENDED = "A combat phase ended."
    PHASE_ADDED = "An effect added a phase to the turn."
    PRIORITY_PASSED = "A player passed priority."
    CHOICE_MADE = "A player settled a decision that had several options."

    SPELL_CAST = "A spell was cast."
    LAND_PLAYED = "A land was played."
    ABILITY_ACTIVATED = "An ability was activated. Crew is one."
    ABILITY_TRIGGERED = "A triggered ability was put on the stack."
    RESOLVED = "A spell or ability resolved."
    NOT_RESOLVED = "A spell or ability was removed for want of a target or of its condition."
    EFFECT_IGNORED = "Part of a spell or ability did nothing."

    ATTACKER_DECLARED = "A creature was declared as an attacker."
    ENTERED_ATTACKING = "A creature entered the battlefield attacking."
    ATTACK_RESELECTED = "An effect chose anew what a creature attacks."
    BLOCKER_DECLARED = "A creature was declared as a blocker."
    BLOCKERS_ORDERED = "Two or more blockers were put in a damage assignment order."
    REMOVED_FROM_COMBAT = "A permanent was removed from a combat that goes on."
    DAMAGE_STEP_BEGAN = "A combat damage step began."
    NO_DAMAGE_ASSIGNED = "A creature had no power, or nothing to assign its damage to."
    COMBAT_DAMAGE_DEALT = "One source dealt combat damage to one recipient."
    NONCOMBAT_DAMAGE_DEALT = "One source dealt other damage to one recipient."
    DAMAGE_PREVENTED = "Damage from one source to one recipient was prevented."
    DAMAGE_MARKED = "Damage was marked on a creature."
    LIFE_LOST = "Damage cost a player life."
    COUNTERS_REMOVED = "Damage cost a planeswalker loyalty, or a battle defense."
    FOUGHT = "Two creatures fought."

    ENTERED = "A permanent entered the battlefield."
    TOKEN_CREATED = "A token was created."
    TAPPED = "A permanent became tapped."
    NOT_TAPPED = "Vigilance kept an attacker untapped."
    UNTAPPED = "A permanent became untapped."
    MODIFIED = "An effect that lasts for the turn began."
    CONTROL_CHANGED = "A permanent changed controller."
    CREATURE_DIED = "A creature went from the battlefield to a graveyard."
    LEFT_BATTLEFIELD = "A permanent left the battlefield in any other way."
    NOT_DESTROYED = "Indestructible saved a permanent."
    DAMAGE_REMOVED = "The damage on a permanent wore off."
    CARD_DRAWN = "A player drew a card."
    CARD_DISCARDED = "A player discarded a card."
    LIFE_GAINED = "A player gained life."
    POISON_GAINED = "A player got a poison counter."
    GAME_LOST = "A player lost the game."


@dataclass(frozen=True)
class Event:
    kind: str
    rule: str
    text: str
