"""Playing a Magic question."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from judge.ask.combat import playing
from judge.ask.combat.playing import Bout, NotPlayed
from judge.ask.combat.reading import reader_for
from judge.ask.combat.story import ATTACKER, DEFENDER, Story
from judge.ask.magic import staging
from judge.ask.reading import Question
from judge.ask.situations import Trace
from judge.ask.varying import Outcome, Variant, Way
from judge.games.magic.keywords import UNPLAYED
from judge.library.timeline import InForce
from judge.names import series

GAME = staging.GAME
ATTACK = f"A attacks with {ATTACKER}"
LIFE = r"{} gains (\d+) life"

reader = partial(reader_for, __package__, GAME, UNPLAYED)


def play(question: Question, setting: InForce) -> Outcome | None:
    return playing.answer(question, partial(_variant, setting))


def _variant(setting: InForce, story: Story, variant: Variant) -> Outcome | None:
    facts, blockers = story.facts, [label for label in story.units if label != ATTACKER]
    is_unblocked = "unblocked" in {*facts, *story.units[ATTACKER]}
    is_unblocked |= facts["asks"] in ("through", "deals", "poison") and not blockers
    if not story.in_combat.issuperset(blockers) or (is_unblocked and blockers):
        raise NotPlayed
    if staging.is_misread(setting, story):
        return None
    bout = staging.bout(setting, story, variant)
    outcome: Outcome | None
    if "removed" in facts and (facts["asks"] != "through" or blockers[1:] or "caster" in facts):
        raise NotPlayed
    if facts["asks"] == "rests":
        if blockers or "caster" in facts:
            raise NotPlayed
        outcome = bout.rests(ATTACK, "tapped", "attack.tap")
    elif facts["asks"] in ("attack", "block"):
        outcome = _declaration(bout, story, blockers)
    elif is_unblocked or (blockers and facts["asks"] != "deals"):
        outcome = _combat(bout, story, blockers, variant)
    else:
        raise NotPlayed
    if outcome and outcome.holds is False and staging.could_be_otherwise(setting, story):
        raise NotPlayed
    return outcome


def _declaration(bout: Bout, story: Story, blockers: Sequence[str]) -> Outcome:
    attacker, spell = bout.names[ATTACKER], _casting(story)
    if "blocked" in story.facts or "unblocked" in story.facts:
        raise NotPlayed  # it is too late to declare
    if story.facts["asks"] == "attack":
        return bout.can(f"Can {attacker} attack?", spell, ATTACK, "attack.choose")
    return _can_block(bout, blockers, spell)


def _can_block(bout: Bout, blockers: Sequence[str], before: Sequence[str]) -> Outcome:
    question = f"Can {series(bout.names[one] for one in blockers)} block {bout.names[ATTACKER]}?"
    lines = [*before, ATTACK, "go to declare blockers"]
    return bout.can(question, lines, _block(blockers), "block.choose")


def _block(blockers: Sequence[str]) -> str:
    return f"B blocks {ATTACKER} with {' and '.join(blockers)}"


def _casting(story: Story) -> list[str]:
    if not (caster := story.facts.get("caster")):
        return []
    aim = f" on {story.facts['target']}" if "target" in story.facts else ""
    spell = story.facts["spell"]["cards"][0]
    return [*["A passes"] * (caster == "B"), f"{caster} casts {spell}{aim}", "resolve"]


def _combat(bout: Bout, story: Story, blockers: Sequence[str], variant: Variant) -> Outcome | None:
    facts, spell = story.facts, _casting(story)
    times = {"it is cast after blocks": ([], spell), "it is cast before combat": (spell, [])}
    before, after = variant.pick(Way.ALL, times, "when it is cast") if spell else (spell, spell)
    try:
        if blockers and not (allowed := _can_block(bout, blockers, before)).holds:
            if spell or "changed" in facts:
                raise NotPlayed  # the block may have come before the change
            return replace(allowed, holds=None, why=f"That block is not legal. {allowed.why}")
        block = ["go to declare blockers", _block(blockers)] if blockers else []
        if "removed" in facts:
            after = [f"A casts {staging.REMOVAL} on {DEFENDER}", "resolve"]
            bout = replace(bout, premise=f"{bout.premise} The blocker leaves before damage.")
        traces = bout.play(*before, ATTACK, *block, *after, "settle")
    except NotPlayed:
        if not spell:
            raise
        return None  # that is not when the spell was cast
    if spell:
        when = "after blocks" if after else "before combat"
        bout = replace(bout, premise=f"{bout.premise} {facts['spell']['cards'][0]} is cast {when}.")
    if facts["asks"] == "gain":
        gained = partial(playing.total, LIFE.format(facts["gainer"]))
        if not gained(traces[0]) and playing.total(LIFE.format("[AB]"), traces[0]):
            return None  # the asker is taken to be on the wrong side
        if "any" in facts:
            return bout.outcome("Is life gained?", traces, lambda one: gained(one) > 0)
        return bout.outcome("How much life is gained?", traces, lambda one: f"{gained(one)} life.")
    if facts["asks"] == "poison":
        question = "How many poison counters does the defending player get?"
        return bout.outcome(question, traces, lambda one: f"{one.end['B']['poison']} poison.")
    if facts["asks"] in ("through", "deals"):
        return _through(bout, traces, is_polar="any" in facts)
    return bout.result(traces, facts)


def _through(bout: Bout, traces: Sequence[Trace], *, is_polar: bool) -> Outcome:
    """Trampling over is optional, so the answer is the most that can get through."""
    if any(one.player == "B" for trace in traces for one in trace.decisions):
        raise NotPlayed
    damage = partial(playing.damage_to, "B")
    best = max(traces, key=damage)
    if is_polar:
        return bout.outcome("Can any damage get through?", [best], lambda one: damage(one) > 0)
    most = f"{'Up to ' * (min(map(damage, traces)) < damage(best))}{damage(best)} damage."
    return bout.outcome("How much damage gets through?", [best], lambda _: most)
