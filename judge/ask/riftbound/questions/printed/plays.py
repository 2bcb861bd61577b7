"""The cards and tokens that an effect plays."""

from __future__ import annotations

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject
from judge.games.riftbound.language.instructions.on_the_chain import Ignoring, Play, PlayToken


def _played(it: Subject) -> Play | None:
    plays = it.in_effect(Play)
    return plays[0] if len(plays) == 1 and not it.has("play_token") else None


@fact(
    "Must {owed} be paid for the card that {it} plays?",
    "Is the card that {it} plays free of {owed}?",
    of="play",
)
def owes(it: Subject) -> Fact | None:
    play, owed = _played(it), it.said["owed"]
    if play is None or play.for_ or (play.discount and owed != "Accelerate"):
        return None
    if play.ignoring is None:
        return yes("Its text ignores no cost.", "play.by-effect-as-usual")
    if play.ignoring is Ignoring.ALL_COSTS:
        return no("It ignores every cost, additional ones included.", "cost.any-and-all")
    if owed == "Accelerate":
        return yes("An additional cost is not ignored with the rest.", "cost.ignored-but-raised")
    if play.ignoring is Ignoring.COST:
        return no("It ignores both the Energy and the Power.", "cost.ignored", is_firm=False)
    why = f"It ignores only the {play.ignoring.title()} cost."
    is_owed = play.ignoring not in owed.lower()
    return None if owed == "the_cost" else Fact(is_owed, why, "cost.partly-ignored")


@fact("Can Accelerate be paid for a unit that {it} plays?", of="play")
def accelerates(_: Subject) -> Fact:
    return yes("If the unit has Accelerate, that is offered as usual.", "play.by-effect-as-usual")


@fact("Does the play effect trigger, of a unit that {it} plays?", of="play")
def plays_as_usual(_: Subject) -> Fact:
    return yes("The unit is played, through the usual steps.", "play.by-effect-as-usual")


@fact("Does a unit that {it} plays enter {state}?", of="play/play_token")
def enters(it: Subject) -> Fact | None:
    """Gold is a gear, and enters ready unless it is told not to."""
    tokens = {
        one.ready or (one.play_token in ("Gold", "Bomb") and not one.exhausted)
        for one in it.in_effect(PlayToken)
    }
    states = tokens | ({False} if it.has("play") else set())
    if len(states) > 1 or it.has("ready"):
        return None
    state = "ready" if states.pop() else "exhausted"
    why = f"It enters {state}, unless something else says otherwise."
    return Fact(state == it.said["state"], why, "unit.enters-exhausted")


@fact("Does a token come back after {it}?", of="banish")
def token_returns(it: Subject) -> Fact | None:
    why = "A token stops existing as soon as it leaves the board."
    return no(why, "token.ceases-to-exist") if it.has("play") else None


@fact("Does the copy that {it} makes get the original's {kept}?", of="become_copy/copy_as_attached")
def copies(_: Subject) -> Fact:
    return no("A copy takes only what is printed.", "glossary.copy")
