"""Conditions in English, as they follow "if" or "while"."""

from __future__ import annotations

from typing import assert_never

from judge.games.riftbound.english import amounts, nouns, occasions
from judge.games.riftbound.english.grammar import phrase, possessive
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language import selectors as word
from judge.games.riftbound.language.selectors import A, Condition, Fact
from judge.games.riftbound.language.terms import Kind, Place, Side
from judge.names import series

PLURALS = ("them", "the targets")
FACTS = {
    Fact.LEGION: "{you} have played another card this turn (Legion)",
    Fact.PAID_ADDITIONAL_COST: "{you} paid the additional cost",
    Fact.EMPOWERED: "{me} is Empowered",
    Fact.SHOWED_OFF: "{you} showed off",
    Fact.RUNE_DECK_EMPTY: "{your} Rune Deck is empty",
    Fact.PLAYED_FROM_FACEDOWN: "{me} was played from facedown",
    Fact.PLAYED_FROM_HAND: "{you} played {me} from {your} hand",
    Fact.DURING_SHOWDOWN: "a showdown is running",
    Fact.DURING_COMBAT: "a combat is running",
    Fact.YOUR_BEGINNING_PHASE: "it is {your} Beginning Phase",
    Fact.YOU_DID: "{doer} do",
}


def condition(test: Condition, voice: Voice) -> str:
    match test:
        case Fact():
            return voice.say(FACTS[test])
        case word.Level(level=needed):
            return f"{voice.you} have at least {needed} XP (Level {needed})"
        case word.Exists(exists=A(a=(Kind.BATTLEFIELD,), side=Side.YOURS, at=Place.HERE)):
            return f"{voice.you} control this battlefield"
        case word.Exists(exists=A(a=(Kind.BATTLEFIELD,), side=Side.FRIENDLY, at=Place.HERE)):
            return f"{voice.you} or an ally control this battlefield"
        case word.Exists():
            return f"there is {nouns.objects(test.exists, voice)}"
        case word.That():
            subject = voice.reference(test.that)
            subject = f"one of {subject}" if subject in PLURALS else subject
            return f"{subject} is {_state(test.is_, voice) or nouns.objects(test.is_, voice)}"
        case word.Compare(at_least=int(least), at_most=most) if least == most:
            return f"{amounts.amount(test.amount, voice)} is exactly {least}"
        case word.Compare():
            limits = {"at least": test.at_least, "at most": test.at_most}
            within = (
                f"{name} {amounts.amount(limit, voice)}"
                for name, limit in limits.items()
                if limit is not None
            )
            return phrase(amounts.amount(test.amount, voice), "is", series(within) or "known")
        case word.Happened():
            return occasions.happened(test, voice)
        case word.TurnOf():
            return f"it is {possessive(voice.player(test.turn_of))} turn"
        case word.Not(not_=Fact.YOU_DID):
            return f"{voice.doer or voice.you} do not"
        case word.Not(not_=word.TurnOf(turn_of=who)):
            return f"it is not {possessive(voice.player(who))} turn"
        case word.Not(not_=word.Happened() as event):
            return occasions.happened(event, voice).replace('" has happened', '" has not happened')
        case word.Not(not_=word.Exists(exists=wanted)):
            return f"there are no {nouns.described(wanted, voice, many=True)}"
        case word.Not(not_=word.That() as state) if voice.reference(state.that) not in PLURALS:
            return condition(state, voice).replace(" is ", " is not ", 1)
        case word.Not(not_=word.AllOf(all_of=parts)):
            listed = "; ".join(condition(one, voice) for one in parts)
            return f"at least one of these is false ({listed})"
        case word.Not():
            return f"it is not so that {condition(test.not_, voice)}"
        case word.AllOf():
            return series(condition(one, voice) for one in test.all_of)
    assert_never(test)


def _state(wanted: A, voice: Voice) -> str | None:
    """Just "stunned" or "at a battlefield", where that is all that is asked of a unit."""
    asked = {
        name
        for name, value in vars(wanted).items()
        if value not in (None, ()) and value is not False
    }
    if wanted.a != (Kind.UNIT,) or not asked <= {"a", "is_", "in_", "at", "not_at"}:
        return None
    return series(filter(None, [*map(nouns.status, wanted.is_), nouns.whereabouts(wanted, voice)]))
