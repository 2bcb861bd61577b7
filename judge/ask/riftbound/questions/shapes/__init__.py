"""The shapes of question. Each stages what is asked, and gives a test of the play's record."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import (
    first_mention,
    has,
    is_gear,
    is_spell,
    is_unit,
    without,
)
from judge.ask.riftbound.questions.records import comparing, moments, seen
from judge.ask.riftbound.questions.records.seen import Seen, Test
from judge.ask.riftbound.questions.shapes import (
    comparisons,
    deeds,
    happenings,
    needs,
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
    if clause.get("by", {}).get("gist") == "save" and not story.scene.moves:
        clause = _after_a_save(story, clause)
    clause = _as_meant(story, clause)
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


def _as_meant(story: Story, clause: Features) -> Features:
    """What a verb means can turn on what has been staged."""
    verb, thing = clause.get("verb"), clause.get("object", {})
    piece, is_bare = story.cast.known(thing) if thing else None, "by" not in clause
    is_put = piece and "at" in clause and "back" not in clause and story.is_fetched(piece)
    if verb == "move" and (is_put or "maker" in first_mention(thing)):
        return {**clause, "verb": "fetch"}  # it is "put" where it is played
    if verb == "move" and is_bare and is_gear(thing) and story.latest_unit():
        return _of_worn_gear(story, clause)
    if verb == "empower" and "who" in clause and is_bare and has(thing, "empower_cost"):
        return {**without(clause, "object"), "verb": "use", "how": "empower", "card": thing}
    spell, bonus = (
        (clause.get("by_itself"), thing) if verb == "trigger" else (thing, clause.get("from"))
    )
    if spell and bonus and is_spell(spell) and has(bonus, "bonus_damage"):
        # "Does the spell get that card's bonus?"
        spell.setdefault("side", bonus.setdefault("side", spell.get("side", "A")))
        return {"asks": "does", "verb": "affect", "by": bonus, "object": spell}
    has_chosen = is_bare or ("target" in thing and story.cast.known(clause["by"]) in story.acted)
    if verb == "choose" and clause["asks"] == "can" and has_chosen and "other" in thing:
        story.cast.alias(thing, needs.piece(next(iter(story.cast.targets), None)))
        return {**clause, "verb": "retarget"}
    return clause


def _of_worn_gear(story: Story, clause: Features) -> Features:
    """Gear that "goes back" when a unit leaves was worn by it, and is recalled."""
    thing = clause["object"]
    if "cards" not in thing and not story.cast.known(thing):
        thing.setdefault("wearer", story.cast.thing_for(needs.piece(story.latest_unit())))
    is_home = clause.get("to", {}).get("area") == "base" and clause["asks"] == "does"
    has_moved = any(one.get("verb") == "move" for one in story.clauses if "asked" not in one)
    return {**clause, "verb": "recall"} if is_home and not has_moved else clause


def _after_a_save(story: Story, clause: Features) -> Features:
    """To ask what a card's save does is to say that it saves a unit."""
    thing = clause.get("object", {})
    unit = thing if is_unit(thing) else {"kind": "unit"}
    if "wearer" not in thing and is_gear(thing):
        thing["wearer"] = unit
        story.cast.piece(thing, "A")
    with story.telling():
        story.effect({"verb": "save", "by": clause["by"], "object": unit})
    return without(clause, "by")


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
    others = map(story.cast.thing_for, twins)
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
