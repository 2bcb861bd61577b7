"""Passive abilities that change objects, damage, or how a card is played."""

from __future__ import annotations

from typing import Annotated

from judge.games.riftbound.language import instructions
from judge.games.riftbound.language.abilities.kinds import Activated, Dependent
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import Amount, Scope, Where
from judge.games.riftbound.language.terms import (
    Count,
    KeywordName,
    Occasion,
    Person,
    Reference,
    word,
)


@word
class Grant(Dependent):
    """Units have Might or keywords for as long as this applies."""

    grant: Scope
    might: Amount = 0
    minimum: int | None = None
    might_per_buff: int = 0
    unless_already: Annotated[bool, "A keyword that the object has anyway is not added."] = False
    keywords: tuple[Keyword, ...] = ()
    value: Annotated[Amount | None, "The number of each keyword, as an amount."] = None
    tags: tuple[str, ...] = ()
    text: Annotated[tuple[Activated, ...], "Activated abilities that they have."] = ()


@word
class AnyNumberOfBuffs(Dependent):
    any_number_of_buffs: Scope


@word
class MaxEmpowered(Dependent):
    """This can be Empowered up to so many times."""

    max_empowered: Count


@word
class EnterReady(Dependent):
    enter_ready: Scope
    at: Annotated[Where | None, "Where it must be played to."] = None
    may: bool = False
    then: Annotated[tuple[instructions.Instruction, ...], "What follows if it does."] = ()


@word
class EnterExhausted(Dependent):
    enter_exhausted: Scope


@word
class PlayTo(Dependent):
    """Further locations that a unit may be played to."""

    play_to: Where
    ambush: Annotated[bool, "It has Reaction while being played there."] = False
    of: Scope = Reference.ME
    from_facedown: Annotated[bool, "It overrides where a hidden card must go."] = False


@word
class PlayWith(Dependent):
    """Cards that are not yet on the board have a keyword that matters as they are played."""

    play_with: KeywordName
    of: Scope = Reference.ME


@word
class MayPlay(Dependent):
    """You may play these cards, in a trash or banished, as you would from your hand."""

    may_play: Scope


@word
class NameTag(Dependent):
    """As this is played, its player names one of these tags, or any tag if none is listed."""

    name_tag: tuple[str, ...]
    gain_it: bool = False


@word
class ExtraFacedown(Dependent):
    """This many more cards may be hidden here."""

    extra_facedown: Count


@word
class BonusDamage(Dependent):
    """Spells and abilities deal more damage."""

    bonus_damage: Count
    player: Annotated[Person | None, "Only this player's."] = None
    by: Annotated[Scope | None, "Only those from this source."] = None
    affecting: Annotated[Scope | None, "Only those that damage one of these units."] = None
    to: Annotated[Scope | None, "Only to these units."] = None


@word
class PreventDamage(Dependent):
    """Prevent all damage that spells and abilities would deal to these units."""

    prevent_damage: Scope
    player: Annotated[Person | None, "Only this player's."] = None
    any_source: Annotated[bool, "Damage from combat and from units is prevented too."] = False


@word
class PreventNext(Dependent):
    """Prevent the next so much damage to a unit, from any source. It is always delayed."""

    prevent_next: Count
    to: Reference


@word
class DoubleDamage(Dependent):
    double_damage: Scope


@word
class TriggerAgain(Dependent):
    """Your abilities that trigger on this occasion trigger one more time."""

    trigger_again: Occasion
    at: Annotated[Where | None, "Only for what happens there."] = None
    of: Annotated[Scope | None, "Only those of these objects, a teammate's among them."] = None


@word
class VictoryScore(Dependent):
    """The points needed to win go up by this many."""

    victory_score: int


Passive = (
    Grant
    | AnyNumberOfBuffs
    | MaxEmpowered
    | EnterReady
    | EnterExhausted
    | PlayTo
    | PlayWith
    | MayPlay
    | NameTag
    | ExtraFacedown
    | BonusDamage
    | PreventDamage
    | PreventNext
    | DoubleDamage
    | TriggerAgain
    | VictoryScore
)
