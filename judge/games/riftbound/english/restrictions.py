"""What abilities forbid, in English."""

from __future__ import annotations

from typing import assert_never

from judge.games.riftbound.english import conditions, nouns
from judge.games.riftbound.english.grammar import ordinal, phrase, possessive
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.abilities import restrictions as word
from judge.games.riftbound.language.terms import Reference


def restriction(text: word.Restriction, voice: Voice) -> str:
    match text:
        case word.ActivateOnlyWhile(activate_only_while=test):
            abilities = f"{possessive(voice.me)} activated abilities"
            return f"{abilities} can be used only while {conditions.condition(test, voice)}"
        case word.SkipAwaken():
            return nouns.stating(voice, text.skip_awaken, "do not ready in the Awaken Phase")
        case word.CannotMove(by=None, by_effects_of=rival) if rival:
            effects = f"{possessive(voice.player(rival))} spells and abilities"
            where = nouns.place("to", text.to, voice)
            return f"{effects} cannot move {nouns.every(text.cannot_move, voice)} {where}"
        case word.CannotMove(by=by) if by:
            where = nouns.place("to", text.to, voice)
            return f"{voice.player(by)} cannot move {nouns.every(text.cannot_move, voice)} {where}"
        case word.CannotMove():
            return nouns.stating(
                voice, text.cannot_move, "cannot move", nouns.place("to", text.to, voice)
            )
        case word.CannotPlay():
            cards = nouns.every(text.of, voice) if text.of else "cards"
            return f"{voice.player(text.cannot_play)} cannot play {cards}"
        case word.CannotBeCountered(cannot_be_countered=what):
            if isinstance(what, Reference):
                return f"{voice.reference(what)} cannot be countered"
            return f"{possessive(voice.player(what))} spells and abilities cannot be countered"
        case word.SkipDrawPhase():
            return f"skip {possessive(voice.player(text.skip_draw_phase))} Draw Phase"
        case word.CannotTakeDamage():
            return nouns.stating(voice, text.cannot_take_damage, "cannot take damage")
        case word.CannotReady():
            return f"spells and abilities cannot ready {nouns.every(text.cannot_ready, voice)}"
        case word.CannotReveal():
            return nouns.stating(
                voice, text.cannot_reveal, "cannot be revealed, and so cannot be played"
            )
        case word.PlayOnlyTo():
            where = nouns.place("to", text.play_only_to, voice)
            return f"{nouns.every(text.of, voice)} can be played only {where}"
        case word.CannotGainPoints():
            but = text.except_burn_out and "except from a Burn Out"
            return phrase(voice.player(text.cannot_gain_points), "cannot gain points", but)
        case word.CannotScore():
            where = nouns.place("at", text.cannot_score, voice)
            return f"players cannot score {where} until their {ordinal(text.before_turn)} turn"
        case word.CannotPlayTo():
            where = nouns.place("to", text.cannot_play_to, voice)
            return f"{nouns.every(text.of, voice)} cannot be played {where}"
        case word.CannotBeChosen():
            return nouns.stating(
                voice, text.cannot_be_chosen, "cannot be targeted by enemy spells and abilities"
            )
        case word.NoCombatDamage():
            return nouns.stating(voice, text.no_combat_damage, "deal no combat damage")
    assert_never(text)
