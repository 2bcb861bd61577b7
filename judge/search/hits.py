"""A search from end to end: from what was typed to what is shown."""

from __future__ import annotations

from dataclasses import dataclass, replace

from judge.search.describing import Hit, describe, exact
from judge.search.index import Kind
from judge.search.query import MAX_LENGTH, read_query
from judge.search.ranking import Match, rank
from judge.store.reading import Store

# The score of a thing asked for by its exact name, id or number, which no other match reaches.
EXACT = 10.0


@dataclass(frozen=True)
class SearchResults:
    """The hits, best first. `respelt` maps each unknown word to the one that it was read as."""

    query: str
    respelt: dict[str, str]
    results: tuple[Hit, ...]


def search(
    store: Store, text: str, *, game: str | None, kind: Kind | None, limit: int
) -> SearchResults:
    query = read_query(text, store)
    kinds = [kind] if kind else list(Kind)
    ranked = [match for one in kinds for match in rank(query, one, store, game, limit)]
    named = [Match(*one, EXACT) for one in exact(store, text[:MAX_LENGTH], game) if one[0] in kinds]
    hits: dict[tuple[Kind, str, str], Hit] = {}
    for match in sorted(named + ranked, key=lambda match: (-match.score, match.id)):
        if len(hits) == limit:
            break
        hit = describe(match.kind, match.game, match.id, store)
        hits.setdefault((hit.kind, hit.game, hit.id), replace(hit, score=round(match.score, 4)))
    return SearchResults(text, {} if named else query.respelt, tuple(hits.values()))
