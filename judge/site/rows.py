"""A hit as a row of the site."""

from __future__ import annotations

from dataclasses import replace

from judge.search.index.schema import Kind
from judge.search.results.hits import Hit
from judge.site import addresses
from judge.site.rendering import day, macro
from judge.site.views import View


def row(view: View, hit: Hit, further: str | None = None) -> str:
    """`further` is a passage of a ruling that shows why it was found."""
    store, drawn = view.store, macro("rows.html", f"found_{hit.kind}")
    if hit.kind is Kind.RULING:
        return drawn(store.ruling(hit.id), hit, further, view)
    if hit.kind is Kind.CARD:
        return drawn(store.bare_card(view.id, hit.id), hit, view)
    if hit.kind is Kind.PENALTY:
        return drawn(*store.penalties(view.id, hit.id), hit, view)
    if hit.id.startswith("bans."):
        dated = replace(hit, detail=f"the ban list on {day(view.day)}")
        return drawn(dated, addresses.page(view.id, "bans"), view, is_whole=True)
    books = view.books
    address = books.address(*hit.id.split("/")) if "/" in hit.id else books.named(hit.id).address
    # An imported text may be an excerpt, which lacks the rule of a digest.
    return drawn(hit, address or addresses.page(view.id, "rules"), view)
