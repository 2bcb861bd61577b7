"""Ordering what matches.

An entry scores the share of the query that it answers, by BM25F among entries of its own kind.
Being a share, the score can be compared across kinds.
"""

from __future__ import annotations

import sqlite3
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from math import log, sqrt

from judge.search.index import Fields, Kind
from judge.search.query import Query, Topic, joint, quote
from judge.store.reading import Store

WEIGHTS = dict(zip(Fields._fields, (3.0, 1.5, 1.0, 0.75, 0.25), strict=True))
SATURATION = 3.0
LENGTH_PENALTY = 0.5
FILLER_WEIGHT = 0.1
# Two words that are neighbours in the query count for more where they are this near in the text.
NEAR, NEARNESS_WEIGHT = 3, 0.25

# A question is best answered by a ruling, unless all that it holds is the name of something.
PRIOR = {Kind.RULING: 1.0, Kind.CARD: 0.7, Kind.RULE: 0.7, Kind.PENALTY: 1.0}
NAMED = 1.0

# FTS5 offers this many entries of each kind to be scored. In a large index it leaves out terms
# that over a fifth of the entries hold, which cost most and tell least.
CANDIDATES = 60
COMMON_SHARE, LARGE_INDEX = 0.2, 1000


@dataclass(frozen=True)
class Match:
    kind: Kind
    game: str
    id: str
    score: float


def rank(query: Query, kind: Kind, store: Store, game: str | None, limit: int) -> list[Match]:
    scorer = _Scorer(query, kind, store)
    if not (expression := scorer.expression()):
        return []
    weights = ", ".join(map(str, WEIGHTS.values()))
    rows = [
        row
        for schema in store.indexes
        for row in store.rows(
            f"""SELECT * FROM {schema}.search_{kind}(:expression)
            WHERE :game IS NULL OR game = :game
        ORDER BY bm25(search_{kind}, {weights}) LIMIT :limit""",
            expression=expression,
            game=game,
            limit=max(limit, CANDIDATES),
        )
    ]
    return [Match(kind, row["game"], row["id"], scorer.score(row)) for row in rows]


class _Scorer:
    def __init__(self, query: Query, kind: Kind, store: Store) -> None:
        self.query = query
        self.kind = kind
        means = ", ".join(f"total({name}) / total(entries) AS {name}" for name in WEIGHTS)
        sizes = f"SELECT total(entries) AS entries, {means} FROM {joint('search_size', store)}"
        [self.size] = store.rows(f"{sizes} WHERE kind = :kind", kind=kind)
        self.topics = list({topic.word: topic for topic in query.topics}.values())
        self.subjects = [topic for topic in self.topics if not topic.is_filler] or self.topics
        count = f"""SELECT entries FROM {joint("search_term", store)}
            WHERE term = :term AND kind = :kind"""
        self.entries = {
            term: sum(store.column(count, term=term, kind=kind))
            for topic in self.topics
            for term in topic.worth
        }
        self.weights = {topic.word: self._weight(topic) for topic in self.topics}

    def expression(self) -> str | None:
        """The FTS5 query for the candidates."""
        held = [term for topic in self.subjects for term in topic.worth if self.entries[term]]
        common = max(self.size["entries"] * COMMON_SHARE, LARGE_INDEX)
        wanted = [term for term in held if self.entries[term] <= common] or held
        if not wanted:
            return None
        parts = [f"({' OR '.join(map(quote, wanted))})", *self.query.required]
        return " NOT ".join([f"({' AND '.join(parts)})", *self.query.excluded])

    def score(self, row: sqlite3.Row) -> float:
        fields = {name: row[name].split() for name in WEIGHTS}
        frequency: dict[str, float] = {}
        for name, terms in fields.items():
            length = 1 - LENGTH_PENALTY + LENGTH_PENALTY * len(terms) / (self.size[name] or 1)
            for term, count in Counter(filter(self.entries.__contains__, terms)).items():
                # Many steps that each say "chain" do not make a ruling about the chain.
                frequency[term] = frequency.get(term, 0) + sqrt(count) * WEIGHTS[name] / length
        total = self._nearness(fields)
        for topic in self.topics:
            found = sum(frequency.get(term, 0) * worth for term, worth in topic.worth.items())
            best = max((w for term, w in topic.worth.items() if term in frequency), default=0)
            total += self.weights[topic.word] * best * found / (found + SATURATION)
        share = total / sum(self.weights.values())
        return share * PRIOR[self.kind] + self._naming(fields)

    def _weight(self, topic: Topic) -> float:
        """How much a topic narrows the search: the rarity of its likeliest term."""
        held = [term for term in topic.worth if self.entries[term]]
        likeliest = max(held, key=lambda term: (topic.worth[term], self.entries[term]), default="")
        entries = self.entries.get(likeliest, 0)
        rarity = log(1 + (self.size["entries"] - entries + 0.5) / (entries + 0.5))
        repeats = sum(one.word == topic.word for one in self.query.topics)
        return rarity * repeats * (FILLER_WEIGHT if topic.is_filler else 1)

    def _nearness(self, fields: dict[str, list[str]]) -> float:
        places: dict[str, set[int]] = {}
        text = [*fields["title"], *fields["lead"], *fields["names"], *fields["body"]]
        for place, term in enumerate(text):
            if term in self.entries:
                places.setdefault(term, set()).add(place)
        total = 0.0
        for pair in pairwise(self.subjects):
            first, second = ({p for t in topic.worth for p in places.get(t, ())} for topic in pair)
            if any(place + gap in second for place in first for gap in range(1, NEAR + 1)):
                total += NEARNESS_WEIGHT * min(self.weights[topic.word] for topic in pair)
        return total

    def _naming(self, fields: dict[str, list[str]]) -> float:
        """A bonus for a card or rule whose name holds the whole query, and little else."""
        if self.kind is Kind.RULING:
            return 0
        spelt = [{t for t, worth in one.worth.items() if worth > 0.8} for one in self.subjects]
        for name in (fields["title"], fields["names"]):
            if all(terms.intersection(name) for terms in spelt):
                return NAMED * (1 + min(len(spelt) / len(name), 1)) / 2
        return 0
