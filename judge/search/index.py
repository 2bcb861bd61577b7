"""The full-text index: a table of terms for each kind of thing, and the words that they came from.

Each kind has its own table, since a word that is rare among cards may be common among rulings.
"""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge.search.analysis import compounds, term, words
from judge.store.reading import Store
from judge.store.records import Card, Rule, Ruling


class Kind(StrEnum):
    RULING = "ruling"
    CARD = "card"
    RULE = "rule"
    PENALTY = "penalty"


class Fields(NamedTuple):
    """The text of one entry, from what says most about it to what says least."""

    title: str = ""
    lead: str = ""
    names: str = ""
    body: str = ""
    context: str = ""


Entry = tuple[str, str, Fields]

SYNONYMS = Path(__file__).with_name("synonyms.txt")
SCHEMA = """
    CREATE TABLE search_term (kind, term, entries, PRIMARY KEY (term, kind)) WITHOUT ROWID;
    CREATE TABLE search_word (word PRIMARY KEY, uses) WITHOUT ROWID;
    CREATE TABLE search_synonym (term, other, PRIMARY KEY (term, other)) WITHOUT ROWID;
    CREATE TABLE search_size (kind PRIMARY KEY, entries, title, lead, names, body, context);
"""
# The columns hold finished terms, so FTS5 has only to split them at the spaces.
TEXT_TABLE = """CREATE VIRTUAL TABLE search_{kind} USING fts5(
    title, lead, names, body, context, game UNINDEXED, id UNINDEXED,
    tokenize = "ascii tokenchars '+-.'")"""


def write_index(connection: sqlite3.Connection) -> None:
    """Index all that is in the store, with cards in their newest wording."""
    store = Store(connection, date.max)
    cards = {(one.game, one.name): store.card(one.game, one.name) for one in store.cards()}
    rulings = map(store.ruling, store.ruling_ids())
    entries: dict[Kind, Iterable[Entry]] = {
        Kind.RULING: (_ruling(one, [cards[one.game, c] for c in one.cards]) for one in rulings),
        Kind.CARD: map(_card, cards.values()),
        Kind.RULE: map(_rule, store.rules()),
        Kind.PENALTY: (),
    }
    connection.executescript(SCHEMA)
    with connection:
        uses: Counter[str] = Counter()
        for kind in Kind:
            _write(connection, kind, entries[kind], uses)
        spelt = [(word, count) for word, count in uses.items() if word.isalpha()]
        connection.executemany("INSERT INTO search_word VALUES (?, ?)", spelt)
        connection.executemany("INSERT OR IGNORE INTO search_synonym VALUES (?, ?)", _synonyms())


def _write(
    connection: sqlite3.Connection, kind: Kind, entries: Iterable[Entry], uses: Counter[str]
) -> None:
    rows = []
    holding: Counter[str] = Counter()
    lengths = [0] * len(Fields._fields)
    for game, id, fields in entries:
        columns = []
        for position, text in enumerate(fields):
            found = words(text) + compounds(text)
            uses.update(found)
            lengths[position] += len(found)
            columns.append([term(word) for word in found])
        holding.update({one for column in columns for one in column})
        rows.append((*map(" ".join, columns), game, id))
    connection.execute(TEXT_TABLE.format(kind=kind))
    connection.executemany(f"INSERT INTO search_{kind} VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
    counts = [(kind, one, count) for one, count in holding.items()]
    connection.executemany("INSERT INTO search_term VALUES (?, ?, ?)", counts)
    size = (kind, len(rows), *(length / max(len(rows), 1) for length in lengths))
    connection.execute("INSERT INTO search_size VALUES (?, ?, ?, ?, ?, ?, ?)", size)


def _ruling(ruling: Ruling, cards: list[Card]) -> Entry:
    corrected = [ruling, ruling.correction] if ruling.correction else [ruling]
    nuances = [claim for one in ruling.nuances for claim in (one, one.correction) if claim]
    steps = [step.text for claim in (*corrected, *nuances) for step in claim.sequence]
    fields = Fields(
        title=_text(ruling.question or "", ruling.id.replace("-", " "), *ruling.tags),
        lead=_text(*(claim.text for claim in corrected)),
        names=_text(*(name for card in cards for name in (card.name, *_nicknames(card)))),
        body=_text(*(one.text for one in nuances), *steps, *(one.number for one in ruling.rules)),
        context=_text(
            *(line for card in cards for line in (*card.facts.values(), *card.abilities)),
            *(one.note for one in ruling.errata),
            *("errata erratum" for _ in ruling.errata),
        ),
    )
    return ruling.game, ruling.id, fields


def _card(card: Card) -> Entry:
    fields = Fields(
        title=card.name,
        names=_text(*card.other_names),
        body=_text(card.type, *card.facts.values(), *card.abilities),
        context=_text(card.set, *(one.note for one in card.errata)),
    )
    return card.game, card.name, fields


def _rule(rule: Rule) -> Entry:
    numbers = dict.fromkeys(rule.numbers.values())
    fields = Fields(title=rule.name.replace("-", " "), lead=rule.digest, names=_text(*numbers))
    return rule.game, rule.name, fields


def _nicknames(card: Card) -> list[str]:
    """A card's other names, without the codes of its printings."""
    return [name for name in card.other_names if not any(map(str.isdigit, name))]


def _text(*parts: str) -> str:
    return "\n".join(parts)


def _synonyms() -> Iterator[tuple[str, str]]:
    for line in SYNONYMS.read_text(encoding="utf-8").splitlines():
        asked, _, found = line.partition("#")[0].partition(">")
        for one in map(term, asked.split()):
            yield from ((one, other) for other in map(term, (found or asked).split()))
