"""Putting a query that has been read to the index, and describing what it finds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import inf

from judge.replay.results import Verdict
from judge.search.index.reader import SHIPPED, Index, Partition
from judge.search.index.schema import ANYTHING, Kind
from judge.search.query.emphasis import for_rulings
from judge.search.query.filters import Filters
from judge.search.query.signs import Signs
from judge.search.query.syntax import Query, quote
from judge.search.query.topics import Topic, card_topic, deed
from judge.search.ranking.coverage import Coverage
from judge.search.ranking.ordering import Match, rank
from judge.search.ranking.scoring import AUTHORITY
from judge.search.results.hits import Hit, describe, exact, key_of
from judge.search.results.snippets import Highlighter, Line
from judge.search.text.analysis import term, terms
from judge.search.text.nicknames import Form, card_term

# The score of a thing asked for by its exact name, id, number or question. No other is as high.
EXACT = 100.0
# So many more entries than are wanted get a closer reading.
SPARE = 12
EVERY_SLOT = -1
# In words. Anything shorter is a heading.
SHORTEST_QUESTION = 4


class Finder:
    """A query that is understood, and the index that it is put to.

    Unless it `quotes_related` hits, only those that answer have a snippet.
    """

    def __init__(
        self,
        index: Index,
        filters: Filters,
        query: Query,
        signs: Signs,
        topics: dict[str, list[Topic]],
        kind: Kind | None,
        *,
        quotes_related: bool = True,
    ) -> None:
        self.index, self.filters, self.query, self.topics = index, filters, query, topics
        self.signs, self._quotes_related = signs, quotes_related
        self.kinds = [one for one in Kind if kind in (None, one) and filters.allows("kind", one)]
        if "verdict" in filters.values:
            self.kinds = [one for one in self.kinds if one is Kind.RULING]
        self._for_rulings = cache(lambda game: for_rulings(topics[game], filters.text, game, index))
        self._said = [term(word) for word in query.words]
        self._digests: dict[str, list[Match]] = {}
        self.conditions = list(self._conditions())

    @property
    def is_narrowed(self) -> bool:
        """Whether phrases, operators or filters say what a hit must be, beyond game and kind."""
        return bool(self.conditions or self.filters.values.keys() - {"game", "kind"})

    def named(self, game: str | None, typed: str) -> list[Match]:
        """What has the whole query, as `typed` or read, as its name, id, number or question."""
        if self.filters.cards or self.filters.values.keys() - {"game", "kind"}:
            return []
        found = exact(self.index.store, self.filters.text.strip(), game)
        if len(self.query.words) >= SHORTEST_QUESTION and not self.query.excluded:
            asked = sorted(
                dict.fromkeys([*self.index.asking(self._said), *self.index.asking(terms(typed))]),
                key=lambda one: (one[0].schema != SHIPPED, -AUTHORITY.get(one[0].authority, 1)),
            )
            found += [(Kind.RULING, partition.game, id) for partition, id in asked]
        return [
            Match(EXACT, kind, its_game, id)
            for kind, its_game, id in found
            if kind in self.kinds and self.filters.allows("game", its_game)
        ]

    def find(self, limit: int, first: Sequence[Match] = (), only: Kind | None = None) -> list[Hit]:
        """The best hits, after any that must come `first`."""
        partitions = (one for one in self.index.all if only in (None, one.kind))
        topics = {partition: its for partition in partitions if (its := self._topics(partition))}
        depth = limit + SPARE
        while True:
            matches, has_more = rank(self.index, topics, self._said, self._allowed, depth)
            hits = self.described([*first, *matches], limit)
            # Entries that turn out to be the same thing may have used up the shortlist.
            if len(hits) == limit or not has_more:
                return hits
            depth *= 4

    def digests(self, game: str) -> list[Match]:
        """The best of our own digests of a game's rules."""
        if game not in self._digests:
            ours = (SHIPPED, game, Kind.RULE)
            partitions = (one for one in self.index.all if (one.schema, one.game, one.kind) == ours)
            topics = {one: its for one in partitions if (its := self._topics(one))}
            self._digests[game] = rank(self.index, topics, self._said, self._allowed, SPARE)[0]
        return self._digests[game]

    def has_ruling_on(self, named: list[Topic], game: str) -> bool:
        """Whether any one ruling concerns a card of each topic."""
        masks = self.index.matching(" AND ".join(_any_card(topic.cards) for topic in named))
        return any(mask for it, mask in masks.items() if (it.game, it.kind) == (game, Kind.RULING))

    def nicknames(self, game: str) -> dict[str, str]:
        """Each name that is none of its card's own words, with the card that it was read as."""
        return {
            " ".join(topic.said): topic.cards[0]
            for topic in self.topics.get(game, [])
            if len(topic.cards) == 1 and topic.form in (None, Form.INITIALS)
        }

    def described(self, matches: Sequence[Match], limit: int) -> list[Hit]:
        highlighter = cache(lambda game: Highlighter(self.topics.get(game, [])))
        coverage = cache(lambda game: Coverage(self.topics.get(game, []), self.index, game))
        opening = next((word for word in self.query.words if word != "how"), "")
        rulings = [match for match in matches if match.kind is Kind.RULING]

        def lead(match: Match) -> float:
            rival = next((one.score for one in rulings if one.id != match.id), 0)
            return match.score / rival if rival > 0 else inf

        hits: dict[tuple[Kind, str, str], Hit] = {}
        for match in matches:
            if len(hits) == limit:
                break
            hit = describe(self.index.store, match.kind, match.game, match.id)
            if key_of(hit) in hits:
                continue
            answers = not match.text or coverage(hit.game).is_answered_by(
                hit.kind, match.text, lead(match), opening
            )
            snippet = None
            if answers or self._quotes_related:
                further = self._further(match, highlighter(hit.game)) if match.id == hit.id else ()
                snippet = highlighter(hit.game).snippet(hit.title, hit.text or "", further)
            score = round(match.score, 4)
            hits[key_of(hit)] = replace(hit, score=score, snippet=snippet, answers=answers)
        return list(hits.values())

    def _further(self, match: Match, highlighter: Highlighter) -> Iterator[Line]:
        """The steps and nuances that may be quoted. Of a replayed ruling, those are the confirmed.

        The index also holds claims that have failed, and cards as they were once worded.
        """
        if match.kind is not Kind.RULING:
            return
        ruling = self.index.store.ruling(match.id)
        if match.body is not None:
            lines = [one.text for one in ruling.nuances] + [one.text for one in ruling.sequence]
            prose = "\n".join(lines)
            yield from zip(match.body.split("\n"), prose.split("\n"), strict=False)
            return
        for claim in (one for nuance in ruling.nuances for one in (nuance, nuance.correction)):
            if claim and claim.verdict is Verdict.CONFIRMED:
                yield highlighter.terms(claim.text), claim.text

    def _topics(self, partition: Partition) -> list[Topic]:
        filters, topics = self.filters, self.topics.get(partition.game)
        if topics is None:
            return []
        if not (partition.kind in self.kinds and filters.allows("authority", partition.authority)):
            return []
        if not all(partition.game in cards for cards in filters.cards):
            return []
        if not topics:
            listing = [Topic((), {(ANYTHING,): 1})] if filters.values or self.query.required else []
            return [card_topic(cards[partition.game]) for cards in filters.cards] or listing
        if partition.kind is Kind.PENALTY:
            return deed(topics)
        if partition.kind is not Kind.RULING:
            return topics
        return self._for_rulings(partition.game)

    def _conditions(self) -> Iterator[Callable[[Partition], int]]:
        """Each gives a mask of the entries of a partition that meet it."""
        groups = ([card for its in one.values() for card in its] for one in self.filters.cards)
        if required := [*self.query.required, *map(_any_card, groups)]:
            yield self.index.matching(" AND ".join(required)).__getitem__
        if self.query.excluded:
            excluded = self.index.matching(" OR ".join(self.query.excluded))
            yield lambda partition: ~excluded[partition]
        if verdicts := self.filters.values.get("verdict"):
            # A ruling that was never replayed is unverified, so it is the rest that are listed.
            rest = Verdict.UNVERIFIED in verdicts
            ids = [id for id, one in self.index.every_verdict() if (one in verdicts) != rest]
            listed = self.index.having(ids)
            yield lambda partition: ~listed[partition] if rest else listed[partition]

    def _allowed(self, partition: Partition) -> int:
        mask = EVERY_SLOT
        for condition in self.conditions:
            mask &= condition(partition)
        return mask


def _any_card(cards: Sequence[str]) -> str:
    return f"({' OR '.join(quote(card_term(card)) for card in cards)})"
