"""What a story may claim of its play. A play that belies one claim is not of that story."""

from __future__ import annotations

from collections.abc import Collection

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.signs import HINDRANCES
from judge.ask.riftbound.staging import Piece
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.situations import Trace
from judge.games.riftbound.model.events import E
from judge.games.riftbound.queries.occasions import OCCASIONS

# What must have been said for a refusal's reason to be the asker's concern, not our staging's.
WHEN = ("response", "as", "turn", "during", "window", "later", "same_turn", "immediately")
CONCERNS = {
    "priority": WHEN,
    "timing": (*WHEN, "after_a_story"),
    "target": ("on", "aim", "object", "lacking", "response_to"),
    "place": ("to", "from", "at", "ambush", "gank", "hidden"),
    "cost": ("lacking", "exhausted", "times", "again", "just_played"),
    "choice": ("option",),
    "forbidden": ("verb",),
}
# A line is refused in these words because of where we put its targets.
OUR_PLACING = ("as a group", " cannot move ")


def is_only_refused_for(said: Collection[str], trace: Trace) -> bool:
    if (refusal := trace.refusal) is None:
        return True
    if "going" in said:
        return False  # "go" may not have meant a Standard Move
    is_concern = any(one in said for one in CONCERNS.get(refusal.reason, ()))
    is_ours = any(words in refusal.text for words in OUR_PLACING) and "team" not in refusal.rule
    return is_concern and not is_ours


def is_ever_at(piece: Piece, place: str, trace: Trace) -> bool:
    places = BATTLEFIELDS if place == "battlefield" else (place,)
    stays = (one.get(piece.label, {}).get("at") for one in entries.states(trace))
    visits = (one.location for one in entries.entries(trace) if one.is_about(piece))
    return any(one in places for one in (*stays, *visits))


def is_ever_alone(piece: Piece, trace: Trace) -> bool:
    for state in entries.states(trace):
        at = state.get(piece.label, {}).get("at")
        units = (one for one in state.values() if one.get("might") is not None)
        there = [one["controller"] for one in units if one["at"] == at and not one["facedown"]]
        if at in BATTLEFIELDS and there.count(piece.seat) == 1:
            return True
    return False


def is_nth(piece: Piece, nth: int, trace: Trace) -> bool:
    """Whether a card is that one among those that its player plays."""
    plays = [one for one in entries.of(trace, E.PLAY_BEGAN) if one.event.text[0] == piece.seat]
    cards = [one for one in plays if not one.event.objects[0].card.is_token]
    return any(one.is_about(piece) for one in cards[nth - 1 : nth])


def is_in_one_turn(is_held: bool, trace: Trace) -> bool:
    """A story with a hold starts as the turn before ends."""
    return len(entries.of(trace, E.TURN_BEGAN)) <= is_held


def is_timed_as(clause: Features, tag: str, trace: Trace) -> bool:
    game = entries.before(trace, tag)["game"]
    in_showdown = game["showdown"] not in (None, "none")
    # To ask whether one can respond to a deed is to ask whether it starts a chain.
    is_answered = "part" in clause.get("response_to", ()) or tag != entries.ASKED
    needs_a_chain = "response" in clause and is_answered
    return (
        clause.get("turn", game["turn"]) == game["turn"]
        and (bool(game["chain"]) or not needs_a_chain)
        and ("during" not in clause or in_showdown == (clause["during"] != "calm"))
    )


def dies(piece: Piece, trace: Trace) -> bool:
    return bool(entries.signs(trace, {"verb": "kill"}, piece, would=True))


def has_lost_its_target(targets: Collection[Piece], trace: Trace) -> bool:
    """Whether a line is refused because what it is aimed at has died."""
    is_refused = trace.refusal is not None and trace.refusal.reason == "target"
    return is_refused and any(dies(one, trace) for one in targets)


def is_not_in_vain(piece: Piece, trace: Trace) -> bool:
    """To ask whether a card can send a unit somewhere is to ask more than if it can be played."""
    stopped = (one for one in entries.of(trace, E.INSTRUCTION_NEGATED) if one.is_by(piece))
    return not any(" stops " in one.event.text for one in stopped)


def is_by_as_much(clause: Features, piece: Piece, by: Piece, trace: Trace) -> bool:
    """Unless something stops the card, it does as much as is told."""
    found = entries.signs(trace, clause, piece, by)
    return entries.is_as_much(found, clause) if found else bool(entries.of(trace, HINDRANCES))


def is_acted_on(piece: Piece, by: Piece, trace: Trace) -> bool:
    return any(one.is_about(piece) and one.is_by(by) for one in entries.entries(trace))


def sets_off_nothing(card: Piece, occasions: Collection[str], trace: Trace) -> bool:
    """Whether a card that we supplied triggers nothing just by being played, or by choosing."""
    for triggered in entries.of(trace, E.ABILITY_TRIGGERED):
        source = triggered.event.objects[0]
        awaited = set(source.card.occasions)
        causes = (one.event for one in entries.leading_up_to(trace, triggered))
        cause = next((one for one in causes if OCCASIONS[one.what] in awaited), None)
        if cause is None or OCCASIONS[cause.what] not in occasions:
            continue
        is_ours = entries.is_piece(cause.chooser or cause.objects[0], card)
        if is_ours and not entries.is_piece(source, card):
            return False
    return True
