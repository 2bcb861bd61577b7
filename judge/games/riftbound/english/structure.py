"""Runs of instructions in English, and the instructions that hold others."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from judge.games.riftbound.english import abilities, clauses, nouns
from judge.games.riftbound.english.conditions import condition
from judge.games.riftbound.english.grammar import phrase, sentence, sentences
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.card import targets_in
from judge.games.riftbound.language.instructions import Cost, Instruction
from judge.games.riftbound.language.instructions import structure as word
from judge.games.riftbound.language.terms import Duration
from judge.names import series

OPEN_ENDED = (
    word.May,
    word.If,
    word.ChooseOne,
    word.Either,
    word.EachPlayer,
    word.DoThis,
    word.Delay,
)


def steps(instructions: Sequence[Instruction], voice: Voice) -> clauses.Clause:
    """Instructions in order: a sentence each, or all in one where they are nested."""
    found = [clauses.clause(instruction, voice) for instruction in instructions]
    if not found:
        return clauses.order(voice, "do", "nothing")
    texts = [one.text for one in found]
    if not voice.nested:
        return replace(found[0], text=sentences(*texts), caused="")
    for index, instruction in enumerate(instructions[:-1]):
        if isinstance(instruction, OPEN_ENDED):
            texts[index] = f"({texts[index]})"
    text = ", then ".join(texts).replace("then if ", "and if ")
    caused = found[0].caused and text.replace(found[0].text, found[0].caused, 1)
    return replace(found[0], text=text, caused=caused)


def inner(instructions: Sequence[Instruction], voice: Voice) -> clauses.Clause:
    """Instructions inside another, which may change what later ones call "it"."""
    nested = replace(voice, nested=True)
    found = steps(instructions, nested)
    voice.it, voice.that, voice.seen, voice.rest = nested.it, nested.that, nested.seen, nested.rest
    return found


def infinitive(found: clauses.Clause) -> str:
    if found.imperative:
        return found.text
    return f"have {found.caused}" if found.caused else f"have this happen: {found.text}"


def costs(parts: Sequence[Cost], voice: Voice) -> str:
    return series(clauses.clause(part, voice).text for part in parts) or "pay nothing"


def clause(instruction: word.Structure, voice: Voice) -> clauses.Clause:
    match instruction:
        case word.May():
            subject = "" if voice.conjugated else voice.you
            conjugated, voice.conjugated = voice.conjugated, False
            text = phrase(subject, "may", infinitive(inner(instruction.may, voice)))
            voice.conjugated = conjugated
            return clauses.Clause(text)
        case word.If():
            test = condition(instruction.if_, voice)
            otherwise = instruction.else_ and inner(instruction.else_, replace(voice)).text
            text = f"if {test}, {inner(instruction.then, voice).text}"
            return clauses.Clause(f"{text}; otherwise {otherwise}" if otherwise else text)
        case word.ChooseOne(and_another=two):
            unused = instruction.each_once_a_turn and "not yet chosen this turn"
            modes = ("; " if two else "; or ").join(_modes(instruction.choose_one, voice))
            rest = f"{phrase('two modes' if two else 'one mode', unused)}: {modes}"
            return clauses.order(voice, "choose", rest)
        case word.Either(player=who):
            modes = "; or ".join(_modes(instruction.either, voice))
            rest = f"on resolution what {voice.you} do: {modes}"
            return clauses.order(voice, "choose", rest, who=who)
        case word.ChoosePlayer():
            whom = "opponent" if instruction.opponent else "player"
            then = inner(instruction.choose_player, voice).text
            return clauses.order(voice, "choose", f"target {whom}, and then {then}")
    return _set_apart(instruction, voice)


def _modes(modes: Sequence[word.Mode], voice: Voice) -> list[str]:
    return [inner(one.do, replace(voice)).text for one in modes]


def _set_apart(
    instruction: word.EachPlayer | word.Have | word.DoThis | word.Delay, voice: Voice
) -> clauses.Clause:
    """An instruction whose contents are for another player or another moment."""
    voice.doer = "they" if isinstance(instruction, word.Have) else ""
    voice = replace(voice, nested=True, conjugated=False, doer="")
    match instruction:
        case word.EachPlayer():
            first = "the next player" if instruction.starting_with_next else "the turn player"
            each = steps(instruction.each_player, replace(voice, you="they", conjugated=True))
            return clauses.Clause(f"starting with {first}, each player {each.text}")
        case word.Have(have=who):
            theirs = steps(instruction.do, replace(voice, you="they", conjugated=True))
            return clauses.Clause(f"{voice.actor(who)} {theirs.text}")
        case word.DoThis(times=times, if_this_kills=victim):
            whom = victim and voice.reference(victim)
            if own := [target for one in instruction.do_this for target in targets_in(one)]:
                voice.targets = nouns.of_targets(own)
            opening = phrase(
                whom
                and ("for each that this kills," if whom == "them" else f"if this kills {whom},"),
                instruction.may and f"{voice.you} may",
            )
            how = "as a trigger" if times == 1 else f"{times} times, each as a trigger"
            text = steps(instruction.do_this, voice).text
            if instruction.cost:
                text = f"{voice.you} may {costs(instruction.cost, voice)} to {text}"
            return clauses.Clause(phrase(opening, f"do this {how} of its own: {text}"), not opening)
        case word.Delay():
            return clauses.Clause(_delayed(instruction, voice))
    assert_never(instruction)


def _delayed(delay: word.Delay, voice: Voice) -> str:
    endless = delay.for_ is Duration.INDEFINITELY
    time = "from now on" if endless else clauses.DURATIONS[delay.for_]
    time = phrase(time, delay.times is not None and f"(at most {delay.times} times)")
    if (card := delay.on_next_played) is None:
        if delay.is_for_the_end_of_this_turn:
            return abilities.ability(delay.delay, voice).replace("of the turn", "of this turn", 1)
        return f"{time}, {abilities.ability(delay.delay, voice, once=delay.once)}"
    lent = Voice(f"this {nouns.kind(card)}", voice.domains)
    text = sentence(abilities.ability(delay.delay, lent, once=delay.once))
    described = nouns.described(card, voice, many=False)
    return f'the next {described} that {voice.you} play {time} gains "{text}"'
