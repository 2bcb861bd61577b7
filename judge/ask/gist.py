"""What a question says and what it asks, without its grammar, so that two can be compared."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from judge.ask.reading import Question
from judge.ask.words import Vocabulary, Word
from judge.search.text.analysis import term, terms

# What is asked ends at the first of these after its opening words.
CONDITIONS = ("if", "when", "while", "after", "once", "since", "because", "though", "?", ",", ".")
IS_ASKERS = {"i": True, "my": True, "they": False, "their": False, "opponent": False}
DEFINITE = frozenset(("my", "their", "his", "the", "it", "this"))
POINTING, PLACES = ("this", "that"), ("here", "there")
BEFORE, SEVERAL, ASKING = term("before"), term("several"), ""
MODES = frozenset({"can", "must"})
# Nearly every question could have these, so they neither must be there nor count for much.
SLIGHT = MODES.union(terms("unit card play battlefield opponent ability back board"))
# A question of so few ideas is vague unless they are all of a wording's.
BRIEF = 2


@dataclass(frozen=True)
class Gist:
    """`ideas` are its words with synonyms made one, and `asked` those of what it asks.

    What it asks has the `sooner` things before the `later`. `whose` says which of its cards are
    the asker's, and under no name whether it asks about the asker. Any of the ideas `before_names`
    may be a part of a name that we do not know.
    """

    ideas: frozenset[str]
    asked: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    names: frozenset[tuple[str, ...]]
    sooner: frozenset[str]
    later: frozenset[str]
    whose: Mapping[str, bool]
    is_polar: bool
    has_a_story: bool
    definites: frozenset[str]
    points_at_something: bool
    before_names: frozenset[str]

    @classmethod
    def of(cls, question: Question, ideas: Vocabulary) -> Gist:
        words, start = question.words, question.start or 0
        ends = (n for n, word in enumerate(words) if n > start + 1 and word.text in CONDITIONS)
        end = next(ends, len(words))
        told, asked, more = map(ideas.plain, (words[:start], words[start:end], words[end:]))
        said = [word for word in (*told, *asked, *more) if not word.is_mark]
        sooner, later = _in_order(asked)
        return cls(
            ideas=_terms(said),
            asked=_terms(asked),
            pairs=frozenset(pairwise(map(_key, said))),
            names=frozenset(question.names),
            sooner=sooner - later,
            later=later - sooner,
            whose=dict(_owners(words, words[start:end])),
            is_polar=question.polar and not question.offers_a_choice,
            has_a_story=not all(word.is_mark for word in (*told, *more)),
            definites=DEFINITE.intersection(word.text for word in words),
            points_at_something=_points([word.text for word in words[start + 1 : end]]),
            before_names=_terms(ideas.plain([one for one, name in pairwise(words) if name.cards])),
        )

    @property
    def cards(self) -> frozenset[str]:
        return frozenset(card for namesakes in self.names for card in namesakes)

    @property
    def size(self) -> int:
        return len(self.ideas - SLIGHT) + len(self.names)

    @property
    def is_vague(self) -> bool:
        """Whether it is about some particular thing, and says too little to tell which."""
        is_brief = bool(self.definites) and not self.names and self.size <= BRIEF
        return is_brief or (self.points_at_something and not self.has_a_story)

    def has(self, namesakes: Sequence[str]) -> bool:
        return not self.cards.isdisjoint(namesakes)

    def has_cards_of(self, other: Gist) -> bool:
        """Whether each names all that the other does."""
        return all(map(self.has, other.names)) and all(map(other.has, self.names))

    def says_just(self, other: Gist) -> bool:
        """Whether both say and ask the same, from the same seat."""
        return (self.ideas, self.asked) == (other.ideas, other.asked) and (
            self.has_cards_of(other) and False not in self._agreements(other)
        )

    def is_reverse_of(self, other: Gist) -> bool:
        """Whether it has things the other way round. Told from the other seat, it is the same."""
        is_turned = bool(self.sooner & other.later or self.later & other.sooner)
        return is_turned or len(self._agreements(other)) > 1

    def counts_other_things_than(self, other: Gist) -> bool:
        """As "two units have a buff" does than "a unit has two buffs"."""
        counted = [{thing for word, thing in one.pairs if word == SEVERAL} for one in (self, other)]
        return all(counted) and counted[0].isdisjoint(counted[1])

    def _agreements(self, other: Gist) -> set[bool]:
        return {self.whose[one] == other.whose[one] for one in self.whose.keys() & other.whose}


def _points(asked: Sequence[str]) -> bool:
    """Whether it ends in such words as "this spell" or "there"."""
    *_, before, last = "", "", *asked
    return last in PLACES or (before in POINTING and last != "turn")


def _key(word: Word) -> str:
    return word.cards["card"][0] if word.cards else term(word.text)


def _terms(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(term(word.text) for word in words if not (word.cards or word.is_mark))


def _in_order(asked: Sequence[Word]) -> tuple[frozenset[str], frozenset[str]]:
    """What stands on each side of "before", or else the first card and the others."""
    keys = [_key(word) for word in asked]
    if BEFORE in keys:
        return frozenset(keys[: keys.index(BEFORE)]), frozenset(keys[keys.index(BEFORE) :])
    cards = [_key(word) for word in asked if word.cards]
    return frozenset(cards[:1] if cards[1:] else ()), frozenset(cards[1:])


def _owners(words: Sequence[Word], asked: Sequence[Word]) -> Iterator[tuple[str, bool]]:
    for before, word in pairwise(words):
        if word.cards and before.text in IS_ASKERS:
            yield _key(word), IS_ASKERS[before.text]
    # "My opponent" is not the asker.
    said = [word.text for word in asked]
    persons = [
        IS_ASKERS[word]
        for word, after in pairwise([*said, ""])
        if word in IS_ASKERS and after not in IS_ASKERS
    ]
    yield from ((ASKING, one) for one in persons[:1])
