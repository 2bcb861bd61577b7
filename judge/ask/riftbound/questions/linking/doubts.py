"""What was read and has no form that is staged. It is dropped only where it cannot matter."""

from __future__ import annotations

from collections.abc import Sequence

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import HARMS, KEYS
from judge.ask.riftbound.questions.linking.things import (
    Said,
    are_one,
    first_mention,
    has,
    is_spell,
    is_unit,
    roles,
    things_in,
)

# What should by now have been given a part in the story.
UNPLACED = ("reaching", "on_play", "spends", "worn", "one", "lost")
# What only the linking goes by.
OF_LINKING = (
    *("unanswered", "unprompted", "passed", "final", "losing", "last_thing", "subjectless"),
    *("free", "by_combat", "just_as", "begins", "drawn", "on_own", "fails", "gender", "any_one"),
    *("answered", "stolen", "along", "textless", "by_text", "instead", "owing", "stays"),
    *("ones_own", "personal_owner", "aimless", "total", "returning", "friendly"),
    *("made_so", "ranged", "tribe", "both", "vaguely", "meanwhile", "main", "unfought"),
)
GAINS = ("pump", "buff", "ready")
OF_PLAYERS = ("draw", "channel", "token", "xp")
IN_COMBAT = ("attacking", "defending")
OF_COMBAT = ("when_attack", "when_defend")
# A story has each of these only once, however often it is said to be done.
DONE_ONCE = ("use", "attack", "defend", "move", "conquer")
ROLES = ("attacker", "defender")
OTHER_TIMES = ("turn", "phase", "end_turn")


def mark(clauses: Sequence[Said]) -> None:
    """A question is `ambiguous` if a play of its clauses might answer another."""
    told = [one for one in clauses if "asked" not in one]
    question = next((one for one in clauses if "asked" in one), None)
    if question is not None and (
        _is_in_doubt(told, question, clauses) or _may_mean_more(told, question, clauses)
    ):
        question["ambiguous"] = True
    things = [thing for one in clauses for _, _, thing in roles(one)]
    for said in (*clauses, *things, *(moment for one in clauses for moment in _moments(one))):
        for key in OF_LINKING:
            said.pop(key, None)


def _moments(clause: Said) -> list[Said]:
    return [one for one in clause.values() if isinstance(one, dict) and "verb" in one]


def _is_in_doubt(told: Sequence[Said], question: Features, clauses: Sequence[Said]) -> bool:
    said = {word for one in clauses for word in (*one, one.get("verb"))}
    things = [thing for one in clauses for thing in things_in(one)]
    last, verb, is_can = told[-1] if told else {}, question.get("verb"), question["asks"] == "can"
    is_then = "aside" in last and "opens" not in last
    doubts = (
        not said.isdisjoint(UNPLACED),
        any("ambiguous" in one for one in (*clauses, *things)),
        any("passive" in one and "option" in one for one in clauses),
        # What is not on the chain cannot be answered, though what led to it can.
        "response" in question and last.get("verb") in ("save", "hide") and "answered" in last,
        any(one.get("verb") == "control" and "at" not in one for one in told),
        # Only whoever has just acted has priority before the other player.
        "unanswered" in question and question.get("who", "A") != last.get("who", "A"),
        # With nothing on the chain there may still be a showdown, or a trigger to come.
        "unprompted" in said and ("response" in question or not said.isdisjoint(OTHER_TIMES)),
        "unprompted" in said and any(one.get("job") == "counter" for one in things),
        "end_turn" in said and "first" in question and is_can,
        # Once both have passed, it may be an item that resolves or the showdown that ends.
        "passed" in said and is_can,
        # We pay whatever is owed, and try one card for all.
        "free" in question and verb in ("use", "choose", "equip", "hide", "affect"),
        verb in ("be", "lose_control") and "by" in question and "entering" not in question,
        # "Do I still get to play a unit?" is of the one that a card would play.
        verb == "use" and "still" in question and _is_any_unit(question) and _is_fetching(told),
        is_can and any("any_one" in one for one in things_in(question)),
        "textless" in question,
        "later" in question and (verb == "counter" or has(question.get("card", {}), "counter")),
        # A spell that is only said to be countered may have been aimed at anything.
        last.get("verb") == "counter" and verb in GAINS and _is_by_that(question, last),
        verb == "attack" and "against" in question and not is_unit(question["against"]),
        verb == "move" and "plural" in question.get("object", ()) and "also" not in question,
        "by_combat" in question and verb == "use",
        # "Do I discard as I play it?" and "... after it has resolved?" ask about the moment.
        is_then and not is_can and not last.keys().isdisjoint(("just_as", "begins")),
        is_then and "earlier" in last and are_one(_doer(last), question.get("by", {})),
        # A play does not show whose hand, trash or base it is.
        any(has(one, "take_control") or "stolen" in one for one in things) and "going" in question,
    )
    return any(doubts)


def _may_mean_more(told: Sequence[Said], question: Features, clauses: Sequence[Said]) -> bool:
    """Whether some words may go with another verb or card than the one that they were given."""
    things = [thing for one in clauses for thing in things_in(one)]
    verb, by, asked = question.get("verb", ""), question.get("by", {}), clauses[len(told) :]
    last = told[-1] if told else {}
    others = [one for one in things if not are_one(one, by)]
    doubts = (
        # "Its draw" and "does it still stun" are of a card that has that in its text.
        any("by_text" in one and not _can(one.get("by", {}), one["verb"]) for one in clauses),
        "purpose" in question and verb in OF_PLAYERS and any(_can(one, verb) for one in others),
        "instead" in question,
        # To move "without a showdown" is to start none.
        "unfought" in question and verb == "move",
        any(
            "leads" in one and one.get("object", {}).keys() & {"same", "part"} == {"same"}
            for one in told
        ),
        any("passive" in one and one.get("object") == {"it": True} for one in told),
        # "Does it stop my unit from using that?" is not of whether the unit works.
        "prevents" in question and verb == "work" and "aside" in last and "by_itself" in last,
        question["asks"] == "does" and any("purpose" in one and "response" in one for one in asked),
        "main" in question and any(one.keys() & IN_COMBAT for one in things),
        verb == "has_keyword" and question["keyword"] == "legion",
        any("instead" in one and "by" in one and not has(one["by"], "saves") for one in told),
        "total" in question and bool(by),
        # For an attack trigger, "before combat" is before its damage.
        "vaguely" in question.get("then", ()) and any(has(one, *OF_COMBAT) for one in things),
        verb == "hide" and "other" in question.get("card", ()) and not told,
        # "Does its ability happen if it is saved?" may be of what sets it off.
        verb == "work" and "happens" in question and last.get("verb") == "save",
        # A "small poro" may be meant as a name.
        any("tribe" in one and one.keys() & {"small", "big", "mighty"} for one in things),
        # A combat that has begun "still happens" only if it comes to damage.
        verb == "combat" and "still" in question and any(one.keys() & IN_COMBAT for one in things),
        # A unit that is "too big" for damage is a legal target that does not die.
        "ranged" in question and has(by, "deal", "trade_damage"),
        any("times" in one and one["verb"] in DONE_ONCE for one in told),
        # What a spell gives may kill at the start of a turn, when the spell is long gone.
        verb == "kill" and "phase" in question and is_spell(by),
        # "Does she stun if she leaves?" may be of a response, or of the leaving itself.
        "aimless" in question and "aside" in last and "response" not in last,
        # In "can I Sacrifice a unit from my hand", it may be the unit that is there.
        {"on", "from"} <= question.keys() and has(question.get("card", {}), "additional_cost"),
        # "Their unit" may be that of the attacker, whichever seat that is.
        question.get("who") in ROLES and any(one.get("side") == "B" for one in things),
        verb == "counter" and not by and "gist" in question.get("object", ()),
        "as_told" in question and not any(_has_keyword(one, "deflect") for one in things),
        any(
            "owing" in one and not any(_has_keyword(it, one["owing"]["keyword"]) for it in things)
            for one in clauses
        ),
        any(one.get("verb") == "kill" and "on" in one and "by" not in one for one in told),
        # "... after it attacks and still get the kill" goes on with the question.
        any({"still", "go_on"} <= one.keys() and "who" not in one for one in told[-1:]),
        # In "can I Stupefy and then Gust it", both may be aimed at it.
        asked[1:] and "on" in asked[1] and "on" not in question and _is_aimed(question),
        "aside" in last and last["verb"] == "resolve" and _is_the_source(last, question),
        "means" in last and verb in HARMS and not by and "prevents" not in question,
        any({"other", "target"} <= one.keys() for one in things) and by.keys() == {"same"},
    )
    return any(doubts)


def _can(thing: Features, verb: str) -> bool:
    return has(thing, *KEYS.get(verb, (verb,)))


def _has_keyword(thing: Features, keyword: str) -> bool:
    return has(thing, f"has_{keyword}") or thing.get("keyword") == keyword


def _is_aimed(clause: Features) -> bool:
    return is_spell(card := clause.get("card", {})) and has(card, "target")


def _is_the_source(resolving: Features, question: Features) -> bool:
    """As in "does it die when its trigger resolves", which asks about the moment."""
    is_done_to = question["asks"] == "does" and question.get("verb") in HARMS
    return is_done_to and are_one(_doer(resolving), question.get("object", {}))


def _is_by_that(question: Features, countering: Features) -> bool:
    spell = first_mention(countering.get("object", {}))
    return "on" not in spell and "cards" not in spell and are_one(spell, question.get("by", {}))


def _is_any_unit(clause: Features) -> bool:
    card = clause.get("card", {})
    return card.get("kind") == "unit" and "fresh" in card


def _is_fetching(told: Sequence[Said]) -> bool:
    return any(has(one.get("card") or one.get("by", {}), "play") for one in told)


def _doer(clause: Features) -> Features:
    found: Features = clause.get("object" if clause["verb"] == "resolve" else "by", {})
    return found
