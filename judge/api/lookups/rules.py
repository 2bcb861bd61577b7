"""From what was typed to the rules that it can mean."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.faults import fault, quoted
from judge.frozen import frozen
from judge.games import GAMES
from judge.mentions import ancestors
from judge.names import fold, series, suggest
from judge.search import searcher
from judge.search.index.schema import Kind
from judge.store import rulebooks
from judge.store.reading import Store
from judge.store.rulebooks import CORE, DOCUMENTS, TOURNAMENT, Book, RuleInContext

TYPED = re.compile(
    r"""(?:(?P<tournament>m?tr|tournament)|(?P<core>cr|core)|(?P<infraction>ipg))?
        [\s.]*(?:rules?)?[\s§\#]*
        (?P<number>\d+[a-z]?(?:[.,][0-9a-z]+)*)[.\s]*""",
    re.VERBOSE,
)


@frozen
class Rules:
    """The rules that a number names. `notes` say what else it has named, or why there are none."""

    query: str
    results: tuple[RuleInContext, ...]
    notes: tuple[str, ...] = ()


def look_up(store: Store, query: str, game: str | None, edition: str | None) -> Rules:
    """With no game given, the first in which the number means anything."""
    by_game = {one: rulebooks.books(store, one) for one in ([game] if game else GAMES)}
    if edition is not None:
        by_game = _of_edition(store, by_game, edition)
    for its_game, number in _paged(store, query):
        if (found := _by_number(store, query, by_game.get(its_game, []), number)).results:
            return found
    if not (typed := TYPED.fullmatch(query.strip().lower())):
        return _by_words(store, query, by_game)
    first, dot, rest = typed["number"].replace(",", ".").partition(".")
    documents = [one for one in DOCUMENTS if typed[one]] or list(DOCUMENTS)
    for its_game, its_books in by_game.items():
        books = [book for book in its_books if book.document in documents]
        lacks_tournament = not any(
            book.document == TOURNAMENT and book.record for book in its_books
        )
        for number in dict.fromkeys([first + dot + rest, first.zfill(3) + dot + rest]):
            found = _by_number(store, query, books, number)
            if lacks_tournament and TOURNAMENT in documents and edition is None:
                digested = rulebooks.of_infractions(store, its_game, number)
                found = replace(found, results=(*found.results, *digested))
            if found.results:
                return found
    note = f"No rule that we hold has the number {typed['number']}."
    if not any(book.record for book in next(iter(by_game.values()))):
        note += " To have every rule, import the official text."
    return Rules(query, (), (note,))


def _paged(store: Store, query: str) -> Iterator[tuple[str, str]]:
    """Where a rulebook numbers each page afresh, a number is such as "Attacking 1.c"."""
    asked = " ".join(query.lower().split()).rstrip(".")
    for game, number in store.paged_numbers():
        yield from ((game, one) for one in (number, *ancestors(number)) if one.lower() == asked)


def _of_edition(store: Store, by_game: dict[str, list[Book]], name: str) -> dict[str, list[Book]]:
    meant = store.editions_named(name)
    chosen = {
        game: [
            book
            for book in its_books
            if name.strip().lower().removeprefix("v") in (book.edition.lower(), book.date)
            or ((game, book.edition) in meant and book.document == CORE)
        ]
        for game, its_books in by_game.items()
    }
    if not any(chosen.values()):
        known = dict.fromkeys(book.edition for book in next(iter(by_game.values())))
        raise fault(f"Unknown edition {quoted(name)}.", f"Use one of: {', '.join(known)}.")
    return {game: its_books for game, its_books in chosen.items() if its_books}


def _by_number(store: Store, query: str, books: list[Book], number: str) -> Rules:
    results: list[RuleInContext] = []
    notes: list[str] = []
    for document in DOCUMENTS:
        editions = [book for book in books if book.document == document]
        imported = [book for book in editions if book.record]
        current = (rulebooks.in_force(its, store.day) for its in (imported, editions))
        chief = list(filter(None, current))
        found = _distinct([], (rulebooks.in_context(store, book, number) for book in chief))
        found.sort(key=lambda rule: rule.edition != rule.newest)
        others = [book for book in reversed(editions) if book not in chief]
        former = _distinct(found, (rulebooks.in_context(store, book, number) for book in others))
        notes += map(_former, former) if found else ()
        results += found or former or _subrules(store, chief, number)
    return Rules(query, tuple(results), tuple(notes))


def _distinct(
    shown: list[RuleInContext], rules: Iterator[RuleInContext | None]
) -> list[RuleInContext]:
    """The rules that are not just one already shown, as another edition has it."""
    found: list[RuleInContext] = []
    for rule in filter(None, rules):
        if not any(one.numbers.get(rule.edition) == rule.number for one in shown + found):
            found.append(rule)
    return found


def _subrules(store: Store, books: list[Book], number: str) -> list[RuleInContext]:
    """We may have digests of a rule's subrules, though none of the rule."""
    below = ((book, rule) for book in books[-1:] for rule in rulebooks.below(store, book, number))
    found = (rulebooks.in_context(store, book, rule.number) for book, rule in below)
    return [rule for rule in found if rule and not rule.parents]


def _former(rule: RuleInContext) -> str:
    editions = series(name for name, number in rule.numbers.items() if number == rule.number)
    last, number = list(rule.numbers.items())[-1]
    now = f"which is {number} in {last}" if number != rule.number else quoted(rule.text)
    return f"In {rule.title} {editions}, {rule.number} was another rule, {now}."


def _by_words(store: Store, query: str, by_game: dict[str, list[Book]]) -> Rules:
    """A rule by its stable name, or else the best that a search finds."""
    names = [(its_game, name) for its_game in by_game for name in store.rule_names(its_game)]
    meant = [one for one in names if fold(one[1]) == fold(query)]
    for its_game in by_game if fold(query) else ():
        if any(its_game == one for one, _ in meant):
            break
        found = searcher.search(store, query, game=its_game, kind=Kind.RULE, limit=1)
        # A later game's name for a rule may be an everyday word, which this one has a rule on.
        if found.results and (found.covered or not meant):
            meant = [(hit.game, hit.id) for hit in found.results]
            break
    if not meant:
        hint = suggest(query, (name for _, name in names)) or "Give a number, such as 355.10."
        raise fault(f"{quoted(query)} is not a rule.", hint)
    return Rules(query, tuple(_named(store, *one, by_game[one[0]]) for one in meant))


def _named(store: Store, game: str, id: str, its_books: list[Book]) -> RuleInContext:
    """The rule with an id, followed into the edition that was asked for."""
    rule = rulebooks.by_id(store, game, id)
    asked = [
        one for one in its_books if one.document == rule.document and one.edition in rule.numbers
    ]
    if not asked or rule.edition in (one.edition for one in asked):
        return rule
    return rulebooks.in_context(store, asked[-1], rule.numbers[asked[-1].edition]) or rule
