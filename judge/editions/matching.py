"""Finding each rule of one edition in another.

Sure pairs are made first, and each later step leans on them. Candidates always come from an index
or a short stretch of the text, so the work grows with the length and not with its square.
"""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, pairwise

from judge.editions.wording import Wording

# Shorter texts, such as "Action" or "Draw 1.", recur by chance and need their context.
DISTINCTIVE_WORDS = 6
# A pair of words in more rules than this says nothing about which rule is meant.
COMMON = 8
CANDIDATES = 5
REACH = 8

# What likeness and context must add up to, from the surest round to the last.
THRESHOLDS = (1.0, 0.8, 0.62)
LEAST_LIKENESS = 0.2
WORD_ORDER = 0.3
SAME_PARENT = 0.15
SAME_NEIGHBOUR = 0.12
SAME_CHILDREN = 0.25

Pair = tuple[int, int]


class Edition:
    """Rules by their position, each with its wording and its place in the outline."""

    def __init__(self, rules: Sequence[tuple[str, str]]) -> None:
        self.numbers = [number for number, _ in rules]
        self.wordings = [Wording.of(text) for _, text in rules]
        self.words = [frozenset(wording.words) for wording in self.wordings]
        self.phrases = cache(lambda position: frozenset(pairwise(self.wordings[position].words)))
        self.parents: list[int | None] = []
        self.children: dict[int, list[int]] = {}
        latest: dict[str, int] = {}
        for position, number in enumerate(self.numbers):
            parent = latest.get(re.sub(r"\.?(?:\d+|[a-z]+)$", "", number))
            self.parents.append(parent)
            if parent is not None:
                self.children.setdefault(parent, []).append(position)
            latest[number] = position

    def __len__(self) -> int:
        return len(self.numbers)


def pair_up(old: Edition, new: Edition) -> dict[int, int]:
    """The position in `new` of each rule of `old` that lives on."""
    matcher = _Matcher(old, new)
    matcher.pair_distinctive()
    matcher.pair_repeated()
    for threshold in THRESHOLDS:
        matcher.pair_alike(threshold)
        matcher.pair_repeated()
    matcher.pair_leftovers()
    matcher.pair_alike(THRESHOLDS[-1])
    return matcher.forward


class _Matcher:
    def __init__(self, old: Edition, new: Edition) -> None:
        self.old, self.new = old, new
        self.forward: dict[int, int] = {}
        self.backward: dict[int, int] = {}
        rules_with = Counter(word for words in old.words + new.words for word in words)
        total = len(old) + len(new)
        # A word's weight is its rarity, which a handful of rules is too few to measure.
        self._weights = {word: math.log(1 + (total + 50) / n) for word, n in rules_with.items()}
        self._old_weights = [self._weigh(words) for words in old.words]
        self._new_weights = [self._weigh(words) for words in new.words]
        self._likenesses: dict[Pair, float] = {}
        self._sharing_phrases: set[Pair] | None = None

    def pair_distinctive(self) -> None:
        """Pair the texts that each edition has just once."""
        for olds, news in self._same_text():
            if len(olds) == len(news) == 1:
                self._pair(olds[0], news[0])

    def pair_repeated(self) -> None:
        """Pair equal texts under the same parent, and then those beside the same neighbour."""
        self._pair_under_parents()
        for step, order in ((1, range(len(self.old))), (-1, reversed(range(len(self.old))))):
            for old in order:
                if old in self.forward or old - step not in self.forward:
                    continue
                new = self.forward[old - step] + step
                if self._free(new) and self._equal(old, new) and not self._estranged(old, new):
                    self._pair(old, new)

    def pair_alike(self, threshold: float) -> None:
        """Pair reworded rules, best first."""
        if self._sharing_phrases is None:
            self._sharing_phrases = set(self._by_phrase())
        scored = [
            (-score, abs(old - new), old, new)
            for old, new in self._sharing_phrases | set(self._by_place())
            if old not in self.forward and new not in self.backward
            if (score := self._score(old, new)) >= threshold
        ]
        for *_, old, new in sorted(scored):
            if old not in self.forward and new not in self.backward:
                self._pair(old, new)

    def pair_leftovers(self) -> None:
        """Pair equal texts that context did not settle: by number, and long ones in order."""
        for olds, news in self._same_text():
            numbered = {self.new.numbers[new]: new for new in reversed(news)}
            for old in olds:
                new = numbered.pop(self.old.numbers[old], None)
                if new is not None and not self._estranged(old, new):
                    self._pair(old, new)
        for olds, news in self._same_text():
            if len(self.old.wordings[olds[0]].words) >= DISTINCTIVE_WORDS:
                for old, new in zip(olds, news, strict=False):
                    self._pair(old, new)

    def _pair(self, old: int, new: int) -> None:
        self.forward[old], self.backward[new] = new, old

    def _free(self, new: int) -> bool:
        return 0 <= new < len(self.new) and new not in self.backward

    def _equal(self, old: int, new: int) -> bool:
        return self.old.wordings[old].frame == self.new.wordings[new].frame

    def _estranged(self, old: int, new: int) -> bool:
        """Whether the two stand under parents that are both known, and known to differ."""
        before, after = self.old.parents[old], self.new.parents[new]
        return before in self.forward and after in self.backward and self.forward[before] != after

    def _same_text(self) -> list[tuple[list[int], list[int]]]:
        olds = _grouped(range(len(self.old)), self.forward, lambda n: self.old.wordings[n].frame)
        news = _grouped(range(len(self.new)), self.backward, lambda n: self.new.wordings[n].frame)
        return [(group, news[frame]) for frame, group in olds.items() if frame in news]

    def _pair_under_parents(self) -> None:
        # Parents come before their children, so one pass reaches the whole of a moved section.
        for parent in sorted(self.old.children):
            if parent not in self.forward:
                continue
            children = self.new.children.get(self.forward[parent], [])
            news = _grouped(children[::-1], self.backward, lambda n: self.new.wordings[n].frame)
            for old in self.old.children[parent]:
                if old not in self.forward and (same := news.get(self.old.wordings[old].frame)):
                    self._pair(old, same.pop())

    def _by_phrase(self) -> Iterator[Pair]:
        """For each unpaired rule, the few that share the most uncommon phrases with it."""
        holders: dict[Hashable, list[int]] = defaultdict(list)
        for new in filter(self._free, range(len(self.new))):
            for phrase in _phrases(self.new.wordings[new]):
                holders[phrase].append(new)
        for old in range(len(self.old)):
            if old not in self.forward:
                found = (holders.get(phrase, ()) for phrase in _phrases(self.old.wordings[old]))
                shared = Counter(new for news in found if len(news) <= COMMON for new in news)
                yield from ((old, new) for new, _ in shared.most_common(CANDIDATES))

    def _by_place(self) -> Iterator[Pair]:
        """For each unpaired rule, the unpaired ones near where its neighbours and kin went."""
        for step, order in ((1, range(len(self.old))), (-1, reversed(range(len(self.old))))):
            expected = -1 if step > 0 else len(self.new)
            for old in order:
                expected = self.forward.get(old, expected + step)
                if old not in self.forward:
                    near = range(expected - REACH // 2, expected + REACH // 2 + 1)
                    yield from ((old, new) for new in near if self._free(new))
        for old, new in list(self.forward.items()):
            before, after = self.old.parents[old], self.new.parents[new]
            if before is not None and after is not None:
                yield before, after
            olds = [n for n in self.old.children.get(old, ()) if n not in self.forward]
            news = filter(self._free, self.new.children.get(new, ()))
            for child in islice(news, REACH) if olds else ():
                yield from ((other, child) for other in olds[:REACH])

    def _score(self, old: int, new: int) -> float:
        likeness = self._likeness(old, new)
        if likeness < LEAST_LIKENESS:
            return 0
        before, after = self.old.parents[old], self.new.parents[new]
        same_parent = after is None if before is None else self.forward.get(before, -1) == after
        neighbours = sum(self._went(old + step) == new + step for step in (-1, 1))
        moved = [self.forward[n] for n in self.old.children.get(old, ()) if n in self.forward]
        children = sum(self.new.parents[n] == new for n in moved) / len(moved) if moved else 0
        context = SAME_PARENT * same_parent + SAME_NEIGHBOUR * neighbours + SAME_CHILDREN * children
        shortest = min(len(self.old.wordings[old].words), len(self.new.wordings[new].words))
        return likeness + context if context or shortest >= DISTINCTIVE_WORDS else 0

    def _went(self, old: int) -> int | None:
        """The start and the end of the document count as rules that stay where they are."""
        return {-1: -1, len(self.old): len(self.new)}.get(old, self.forward.get(old))

    def _likeness(self, old: int, new: int) -> float:
        """From 0 to 1. A rule that only gained an example is still much like its old self."""
        if (old, new) not in self._likenesses:
            shared = self._weigh(self.old.words[old] & self.new.words[new])
            weights = self._old_weights[old], self._new_weights[new]
            likeness = shared and 0.7 * 2 * shared / sum(weights) + 0.3 * shared / min(weights)
            # Sister rules often have nearly the same words, and differ in how they join them.
            before, after = self.old.phrases(old), self.new.phrases(new)
            if likeness >= LEAST_LIKENESS and len(before) + len(after) >= 2 * DISTINCTIVE_WORDS:
                joined = len(before & after) / max(1, min(len(before), len(after)))
                likeness += WORD_ORDER * (joined - likeness)
            self._likenesses[old, new] = likeness
        return self._likenesses[old, new]

    def _weigh(self, words: Iterable[str]) -> float:
        return math.fsum(map(self._weights.__getitem__, words))


def _phrases(wording: Wording) -> Iterable[Hashable]:
    return dict.fromkeys([*pairwise(wording.words), wording.words])


def _grouped(
    positions: Iterable[int], taken: dict[int, int], key: Callable[[int], Hashable]
) -> dict[Hashable, list[int]]:
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for position in positions:
        if position not in taken:
            groups[key(position)].append(position)
    return groups
