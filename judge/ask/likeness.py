"""Whether a question is one that a ruling settles, by the ways in which that one is put.

A question that is only similar too often has the opposite answer. So it must say nothing that is
not said of the ruling's point, and ask all that one of its wordings asks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from judge.ask.reading import Question
from judge.ask.words import Vocabulary, Word
from judge.library.questions import Point, Wording
from judge.search.text.analysis import FILLER, term, terms

# What is asked ends at the first of these after its opening words.
CONDITIONS = frozenset("if when while after once since because though ? , .".split())  # noqa: SIM905
MODES = frozenset({"can", "must"})
# Nearly every question could have these, so they neither must be there nor count for much.
SLIGHT = (
    frozenset(
        map(term, ("unit", "card", "play", "battlefield", "opponent", "ability", "back", "board"))
    )
    | MODES
)
# One of these alone often turns an answer round.
DECISIVE = frozenset(
    terms(
        "not stop before after instead twice same other own only print original optional token "
        "attack defend alone counter hidden hand unopposed theirturn myturn teammate die survive"
    )
)
OF_SLIGHT, OF_A_CARD, OF_ASKING, OF_WORD_ORDER = 0.3, 1.5, 0.4, 0.2
MOST_COMPARED = 24
# What this share of a point's wordings say is what the point is about.
ESSENTIAL = 0.6
# How much more like the question a wording must be than any that has the other answer, for each
# number of differences that is borne.
LEADS = {0: 0.03, 1: 0.12}
LEAST_LIKENESS = 0.5


@dataclass(frozen=True)
class Gist:
    """What a question says and what it asks, as `ideas`: its words with synonyms made one."""

    ideas: frozenset[str]
    asked: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    names: frozenset[tuple[str, ...]]
    is_polar: bool

    @classmethod
    def of(cls, question: Question, ideas: Vocabulary) -> Gist:
        words, start = question.words, question.start or 0
        ends = (n for n, word in enumerate(words) if n > start + 1 and word.text in CONDITIONS)
        end = next(ends, len(words))
        parts = [ideas.plain(part) for part in (words[:start], words[start:end], words[end:])]
        said = [word for part in parts for word in part if not word.is_mark]
        offers_a_choice = any(word.text == "or" for word in words[start:])
        return cls(
            ideas=_terms(said),
            asked=_terms(parts[1]),
            pairs=frozenset(pairwise(map(_key, said))),
            names=frozenset(question.names),
            is_polar=question.polar and not offers_a_choice,
        )

    def has(self, cards: Sequence[str]) -> bool:
        """Whether it names any of some namesakes."""
        return any(card in others for others in self.names for card in cards)


def _key(word: Word) -> str:
    return word.cards["card"][0] if word.cards else term(word.text)


def _terms(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(term(word.text) for word in words if not (word.cards or word.is_mark))


def by_words(text: str, points: Sequence[Point]) -> list[tuple[Point, Wording]]:
    """Every wording, with first those that share the most words with a text."""
    typed = set(terms(text)) - FILLER
    every = [(point, wording) for point in points for wording in point.wordings]
    return sorted(every, key=lambda pair: -_overlap(typed, set(terms(pair[1].text)) - FILLER))


def same_question(
    text: str, question: Gist, points: Sequence[Point], read: Callable[[str], Gist]
) -> tuple[Point, Wording] | None:
    """`read` gives the gist of a wording, which takes a while, so few are read."""
    gist = cache(read)
    near = [
        one for one in by_words(text, points) if question.is_polar == (one[1].holds is not None)
    ]
    scores = {one: _likeness(question, gist(one.text)) for _, one in near[:MOST_COMPARED]}
    if not scores:
        return None
    point, best = max(near[:MOST_COMPARED], key=lambda pair: scores[pair[1]])
    rivals = (
        score
        for one, score in scores.items()
        if one.holds != best.holds or (one.holds is None and one not in point.wordings)
    )
    lead = scores[best] - max(rivals, default=0)
    needed = LEADS.get(_differences(question, best, point, gist))
    is_same = needed is not None and lead >= needed and scores[best] >= LEAST_LIKENESS
    return (point, best) if is_same else None


def _differences(
    question: Gist, wording: Wording, point: Point, gist: Callable[[str], Gist]
) -> int:
    """How many things one says that the other does not. What is decisive counts for two."""
    ours, all_ours = gist(wording.text), [gist(one.text) for one in point.wordings]
    alike = [gist(one.text) for one in point.wordings if one.holds == wording.holds]

    def is_essential(is_in: Callable[[Gist], bool]) -> bool:
        return sum(map(is_in, all_ours)) >= ESSENTIAL * len(all_ours)

    new = question.ideas.difference(*(one.ideas for one in all_ours))
    new |= question.asked.difference(*(one.ideas for one in alike))
    lacking = {
        idea
        for idea in ours.ideas - question.ideas
        if idea in ours.asked or is_essential(lambda one: idea in one.ideas)  # noqa: B023
    }
    are_other_cards = any(
        not any(one.has(cards) for one in all_ours) for cards in question.names
    ) or any(
        not question.has(cards) and is_essential(lambda one: one.has(cards))  # noqa: B023
        for cards in ours.names
    )
    different = (new | lacking) - SLIGHT
    is_other = are_other_cards or question.asked & MODES != ours.asked & MODES
    return len(different) + len(different & DECISIVE) + len(LEADS) * is_other


def _likeness(one: Gist, other: Gist) -> float:
    shared = OF_A_CARD * sum(map(other.has, one.names))
    unshared = max(len(one.names) + len(other.names) - 2 * shared / OF_A_CARD, 0)
    story = (_weight(one.ideas & other.ideas) + shared) / (
        _weight(one.ideas | other.ideas) + shared + unshared or 1
    )
    asking = (_weight(one.asked & other.asked) + 1) / (_weight(one.asked | other.asked) + 1)
    order = _overlap(one.pairs, other.pairs)
    return (1 - OF_ASKING) * story + OF_ASKING * asking + OF_WORD_ORDER * order


def _weight(ideas: frozenset[str]) -> float:
    return len(ideas) - (1 - OF_SLIGHT) * len(ideas & SLIGHT)


def _overlap(one: AbstractSet[object], other: AbstractSet[object]) -> float:
    return len(one & other) / (len(one | other) or 1)
