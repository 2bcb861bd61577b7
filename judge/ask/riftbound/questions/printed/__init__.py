"""Questions that one card's text and one rule settle, for any card.

grammar.txt reads the whole of a question, and names a `fact`. The modules beside this one have the
function of that name.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from judge.ask.answers import Basis, Finding
from judge.ask.grammar import Features, Parser
from judge.ask.reading import Question
from judge.ask.riftbound.questions.lexicon import card_named, reader
from judge.ask.riftbound.questions.printed import (  # noqa: F401 - each adds its facts to MATTERS
    abilities,
    cards,
    choices,
    costs,
    effects,
    moves,
    needs,
    plays,
    reach,
    targets,
    timing,
    triggers,
)
from judge.ask.riftbound.questions.printed.facts import MATTERS, Fact
from judge.ask.riftbound.questions.printed.subjects import Subject, subjects_of
from judge.ask.varying import with_yes_or_no
from judge.library.timeline import InForce
from judge.names import series

MOST_WORDS = 45
IGNORED = ("still", "anyway")
LEFT_OUT = "We left out the rest of the story. Only another card's text could change this."


def read_off(question: Question, setting: InForce) -> Finding | None:
    """A story is passed over only if it cannot be read, and names no other card."""
    named = set.intersection(*map(set, question.names)) if question.names else set()
    words = [word for word in question.words if word.text not in IGNORED]
    if not question.names or len(words) > MOST_WORDS:
        return None
    while words[-1].is_mark:
        words.pop()
    still = {"still": True} if any(word.text == "still" for word in question.words) else {}
    parser = Parser(reader(setting).grammar, words)
    for rule in ("printed", "printed-in-a-story") if named and question.polar else ("printed",):
        whole = (said for end, said in parser.matches(rule, 0) if end == len(words))
        readings = [
            {"cards": sorted(named) if "refers" in said else (), **said, **still} for said in whole
        ]
        if found := [one for said in readings if (one := _answered(said, setting))]:
            return found[0] if len({one.holds for one in found}) == 1 else None
    return None


def _answered(said: Features, setting: InForce) -> Finding | None:
    """Each namesake and each ability that the words could mean must give one answer."""
    matter, named = MATTERS[said["fact"]], (card_named(setting, one) for one in said["cards"])
    meant = [card for card in named if card.set not in setting.unreleased]
    if not all(card.supported for card in meant):
        return None
    subjects = [one for card in meant for one in subjects_of(card, said, matter.of, setting)]
    facts = [fact for one in subjects if (fact := matter.settle(one))]
    if len(facts) < len(subjects) or len({one.holds for one in facts}) != 1:
        return None
    if said.get("story") and not all(one.is_firm for one in facts):
        return None
    holds, is_opposite = None if "open" in said else facts[0].holds, "opposite" in said
    holds = holds if holds is None else holds != is_opposite
    asked = matter.open if holds is None else matter.opposite if is_opposite else matter.asks
    return Finding(
        holds=holds,
        understood=_filled(asked or matter.asks, said, subjects),
        answer=with_yes_or_no(holds, _reasons(subjects, facts)),
        basis=Basis.CARD,
        rules=tuple(dict.fromkeys(one.rule for one in facts if one.rule)),
        assumed=(LEFT_OUT,) if said.get("story") else (),
    )


def _filled(question: str, said: Features, subjects: Sequence[Subject]) -> str:
    """The values of features are words, with a _ for each space."""
    words = defaultdict(str, {key: str(value).replace("_", " ") for key, value in said.items()})
    words["might"] = words["might"] and f"{words['might']}-Might"
    words["used"] = "played" if "whole" in said else "used"
    words["keyword"] = words["keyword"].replace(" ", "-").title()
    text = " ".join(question.format_map(words | {"it": "{}"}).split()).replace(" ?", "?")
    names = series(dict.fromkeys(one.name for one in subjects), "or")
    how = f" (played {words['how']})" if "how" in said and "is_plain" not in said else ""
    return re.sub(r"\ba(?= [aeio8])", "an", text).format(names + how)


def _reasons(subjects: Sequence[Subject], facts: Sequence[Fact]) -> str:
    parts = (*(one.why for one in facts), *(one.quoted for one in subjects))
    return " ".join(filter(None, dict.fromkeys(parts)))
