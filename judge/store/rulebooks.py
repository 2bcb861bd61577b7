"""A rule by its number: in the official words where they were imported, and else in our digest."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from judge.frozen import frozen, frozen_keyed
from judge.mentions import ancestors
from judge.replay.results import Verdict
from judge.store.reading import Store, remembered
from judge.store.records import Rule, Ruling

CORE, TOURNAMENT, INFRACTION = DOCUMENTS = ("core", "tournament", "infraction")
TITLES = {CORE: "Rules", TOURNAMENT: "Tournament Rules"}
BELOW = "(number = :number OR number GLOB :number || '[.a-z]*')"
MAX_RULINGS = 200
WORDS_IN_A_HEADING = 6


class Book(NamedTuple):
    """An edition of a document. `record` is None unless its official text was imported."""

    game: str
    document: str
    edition: str
    title: str
    since: str
    date: str | None = None
    record: int | None = None


@frozen
class Numbered:
    number: str
    text: str


@frozen
class Citing:
    """A ruling that cites a rule or one of its subrules."""

    id: str
    question: str | None
    verdict: Verdict
    warnings: tuple[str, ...]


@frozen_keyed
class RuleInContext:
    """A rule in one edition. `numbers` has its number in each edition in which we can trace it.

    `text` is the official one if `official`, and otherwise our digest. `newest` is the edition in
    force, or for a document that has no such edition, the latest that was imported. If `edition` is
    another, `digest_now` is our digest of the rule as it stands, where we have one.
    """

    game: str
    document: str
    title: str
    edition: str
    date: date | None = None
    newest: str
    number: str
    text: str
    official: bool = False
    digest_now: str | None = None
    assumption: bool = False
    parents: tuple[Numbered, ...] = ()
    children: tuple[Numbered, ...] = ()
    numbers: dict[str, str]
    rulings: tuple[Citing, ...] = ()


def heading(text: str) -> str:
    """What a rule is headed, if anything: all of a short line, or the words before a colon."""
    head, colon, _ = text.partition("\n")[0].partition(":")
    is_heading = len(head.split()) <= WORDS_IN_A_HEADING and (colon or not head.endswith("."))
    return head if is_heading else ""


def books(store: Store, game: str) -> list[Book]:
    """Every edition that we know of, by document and then oldest first."""
    query = "SELECT edition, min(effective) FROM period WHERE game = :game GROUP BY edition"
    found = {
        (CORE, edition): Book(game, CORE, edition, TITLES[CORE], since)
        for edition, since in store.rows(query, game=game)
    }
    # Digests are of the Core Rules' editions, or else of the Tournament Rules, which go by date.
    query = "SELECT DISTINCT edition FROM rulenumber WHERE game = :game"
    for edition in store.column(query, game=game):
        if (CORE, edition) not in found:
            book = Book(game, TOURNAMENT, edition, TITLES[TOURNAMENT], edition, edition)
            found[TOURNAMENT, edition] = _effective(store, book)
    if store.has_own:
        query = f"SELECT {', '.join(Book._fields)} FROM own_rulebook WHERE game = :game"
        imported = (Book(*row) for row in store.rows(query, game=game))
        found |= {(book.document, book.edition): _effective(store, book) for book in imported}
    return sorted(found.values(), key=lambda book: (book.document, book.since, book.record or 0))


@remembered
def _effective(store: Store, book: Book) -> Book:
    """The Tournament Rules may apply from later than their date, which our penalties know."""
    penalties = store.penalties(book.game) if book.document == TOURNAMENT else []
    days = {one.document_date.isoformat(): one.effective.isoformat() for one in penalties}
    return book._replace(since=days.get(book.since, book.since))


def in_force(editions: list[Book], day: date) -> Book | None:
    """Of one document's editions, the last to have begun, or else the first."""
    begun = [book for book in editions if book.since <= day.isoformat()]
    return begun[-1] if begun else next(iter(editions), None)


def whole(store: Store, book: Book) -> list[tuple[str, str]]:
    query = "SELECT number, text FROM own_rule WHERE record = :record ORDER BY entry"
    return [(number, text) for number, text in store.rows(query, record=book.record)]


def below(store: Store, book: Book, number: str) -> list[Numbered]:
    """A rule and its subrules, in order. Of digests, there may be some without the rule itself."""
    if book.record:
        query = (
            f"SELECT number, text FROM own_rule WHERE record = :record AND {BELOW} ORDER BY entry"
        )
        rows = store.rows(query, record=book.record, number=number)
    else:
        query = f"""SELECT number, group_concat(digest, ' ') FROM rulenumber
            JOIN rule ON rule.game = rulenumber.game AND name = rulenumber.rule
            WHERE rule.game = :game AND edition = :edition AND {BELOW} GROUP BY number"""
        rows = store.rows(query, game=book.game, edition=book.edition, number=number)
        rows.sort(key=lambda row: _place(row[0]))
    return [Numbered(*row) for row in rows if number in (row[0], *ancestors(row[0]))]


def of_infractions(store: Store, game: str, number: str) -> list[RuleInContext]:
    """A Tournament Rule as the digest of penalties has it, for want of the official text."""
    for one in store.penalties(game):
        head = Numbered(one.section, f"{one.name} [{one.penalty}]: {one.definition}")
        clauses = [
            Numbered(clause.section, f"[{clause.penalty}] " * bool(clause.penalty) + clause.text)
            for clause in (*one.cases, *one.upgrades, *one.remedy, *one.exceptions, *one.notes)
        ]
        if texts := [rule.text for rule in (head, *clauses) if rule.number == number]:
            edition = one.document_date.isoformat()
            children = (rule for rule in clauses if number in ancestors(rule.number))
            rule = RuleInContext(
                game=game,
                document=TOURNAMENT,
                title=TITLES[TOURNAMENT],
                edition=edition,
                date=one.document_date,
                newest=edition,
                number=number,
                text=" ".join(texts),
                parents=(head,) if head.number in ancestors(number) else (),
                children=tuple(sorted(children, key=lambda rule: _place(rule.number))),
                numbers={edition: number},
            )
            return [rule]
    return []


def _place(number: str) -> list[str]:
    return [part.zfill(6) for part in number.split(".")]


def text_of(store: Store, book: Book, number: str) -> str | None:
    if book.record:
        query = "SELECT text FROM own_rule WHERE record = :record AND number = :number"
        return next(iter(store.column(query, record=book.record, number=number)), None)
    return _digest(store, book, number)


def _digest(store: Store, book: Book, number: str) -> str | None:
    digests = (store.rule(book.game, name).digest for name in _names(store, book, number))
    return " ".join(digests) or None


def in_context(store: Store, book: Book, number: str) -> RuleInContext | None:
    if (text := text_of(store, book, number)) is None:
        return None
    editions = [one for one in books(store, book.game) if one.document == book.document]
    numbers = numbering(store, book, number, editions)
    newest = in_force(editions, store.day) or book
    is_old = book.record and book != newest
    above = ((one, text_of(store, book, one)) for one in ancestors(number))
    digests = [] if book.record else [store.rule(book.game, n) for n in _names(store, book, number)]
    return RuleInContext(
        game=book.game,
        document=book.document,
        title=book.title,
        edition=book.edition,
        date=date.fromisoformat(book.date) if book.date else None,
        newest=overtaken_by(store, newest) or newest.edition,
        number=number,
        text=text,
        official=book.record is not None,
        digest_now=_digest(store, newest, numbers.get(newest.edition, "")) if is_old else None,
        assumption=any(rule.assumption for rule in digests),
        parents=tuple(Numbered(one, its_text) for one, its_text in above if its_text),
        children=tuple(one for one in below(store, book, number) if one.number != number),
        numbers=numbers,
        rulings=tuple(_citing(store, book, [*numbers.items(), (None, number)])),
    )


@remembered
def overtaken_by(store: Store, book: Book) -> str | None:
    """A later edition of the Tournament Rules in force, which only our penalties know of."""
    penalties = store.penalties(book.game) if book.document == TOURNAMENT else []
    days = (one.document_date.isoformat() for one in penalties if one.effective <= store.day)
    return max((day for day in days if day > book.since), default=None)


def official_ids(store: Store, rule: Rule) -> dict[str, bool]:
    """Each imported text of a digest's rule, newest first, with whether it is the one in force."""
    every = books(store, rule.game) if store.has_own else []
    found = {}
    for book in reversed(every):
        number = rule.numbers.get(book.edition)
        if number and book.record and text_of(store, book, number):
            editions = [one for one in every if one.document == book.document]
            is_in_force = book == in_force(editions, store.day)
            found[f"{book.document}/{book.edition}/{number}"] = is_in_force
    return found


def located(store: Store, game: str, id: str) -> tuple[Book, str]:
    """The edition and number of an imported rule, from an id such as core/1.4/355.10."""
    document, edition, number = id.split("/")
    [book] = (
        one for one in books(store, game) if (one.document, one.edition) == (document, edition)
    )
    return book, number


def by_id(store: Store, game: str, id: str) -> RuleInContext:
    """An imported rule, or a digest by its stable name. An assumption may have no number."""
    if "/" in id:
        found = in_context(store, *located(store, game, id))
        assert found
        return found
    rule, editions = store.rule(game, id), books(store, game)
    book = in_force([one for one in editions if one.edition in rule.numbers], store.day)
    if (
        book
        and not rule.assumption
        and (found := in_context(store, book, rule.numbers[book.edition]))
    ):
        return found
    return RuleInContext(
        game=game,
        document=CORE,
        title=TITLES[CORE],
        edition=store.edition(game),
        newest=store.edition(game),
        number=id,
        text=rule.digest,
        assumption=rule.assumption,
        numbers={},
        rulings=tuple(map(_brief, map(store.ruling, store.rulings_assuming(game, id)))),
    )


def numbering(store: Store, book: Book, number: str, editions: list[Book]) -> dict[str, str]:
    """A rule's number in each edition. Our own table outranks what comparing texts has found."""
    found = _traced(store, book, number) | {book.edition: number}
    known = (one for one in (book, *editions) if one.edition in found)
    names = (name for one in known for name in _names(store, one, found[one.edition]))
    tables = (store.rule(book.game, name).numbers for name in names)
    # Where a rule was split, our table may follow another part of it than this.
    found |= next((one for one in tables if one.get(book.edition, number) == number), {})
    return {one.edition: found[one.edition] for one in editions if one.edition in found}


def _traced(store: Store, book: Book, number: str) -> dict[str, str]:
    if not book.record:
        return {}
    query = """SELECT edition, number FROM own_rule JOIN own_rulebook USING (record) WHERE lineage =
        (SELECT lineage FROM own_rule WHERE record = :record AND number = :number)"""
    return {row[0]: row[1] for row in store.rows(query, record=book.record, number=number)}


def _names(store: Store, book: Book, number: str) -> list[str]:
    return store.rules_numbered(book.game, book.edition, number)


def _citing(store: Store, book: Book, numbers: list[tuple[str | None, str]]) -> Iterator[Citing]:
    """A citation that states no edition is listed under whichever rule has its number."""
    where = f"game = :game AND document = :document AND edition IS :edition AND {BELOW}"
    queries = [f"SELECT id FROM citation JOIN ruling ON id = citation.ruling WHERE {where}"]
    if store.has_own:
        queries.append(
            f"""SELECT coalesce(restated_by, id)
            FROM own_citation JOIN own_ruling USING (record) WHERE {where}"""
        )
    ids = (
        id
        for query in queries
        for edition, number in numbers
        for id in store.column(query, **book._asdict() | {"edition": edition, "number": number})
    )
    return map(_brief, map(store.ruling, list(dict.fromkeys(ids))[:MAX_RULINGS]))


def _brief(ruling: Ruling) -> Citing:
    return Citing(ruling.id, ruling.question, ruling.verdict, ruling.warnings)
