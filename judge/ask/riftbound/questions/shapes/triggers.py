"""Questions about an ability: does it trigger, does it work, must it be used?"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import without
from judge.ask.riftbound.questions.records import claims, comparing, entries, outcomes
from judge.ask.riftbound.questions.records.seen import Seen, Test
from judge.ask.riftbound.questions.shapes import needs
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.acting import STANDING
from judge.ask.riftbound.questions.stories.cast import MADE
from judge.ask.riftbound.questions.stories.matching import is_spell, is_unit
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, Job, Piece, Use, UseKind, helper, other
from judge.ask.situations import Trace
from judge.ask.varying import Way
from judge.games.riftbound.model.events import E
from judge.games.riftbound.queries.occasions import OCCASIONS as AWAITED

# The occasions that come of a combat, which a question may be all that tells of.
FOUGHT = ("attack", "defend", "move", "showdown", "win_combat", "conquer", "hold")
# The occasions that a card brings about only if it is put to the right piece.
STEERED = ("move", "discard")
OCCASIONS = {
    **{
        verb: verb for verb in ("choose", "move", "attack", "conquer", "discard", "recycle", "draw")
    },
    "damage": "take_damage",
    "play": "play",
}


def triggers(story: Story, clause: Features) -> Test:
    piece = needs.piece(story.object_of(clause, "A" if story.scene.moves else "AB", Way.ANY))
    if piece.card is None:
        raise CannotStage("A unit with no text has no trigger.")
    meant = abilities.meant(piece, {"part": "trigger", **clause["object"]})
    waiting = list(filter(abilities.is_trigger, meant))
    if not (waiting or (is_spell(piece) and abilities.has(piece, "when"))):
        if is_spell(piece) and piece not in story.acted and "still" not in clause:
            raise CannotStage("It may be what the spell triggers that is meant.")
        return works(story, clause)
    if "again" in clause and waiting[1:]:
        raise CannotStage("It is not clear which of its triggers is meant.")
    if "on" in clause and "by" not in clause and not story.cast.known(clause["on"]):
        clause = {**without(clause, "on"), "by": clause["on"]}
    is_to_come = abilities.has_legion(piece) and not (piece.at or piece in story.acted)
    if is_to_come and story.scene.moves and waiting and "by" not in clause:
        with story.telling():
            story.act(piece, waiting[0], [], {"later": True})
    if is_spell(piece) and piece not in story.acted:
        with story.telling(), story.scene.earlier():
            story.act(piece, story.use_of(piece, {}), [], {})
    if waiting and not story.scene.moves and _is_of_its_usual_occasion(story, clause, piece):
        with story.telling():
            story.act(piece, waiting[0], [], {})
    is_untold = not story.scene.moves and clause.keys().isdisjoint(("by", "phase"))
    if is_untold and set(piece.card.occasions).isdisjoint(FOUGHT):
        raise CannotStage("Nothing that it waits for is told of.")
    _give_an_occasion(story, clause, piece)
    cause = story.set_off(clause, piece) if "by" in clause else None
    needs.moves(story)
    if piece not in story.acted and waiting:
        story.stand(piece, use=waiting[0])
    if piece in story.cast.stand_ins:
        story.claims.append(lambda trace: entries.of(trace, list(E), piece))
    if cause and not is_spell(cause) and cause.card is None:
        story.claims.append(lambda trace: entries.of(trace, list(E), cause))
    clause = story.once_more(clause, piece, None)
    test = partial(outcomes.triggered, clause=clause, piece=piece, uses=waiting)
    test = partial(_unless_missed, test, piece, cause, story.cast.owned)
    return partial(_due_to, cause, test) if cause and is_spell(cause) else test


def _is_of_its_usual_occasion(story: Story, clause: Features, piece: Piece) -> bool:
    """Whether all that is told is its own state, or another card that may bear on it."""
    is_disabled = not story.cast.said[piece].isdisjoint(("stunned", "exhausted"))
    is_beside = story.had and ("times" in clause or "occasion" in clause["object"])
    is_told = not clause.keys().isdisjoint(("by", "phase", "during", "turn", "at", "from"))
    return bool(is_disabled or (is_beside and piece not in story.had)) and not is_told


def _unless_missed(
    test: Test, piece: Piece, cause: Piece | None, owned: Collection[Piece], trace: Trace
) -> Seen:
    """Where what a trigger waits for nearly happens, it may be our staging that fell short."""
    assert piece.card
    awaited = piece.card.occasions
    near = [one for one in entries.entries(trace) if AWAITED.get(one.event.what) in awaited]
    deeds = (one for one in near if one.event.what is not E.UNIT_DIED)
    theirs = [one for one in deeds if str(one.event.player) == other(piece.seat)]
    guessed = [one for one in (piece, cause) if one and one not in owned and piece not in owned]
    is_of_a_side = any(one.is_about(it) for one in theirs for it in guessed)
    could = cause and any(abilities.can(cause, verb) for verb in STEERED if verb in awaited)
    has_missed = could and not any(one.is_about(piece) for one in near)
    if cause and "deathknell" in awaited and abilities.can(cause, "kill"):
        has_missed = has_missed or not claims.is_acted_on(piece, cause, trace)
    is_bystander = cause and cause.at == MADE and "play" not in awaited
    return replace(test(trace), is_explained=not (is_of_a_side or has_missed or is_bystander))


def _give_an_occasion(story: Story, clause: Features, piece: Piece) -> None:
    """To ask whether a unit triggers at an open battlefield is to say that it moves there."""
    said = (
        {"area": "battlefield", "open": True}
        if clause.get("during") == "noncombat"
        else clause.get("at", {})
    )
    if clause.get("phase") == "beginning" and piece.card and "ready" in piece.card.occasions:
        unit = piece if is_unit(piece) else story.scene.unit(piece.seat)
        unit.statuses.setdefault("exhausted", True)
    if "open" in said and is_unit(piece) and not story.scene.moves:
        with story.telling():
            story.move({"verb": "move", "object": story.cast.thing_for(piece), "to": said})
    elif "by" not in clause or "phase" in clause:
        needs.setting(story, clause, piece)


def _due_to(cause: Piece, test: Test, trace: Trace) -> Seen:
    seen = test(trace)
    if seen.holds and comparing.would_hold(trace, test, cause):
        raise CannotStage("It triggers for something else.")
    return seen


def goes_on_the_chain(story: Story, clause: Features) -> Test:
    piece = needs.piece(story.object_of(clause, "AB"))
    if is_spell(piece) or not abilities.has(piece, "when"):
        raise CannotStage("It has no trigger.")
    return triggers(story, {**clause, "verb": "trigger"})


def counts_for(story: Story, clause: Features) -> Test:
    if "when" not in clause["for"].get("traits", ("when",)):
        raise CannotStage("It has no trigger that could count it.")
    thing = clause["for"]
    if occasion := OCCASIONS.get(clause["verb"]):
        thing.setdefault("occasion", occasion)
    cause = clause.get("by")
    if cause and "maker" in cause:
        story.cast.piece(cause)
        cause = None
    return triggers(story, {"verb": "trigger", "object": thing} | ({"by": cause} if cause else {}))


def legion(story: Story, clause: Features) -> Test:
    """It is on if a unit that is played next gets its Legion ability."""
    if "by" in clause:
        story.make_token(clause["by"], "A")
        by = story.cast.piece(clause["by"], "A")
        if by.at == MADE or (abilities.has_legion(by) and story.scene.moves):
            story.stood.add(by)
        elif by not in story.acted:
            with story.telling():
                story.act(by, story.use_of(by, {"how": "play", **clause["by"]}, "token"), [], {})
    needs.moves(story)
    story.settle()
    seat = story.scene.turn or "A"
    if (
        clause.get("who", seat) != seat
        or next(iter(story.acted), Piece(seat, None, "")).seat != seat
    ):
        raise CannotStage("It is not clear whose Legion is meant.")
    unit = helper(story.scene, Job.LEGION, seat, "hand")
    story.scene.do(f"{seat} plays {unit.label}")
    story.cast.assumed.append(f"{unit.label} stands for a card with Legion.")
    return partial(outcomes.triggered, clause={"verb": "trigger"}, piece=unit, uses=())


def works(story: Story, clause: Features) -> Test:
    piece, thing = needs.piece(story.object_of(clause, "AB")), clause["object"]
    if piece in story.cast.twins or "times" in clause:
        raise CannotStage("There is no telling how many of them work.")
    needs.setting(story, clause, piece)
    needs.moves(story)
    use = story.acted.get(piece) if "part" not in thing or is_spell(piece) else None
    if (use := use or story.use_of(piece, thing, "work")) is None:
        raise CannotStage("A unit with no text does nothing.")
    if use.kind in STANDING:
        story.stand(piece, use=use)
        return partial(comparing.matters, by=piece, target=None)
    if use.kind is not UseKind.TRIGGER and piece not in story.acted:
        story.act(piece, use, [], clause)
    is_an_ability = "negated" in clause and use.kind is UseKind.TRIGGER
    is_of_resolving = clause["verb"] == "resolve" or is_an_ability
    return partial(outcomes.worked, piece=piece, use=use, is_of_resolving=is_of_resolving)


def can_be_used(story: Story, piece: Piece, use: Use, *, has_occasion: bool) -> Test:
    """Nobody uses a trigger, so to ask that is to ask whether it triggers, and has its effect."""
    if not (has_occasion or story.lacking):
        raise CannotStage("It is not clear what would set it off.")

    def test(trace: Trace) -> Seen:
        seen = outcomes.triggered(trace, {"verb": "trigger"}, piece, [use])
        if story.lacking and entries.signs(trace, {"verb": "trigger"}, piece):
            return outcomes.worked(trace, piece, use)
        return replace(seen, is_explained=False)

    return test


def is_optional(story: Story, clause: Features) -> Test:
    piece = story.on_chain({"part": "any", **clause["card"], "same": clause["card"]}, {})
    if piece not in story.acted or story.acted[piece].kind is not UseKind.TRIGGER:
        raise CannotStage("It has no trigger.")
    return partial(outcomes.optional, piece=piece, use=story.acted[piece])


def orders(story: Story, clause: Features) -> Test:
    needs.moves(story)
    return partial(outcomes.orders, who=clause["who"])
