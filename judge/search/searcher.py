"""A search from end to end: from what was typed to what is shown."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import field

from judge.faults import quoted
from judge.frozen import frozen
from judge.games import MAIN_GAME
from judge.search.answers.gaps import gap
from judge.search.answers.leads import is_hearsay, leading
from judge.search.finder import Finder
from judge.search.index.reader import Index
from judge.search.index.schema import Kind
from judge.search.query.codes import with_names
from judge.search.query.filters import Filters
from judge.search.query.mentions import check_nicknames
from judge.search.query.signs import ASKING, Signs
from judge.search.query.spelling import Speller
from judge.search.query.syntax import PHRASE, Query, cut, read_query
from judge.search.query.topics import topics_by_game
from judge.search.ranking.games import games_meant
from judge.search.results.hits import Hit
from judge.search.text.analysis import words
from judge.search.text.slang import Slang
from judge.store.reading import Store

# So many hits are weighed for whether they answer, however few are wanted.
WEIGHED = 3


@frozen
class SearchResults:
    """The hits, best first. They are `covered` if the first answers the query.

    Otherwise the first of the `notes` says so, and `cards`, `rule` and `ask` are what can be
    offered instead: the cards named, the likeliest rule, and the command that would play it.
    `respelt` maps each unknown word to its reading, and `did_you_mean` is another query to try.
    """

    query: str
    covered: bool = False
    notes: tuple[str, ...] = ()
    cards: tuple[Hit, ...] = ()
    rule: Hit | None = None
    ask: str | None = None
    results: tuple[Hit, ...] = ()
    respelt: dict[str, str] = field(default_factory=dict)
    did_you_mean: str | None = None


def search(
    store: Store,
    text: str,
    *,
    game: str | None,
    kind: Kind | None,
    limit: int,
    quotes_related: bool = True,
) -> SearchResults:
    filters = Filters(with_names(cut(text), store))
    games = filters.values.get("game")
    index = Index(store, games if game is None else [game] * filters.allows("game", game))
    slang = Slang(store.home)
    check_nicknames(slang, store)
    speller = Speller(index, slang)
    filters.take_cards(speller)
    if filters.problems:
        mended = None if filters.mended == filters.typed else filters.mended
        return SearchResults(text, notes=tuple(filters.problems), did_you_mean=mended)
    query = read_query(filters.text)
    read = speller.read(query)
    is_question = "?" in filters.text or not ASKING.isdisjoint(query.words[:1])
    signs = Signs(store, [word.text for word in read], is_question=is_question)
    topics = topics_by_game(read, index, slang)
    meant = topics if kind is Kind.PENALTY else games_meant(topics, signs, index)
    topics = {one: topics[one] for one in meant}
    finder = Finder(index, filters, query, signs, topics, kind, quotes_related=quotes_related)
    named = finder.named(game, cut(text))
    hits, notes = finder.find(max(limit, WEIGHED), named), []
    if not hits and (phrases := PHRASE.findall(filters.text)) and query.required:
        # Cards are held in our own words, so what is quoted from one is seldom there as it is.
        finder = Finder(index, filters, query._replace(required=[]), signs, topics, kind)
        if hits := finder.find(max(limit, WEIGHED)):
            notes.append(f"Nothing has the exact words {quoted(phrases[0])}. These come nearest.")
    if not named or (_may_yield(hits[0], meant) and hits[0].id != filters.text.strip()):
        led, remarks = leading(hits, finder, is_quoted=bool(query.required))
        if not named or led[0].answers:
            hits, notes = led, notes + remarks
    missing = gap(hits, finder)
    if not (hits or missing.notes):
        return SearchResults(text, did_you_mean=_guess(cut(text), query, speller))
    return SearchResults(
        text,
        covered=any(hit.answers for hit in hits[:1]),
        notes=(*missing.notes, *notes),
        cards=missing.cards,
        rule=missing.rule,
        ask=missing.ask,
        results=tuple(hits[:limit]),
        respelt={} if named or not hits else speller.respelt | finder.nicknames(hits[0].game),
    )


def _may_yield(named: Hit, games: Collection[str]) -> bool:
    """Hearsay may have the very question, and so may another game's ruling, by chance."""
    is_aside = named.kind is Kind.RULING and named.game != MAIN_GAME and MAIN_GAME in games
    return is_aside or is_hearsay(named)


def _guess(text: str, query: Query, speller: Speller) -> str | None:
    """The query with its unknown words respelt boldly."""

    def respelt(found: re.Match[str]) -> str:
        word = "".join(words(found[0]))
        meant = speller.guess(word) if word in query.words else word
        return found[0] if meant == word else meant

    guess = re.sub(r"[\w']+(?![\w':])", respelt, text)
    return None if guess == text else guess
