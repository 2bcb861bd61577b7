"""What the index holds.

Entries of one game, kind and authority share a partition, in which each has a slot. For each term
and partition there is a row of `postings`, which says how strongly each entry is about that term.
"""

from __future__ import annotations

import sqlite3
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

# A place is a partition's number and a slot, in one integer.
SLOTS = 1 << 32
# The term that every entry holds, and the mark of a term in the name of a card, rule or penalty.
ANYTHING, IN_NAME = "*", "="
# In place of the number of a sign's part, for the phrases that rule the sign out.
UNWANTED = -1
# The mark of a word in a sign that is not stemmed.
AS_SPELT = "="

TABLES = (
    "TABLE search_partition (partition INTEGER PRIMARY KEY, game, kind, authority, slots)",
    # `question` is a checksum, and `terms` are packed.
    "TABLE search_entry (place INTEGER PRIMARY KEY, number UNIQUE, id, question, terms, kinds)",
    "INDEX search_entry_question ON search_entry (question)",
    "INDEX search_entry_id ON search_entry (id)",
    "TABLE search_posting (term, partition, block, entries, best, slots, strengths)",
    "INDEX search_posting_term ON search_posting (term, partition, block, entries, best)",
    "TABLE search_word (word PRIMARY KEY, term) WITHOUT ROWID",
    "TABLE search_name (key, place, form, card, PRIMARY KEY (key, place)) WITHOUT ROWID",
    # FTS5 says which entries meet a query's phrases and operators. It only splits at spaces.
    """VIRTUAL TABLE search_text USING fts5(
        terms, content = '', columnsize = 0, tokenize = "ascii tokenchars '+-.@'")""",
)


class Kind(StrEnum):
    RULING = "ruling"
    CARD = "card"
    RULE = "rule"
    PENALTY = "penalty"


class Fields(NamedTuple):
    """The text of one entry, from what says most about it to what says least.

    `wordings` are other ways to ask a ruling's question. They are a field apart, so that however
    many there are, the question itself counts for no less. `situations` are questions on any cards
    that the ruling settles. They are too many to keep, so only the postings have their terms.
    """

    title: str = ""
    lead: str = ""
    names: str = ""
    body: str = ""
    context: str = ""
    wordings: str = ""
    situations: str = ""


class Entry(NamedTuple):
    """One text to be found. `number` is unique in its database; several may share an `id`.

    A ruling's `title` is its question, and then a line of labels. A rule's is its name, and none.
    A card's `title` is its name, and its `names` are its other names, one to a line. `cards` are
    the names of those that a ruling concerns, the chief ones first. The lines of an imported
    ruling's `body` are those of its nuances and then its steps. `kinds` are those of a card.
    """

    number: int
    kind: Kind
    game: str
    id: str
    fields: Fields
    cards: tuple[str, ...] = ()
    authority: str | None = None
    kinds: tuple[str, ...] = ()


class Terms(NamedTuple):
    """The terms of an entry's fields, line for line, and those of its cards."""

    title: str
    lead: str
    names: str
    body: str
    cards: str

    def pack(self) -> bytes:
        # So short a text has few repeats, and is halved by coding its letters alone.
        packer = zlib.compressobj(wbits=9, memLevel=5, strategy=zlib.Z_HUFFMAN_ONLY)
        return packer.compress("\t".join(self).encode()) + packer.flush()

    @classmethod
    def unpack(cls, packed: bytes) -> Terms:
        with checked():
            return cls(*zlib.decompress(packed).decode().split("\t"))


@contextmanager
def checked() -> Iterator[None]:
    """Damage that SQLite cannot see is reported as if it had, so that the index is rebuilt."""
    try:
        yield
    except (TypeError, ValueError, IndexError, struct.error, zlib.error) as error:
        raise sqlite3.DatabaseError("the search index is malformed") from error


def question_sum(terms: list[str]) -> int:
    """A checksum by which a ruling is found when just its question is asked."""
    text = " ".join(terms).encode()
    return zlib.crc32(text) << 31 ^ zlib.adler32(text)


def create_index(connection: sqlite3.Connection) -> None:
    for table in TABLES:
        connection.execute("CREATE " + table.replace(" search_", " IF NOT EXISTS search_", 1))


def update_index(
    connection: sqlite3.Connection, added: Iterable[Entry], removed: Iterable[int] = ()
) -> None:
    """Remove some entries and then add others, within the caller's transaction."""
    from judge.search.index.writer import Writer

    create_index(connection)
    writer = Writer(connection)
    writer.remove(removed)
    writer.add(added)
