"""The shapes of question. Each stages what is asked, and gives a test of the play's record."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import only, without
from judge.ask.riftbound.questions.records import comparing, moments, seen
from judge.ask.riftbound.questions.records.seen import Seen, Test
from judge.ask.riftbound.questions.shapes import (
    comparisons,
    deeds,
    happenings,
    meanings,
    particulars,
    triggers,
)
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage
from judge.ask.situations import Trace

Shape = Callable[[Story, Features], Test]

SHAPES: dict[str, Shape] = {
    "chain": deeds.uses_the_chain,
    "pay": deeds.pays_for,
    "deflect": deeds.owes_deflect,
    "optional": triggers.is_optional,
    "orders": triggers.orders,
    "trigger": triggers.triggers,
    "pending": triggers.goes_on_the_chain,
    "resolve": triggers.works,
    "work": triggers.works,
    "legion": triggers.legion,
    "has_keyword": particulars.has_keyword,
    "role": particulars.has_role,
    "control": particulars.controls,
    "showdown_end": particulars.ends_the_showdown,
    "focus": particulars.has_focus,
    "retarget": particulars.retargets,
    "order": comparisons.order,
    "cheapen": comparisons.reprices,
    "tax": comparisons.reprices,
}
# Only these can tell how often something happens.
COUNTING = (happenings.happens, triggers.triggers, deeds.allowed)
# Only a card that is used can be used in these ways.
OF_USING = ("ambush", "nth", "lacking", "discards")


def shape(story: Story, clause: Features) -> Test:
    clause = story.seated({"asks": "can" if "able" in clause else "does", **clause})
    clause = {**clause, "after_combat": True} if story.is_after_combat else clause
    story.player = clause.get("who", story.player).replace("anybody", story.player)
    clause = meanings.as_meant(story, clause)
    if "prevents" in clause:
        return _prevents(story, clause)
    test = _for_each(story, clause)
    if "immediately" in clause and clause["asks"] == "does" and clause["verb"] != "showdown_end":
        test = partial(moments.at_once, test=test)
    if "racing" in clause:
        moment = comparisons.moment(story, clause["racing"])
        test = partial(moments.in_time, test=test, moment=moment)
    cards = [one for one in (*reversed(story.acted), *story.cast.mentioned) if one.card]
    is_still = "still" in clause and clause["asks"] == "does" and clause.get("verb") != "order"
    test = partial(comparing.with_a_cause, test=test, cards=dict.fromkeys(cards), is_still=is_still)
    if "denied" in clause:
        return partial(_denied, test)
    return partial(_negated, test) if "negated" in clause else test


def _prevents(story: Story, clause: Features) -> Test:
    blocked = without(clause, "card", "prevents", *["who"] * ("by" in clause))
    blocked["asks"] = "can" if blocked["verb"] in deeds.DEEDS else "does"
    return comparisons.prevents(story, clause, partial(_for_each, story, blocked))


def _for_each(story: Story, clause: Features) -> Test:
    """What is asked of several must be so of each."""
    staged = _shape_of(clause)
    test, thing = staged(story, clause), clause.get("object", {})
    if "every" not in clause and "every" not in thing:
        return test
    piece = story.cast.known(thing)
    twins = story.cast.twins.get(piece, []) if piece else []
    if not (twins or "with" in clause):
        raise CannotStage("It is not clear which are meant.")
    others = [only(thing, "cards", "traits") | {"label": one.label} for one in twins]
    for one, twin in zip(others, twins, strict=True):
        story.cast.alias(one, twin)
    tests = [test, *(staged(story, {**clause, "object": one}) for one in others)]
    return partial(seen.all_of, tests)


def _shape_of(clause: Features) -> Shape:
    verb = clause.get("verb", "")
    is_deed = verb in deeds.DEEDS and clause.keys().isdisjoint(("by", "pushed"))
    if clause["asks"] == "what":
        found: Shape = particulars.what
    elif "counts" in clause:
        found = triggers.counts_for if "for" in clause else particulars.counts
    elif is_deed and (clause["asks"] == "can" or "same_player" in clause or verb == "use"):
        found = deeds.allowed
    else:
        found = SHAPES.get(verb, happenings.happens)
    is_counted = found in COUNTING or clause.keys().isdisjoint(("times", "again"))
    is_used = found is deeds.allowed or "by" in clause or clause.keys().isdisjoint(OF_USING)
    if not (is_counted and is_used) or ("just_played" in clause and found is not deeds.allowed):
        raise CannotStage("There is no telling how that bears on it.")
    return found


def _negated(test: Test, trace: Trace) -> Seen:
    found = test(trace)
    if not found.opposite:
        raise CannotStage("We have no words for the opposite.")
    return replace(found, is_negated=True, question=found.opposite)


def _denied(test: Test, trace: Trace) -> Seen:
    """As in "..., so that they do not draw"."""
    found = test(trace)
    holds = None if found.holds is None else not found.holds
    return replace(found, holds=holds, question=f"Is the answer to this then no: {found.question}")
