"""A search from end to end: from what was typed to what is shown."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from judge.faults import quoted
from judge.names import series
from judge.replay.results import Verdict
from judge.search.analysis import TERMS, term, words
from judge.search.describing import Hit, describe, exact
from judge.search.filters import Filters
from judge.search.index import ANYTHING, Kind
from judge.search.mentions import check_nicknames
from judge.search.nicknames import Form, card_term
from judge.search.query import Query, cut, quote, read_query
from judge.search.ranking import Match, rank
from judge.search.scoring import AUTHORITY
from judge.search.shelves import SHIPPED, Shelf, Shelves
from judge.search.slang import Slang
from judge.search.snippets import Highlighter, Line
from judge.search.spelling import Speller
from judge.search.topics import Topic, card_topic, deed, mechanics, topics_by_game
from judge.store.reading import ON_THE_DAY, Store

# The score of a thing asked for by its exact name, id, number or question. No other is as high.
EXACT = 100.0
# So many more entries than are wanted get a closer reading.
SPARE = 6
EVERY_SLOT = -1
# In words. Anything shorter is a heading.
SHORTEST_QUESTION = 4


@dataclass(frozen=True)
class SearchResults:
    """The hits, best first.

    `respelt` maps each unknown word to what it was read as. `did_you_mean` is another query to try,
    and `notes` say what else the asker should know, such as that a filter's value is unknown.
    """

    query: str
    respelt: dict[str, str]
    results: tuple[Hit, ...]
    did_you_mean: str | None = None
    notes: tuple[str, ...] = ()


def search(
    store: Store, text: str, *, game: str | None, kind: Kind | None, limit: int
) -> SearchResults:
    filters = Filters(cut(text))
    games = filters.values.get("game")
    shelves = Shelves(store, games if game is None else [game] * filters.allows("game", game))
    slang = Slang(store.home)
    check_nicknames(slang, store)
    speller = Speller(shelves, slang)
    filters.take_cards(speller)
    if filters.problems:
        mended = None if filters.mended == cut(text) else filters.mended
        return SearchResults(text, {}, (), mended, tuple(filters.problems))
    query = read_query(filters.text)
    topics = topics_by_game(speller.read(query), shelves, slang)
    asking = _Asking(shelves, filters, query, topics, kind)
    named = asking.named(game)
    matches, hits = asking.hits(named, limit)
    if not hits:
        return SearchResults(text, {}, (), _guess(cut(text), query, speller))
    respelt = {} if named else speller.respelt | asking.nicknames(hits[0].game)
    return SearchResults(text, respelt, hits, None, tuple(asking.notes(hits[0].game, matches)))


class _Asking:
    """A query that is understood, and the shelves that it is put to."""

    def __init__(
        self,
        shelves: Shelves,
        filters: Filters,
        query: Query,
        topics: dict[str, list[Topic]],
        kind: Kind | None,
    ) -> None:
        self.shelves, self.filters, self.query, self.topics = shelves, filters, query, topics
        self.kinds = [one for one in Kind if kind in (None, one) and filters.allows("kind", one)]
        if "verdict" in filters.values:
            self.kinds = [one for one in self.kinds if one is Kind.RULING]
        self.conditions = list(self._conditions())

    def named(self, game: str | None) -> list[Match]:
        """What has the whole query as its name, id, number or question."""
        if self.filters.cards or self.filters.values.keys() - {"game", "kind"}:
            return []
        found = exact(self.shelves.store, self.filters.text.strip(), game)
        if len(self.query.words) >= SHORTEST_QUESTION and not self.conditions:
            asked = sorted(
                self.shelves.asking([term(word) for word in self.query.words]),
                key=lambda one: (one[0].schema != SHIPPED, -AUTHORITY.get(one[0].authority, 1)),
            )
            found += [(Kind.RULING, shelf.game, id) for shelf, id in asked]
        return [
            Match(EXACT, kind, its_game, id)
            for kind, its_game, id in found
            if kind in self.kinds and self.filters.allows("game", its_game)
        ]

    def hits(self, named: list[Match], limit: int) -> tuple[list[Match], tuple[Hit, ...]]:
        topics = {shelf: its for shelf in self.shelves.all if (its := self._topics(shelf))}
        depth = limit + SPARE
        while True:
            matches, has_more = rank(self.shelves, topics, self._allowed, depth)
            hits = self._described([*named, *matches], limit)
            # Entries that turn out to be the same thing may have used up the shortlist.
            if len(hits) == limit or not has_more:
                return matches, hits
            depth *= 4

    def nicknames(self, game: str) -> dict[str, str]:
        """Each name that is none of its card's own words, with the card that it was read as."""
        return {
            " ".join(topic.said): topic.cards[0]
            for topic in self.topics.get(game, [])
            if len(topic.cards) == 1 and topic.form in (None, Form.INITIALS)
        }

    def notes(self, game: str, matches: list[Match]) -> Iterator[str]:
        """Rulings on one card of a pair must not pass for rulings on both."""
        match self.topics.get(game):
            case [one, other] if one.cards and other.cards and Kind.RULING in self.kinds:
                if set(one.cards).isdisjoint(other.cards) and not any(m.paired for m in matches):
                    names = (
                        " ".join(it.said) if it.cards[1:] else it.cards[0] for it in (one, other)
                    )
                    yield f"No ruling was found on both {series(map(quoted, names))}."

    def _described(self, matches: list[Match], limit: int) -> tuple[Hit, ...]:
        highlighter = cache(lambda game: Highlighter(self.topics.get(game, [])))
        hits: dict[tuple[Kind, str, str], Hit] = {}
        for match in matches:
            if len(hits) == limit:
                break
            hit = describe(self.shelves.store, match.kind, match.game, match.id)
            if (key := (hit.kind, hit.game, hit.id)) not in hits:
                further = self._further(match) if match.id == hit.id else ()
                shown = highlighter(hit.game).snippet(hit.title, hit.text or "", further)
                hits[key] = replace(hit, score=round(match.score, 4), snippet=shown)
        return tuple(hits.values())

    def _further(self, match: Match) -> Iterator[Line]:
        """The steps and nuances that may be quoted. Of a replayed ruling, those are the confirmed.

        The index also holds claims that have failed, and cards as they were once worded.
        """
        if match.kind is not Kind.RULING:
            return
        ruling = self.shelves.store.ruling(match.id)
        if match.body is not None:
            lines = [one.text for one in ruling.nuances] + [one.text for one in ruling.sequence]
            prose = "\n".join(lines)
            yield from zip(match.body.split("\n"), prose.split("\n"), strict=False)
            return
        for claim in (one for nuance in ruling.nuances for one in (nuance, nuance.correction)):
            if claim and claim.verdict is Verdict.CONFIRMED:
                yield TERMS.of(claim.text), claim.text

    def _topics(self, shelf: Shelf) -> list[Topic]:
        filters, topics = self.filters, self.topics[shelf.game]
        if not (shelf.kind in self.kinds and filters.allows("authority", shelf.authority)):
            return []
        if not all(shelf.game in cards for cards in filters.cards):
            return []
        if not topics:
            listing = [Topic((), {(ANYTHING,): 1})] if filters.values or self.query.required else []
            return [card_topic(cards[shelf.game]) for cards in filters.cards] or listing
        if shelf.kind is Kind.PENALTY:
            return deed(topics)
        if shelf.kind is Kind.RULING and all(topic.cards for topic in topics):
            return [*topics, *mechanics(topics, shelf.game, self.shelves)]
        return topics

    def _conditions(self) -> Iterator[Callable[[Shelf], int]]:
        """Each gives a mask of the entries of a shelf that meet it."""
        groups = ([card for its in one.values() for card in its] for one in self.filters.cards)
        if required := [*self.query.required, *map(_any_card, groups)]:
            yield self.shelves.matching(" AND ".join(required)).__getitem__
        if self.query.excluded:
            excluded = self.shelves.matching(" OR ".join(self.query.excluded))
            yield lambda shelf: ~excluded[shelf]
        if verdicts := self.filters.values.get("verdict"):
            # A ruling that was never replayed is unverified, so it is the rest that are listed.
            rest = Verdict.UNVERIFIED in verdicts
            query = f"""SELECT ruling, verdict FROM main.verdict
                WHERE nuance = 0 AND NOT is_correction AND {ON_THE_DAY}"""
            ids = [id for id, one in self.shelves.store.rows(query) if (one in verdicts) != rest]
            listed = self.shelves.having(ids)
            yield lambda shelf: ~listed[shelf] if rest else listed[shelf]

    def _allowed(self, shelf: Shelf) -> int:
        mask = EVERY_SLOT
        for condition in self.conditions:
            mask &= condition(shelf)
        return mask


def _any_card(cards: list[str]) -> str:
    return f"({' OR '.join(quote(card_term(card)) for card in cards)})"


def _guess(text: str, query: Query, speller: Speller) -> str | None:
    """The query with its unknown words respelt boldly, or else without its quotes."""

    def respelt(found: re.Match[str]) -> str:
        word = "".join(words(found[0]))
        meant = speller.guess(word) if word in query.words else word
        return found[0] if meant == word else meant

    guess = re.sub(r"[\w']+(?![\w':])", respelt, text)
    if guess == text and query.required and text.count('"') == 2 and ":" not in text:
        guess = text.replace('"', "")
    return None if guess == text else guess
