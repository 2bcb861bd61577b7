"""Saving rulings, so that importing one again never makes two, and two never become one.

A ruling is found by its marks: digests of its words, and of whatever names it in its source. They
only offer candidates. What a candidate says now decides whether it is the same ruling.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from judge.faults import fault, quoted
from judge.importers.fingerprints import fingerprint
from judge.importers.records import RulingText
from judge.names import RULING_ID
from judge.store.user.database import RecordKind
from judge.store.user.plain_data import as_data
from judge.store.user.precedence import filled, is_older, rank, said, same_subject, same_words
from judge.store.user.queries import Body, Stored, digest
from judge.store.user.writing import RecordWriter, Source

# A source's own id becomes ours only if it looks like one of ours. "17" would soon clash.
FIT_ID = re.compile(r"[A-Za-z][\w.-]{2,119}", re.ASCII)
WORDS_IN_AN_ID = 5
CONTENT = ("game", "question", "answer", "sequence", "nuances", "cards")
WORD, UNSPOKEN = re.compile("[a-z0-9]+"), re.compile("['’\u0300-\u036f]")


@dataclass(slots=True)
class Incoming:
    """A ruling on its way in. `content` marks its words, and `marks` find it even after an edit."""

    ruling: RulingText
    body: Body
    content: str
    marks: list[str]


class RulingSaver:
    """Each method returns the ids that rulings have here. `taken` holds the library's."""

    def __init__(self, writer: RecordWriter, taken: Collection[str]) -> None:
        self.writer = writer
        self.taken = {id.casefold() for id in taken}
        # Marks that no record has. One query for a whole file spares several for each new ruling.
        self._unused: set[str] = set()
        # The records that rows of the file in hand have become.
        self._claimed: set[int] = set()

    def save(self, source: Source, rulings: Sequence[RulingText]) -> list[str]:
        """The rulings of one file in an outside format."""
        incoming, self._claimed = list(_incoming(source, rulings)), set()
        self._unused = self.writer.unused(m for one in incoming for m in (*one.marks, one.content))
        # Known words go first, so that no row edits a record that a later row still holds.
        known = [self._as_known(source, one) for one in incoming]
        return [id or self._as_new(source, one) for id, one in zip(known, incoming, strict=True)]

    def save_file(self, source: Source, ruling: RulingText, file: str, *, played: bool) -> str:
        """One of our own files, where the id alone says which ruling it is."""
        assert ruling.id
        body, old = as_data(ruling), self.writer.named(RecordKind.RULING, ruling.id)
        if old and old.is_floor:
            raise fault(f"{quoted(ruling.id)} is the id of a floor ruling.", "Rename this one.")
        if old and old.file != file and not self.writer.may_replace(source, body, old, None):
            cause = f"{quoted(ruling.id)} is here with more authority or a later date."
            raise fault(cause, f"Rename this one, or first run: judge remove {old.name}")
        one = Incoming(ruling, body, _content(body), [])
        return self._put(source, one, body, old, file=file, played=played)

    def restore(
        self, source: Source, ruling: RulingText, stored: str | None, place: str | None
    ) -> str:
        """An exported ruling keeps its id, unless that is another's. `place` is its file's key."""
        body, id, self._claimed = as_data(ruling), ruling.id or "", set()
        marks = [digest(ruling.key)] if ruling.key else []
        if question := ruling.question and fingerprint(ruling.question):
            marks += [digest(id, question), *([digest(place, question)] if place else [])]
        one = Incoming(ruling, body, _content(body), marks)
        old = self.writer.named(RecordKind.RULING, id)
        if old and self._is_restorable(source, one, old):
            if self.writer.may_replace(source, body, old, stored):
                return self._put(source, one, body, old, stored=stored)
            if rank(body) == rank(old.body) or same_words(body, old.body):
                self.writer.keep(source, old, is_contested=not same_words(body, old.body))
                return old.name
        if old or not RULING_ID.fullmatch(id) or id.casefold() in self.taken:
            one = replace(one, ruling=replace(ruling, id=None), marks=[])
            return self._as_known(source, one) or self._add(source, one, stored)
        return self._put(source, one, body, None, stored=stored)

    def _is_restorable(self, source: Source, one: Incoming, old: Stored) -> bool:
        if source.undoes or old.is_floor:
            return not old.is_floor and (bool(old.file) or same_subject(one.body, old.body))
        is_alike = same_words(one.body, old.body) or _same_source(one.body, old.body)
        return not old.file and is_alike and same_subject(one.body, old.body)

    def _as_known(self, source: Source, one: Incoming) -> str | None:
        """Save a ruling whose words are here already, if they are."""
        found = ((mark, old) for mark in (*one.marks, one.content) for old in self._marked([mark]))
        for mark, old in found:
            # Rows with ids of their own stay apart even if they read the same.
            if old.number in self._claimed and (one.ruling.id or one.ruling.key):
                continue
            if _is_same(one, old.body):
                if mark != one.content and self._may_edit(source, one, old):
                    return self._edit(source, one, old)
                named = {"name": source.name, **one.body.get("source", {})}
                body = filled(old.body, one.body | {"source": named})
                return self._put(source, one, body, old, file=old.file, played=old.played)
        return None

    def _as_new(self, source: Source, one: Incoming) -> str:
        """Save a ruling with new words: as an edit of one that is here, or else beside them all."""
        # A number may be no more than a place in the file, which another ruling has since taken.
        is_counted = (one.ruling.id or "").isdecimal()
        versions = [
            old
            for old in self._marked(one.marks)
            if old.number not in self.writer.seen
            and not old.file
            and _same_source(one.body, old.body)
            and same_subject(one.body, old.body, any_answer=not is_counted)
        ]
        for old in sorted(versions, key=lambda old: -rank(old.body)):
            if self._may_edit(source, one, old):
                return self._edit(source, one, old)
            if rank(one.body) == rank(old.body) and is_older(one.body, old.body, self.writer.today):
                self.writer.keep(source, old, is_contested=True)
                return old.name
        return self._as_known(source, replace(one, marks=[])) or self._add(source, one)

    def _marked(self, marks: list[str]) -> list[Stored]:
        """A judge's own ruling never passes for an imported one."""
        used = [mark for mark in marks if mark not in self._unused]
        return [old for old in self.writer.marked(used) if not old.is_floor] if used else []

    def _may_edit(self, source: Source, one: Incoming, old: Stored) -> bool:
        return not old.file and self.writer.may_replace(source, one.body, old, None)

    def _edit(self, source: Source, one: Incoming, old: Stored) -> str:
        """New words inherit nothing: the old date would vouch for them, and the old source too."""
        inherited = old.body.get("source", {}) if same_words(one.body, old.body) else {}
        named = {"name": source.name, **inherited, **one.body.get("source", {})}
        return self._put(source, one, one.body | {"id": old.name, "source": named}, old)

    def _add(self, source: Source, one: Incoming, stored: str | None = None) -> str:
        named = {"name": source.name, **one.body.get("source", {})}
        body = one.body | {"id": self._new_id(one), "source": named}
        return self._put(source, one, body, None, stored=stored)

    def _put(
        self, source: Source, one: Incoming, body: Body, old: Stored | None, **kept: Any
    ) -> str:
        """`kept` is how `RecordWriter.put` is to keep it."""
        id, marks = str(body["id"]), [*one.marks, one.content]
        self._claimed.add(
            self.writer.put(source, RecordKind.RULING, id, body, old, marks=marks, **kept)
        )
        self._unused.difference_update(marks)
        return id

    def _new_id(self, one: Incoming) -> str:
        ruling, content = one.ruling, one.content
        stem = id_stem(ruling.question or ruling.answer)
        id = ruling.id if FIT_ID.fullmatch(ruling.id or "") else None
        while id is None or id.casefold() in self.taken or self.writer.named(RecordKind.RULING, id):
            id, content = f"{stem}-{content[:5]}", digest(content)
        return id


def id_stem(text: str) -> str:
    words = WORD.findall(UNSPOKEN.sub("", unicodedata.normalize("NFKD", text[:80]).lower()))
    return "-".join(words[:WORDS_IN_AN_ID])[:48].strip("-") or "ruling"


def _incoming(source: Source, rulings: Sequence[RulingText]) -> Iterator[Incoming]:
    """A name or a question marks a ruling only if it tells it from the rest of its file."""
    questions = [one.question and fingerprint(one.question) for one in rulings]
    asked, given = Counter(questions), Counter(one.id or one.key for one in rulings)
    place = digest(source.place)
    for ruling, question in zip(rulings, questions, strict=True):
        name, marks, body = ruling.id or ruling.key, [], as_data(ruling)
        if name and given[name] == 1:
            marks += [digest(source.number, name)]
            marks += [digest(name, question)] if question else []
            marks += [digest(ruling.key)] if ruling.key and not ruling.id else []
        elif question and asked[question] == 1:
            marks += [digest(source.number, question)]
        if question and asked[question] == 1:
            marks += [digest(place, question)]
        yield Incoming(ruling, body, _content(body), marks)


def _is_same(one: Incoming, old: Body) -> bool:
    """Whether a ruling has the words and cards of another. Most that do are so to the letter."""
    if all(one.body.get(key) == old.get(key) for key in CONTENT):
        return True
    return _content(old) == one.content and same_words(one.body, old)


def _same_source(new: Body, old: Body) -> bool:
    """A ruling that names its source does not edit another source's."""
    name = new.get("source", {}).get("name")
    return name in (None, old.get("source", {}).get("name"))


def _content(ruling: Body) -> str:
    cards = sorted(ruling.get("cards", ()))
    return fingerprint(ruling["game"], ruling.get("question", ""), said(ruling), *cards)
