"""The quick search: weights from the search's own index, which `quick.js` has only to add up.

It fills the page at each keystroke until the full search has replied. It cannot tell whether a hit
answers the query, so every row is that of a related hit, with no Yes or No.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from judge.games import MAIN_GAME
from judge.search.index import postings
from judge.search.index.reader import Index, Partition
from judge.search.index.schema import ANYTHING, IN_NAME, Kind
from judge.search.query.mentions import titles
from judge.search.query.topics import FRAMING, FRAMING_EMPHASIS, SLANG, Topic
from judge.search.ranking.ordering import OTHER_GAME, STANDING
from judge.search.ranking.scoring import EARNED, PRIOR, rarity_of
from judge.search.results.hits import describe, exact, key_of
from judge.search.text.analysis import FILLER, words
from judge.search.text.nicknames import MOST_NAMESAKES, Form, card_term, name_key, nicknames
from judge.search.text.slang import Slang, phrase
from judge.site.dated import Dated
from judge.site.rendering import macro
from judge.site.rows import row
from judge.site.views import View
from judge.store.card_records import Card
from judge.store.reading import Store

# What a term earns an entry is rounded to so many levels. The lowest would be half of the file.
LEVELS, LEAST_LEVEL = 16, 4
DIGITS = 2


class Entry(NamedTuple):
    kind: Kind
    game: str
    id: str


class QuickSearch:
    """A key is a word or a phrase as `name_key` gives it, and has a term for each of its senses."""

    def __init__(self, store: Store) -> None:
        self._store, self._index = store, Index(store, None)
        self._places: dict[Entry, int] = {}
        self._priors: dict[int, float] = {}
        self._held: dict[str, dict[int, int]] = defaultdict(dict)
        self._rows = Dated[int, str]()
        for partition in self._index.all:
            self._read(partition)

    def add_rows(self, view: View) -> None:
        """Those of a game on one day. Days must come in order."""
        for entry, place in self._places.items():
            if entry.game == view.id:
                hit = replace(describe(view.store, *entry), answers=False)
                self._rows.add(place, view.day, row(view, hit))

    def contents(self) -> dict[str, object]:
        senses: dict[str, dict[str, float]] = defaultdict(dict)
        for key, term, worth in self._senses():
            if self._held.get(term):
                senses[key][term] = max(senses[key].get(term, 0), worth)
        terms = self._index.starting("")
        spelt = sorted(terms, key=lambda word: (-len(self._held.get(terms[word], ())), word))
        return {
            "entries": [
                (kind, game, self._priors[place], self._rows.versions[place])
                for (kind, game, _), place in self._places.items()
            ],
            "levels": LEVELS,
            # The commonest first, as the likeliest end of a word that is still being typed.
            "words": [(word, "") for word in sorted(FILLER)]
            + [(word, terms[word]) for word in spelt if word not in FILLER],
            "senses": senses,
            "terms": {term: self._weights(term) for term, held in self._held.items() if held},
            "named": self._nicknamed() | dict(self._named()),
            "cards": [
                (one.game, one.name, macro("parts.html", "card_name")(one).unescape().strip())
                for one in map(self._card, self._of_kind(Kind.CARD))
            ],
        }

    def _read(self, partition: Partition) -> None:
        places: dict[int, int] = {}
        for term, block, *stored in self._index.every_row(partition):
            for offset, strength in () if term.startswith(IN_NAME) else postings.decode(*stored):
                if (slot := block * postings.BLOCK + offset) not in places:
                    places[slot] = self._place(partition, slot)
                if term != ANYTHING and strength:
                    held, level = self._held[term], round(EARNED[strength] * (LEVELS - 1))
                    held[places[slot]] = max(held.get(places[slot], 0), level)

    def _place(self, partition: Partition, slot: int) -> int:
        """Entries of the index that are shown as one hit have one place."""
        id, _ = self._index.entry(partition, slot)
        hit = describe(self._store, partition.kind, partition.game, id)
        place = self._places.setdefault(Entry(*key_of(hit)), len(self._places))
        prior = PRIOR[hit.kind]
        prior *= STANDING[hit.verdict] if hit.verdict else 1
        prior *= 1 if hit.game == MAIN_GAME else OTHER_GAME
        self._priors.setdefault(place, round(prior, DIGITS))
        return place

    def _weights(self, term: str) -> list[float]:
        """The term's weight, and then for each entry its distance from the last, and its level."""
        held = self._held[term]
        counts = {ANYTHING: len(self._places), term: len(held)}
        weight = rarity_of(Topic((), {(term,): 1}), counts)
        found, last = [round(weight * (FRAMING_EMPHASIS if term in FRAMING else 1), DIGITS)], 0
        for place in sorted(place for place, level in held.items() if level >= LEAST_LEVEL):
            found.append((place - last) * LEVELS + held[place])
            last = place
        return found

    def _senses(self) -> Iterator[tuple[str, str, float]]:
        """What a key finds beside its own term, and for what worth."""
        for form, key, card in self._nicknames:
            if form <= Form.PERSON:
                yield key, card_term(card.id), 1
        slang = Slang(self._store.home)
        for game in self._index.games:
            for line in (line for one in slang.glossaries(game) for line in one.lines):
                cards = titles(line.card, game, self._index) if line.card else []
                meant = [(self._joined(phrase(one)), SLANG) for one in line.meant]
                for key in map(name_key, map(words, line.said)):
                    yield from ((key, card_term(card), 1) for card in cards)
                    yield from ((key, term, worth) for term, worth in meant if term != key)

    def _joined(self, terms: tuple[str, ...]) -> str:
        """A term that is held where all of some terms are."""
        if (joined := " ".join(terms)) not in self._held:
            first, *rest = (Counter(self._held.get(one)) for one in terms)
            for held in rest:
                first &= held
            self._held[joined] = first
        return joined

    def _named(self) -> Iterator[tuple[str, list[int]]]:
        """What the search puts first for a query that is just a name or a number."""
        store = self._store
        names = {entry.id for entry in self._of_kind(Kind.CARD)}
        names |= {one.section for one in store.penalties()}
        names |= {it for one in store.rules() if (it := one.numbers.get(store.edition(one.game)))}
        for name in sorted(names):
            found = (Entry(*key_of(describe(store, *one))) for one in exact(store, name, None))
            yield " ".join(words(name)), [self._places[it] for it in found if it in self._places]
        for one in store.penalties():
            yield " ".join(words(one.name)), [self._places[Entry(Kind.PENALTY, one.game, one.id)]]

    def _nicknamed(self) -> dict[str, list[int]]:
        """The cards that come first for a query that is part of a name, and no word of a rule."""
        rules = {self._places[one] for one in self._of_kind(Kind.RULE)}
        found = defaultdict(list)
        for form, key, card in sorted(self._nicknames):
            if form <= Form.CHAMPION or rules.isdisjoint(self._held.get(key, ())):
                found[key].append(self._places[card])
        return {key: places for key, places in found.items() if len(places) <= MOST_NAMESAKES}

    @cached_property
    def _nicknames(self) -> list[tuple[Form, str, Entry]]:
        return [
            (form, key, card)
            for card in self._of_kind(Kind.CARD)
            for key, form in nicknames([card.id, *self._card(card).other_names]).items()
            if form < Form.INITIALS
        ]

    def _card(self, entry: Entry) -> Card:
        return self._store.bare_card(entry.game, entry.id)

    def _of_kind(self, kind: Kind) -> list[Entry]:
        return sorted(entry for entry in self._places if entry.kind is kind)
