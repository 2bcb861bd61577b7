"""The search index as JSON, for `templates/site/app/search/`, which ranks as `judge.search` does.

Strengths, names, slang and tuning are exported as they are, so only the method exists twice.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.games import GAMES, MAIN_GAME
from judge.replay.results import Verdict
from judge.search import (
    analysis,
    hits,
    mentions,
    nicknames,
    postings,
    query,
    ranking,
    scoring,
    spelling,
    topics,
)
from judge.search.describing import describe
from judge.search.filters import CHOICES
from judge.search.index import SLOTS, Kind, Terms
from judge.search.postings import BLOCK
from judge.search.shelves import SHIPPED, Shelf, Shelves
from judge.search.slang import Phrase, Slang, phrase
from judge.site import addresses
from judge.site.dated import Dated
from judge.site.rendering import environment
from judge.site.views import View
from judge.store.reading import Store
from judge.store.records import Claim

Json = dict[str, Any]

# Every number that these modules are tuned by goes to the site under its own name.
TUNED = (analysis, hits, mentions, nicknames, query, ranking, scoring, spelling, topics)
ENTRIES_IN_A_PART = 4000


class Row(NamedTuple):
    """How a hit is shown, and what else the search must know of it that depends on the day.

    Rows with one `address` are one thing. A query that is just the `number` finds the row first.
    `nuances` may be quoted beside it, and so are only the confirmed ones.
    """

    address: str
    html: str
    number: str | None = None
    verdict: Verdict | None = None
    worth: float = 1
    nuances: tuple[str, ...] = ()


class Entry(NamedTuple):
    """The terms of an entry's fields, line for line."""

    id: str
    title: str
    lead: str
    names: str
    body: str


class Index:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.shelves = Shelves(store, None)
        self.entries = {shelf: self._entries(shelf) for shelf in self.shelves.all}
        self.rows = Dated[tuple[Shelf, int], Row]()

    def describe(self, view: View) -> None:
        """Note how each entry of a game is shown on the view's day."""
        for shelf in (one for one in self.shelves.all if one.game == view.id):
            for slot, entry in self.entries[shelf].items():
                self.rows.add((shelf, slot), view.day, ROWS[shelf.kind](view, entry.id))

    def parts(self) -> Iterator[Json]:
        """The language, and then the shelves in blocks, with small ones sharing a part."""
        yield {"language": self._language()}
        blocks: list[Json] = []
        for shelf in self.shelves.all:
            for start in range(0, shelf.slots, BLOCK):
                if sum(len(block["entries"]) for block in blocks) > ENTRIES_IN_A_PART:
                    yield {"blocks": blocks}
                    blocks = []
                blocks.append(self._block(shelf, start))
        yield {"blocks": blocks}

    def _entries(self, shelf: Shelf) -> dict[int, Entry]:
        sql = f"""SELECT place, id, terms FROM {shelf.schema}.search_entry
            WHERE place >= :first AND place < :first + {SLOTS}"""
        return {
            place % SLOTS: Entry(id, *Terms.unpack(packed)[:-1])
            for place, id, packed in self.store.rows(sql, first=shelf.number * SLOTS)
        }

    def _block(self, shelf: Shelf, start: int) -> Json:
        sql = f"""SELECT term, slots, strengths FROM {shelf.schema}.search_posting
            WHERE shelf = :shelf AND block = :block ORDER BY term"""
        rows = self.store.rows(sql, shelf=shelf.number, block=start // BLOCK)
        entries = self.entries[shelf]
        return {
            "shelf": f"{shelf.schema}/{shelf.number}",
            "imported": shelf.schema != SHIPPED,
            "game": shelf.game,
            "kind": shelf.kind,
            "authority": shelf.authority,
            "entries": [
                [*entries[slot], self.rows.versions[shelf, slot]] if slot in entries else None
                for slot in range(start, min(start + BLOCK, shelf.slots))
            ],
            "postings": {term: _gaps(postings.decode(*row)) for term, *row in rows},
        }

    def _language(self) -> Json:
        store, slang = self.store, Slang(self.store.home)
        mentions.check_nicknames(slang, store)
        tables = ["cardname", *(["own_name"] if "catalogue" in store.indexes else [])]
        spellings = {key for one in tables for key in store.column(f"SELECT key FROM {one}")}
        return {
            "tuning": _tuning(),
            "filler": sorted(analysis.FILLER),
            "unranked": sorted(analysis.UNRANKED),
            "irregular": analysis.IRREGULAR,
            "choices": {name: list(values) for name, values in CHOICES.items()},
            "words": self._all("word", "search_word"),
            "names": {
                key: {game: (form.name.lower(), cards) for game, (form, cards) in games.items()}
                for key, games in self.shelves.names(self._all("key", "search_name")).items()
            },
            "cards": {key: store.cards_named(key) for key in sorted(spellings)},
            "slang": {game: list(_slang(slang, game)) for game in GAMES},
        }

    def _all(self, column: str, table: str) -> list[str]:
        queries = (f"SELECT {column} FROM {schema}.{table}" for schema in self.store.indexes)
        return sorted({one for sql in queries for one in self.store.column(sql)})


def _gaps(held: Iterator[tuple[int, int]]) -> list[int]:
    """Each slot, as its distance from the last, and then its strength."""
    found: list[int] = []
    last = 0
    for slot, strength in sorted(held):
        found += (slot - last, strength)
        last = slot
    return found


def _tuning() -> Json:
    numbers = {
        name: value
        for module in TUNED
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, int | float)
    }
    tables = {"PRIOR": scoring.PRIOR, "AUTHORITY": scoring.AUTHORITY}
    return numbers | tables | {"MAIN_GAME": MAIN_GAME, "PLAYERS": sorted(topics.PLAYERS)}


def _slang(slang: Slang, game: str) -> Iterator[tuple[list[str], list[Phrase], str]]:
    """The terms of each piece of slang, with the phrases or the card that it means."""
    for line in (line for glossary in slang.glossaries(game) for line in glossary.lines):
        for said in line.said:
            yield analysis.terms(said), [phrase(one) for one in line.meant], line.card


def _ruling(view: View, id: str) -> Row:
    found = view.rulings[id]
    shown = view.rulings.get(found.restated_by or id, found)
    row = Row(addresses.ruling(view.id, shown.id), _html("ruling", shown, view))
    if id not in view.game.files:
        return row._replace(verdict=Verdict.UNVERIFIED)
    worth = max(ranking.STANDING[claim.verdict] for claim in (found, found.correction) if claim)
    nuances = tuple(one.text for one in found.nuances if _holds_outright(one))
    return row._replace(verdict=found.verdict, worth=worth, nuances=nuances)


def _holds_outright(claim: Claim) -> bool:
    return claim.verdict is Verdict.CONFIRMED and not (claim.assumptions or claim.rests_on)


def _card(view: View, name: str) -> Row:
    hit = describe(view.store, Kind.CARD, view.id, name)
    return Row(addresses.card(view.id, name), _html("card", view.cards[name], hit, view))


def _penalty(view: View, id: str) -> Row:
    [one] = (one for one in view.penalties if one.id == id)
    return Row(addresses.penalty(view.id, id), _html("penalty", one, view), one.section)


def _rule(view: View, id: str) -> Row:
    books, number = view.books, None
    if "/" in id:
        document, edition, its_number = id.split("/")
        address = books.address(document, edition, its_number)
        if [book for book in books.editions(document) if book.record][-1].edition == edition:
            number = its_number
    else:
        address, number = books.named(id).address, books.digests[id].numbers.get(view.edition)
        # A bare "3" is far more often an amount than a rule of one of the small games.
        number = number if number and len(number) > 2 else None
    assert address
    hit = describe(view.store, Kind.RULE, view.id, id)
    # Digests can share a number, and so an address, without being one thing.
    return Row(f"{address}#{hit.id}", _html("rule", hit, address, view), number)


def _html(macro: str, *arguments: object) -> str:
    return str(getattr(environment().get_template("rows.html").module, macro)(*arguments))


ROWS = {Kind.RULING: _ruling, Kind.CARD: _card, Kind.PENALTY: _penalty, Kind.RULE: _rule}
