"""Playing a question that was understood: its story, then what it asks, in every variant."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from judge.ask.grammar import Features
from judge.ask.reading import Question
from judge.ask.riftbound.questions.linking import linked, things_in
from judge.ask.riftbound.questions.records import seen
from judge.ask.riftbound.questions.records.seen import Seen
from judge.ask.riftbound.questions.shapes import shape
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import Act, CannotStage, Scene
from judge.ask.riftbound.staging.fitting import Reading, is_such_a_card
from judge.ask.riftbound.telling import Names, premise, wording
from judge.ask.situations import Trace, branches
from judge.ask.varying import Outcome, Variant, Way, vary
from judge.faults import quoted
from judge.library.timeline import InForce

# These can turn on how big a unit is that nobody gave a size.
OF_SIZE = ("kill", "survive", "conquer", "win_combat", "lose_control", "score", "recall")
SIZES = {"small": 1, "big": 12}


def play(question: Question, setting: InForce) -> Outcome | None:
    if not question.asked or question.unread:
        return None
    clauses = linked(question.clauses, setting)
    if any("listed" in one and last.get("verb") != "have" for last, one in pairwise(clauses)):
        return None
    told = [one for one in clauses if "asked" not in one]
    asked = [one for one in clauses if "asked" in one]
    if "verb" not in asked[0] and asked[0]["asks"] != "what":
        return None
    if not told and not any(things_in(asked[0])) and "during" not in asked[0]:
        return None
    outcome = vary(partial(_variant, told, asked, setting))
    left_out = tuple(f"{quoted(words)} makes no difference." for words in question.skipped)
    return outcome and replace(outcome, assumed=(*outcome.assumed, *left_out))


def _variant(
    told: Sequence[Features], asked: Sequence[Features], setting: InForce, variant: Variant
) -> Outcome | None:
    story = Story(Scene(setting, keeps_turn=True), variant, [*told, *asked])
    things = (one[role] for one in asked for role in ("object", "by") if role in one)
    story.focus = next(things, None)
    try:
        for clause, story.coming in zip(told, [*told[1:], *asked], strict=False):
            story.tell(clause)
        story.coming, story.is_asking = {}, True
        tests = [shape(story, {"asks": "does", **clause}) for clause in asked]
        story.is_asking = False
        story.finish()
        if any(clause.get("verb") in OF_SIZE for clause in asked):
            is_any = asked[0]["asks"] == "can" and "fresh" in asked[0].get("object", ())
            _vary_sizes(story, Way.ANY if is_any else Way.ALL)
        found = [(trace, seen.all_of(tests, trace)) for trace in _true_to(story, setting)]
    except CannotStage:
        return None
    is_can = asked[0]["asks"] == "can"
    # That one way of doing several things failed does not show that there is none.
    if is_can and asked[1:] and not any(one.holds or trace.refusal for trace, one in found):
        return None
    return _outcome(story, found, is_can=is_can) if found else None


def _vary_sizes(story: Story, way: Way) -> None:
    pieces = story.scene.pieces
    unsized = [one for one in pieces if one.card is None and one.least < one.most]
    is_damaged = any(abilities.does(use, "damage") for use in story.acted.values())
    if is_damaged or any(one.marches for one in pieces):
        for seat in dict.fromkeys(one.seat for one in unsized):
            sizes = {f"{seat}'s unit is {word}": size for word, size in SIZES.items()}
            size = story.variant.pick(way, sizes, "how much Might the units have")
            for piece in (one for one in unsized if one.seat == seat):
                piece.likely = size


def _true_to(story: Story, setting: InForce) -> list[Trace]:
    """The branches that bear a story out. The asker means every option to be taken up."""
    traces = [
        trace
        for trace in branches(story.scene.situation(), setting) or ()
        if not trace.broken and all(claim(trace) for claim in story.claims)
    ]
    fewest = min(map(_declines, traces), default=0)
    return [trace for trace in traces if _declines(trace) == fewest]


def _declines(trace: Trace) -> int:
    taken = (one.taken for one in trace.decisions if one.fork)
    return sum("declines" in one or "nothing" in one for one in taken)


def _misfit(story: Story, act: Act) -> str:
    """Why something is not a legal target."""
    (aimed, slot), reading = act.misfits[0], Reading(story.scene, act.piece.seat, act.piece)
    why = f"It can target only {wording.described(act.use.card, slot.wanted)}"
    if aimed.card and not is_such_a_card(reading, aimed.card, slot.wanted):
        return f"{why}, and {aimed.label} {wording.printed(aimed.card, slot.wanted)}."
    return f"{why}."


def _outcome(story: Story, found: Sequence[tuple[Trace, Seen]], *, is_can: bool) -> Outcome:
    """A thing can be done if it is in any branch. Otherwise the branches must agree."""
    by_answer = {one.holds: (trace, one) for trace, one in reversed(found)}
    cases = [by_answer[True]] if is_can and True in by_answer else list(by_answer.values())
    trace, first = cases[0]
    why = " Or else: ".join(seen.explain(*case) for case in cases)
    if trace.refusal and trace.refusal.reason == "target" and story.misaimed:
        why += f" {Names(trace).say(_misfit(story, story.misaimed))}"
    is_settled = len(cases) == 1 and first.holds is not None
    return Outcome(
        holds=first.holds != first.is_negated if is_settled else None,
        question=premise(trace, Names(trace), first.question),
        why=why,
        rules=seen.rules(first),
        trace=trace,
        assumed=tuple(dict.fromkeys(story.cast.assumed)),
        depends_on="what is chosen along the way" if cases[1:] else None,
        is_negated=first.is_negated,
    )
