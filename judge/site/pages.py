"""Every page of the site, rendered for one day."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.site import addresses, history
from judge.site.books import WHOLE_BOOK, Link
from judge.site.rendering import day, opening, render
from judge.site.views import View
from judge.store.rulebooks import Book

TITLE_LENGTH = 110


class Page(NamedTuple):
    """`tab` is the part of the site that it is in, and `rules` the edition that it goes by."""

    title: str
    tab: str
    rules: str
    html: str


Pages = Iterator[tuple[str, Page]]


def of_site(views: Sequence[View], *, own_text_only: bool) -> Pages:
    """The pages that speak of every game."""
    rules = " · ".join(map(_rules, views))
    facts = {"own_text_only": own_text_only, "has_engine": views[0].game.has_engine}
    for address, template, title, tab in (
        ("", "search", "Search", "search"),
        ("library", "library", "Library", "library"),
        ("penalties", "penalties", "Penalties", "penalties"),
        ("changes", "changes", "What changed", "changes"),
        ("tools", "tools", "Tools", "tools"),
        ("table", "table", "Table", "tools"),
        ("deck", "deck", "Deck check", "tools"),
        ("floor", "floor", "Floor rulings", "tools"),
        ("about", "about", "About and offline use", ""),
        ("missing", "missing", "No such page", ""),
    ):
        html = render(f"pages/{template}.html", games=views, **facts)
        yield address, Page(title, tab, rules, html)


def of_game(view: View) -> Pages:
    game, store = view.id, view.store
    for name in ("rulings", "cards", "rules", "assumptions"):
        yield addresses.page(game, name), _page(view, name, f"{view.title} {name}")
    if store.ban_coverage(game):
        yield addresses.page(game, "bans"), _page(view, "bans", f"{view.title} bans", "tools")
    for id, ruling in view.rulings.items():
        title = opening(view.question(ruling), TITLE_LENGTH)
        replays, eras = view.game.replays(id, view.day), history.eras(store, view.game.on, game, id)
        page = _page(view, "ruling", title, it=ruling, replays=replays, eras=eras)
        yield addresses.ruling(game, id), page
    for name, card in view.cards.items():
        page = _page(view, "card", name, it=card, rulings=view.rulings_on(name))
        yield addresses.card(game, name), page
    for one in view.penalties:
        page = _page(view, "penalty", one.name, "penalties", it=one)
        rules = f"{page.rules} · {one.document} of {day(one.document_date)}"
        yield addresses.penalty(game, one.id), page._replace(rules=rules)
    if view.penalties:
        yield addresses.guide(game), _page(view, "guide", "Penalty guide", "penalties")
    for when, changes in view.game.changes.items():
        title = f"{view.title} changes of {day(when)}"
        page = _page(view, "day", title, "changes", it=changes, when=when)
        yield addresses.page(game, "changes", when), page
    for book in view.books.all:
        yield from _of_book(view, book)


def _of_book(view: View, book: Book) -> Pages:
    books, name = view.books, f"{book.title} {book.edition}"
    sections = books.sections(book)
    links = []
    for section, numbers in sections.items():
        heading = books.heading(book, section, numbers)
        title = name if section == WHOLE_BOOK else f"{section} {heading}".strip()
        links.append(Link(title, books.section_address(book, section)))
    starts = (books.texts[book][numbers[0]] for numbers in sections.values())
    contents = _page(view, "book", name, book=book, sections=zip(links, starts, strict=True))
    yield addresses.page(view.id, book.document, book.edition), contents
    around = [None, *links, None]
    for (section, numbers), before, link, after in zip(
        sections.items(), around, links, around[2:], strict=False
    ):
        page = _page(
            view,
            "section",
            f"{link.text}, {name}",
            book=book,
            section=link,
            provisions=books.provisions(book, numbers),
            before=before,
            after=after,
        )
        yield books.section_address(book, section), page


def _page(view: View, template: str, title: str, tab: str = "library", **values: object) -> Page:
    return Page(title, tab, _rules(view), render(f"pages/{template}.html", game=view, **values))


def _rules(view: View) -> str:
    return f"{view.title}: {view.rules}"
