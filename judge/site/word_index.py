"""The word index: what each name and each word leads to, as at the back of a book.

It serves look-ups until Python has started in the browser. It ranks nothing: only a name or a
number has a top hit, which is the search's. It cannot tell what answers, so no row has a Yes or No.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from judge.games import GAMES
from judge.search.index import postings
from judge.search.index.reader import Index, Partition
from judge.search.index.schema import ANYTHING, IN_NAME, Kind
from judge.search.query.mentions import titles
from judge.search.query.topics import FRAMING
from judge.search.results.hits import Hit, describe, exact, key_of
from judge.search.text.analysis import FILLER, words
from judge.search.text.nicknames import Form, card_term, name_key, nicknames
from judge.search.text.slang import Slang, phrase
from judge.site.dated import Dated
from judge.site.rendering import macro
from judge.site.rows import row
from judge.site.views import View
from judge.store.card_records import Card
from judge.store.reading import Store

# An entry that holds a term more weakly than this has it only in passing.
IN_PASSING = 0.44 * postings.FULL
FEW_CARDS = 8
KINDS = (Kind.CARD, Kind.RULE, Kind.PENALTY, Kind.RULING)


class Entry(NamedTuple):
    kind: Kind
    game: str
    id: str


class WordIndex:
    """A key is a word or a phrase as `name_key` gives it."""

    def __init__(self, store: Store) -> None:
        self._store, self._index = store, Index(store, None)
        self._hits: dict[Entry, Hit] = {}
        self._strengths: dict[str, Counter[Entry]] = defaultdict(Counter)
        self._rows = Dated[Entry, str]()
        for partition in self._index.all:
            self._read(partition)
        self._places = {
            entry: place for place, entry in enumerate(sorted(self._hits, key=self._as_listed))
        }

    def add_rows(self, view: View) -> None:
        """Those of a game on one day. Days must come in order."""
        for entry in self._places:
            if entry.game == view.id:
                hit = replace(describe(view.store, *entry), answers=False)
                self._rows.add(entry, view.day, row(view, hit))

    def contents(self) -> dict[str, object]:
        holding, terms = self._holding(), self._index.starting("")
        spelt = sorted(terms, key=lambda word: (-len(holding.get(terms[word], ())), word))
        return {
            "entries": [(one.kind, one.game, self._rows.versions[one]) for one in self._places],
            # The commonest first, as the likeliest end of a word that is still being typed.
            "words": [(word, "") for word in sorted(FILLER)]
            + [(word, terms[word]) for word in spelt if word not in FILLER],
            "holding": holding,
            "named": {key: [self._places[one] for one in its] for key, its in self._named()},
        }

    def cards(self) -> list[tuple[str, str, str]]:
        """The game and name of each card, and the name by which it is listed."""
        listed = macro("parts.html", "card_name")
        cards = map(self._card, self._of_kind(Kind.CARD))
        return [(one.game, one.name, listed(one).unescape().strip()) for one in cards]

    def _read(self, partition: Partition) -> None:
        entries: dict[int, Entry] = {}
        for term, block, *stored in self._index.every_row(partition):
            for offset, strength in () if term.startswith(IN_NAME) else postings.decode(*stored):
                if (slot := block * postings.BLOCK + offset) not in entries:
                    entries[slot] = self._entry(partition, slot)
                if term != ANYTHING and strength:
                    held = self._strengths[term]
                    held[entries[slot]] = max(held[entries[slot]], strength)

    def _entry(self, partition: Partition, slot: int) -> Entry:
        """Entries of the search's index that are shown as one hit are one."""
        id, _ = self._index.entry(partition, slot)
        hit = describe(self._store, partition.kind, partition.game, id)
        self._hits[entry := Entry(*key_of(hit))] = hit
        return entry

    def _as_listed(self, entry: Entry) -> tuple[object, ...]:
        title = self._hits[entry].title.casefold()
        return GAMES.index(entry.game), KINDS.index(entry.kind), title, entry.id

    def _holding(self) -> dict[str, list[int]]:
        """The entries that have each key in some sense. Where few fit, the first are listed."""
        found = defaultdict(Counter[Entry], self._strengths)
        for key, (first, *rest) in self._senses():
            held = self._strengths.get(first, Counter())
            for term in rest:
                held = held & self._strengths.get(term, Counter())
            found[key] = found[key] | held
        for key, cards in self._called().items():
            found[key] = found[key] | Counter(dict.fromkeys(cards, postings.FULL + 1))
        holding = {}
        for key, held in found.items():
            least = min(IN_PASSING, max(held.values(), default=0))
            if held and key not in FRAMING:
                strong = ((-it, self._places[one]) for one, it in held.items() if it >= least)
                holding[key] = [place for _, place in sorted(strong)]
        return holding

    def _senses(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """The terms that a key finds beside its own."""
        for form, key, card in self._nicknames:
            if form <= Form.PERSON:
                yield key, (card_term(card.id),)
        slang = Slang(self._store.home)
        for game in self._index.games:
            for line in (line for one in slang.glossaries(game) for line in one.lines):
                cards = titles(line.card, game, self._index) if line.card else []
                senses = [*((card_term(card),) for card in cards), *map(phrase, line.meant)]
                yield from ((name_key(words(said)), one) for said in line.said for one in senses)

    def _named(self) -> Iterator[tuple[str, list[Entry]]]:
        """What the search puts first for a query that is just a name or a number."""
        store = self._store
        names = {entry.id for entry in self._of_kind(Kind.CARD)}
        names |= {one.section for one in store.penalties()}
        names |= {it for one in store.rules() if (it := one.numbers.get(store.edition(one.game)))}
        for name in sorted(names):
            found = (Entry(*key_of(describe(store, *one))) for one in exact(store, name, None))
            yield name.lower(), [one for one in dict.fromkeys(found) if one in self._hits]

    def _called(self) -> dict[str, list[Entry]]:
        """The cards that each key is a name of, or part of one, if they are few."""
        found = defaultdict(list)
        for _, key, card in self._nicknames:
            found[key].append(card)
        return {key: cards for key, cards in found.items() if len(cards) <= FEW_CARDS}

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
        return sorted(entry for entry in self._hits if entry.kind is kind)
