"""A game's rulebooks, cut into sections. A rule is shown in its section, with what cites it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from judge.site import addresses
from judge.store import rulebooks
from judge.store.reading import Store, remembered
from judge.store.records import Citation, Rule, Ruling
from judge.store.rulebooks import CORE, TOURNAMENT, Book

# The 355 of 355.10.c, or the "Turn Order" of "Turn Order 1.a". A book of neither kind is short.
SECTION = re.compile(r"\d{3}|\D+(?= \d)")
WHOLE_BOOK = "all"


class Link(NamedTuple):
    text: str
    address: str | None


class Cited(NamedTuple):
    """A rule that a ruling cites, under its number in the edition in force if it has one there."""

    link: Link
    text: str
    is_repealed: bool = False


@dataclass(frozen=True)
class Provision:
    """A rule. `now` leads from an edition that is not in force to the one that is."""

    number: str
    text: str
    depth: int
    other_numbers: dict[str, str]
    now: Link | None
    rulings: list[Ruling]


class Books:
    """A row of a search wants one address, so the books are read whole only for a page."""

    def __init__(self, store: Store, game: str, rulings: Callable[[], Iterable[Ruling]]) -> None:
        self.store, self.game, self._rulings = store, game, rulings
        self.edition = store.edition(game)
        self._known = rulebooks.books(store, game)

    @cached_property
    def digests(self) -> dict[str, Rule]:
        return {name: self.store.rule(self.game, name) for name in self.store.rule_names(self.game)}

    @cached_property
    def unnumbered(self) -> list[Rule]:
        return [rule for rule in self.digests.values() if rule.assumption or not rule.numbers]

    @cached_property
    def texts(self) -> dict[Book, dict[str, str]]:
        return {book: self._text(book) for book in self._known}

    @cached_property
    def all(self) -> list[Book]:
        return [book for book, text in self.texts.items() if text]

    @cached_property
    def _citing(self) -> dict[tuple[str, str | None, str], list[Ruling]]:
        found = defaultdict(list)
        for ruling in self._rulings():
            for one in ruling.rules:
                found[one.document, one.edition, one.number].append(ruling)
        return found

    def editions(self, document: str) -> list[Book]:
        return [book for book in self.all if book.document == document]

    def in_force(self, document: str) -> Book | None:
        return rulebooks.in_force(self.editions(document), self.store.day)

    def superseded_by(self, book: Book) -> str | None:
        """The edition in force, if it is another. Our penalties may know of one not imported."""
        newest = self.in_force(book.document) or book
        later = rulebooks.overtaken_by(self.store, newest)
        return later or (None if book == newest else newest.edition)

    def sections(self, book: Book) -> dict[str, list[str]]:
        """The numbers of the rules in each section."""
        found = defaultdict(list)
        for number in self.texts[book]:
            found[_section(number)].append(number)
        return found

    def heading(self, book: Book, section: str, numbers: list[str]) -> str:
        """A section's own heading. Digests have none, so the names of their topics stand in."""
        if book.record:
            return rulebooks.heading(self.texts[book][numbers[0]])
        topics = (
            name.partition(".")[0].replace("-", " ")
            for name, rule in self.digests.items()
            if rule.numbers.get(book.edition) in numbers and not rule.assumption
        )
        return ", ".join(list(dict.fromkeys(topics))[:3]).capitalize() if section.isdigit() else ""

    def provisions(self, book: Book, numbers: list[str]) -> Iterator[Provision]:
        editions, newest = self.editions(book.document), self.in_force(book.document) or book
        for number in numbers:
            traced = rulebooks.numbering(self.store, book, number, editions)
            now = traced.get(newest.edition) if book != newest else None
            # An old edition's digests are the same as the newest's, and need not repeat its lists.
            cited = [*traced.items(), (None, number)] if book.record or not now else []
            rulings = {r.id: r for one in cited for r in self._citing[book.document, *one]}
            yield Provision(
                number=number,
                text=self.texts[book][number],
                depth=number.count(".") - min(one.count(".") for one in numbers),
                other_numbers={name: one for name, one in traced.items() if one != number},
                now=Link(now, self.address(book.document, newest.edition, now)) if now else None,
                rulings=list(rulings.values()),
            )

    def address(self, document: str, edition: str | None, number: str) -> str | None:
        """Where a rule is, if we hold it. With no edition, the one in force is meant."""
        named = (one for one in self._known if (one.document, one.edition) == (document, edition))
        book = next(named, None) if edition else self.in_force(document)
        if book is None or not _holds(self.store, book, number):
            return None
        return addresses.at(self.section_address(book, _section(number)), number)

    def section_address(self, book: Book, section: str) -> str:
        return addresses.page(self.game, book.document, book.edition, section)

    def cited(self, citation: Citation) -> list[Cited]:
        """Our digests of a cited rule, or else its imported text in the very edition cited."""
        number, edition = citation.number, citation.edition
        as_cited = Link(number, self.address(citation.document, edition, number))
        if citation.digest:
            names, found = self.store.rules_numbered(self.game, edition, number), []
            for rule in (self.digests[name] for name in names):
                now = rule.numbers.get(self.edition)
                link = Link(now, self.address(CORE, self.edition, now)) if now else as_cited
                found.append(Cited(link, rule.digest, is_repealed=not now))
            return found
        books = (one for one in self.editions(citation.document) if one.edition == edition)
        text = next((self.texts[one].get(number, "") for one in books), "")
        return [Cited(as_cited, text)] if text or as_cited.address else []

    def is_old(self, citation: Citation) -> bool:
        """Whether it is to an edition of the core rules that is not in force."""
        return citation.document == CORE and citation.edition not in (None, self.edition)

    def named(self, name: str) -> Link:
        """A rule by its stable name, with the number that it has now or had last."""
        rule = self.store.rule(self.game, name)
        if rule.assumption or not rule.numbers:
            label = "assumed" if rule.assumption else "rule"
            return Link(label, addresses.assumption(self.game, name))
        edition = self.edition if self.edition in rule.numbers else list(rule.numbers)[-1]
        number = rule.numbers[edition]
        label = number if edition == self.edition else f"{number} of {edition}"
        document = CORE if self.store.is_core_edition(self.game, edition) else TOURNAMENT
        return Link(label, self.address(document, edition, number))

    def _text(self, book: Book) -> dict[str, str]:
        if book.record:
            return dict(rulebooks.whole(self.store, book))
        digests = defaultdict(list)
        for rule in self.digests.values():
            if not rule.assumption and (number := rule.numbers.get(book.edition)):
                digests[number].append(rule.digest)
        return {number: " ".join(digests[number]) for number in sorted(digests, key=in_order)}


@remembered
def _holds(store: Store, book: Book, number: str) -> bool:
    if book.record:
        return rulebooks.text_of(store, book, number) is not None
    names = store.rules_numbered(book.game, book.edition, number)
    return any(not store.rule(book.game, name).assumption for name in names)


def _section(number: str) -> str:
    found = SECTION.match(number)
    return found[0] if found else WHOLE_BOOK


def in_order(number: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), number)
