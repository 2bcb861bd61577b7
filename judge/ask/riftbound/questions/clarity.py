"""The questions that can be read in more than one way, and so are not played."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking import things_in

MOST_ASKED = 2


def is_clear(told: Sequence[Features], asked: Sequence[Features], *, has_gaps: bool) -> bool:
    """With `has_gaps`, some of its words were passed over."""
    if not asked or "asks" not in asked[0] or len(asked) > MOST_ASKED:
        return False
    question, first, last = asked[0], told[0] if told else {}, told[-1] if told else {}
    verb, pairs = question.get("verb"), pairwise([{}, *told, *asked])
    doubts = (
        "ambiguous" in question,
        not (verb or question["asks"] == "what"),
        not (told or any(things_in(question)) or "during" in question),
        # "I Gust it so I can attack" tells of a plan, which may not have worked.
        any("able" in one for one in told),
        any("listed" in one and before.get("verb") != "have" for before, one in pairs),
        # In "before I draw and channel" the last verb may go with either part.
        asked[1:] and (verb == "order" or "racing" in question),
        # "Does it trigger when the spell goes on the chain?" asks about the moment.
        verb == "trigger" and "aside" in last and last["verb"] in ("pending", "resolve"),
        verb == "trigger" and last.get("verb") == "resolve" and "response" in last,
        # One hit changes a unit in several ways, so hits cannot be counted.
        verb == "affect" and "times" in question,
        # What is responded to may be in the words that were passed over.
        has_gaps and "response" in first and "response_to" not in first,
    )
    return not any(doubts)
