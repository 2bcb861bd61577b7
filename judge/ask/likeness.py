"""Whether a question is one that a ruling settles, by the ways in which that one is put.

A question that is only similar too often has the opposite answer. So it must say nothing that is
not said of the ruling's point, and ask all that one of its wordings asks.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cache

from judge.ask.gist import BRIEF, MODES, SLIGHT, Gist
from judge.library.questions import Point, Wording
from judge.search.text.analysis import FILLER, terms

MOODS = MODES | {"not"}
# One of these alone often turns an answer round.
DECISIVE = frozenset(
    terms(
        "not stop before after instead twice same other own only print original optional token "
        "attack defend alone counter hidden hand unopposed theirturn myturn teammate die survive"
    )
)
OF_SLIGHT, OF_A_CARD, OF_ASKING, OF_WORD_ORDER = 0.3, 1.5, 0.4, 0.2
MOST_COMPARED, MOST_TRIED = 24, 8
# A wording that says more than this beyond the question is of a more special case.
MOST_UNSAID = 2
# In a question of so few ideas and no cards, each of them matters.
SHORT = 4
# What this share of a point's wordings say is what the point is about.
ESSENTIAL = 0.6
# A wording's lead is how much more like the question it is than any with the other answer.
LEAST_LEAD = 0.03
# What a wording that fits adds to that lead, or takes from it, by its number of differences.
SUPPORT: dict[int | None, float] = {0: 0.12, 1: 0.08}
LEAST_LIKENESS, CLOSE, ENOUGH = 0.4, 0.65, 0.3


def by_words(text: str, points: Sequence[Point]) -> list[tuple[Point, Wording]]:
    """Every wording, with first those that share the most words with a text."""
    typed = set(terms(text)) - FILLER
    every = [(point, wording) for point in points for wording in point.wordings]
    return sorted(every, key=lambda pair: -_overlap(typed, set(terms(pair[1].text)) - FILLER))


class Comparison:
    """A question beside the wordings that are most like it.

    `read` gives the gist of a wording, which takes a while, so few are read.
    """

    def __init__(
        self, text: str, question: Gist, points: Sequence[Point], read: Callable[[str], Gist]
    ) -> None:
        self.question, self.gist = question, cache(read)
        near = by_words(text, points)
        near = [one for one in near if question.is_polar == (one[1].holds is not None)]
        near = near[:MOST_COMPARED]
        self.scores = {one: _likeness(question, self.gist(one.text)) for _, one in near}
        self.near = sorted(near, key=lambda pair: -self.scores[pair[1]])

    def same(self) -> tuple[Point, Wording] | None:
        """The likest wording that fits, if it is the very question or the others bear it out."""
        if self.question.is_vague and self.question.points_at_something:
            return None
        fitting = [
            (point, wording, support)
            for point, wording in self.near[:MOST_TRIED]
            if self.scores[wording] >= LEAST_LIKENESS
            and (support := SUPPORT.get(_differences(self.question, wording, point, self.gist)))
        ]
        if not fitting:
            return None
        point, wording, _ = fitting[0]
        lead = self._lead(point, wording)
        support = sum(-its if _rivals(one, wording, point) else its for _, one, its in fitting)
        is_sure = self.question.says_just(self.gist(wording.text)) or lead + support >= ENOUGH
        return (point, wording) if is_sure and lead >= LEAST_LEAD else None

    def leaning(self) -> bool | None:
        """The answer of a close wording that has the question's cards and asks nothing else.

        That is too little to answer by, and enough to doubt a play that says otherwise.
        """
        for point, wording in self.near:
            ours = self.gist(wording.text)
            if self.question.has_cards_of(ours) and ours.asked - SLIGHT <= self.question.ideas:
                leads = self._lead(point, wording) >= LEAST_LEAD
                return wording.holds if leads and self.scores[wording] >= CLOSE else None
        return None

    def _lead(self, point: Point, wording: Wording) -> float:
        rivals = (score for one, score in self.scores.items() if _rivals(one, wording, point))
        return self.scores[wording] - max(rivals, default=0)


def _rivals(one: Wording, wording: Wording, point: Point) -> bool:
    return one.holds != wording.holds or (one.holds is None and one not in point.wordings)


def _differences(
    question: Gist, wording: Wording, point: Point, gist: Callable[[str], Gist]
) -> int | None:
    """How many things one says that the other does not, or None if any of them is decisive."""
    ours, harmless = gist(wording.text), gist(point.also)
    unsaid = ours.ideas - question.ideas - SLIGHT
    if (
        len(unsaid) > min(MOST_UNSAID, max(question.size // BRIEF - 1, 0))
        or question.asked & MOODS != ours.asked & MOODS
        or _is_too_short_to_differ(question, ours, harmless)
        or question.is_reverse_of(ours)
        or question.counts_other_things_than(ours)
    ):
        return None
    every = [gist(one.text) for one in point.wordings]
    alike = [gist(one.text) for one in point.wordings if one.holds == wording.holds]
    new = question.ideas.difference(*(one.ideas for one in every))
    new |= question.asked.difference(*(one.ideas for one in alike))
    lacking = unsaid & (ours.asked | _essential(one.ideas for one in every))
    different = ((new - harmless.ideas) | lacking) - SLIGHT
    decisive = DECISIVE | question.before_names
    if different & decisive or _has_other_cards(question, ours, every, harmless):
        return None
    return len(different)


def _is_too_short_to_differ(question: Gist, wording: Gist, harmless: Gist) -> bool:
    added, dropped = question.ideas - wording.ideas - MODES, wording.ideas - question.ideas - MODES
    if question.size <= BRIEF:
        unmatched = question.is_vague and question.definites - wording.definites
        return bool(added or dropped or unmatched)
    if dropped and wording.has_a_story and not question.has_a_story:
        return True
    is_short = question.size <= SHORT and not question.names
    if is_short and question.definites and not (wording.definites or question.has_a_story):
        return True
    return is_short and not SLIGHT.issuperset((added - (harmless.ideas - question.asked)) | dropped)


def _has_other_cards(question: Gist, wording: Gist, every: Sequence[Gist], harmless: Gist) -> bool:
    """A card may stand for one of the wording's, if the point is of both. None may be left out."""
    new = [cards for cards in question.names if not wording.has(cards)]
    unnamed = [cards for cards in wording.names if not question.has(cards)]
    essential = _essential(one.cards for one in every) - harmless.cards
    is_covered = all(any(one.has(cards) for one in (*every, harmless)) for cards in new)
    is_lacking = any(not essential.isdisjoint(cards) for cards in unnamed)
    return not is_covered or is_lacking or len(unnamed) > len(new)


def _essential(said: Iterable[frozenset[str]]) -> set[str]:
    each = list(said)
    counts = Counter(one for things in each for one in things)
    return {one for one, count in counts.items() if count >= ESSENTIAL * len(each)}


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
