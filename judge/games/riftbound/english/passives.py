"""Passive abilities in English."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from judge.games.riftbound.english import abilities, amounts, nouns, occasions, structure
from judge.games.riftbound.english.grammar import agreeing, capital, phrase, possessive
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.abilities import passives as word
from judge.games.riftbound.language.selectors import Filter, Scope
from judge.games.riftbound.language.terms import Reference
from judge.names import counted, series


def passive(text: word.Passive, voice: Voice) -> str:
    match text:
        case word.Grant():
            return nouns.stating(
                voice,
                text.grant,
                "have",
                _granted(text, voice),
                amounts.valued(text.value, replace(voice, subject="each")),
                text.unless_already and "unless they have it already",
            )
        case word.EnterReady():
            where = text.at and f"if played {nouns.place('to', text.at, voice)}"
            wish = text.may and f"if {voice.you} so choose"
            result = text.then and f"(and then: {structure.inner(text.then, voice).text})"
            return nouns.stating(voice, text.enter_ready, "enter ready", where, wish, result)
        case word.PlayWith():
            return nouns.stating(
                voice, text.of, "have", text.play_with.title(), "while being played"
            )
        case word.MayPlay():
            return f"{voice.you} may play {nouns.every(text.may_play, voice)}"
        case word.EnterExhausted():
            return nouns.stating(voice, text.enter_exhausted, "enter exhausted")
        case word.PlayTo():
            where = nouns.place("to", text.play_to, voice)
            return (
                f"{nouns.every(text.of, voice)} may also be played {where}"
                + ", as an Ambush if that is a battlefield" * text.ambush
                + ", even from facedown" * text.from_facedown
            )
        case word.BonusDamage():
            return _bonus_damage(text, voice)
        case word.PreventDamage():
            units = nouns.every(text.prevent_damage, voice)
            origin = "any source" if text.any_source else "spells and abilities"
            theirs = text.player and possessive(voice.player(text.player))
            return phrase(f"prevent all damage to {units} from", theirs, origin)
        case word.DoubleDamage():
            return f"all damage to {nouns.every(text.double_damage, voice)} is doubled"
        case word.NameTag(name_tag=tags):
            tag = phrase(
                "a tag", tags and f"({series(tags, 'or')})", text.gain_it and "for it to gain"
            )
            return f"as {voice.me} is played, name {tag}"
        case word.ExtraFacedown():
            return f"there is room to hide {counted(text.extra_facedown, 'more card')} here"
        case word.PreventNext():
            return f"prevent the next {text.prevent_next} damage to {voice.reference(text.to)}"
        case word.AnyNumberOfBuffs():
            return f"{nouns.every(text.any_number_of_buffs, voice)} can have any number of buffs"
        case word.MaxEmpowered():
            return f"{voice.me} can be Empowered up to {text.max_empowered} times"
        case word.TriggerAgain():
            name = occasions.name(text.trigger_again)
            whose = text.of and f"of {nouns.every(text.of, voice)}"
            owner = f"{voice.your} team's" if whose else voice.your
            return phrase(
                f"each of {owner} {name} abilities",
                whose,
                text.at and f"for doing so {nouns.place('at', text.at, voice)}",
                "triggers one more time",
            )
        case word.VictoryScore(victory_score=points):
            return f"the Victory Score is {abs(points)} {'lower' if points < 0 else 'higher'}"
    assert_never(text)


def _granted(grant: word.Grant, voice: Voice) -> str:
    changes = grant.might or grant.minimum is not None
    gifts = [amounts.might_change(grant.might, grant.minimum, voice)] if changes else []
    gifts += [f"a further {grant.might_per_buff:+} Might per buff"] if grant.might_per_buff else []
    lent = Voice(_this(grant.grant), voice.domains)
    gifts += [f'"{capital(abilities.ability(text, lent))}"' for text in grant.text]
    gifts += [f"the {tag} tag" for tag in grant.tags]
    return series([*gifts, *map(amounts.keyword, grant.keywords)]) or "nothing more"


def _this(scope: Scope) -> str:
    return f"this {nouns.kind(scope) if isinstance(scope, Filter) else 'object'}"


def _bonus_damage(text: word.BonusDamage, voice: Voice) -> str:
    itself = text.by is Reference.ME and not text.player and not text.affecting
    return phrase(
        text.player and possessive(voice.player(text.player)),
        voice.me if itself else "spells and abilities",
        text.by and not itself and f"from {nouns.every(text.by, voice)}",
        text.affecting and f"that damage {nouns.every(text.affecting, voice)}",
        f"{agreeing('deal', many=not itself)} {text.bonus_damage} Bonus Damage",
        text.to and f"to {nouns.every(text.to, voice)}",
        text.affecting and not text.to and "to everything that they damage",
    )
