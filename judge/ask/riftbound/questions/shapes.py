"""The shapes of question. Each stages what is asked, and gives a test of the play's record."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import comparing, entries, outcomes, states
from judge.ask.riftbound.questions.records.seen import Seen, Test
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.cast import is_spell
from judge.ask.riftbound.questions.stories.effects import CAUSES, both
from judge.ask.riftbound.questions.stories.story import TELLINGS, Story
from judge.ask.riftbound.questions.stories.using import STANDING
from judge.ask.riftbound.staging import CannotStage, Piece, UseKind, other
from judge.ask.situations import Trace
from judge.ask.varying import Way
from judge.games.riftbound.language.terms import KeywordName

TIMES = ("response", "during", "turn", "later", "after_combat", "next_turn", "same_turn")
DEEDS = ("use", "hide", "equip", "attack", "move")
OF_PLAYING = ("accelerate", "ambush", "quick_draw", "repeat")
# What a unit's own trigger may give it, whatever else was played on it.
OWN_GAINS = ("pump", "buff", "ready")


def shape(story: Story, clause: Features) -> Test:
    if "denied" in clause:
        raise CannotStage("A yes to a negative question would be unclear.")
    clause = story.seated(clause)
    story.player = clause.get("who", story.player).replace("anybody", story.player)
    test = _shape_of(clause)(story, clause)
    if "racing" in clause:
        test = partial(comparing.in_time, test=test, moment=_moment(story, clause["racing"]))
    if "still" in clause and clause["asks"] == "does" and "prevents" not in clause:
        test = partial(_after_all, test=test, story=story)
    return partial(_negated, test) if "negated" in clause else test


def _after_all(trace: Trace, test: Test, story: Story) -> Seen:
    """What does not "still" happen would have, but for some card. Or else we staged it wrongly."""
    seen = test(trace)
    cards = (one for one in (*reversed(story.acted), *story.cast.mentioned) if one.card)
    if seen.holds is False and not any(comparing.would_hold(trace, test, one) for one in cards):
        raise CannotStage("It would not happen anyway.")
    return seen


def _shape_of(clause: Features) -> Callable[[Story, Features], Test]:
    verb = clause.get("verb", "")
    if "prevents" in clause:
        return _prevents
    if verb == "role":
        return _role
    if clause["asks"] == "what":
        return _what
    if "counts" in clause:
        return _counts
    is_deed = verb in DEEDS and "by" not in clause and "pushed" not in clause
    if is_deed and (clause["asks"] == "can" or "same_player" in clause):
        return _allowed
    return SHAPES.get(verb, _happens)


def _negated(test: Test, trace: Trace) -> Seen:
    seen = test(trace)
    if not seen.opposite:
        raise CannotStage("We have no words for the opposite.")
    return replace(seen, is_negated=True, question=seen.opposite)


def _need_moves(story: Story) -> None:
    if not story.scene.moves:
        raise CannotStage("Nothing has happened.")


def _need(piece: Piece | None) -> Piece:
    if piece is None:
        raise CannotStage("It is not clear what is meant.")
    return piece


def _allowed(story: Story, clause: Features) -> Test:
    """Can a player do it?"""
    names = clause.get("card", {}).get("cards", ())
    if "response" not in clause and any(abilities.plays_itself(story.cast.card(n)) for n in names):
        raise CannotStage("It is played by an ability of its own.")
    if clause.get("how") == "play" and any(story.cast.card(one).is_token for one in names):
        raise CannotStage("Only an effect plays a token.")
    is_fast = "reaction" in clause.get("card", {}).get("traits", ())
    if is_fast and "still" in clause and story.scene.moves and clause.keys().isdisjoint(TIMES):
        times = {"it is in response": {"response": True}, "it is afterwards": {}}
        clause = {**clause, **story.variant.pick(Way.ALL, times, "when it is played")}
    is_vague = clause["verb"] in ("move", "attack") and clause.keys().isdisjoint(("object", "gank"))
    if is_vague and story.cast.mentioned and not story.latest_unit(story.player):
        raise CannotStage("It is not clear what would move.")
    TELLINGS[clause["verb"]](story, clause)
    if story.lacking and any(map(abilities.has_options, story.acted.values())):
        return partial(outcomes.possible, said=clause)
    said = {*clause, *clause.get("card", ())}
    said |= {"response"} if "as" in clause else set()
    said |= {"lacking"} if story.lacking else set()
    return partial(outcomes.allowed, said=said, is_told=len(story.scene.moves) > 1)


def _happens(story: Story, clause: Features) -> Test:
    """Is it killed, does it draw, is it still ready?"""
    verb = clause["verb"]
    if "by" in clause:
        by, target = story.by(clause)
        is_new = target and not target.card and "fresh" in clause.get("object", ())
        if is_new and story.aims.get(by) and target not in story.aims[by]:
            raise CannotStage("It is not clear whether that is the same unit.")
        if by is target and clause["asks"] == "can" and "to" in clause:
            raise CannotStage("It has no say in where it is played.")
        if by.card and by not in story.acted and verb not in ("damage", "kill", *states.TESTS):
            return _differs(story, clause, by, target)
        if (
            target
            and by in story.acted
            and target not in (by, *story.aims[by])
            and target.at != "made"
        ):
            raise CannotStage(f"{by.label} has nothing to do with it.")
        return _observed(story, clause, by, target)
    mentioned = (one for one in story.cast.mentioned if one.seat == clause.get("who"))
    has_means = any(abilities.can(one, verb) for one in mentioned)
    if clause["asks"] == "can" and "who" in clause and verb in CAUSES:
        if has_means:
            raise CannotStage("One of their own cards is meant, and no plain one will do.")
        story.cause(clause)
        return partial(outcomes.possible, said=clause)
    target = story.object_of(clause, "AB", Way.ANY if clause["asks"] == "can" else Way.FIRST)
    _situate(story, clause, target)
    if "entering" in clause and target and not story.scene.moves:
        with story.telling():
            story.act(target, story.use_of(target, {"how": "play"}), [], {})
    _need_moves(story)
    return _observed(story, clause, _likely_doer(story, clause, target), target)


def _situate(story: Story, clause: Features, piece: Piece | None) -> None:
    """What is asked may be all that is told of a combat or of a new turn."""
    if not story.scene.moves or "phase" in clause or "next_turn" in clause:
        with story.telling():
            story.situate(clause, [piece] if piece else [])


def _role(story: Story, clause: Features) -> Test:
    def test(trace: Trace) -> Seen:
        if len(entries.of(trace, entries.SIGNS["combat"])) != 1:
            raise CannotStage("It is not clear which combat is meant.")
        return outcomes.happened(trace, {"verb": clause["role"]}, None, None, clause["who"], ())

    return test


def _observed(story: Story, clause: Features, by: Piece | None, target: Piece | None) -> Test:
    verb = clause["verb"]
    if verb in states.TESTS:
        return partial(
            states.TESTS[verb], clause=clause, piece=_need(target or story.latest_unit())
        )
    if verb not in entries.SIGNS:
        raise CannotStage("There is no telling whether that happens.")
    is_doomed = target and any(
        KeywordName.TEMPORARY in vars(word).values()
        for one in story.cast.mentioned
        for word in (one.card.words() if one.card else ())
    )
    if verb in ("kill", "survive") and is_doomed and not story.scene.first_turn != story.scene.turn:
        raise CannotStage("It may be Temporary that is meant, which acts in a later turn.")
    if verb == "kill" and target and target.statuses.get("facedown") and target not in story.acted:
        raise CannotStage("A facedown card goes to the trash without dying.")
    actor = by or target
    who = clause.get("who", actor.seat if actor else story.player)
    helpers = [one for one in story.acted if one not in story.cast.mentioned]
    is_scoring = any(one.points for one in story.scene.players.values())
    if verb == "win" and (not is_scoring or story.scene.controlled - {story.cast.last_battlefield}):
        raise CannotStage("It turns on what has been scored this turn.")
    if "from" in clause and verb in entries.OF_PLAYERS:
        raise CannotStage("It is not clear what it would come from.")
    clause = story.located(clause, target)
    test = partial(outcomes.happened, clause=clause, target=target, by=by, who=who, helpers=helpers)
    if verb == "pump" and target and not by:
        return partial(comparing.grew, clause=clause, piece=target, test=test)
    return test


def _likely_doer(story: Story, clause: Features, target: Piece | None) -> Piece | None:
    """To ask whether something still happens is to ask about the card that was going to do it."""
    verb, named = clause["verb"], story.cast.mentioned
    if (
        verb == "score"
        and "amount" not in clause
        and (scorers := [one for one in named if abilities.can(one, verb)])
    ):
        return scorers[0]
    if "still" not in clause or (target and verb in OWN_GAINS and abilities.can(target, verb)):
        return None
    able = [
        piece
        for piece, use in story.acted.items()
        if piece in named
        and piece is not target
        and (target is None or target in story.aims[piece])
        and (verb == "affect" or abilities.does(use, verb))
    ]
    return able[0] if able and not (able[1:] and verb in entries.OF_PLAYERS) else None


def _differs(story: Story, clause: Features, by: Piece, target: Piece | None) -> Test:
    """What a card does that only stands there shows in how the play differs without its text."""
    if clause["verb"] != "affect":
        _need_moves(story)
        if not abilities.has(by, "when"):
            raise CannotStage("There is no telling whether that happens.")
        return _observed(story, clause, by, target)
    if target and target not in story.acted:
        thing = {**clause["object"], **({"how": "play"} if "costed" in clause else {})}
        if is_spell(target) or "part" in thing or "costed" in clause:
            story.act(target, story.use_of(target, thing), [], {})
    _need_moves(story)
    _count_runes(story, clause)
    return partial(comparing.matters, by=by, target=target)


def _count_runes(story: Story, clause: Features) -> None:
    for seat in story.scene.players if "costed" in clause else ():
        story.scene.count_runes(seat)


def _has_keyword(story: Story, clause: Features) -> Test:
    is_of_might = clause["keyword"] in ("assault", "shield")
    if is_of_might and clause.keys().isdisjoint(("negated", "by")):
        raise CannotStage("To get the keyword is not to get its Might.")
    if clause["keyword"] in OF_PLAYING:
        raise CannotStage("A card has that only as it is played.")
    if "by" in clause:
        unit = _need(story.by({**clause, "verb": "pump"})[1])
    else:
        unit = _need(story.object_of(clause, "AB"))
    if not story.scene.moves:
        story.play_idly(unit.seat)
    return partial(states.has_keyword, clause=clause, piece=unit)


def _optional(story: Story, clause: Features) -> Test:
    piece = story.on_chain({"part": "any", **clause["card"], "same": clause["card"]}, {})
    if piece not in story.acted or story.acted[piece].kind is not UseKind.TRIGGER:
        raise CannotStage("It has no trigger.")
    return partial(outcomes.optional, piece=piece, use=story.acted[piece])


def _triggers(story: Story, clause: Features) -> Test:
    piece = _need(story.object_of(clause, "A" if story.scene.moves else "AB", Way.ANY))
    if piece.card is None:
        raise CannotStage("A unit with no text has no trigger.")
    _situate(story, clause, piece)
    meant = abilities.meant(piece, {"part": "trigger", **clause["object"]})
    waiting = list(filter(abilities.is_trigger, meant))
    if not (waiting or (is_spell(piece) and abilities.has(piece, "when"))):
        return _works(story, clause)
    if is_spell(piece) and piece not in story.acted:
        with story.telling(), story.scene.earlier():
            story.act(piece, story.use_of(piece, {}), [], {})
    if "by" in clause:
        _set_off(story, clause, piece)
    _need_moves(story)
    if piece not in story.acted and waiting:
        story.stand(piece, use=waiting[0])
    return partial(outcomes.triggered, clause=clause, piece=piece, uses=waiting)


def _set_off(story: Story, clause: Features, waiting: Piece) -> None:
    """Use the card that may trigger another."""
    story.focus = clause["object"]
    piece = story.cast.piece(clause["by"], both(waiting.seat), Way.ANY)
    if piece not in story.acted and piece is not waiting:
        with story.telling():
            use = story.use_of(piece, clause["by"])
            use = story.use_of(piece, {"how": "play"}) if use and use.kind in STANDING else use
            story.act(piece, use, [], clause)


def _works(story: Story, clause: Features) -> Test:
    piece = _need(story.object_of(clause, "AB"))
    _need_moves(story)
    thing = clause["object"]
    use = story.acted.get(piece) if "part" not in thing or is_spell(piece) else None
    if (use := use or story.use_of(piece, thing, "work")) is None:
        raise CannotStage("A unit with no text does nothing.")
    if use.kind in STANDING:
        story.stand(piece, use=use)
        return partial(comparing.matters, by=piece, target=None)
    if use.kind is not UseKind.TRIGGER and piece not in story.acted:
        story.act(piece, use, [], clause)
    is_of_resolving = clause["verb"] == "resolve" or ("negated" in clause and "part" in thing)
    return partial(outcomes.worked, piece=piece, use=use, is_of_resolving=is_of_resolving)


def _counts(story: Story, clause: Features) -> Test:
    """Does what was done count as a move, a kill, a choice?"""
    if "for" in clause:
        if "when" not in clause["for"].get("traits", ("when",)):
            raise CannotStage("It has no trigger that could count it.")
        cause = {"by": clause["by"]} if "by" in clause else {}
        return _triggers(story, {"verb": "trigger", "object": clause["for"], **cause})
    if "by" not in clause:
        _need_moves(story)
        return _observed(story, clause, None, None)
    by = _active(story, clause)
    if clause["verb"] == "choose":
        return partial(outcomes.targeted, by=by, use=story.acted[by], of_units="of_units" in clause)
    if clause["verb"] not in entries.SIGNS:
        raise CannotStage("There is no telling.")
    return partial(outcomes.happened, clause=clause, target=None, by=by, who=None, helpers=())


def _active(story: Story, clause: Features) -> Piece:
    by, _ = story.by(clause)
    if by not in story.acted:
        raise CannotStage("It does nothing by itself.")
    return by


def _deflect(story: Story, clause: Features) -> Test:
    units = (one for one in story.cast.mentioned if one.holds_ground)
    guarded = next((one for one in units if one.has("deflect")), None)
    if "by" in clause:
        thing = clause.get("object", {"kind": "unit"})
        if "cards" not in thing and "same" not in thing and thing.get("kind") == "unit":
            thing = {"keyword": "deflect", "side": guarded.seat if guarded else "B", **thing}
        by = _active(story, {**clause, "verb": "affect", "object": thing})
    else:
        by = _need(next((one for one in reversed(story.acted) if story.aims[one]), None))
    if clause.get("who", by.seat) != by.seat:
        raise CannotStage("It is the other player's.")
    return partial(outcomes.deflected, by=by, use=story.acted[by], pieces=story.scene.pieces)


def _chain(story: Story, clause: Features) -> Test:
    """Does it use the chain? Whatever does can be responded to."""
    piece = story.on_chain(clause["card"], {})
    if story.acted.get(piece) is None or story.acted[piece].kind is UseKind.PLAY:
        raise CannotStage("A permanent uses the chain, but cannot be responded to.")
    return _allowed(story, {"verb": "use", "response": True, "asks": "can"})


def _prevents(story: Story, clause: Features) -> Test:
    """Does one card stop something? It does if that happens without the card, and not with it."""
    cast = story.cast
    thing = clause.get("card") or cast.thing_for(_need(next(reversed(story.acted), None)))
    blocked = {key: value for key, value in clause.items() if key not in ("card", "prevents")}
    if blocked["verb"] == "work":
        known = cast.known(thing)
        hindered = cast.piece(blocked["object"], other(known.seat) if known else "B")
        if hindered not in story.acted:
            story.focus = thing if cast.piece(thing, other(hindered.seat)).holds_ground else None
            with story.telling():
                story.act(hindered, story.use_of(hindered, blocked["object"]), [], {})
        test = _works(story, blocked)
    else:
        cast.piece(thing, "BA", Way.ANY)
        test = shape(story, {**blocked, "asks": "can" if blocked["verb"] in DEEDS else "does"})
    blocker = cast.piece(thing)
    if is_spell(blocker) and blocker not in story.acted:
        story.act(blocker, story.use_of(blocker, {}), [], {"response": True})
    return partial(comparing.prevented, test=test, blocker=blocker)


def _order(story: Story, clause: Features) -> Test:
    moments = [_moment(story, clause[key]) for key in ("first", "then")]
    _need_moves(story)
    if moments[0][1:] == moments[1][1:] and moments[0][0]["verb"] == moments[1][0]["verb"]:
        raise CannotStage("They are the same.")
    return partial(comparing.ordered, moments=moments, is_open=clause["asks"] == "which")


def _moment(story: Story, moment: Features) -> comparing.Moment:
    """What it names is set off, if the story has not done that."""
    with story.telling():
        if "by" in moment:
            by, target = story.by(moment)
            return moment, target, by
        piece = story.object_of(moment, "AB")
        is_an_item = moment["verb"] in ("resolve", "work", "trigger")
        if piece and piece.card and is_an_item and piece not in story.acted:
            story.act(piece, story.use_of(piece, moment["object"]), [], {})
    is_resolution = moment["verb"] == "work"
    return {**moment, "verb": "resolve"} if is_resolution else moment, piece, None


def _what(story: Story, clause: Features) -> Test:
    piece = story.object_of({"verb": "be", **clause}, "AB")
    if piece and "costed" in clause and piece not in story.acted:
        story.act(piece, story.use_of(piece, {"how": "play", **clause["object"]}), [], clause)
    _need_moves(story)
    _count_runes(story, clause)
    return partial(states.all_that_happened, piece=piece, verb=clause.get("verb"))


SHAPES: dict[str, Callable[[Story, Features], Test]] = {
    "chain": _chain,
    "deflect": _deflect,
    "has_keyword": _has_keyword,
    "optional": _optional,
    "order": _order,
    "resolve": _works,
    "trigger": _triggers,
    "work": _works,
}
