"""Passive abilities that forbid something."""

from __future__ import annotations

from typing import Annotated

from judge.games.riftbound.language.abilities.kinds import Dependent
from judge.games.riftbound.language.selectors import Condition, Scope, Where, Who
from judge.games.riftbound.language.terms import Count, Person, Reference, word


@word
class CannotPlay(Dependent):
    """A player cannot play cards."""

    cannot_play: Who
    of: Annotated[Scope | None, "Only these."] = None


@word
class ActivateOnlyWhile(Dependent):
    """A line of its own that limits all of this object's activated abilities."""

    activate_only_while: Condition


@word
class CannotPlayTo(Dependent):
    cannot_play_to: Where
    of: Scope


@word
class PlayOnlyTo(Dependent):
    play_only_to: Where
    of: Scope


@word
class CannotReveal(Dependent):
    """These facedown cards cannot be turned over, and so cannot be played."""

    cannot_reveal: Scope


@word
class CannotBeChosen(Dependent):
    """Enemy spells and abilities cannot target these objects."""

    cannot_be_chosen: Scope


@word
class CannotBeCountered(Dependent):
    """This spell, or each spell and ability of a player, cannot be countered."""

    cannot_be_countered: Reference | Person


@word
class CannotMove(Dependent):
    cannot_move: Scope
    by: Annotated[Person | None, "Only this player is stopped from moving it."] = None
    by_effects_of: Annotated[Person | None, "Only this player's spells and abilities are."] = None
    to: Where


@word
class CannotReady(Dependent):
    """Spells and abilities cannot ready these objects."""

    cannot_ready: Scope


@word
class SkipAwaken(Dependent):
    """These objects are not readied in the Awaken Phase."""

    skip_awaken: Scope


@word
class SkipDrawPhase(Dependent):
    skip_draw_phase: Person


@word
class CannotTakeDamage(Dependent):
    cannot_take_damage: Scope


@word
class NoCombatDamage(Dependent):
    no_combat_damage: Scope


@word
class CannotScore(Dependent):
    """Players neither conquer nor hold at a place until they have begun so many turns."""

    cannot_score: Where
    before_turn: Count


@word
class CannotGainPoints(Dependent):
    cannot_gain_points: Person
    except_burn_out: bool = False


Restriction = (
    CannotPlay
    | ActivateOnlyWhile
    | CannotPlayTo
    | PlayOnlyTo
    | CannotReveal
    | CannotBeChosen
    | CannotBeCountered
    | CannotMove
    | CannotReady
    | SkipAwaken
    | SkipDrawPhase
    | CannotTakeDamage
    | NoCombatDamage
    | CannotScore
    | CannotGainPoints
)
