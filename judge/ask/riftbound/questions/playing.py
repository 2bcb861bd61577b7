"""Playing a question that was understood: its story, then what it asks, in every variant."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from judge.ask.grammar import Features
from judge.ask.reading import Question
from judge.ask.riftbound.questions.clarity import is_clear
from judge.ask.riftbound.questions.heeding import is_heeded
from judge.ask.riftbound.questions.linking import linked, things_in
from judge.ask.riftbound.questions.linking.things import has
from judge.ask.riftbound.questions.records import claims, entries, seen
from judge.ask.riftbound.questions.records.seen import Seen
from judge.ask.riftbound.questions.shapes import shape
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import Act, CannotStage, Scene
from judge.ask.riftbound.staging.fitting import Reading, is_such_a_card
from judge.ask.riftbound.telling import Names, premise, wording
from judge.ask.situations import Trace, branches
from judge.ask.varying import Outcome, TooOpen, Variant, Way, vary
from judge.faults import quoted
from judge.library.timeline import InForce

# These can turn on how big a unit is that nobody gave a size.
OF_SIZE = ("kill", "survive", "conquer", "win_combat", "lose_control", "score", "recall")
SIZES = {"small": 1, "big": 12}
# With none of these, nothing says whether there is a combat.
OF_COMBAT = ("during", "role", "attacking", "defending", "phase", "lacking")
OF_A_SHOWDOWN = ("showdown_end", "focus")
MARCHING = ("attack", "defend", "conquer", "hold", "showdown", "lack")


def play(question: Question, setting: InForce) -> Outcome | None:
    if not question.asked or question.unread:
        return None
    clauses = linked(question.clauses, setting)
    told = [one for one in clauses if "asked" not in one]
    asked = [one for one in clauses if "asked" in one]
    if not is_clear(told, asked, has_gaps=bool(question.skipped)) or not is_heeded(told, asked):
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
    story.backdrop = _backdrop([*told, *asked], variant)
    is_can = asked[0]["asks"] == "can"
    try:
        for clause, story.coming in zip(told, [*told[1:], *asked], strict=False):
            story.tell(clause)
        concerns = _concerns(story, told, asked)
        story.coming, story.is_asking = {}, True
        tests = [shape(story, clause) for clause in asked]
        story.is_asking = False
        story.finish()
        if any(clause.get("verb") in OF_SIZE for clause in asked):
            is_any = is_can and "fresh" in asked[0].get("object", ())
            _vary_sizes(story, Way.ANY if is_any else Way.ALL)
        found = [(trace, seen.all_of(tests, trace)) for trace in _true_to(story, concerns)]
    except CannotStage:
        return None
    # That one way of doing several things failed does not show that there is none.
    if is_can and asked[1:] and not any(one.holds or trace.refusal for trace, one in found):
        return None
    return _outcome(story, found, is_can=is_can) if found else None


def _backdrop(clauses: Sequence[Features], variant: Variant) -> str | None:
    """Units of both sides are at one battlefield only in a combat, which may go unsaid."""
    parts = [part for one in clauses for part in (one, *things_in(one))]
    is_said = any(one.get("verb") in MARCHING or one.keys() & OF_COMBAT for one in parts)
    needs_company = any("hidden" in one or has(one, "together", "hidden") for one in parts)
    needs_company |= any(one.get("verb") in OF_A_SHOWDOWN for one in clauses)
    if is_said or not needs_company:
        return None
    return variant.pick(Way.FIRST, {"no combat": None, "A attacks": "A", "B attacks": "B"})


def _concerns(story: Story, told: Sequence[Features], asked: Sequence[Features]) -> set[str]:
    """What the asker has spoken of, for which a line of theirs may be refused."""
    attempts = [*(one for one in told if "attempted" in one), *asked]
    parts = (part for one in attempts for part in (one, one.get("card") or one.get("object", {})))
    said = {key for part in parts for key in part}
    if attempts[0].get("asks") == "does":
        said.discard("later")
    if any("exhausted" in one for one in story.cast.said.values()):
        said.add("exhausted")
    if has(attempts[0].get("card", {}), "counter") and not story.helpers:
        said |= {"response_to"} if story.scene.chain else set()
    if story.lacking:
        said.add("lacking")
    if attempts[0].get("asks", "can") == "can" and story.scene.moves and not story.backdrop:
        said.add("after_a_story")
    if any(one in story.acted for one in story.helpers):
        said -= {"after_a_story", "same_turn"}  # it was we who chose the turn and the moment
    return said


def _vary_sizes(story: Story, way: Way) -> None:
    pieces = story.scene.pieces
    unsized = [one for one in pieces if one.card is None and one.least < one.most]
    is_damaged = any(abilities.does(use, "damage") for use in story.acted.values())
    if is_damaged or (story.has_fought and not story.backdrop):
        for seat in dict.fromkeys(one.seat for one in unsized):
            sizes = {f"{seat}'s unit is {word}": size for word, size in SIZES.items()}
            size = story.variant.pick(way, sizes, "how much Might the units have")
            for piece in (one for one in unsized if one.seat == seat):
                piece.likely = size


def _true_to(story: Story, concerns: Collection[str]) -> list[Trace]:
    """The branches that bear a story out. The asker means every option to be taken up."""
    traces = [
        trace
        for trace in branches(story.scene.situation(), story.scene.setting) or ()
        if not trace.broken and all(claim(trace) for claim in story.claims)
    ]
    refusals = (one.refusal for one in traces if not claims.is_only_refused_for(concerns, one))
    if any(one and one.reason == "priority" for one in refusals):
        raise TooOpen  # they may mean in a turn of their own
    traces = [one for one in traces if claims.is_only_refused_for(concerns, one)]
    fewest = min(map(_declines, traces), default=0)
    return [trace for trace in traces if _declines(trace) == fewest]


def _declines(trace: Trace) -> int:
    """Not to pay for something is as much meant as to pay."""
    forks = (one for one in trace.decisions if one.fork and one.rule != "cost.optional")
    taken = (one.taken for one in forks if " pay " not in one.question or one.rule != "resolve.may")
    return sum("declines" in one or "nothing" in one for one in taken)


def _cause_of_refusal(story: Story, reason: str, trace: Trace) -> str | None:
    """What the refusal's own words leave unsaid."""
    game, piece = entries.before(trace, entries.ASKED)["game"], next(reversed(story.acted), None)
    if reason == "priority" and not game["chain"] and game["showdown"] in (None, "none"):
        return "With no chain and no showdown, only the turn player can act."
    if reason != "target":
        return None
    if story.misaimed:
        return _misfit(story, story.misaimed)
    is_facedown = piece and piece.statuses.get("facedown")
    if piece and is_facedown and any(one.now != piece.at for one in story.aims[piece]):
        return "From facedown, it can target only at its own battlefield."
    return None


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
    if trace.refusal and trace.refusal.reason == "target" and story.lacking:
        why = f"A target that it needs is not there. {seen.reads(next(reversed(story.acted)))}"
    elif trace.refusal and (cause := _cause_of_refusal(story, trace.refusal.reason, trace)):
        why += f" {Names(trace).say(cause)}"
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
        figure=first.why if first.holds is None else "",
        is_tentative=first.holds is False and not first.is_caused,
    )
