"""What a search found, as rows of the site."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from judge.search.results.hits import Hit
from judge.search.results.snippets import CORE
from judge.search.searcher import SearchResults
from judge.search.text.analysis import FILLER, TERMS, term, words
from judge.site import rows
from judge.site.rendering import render
from judge.site.views import View
from judge.store.reading import Store, remembered
from judge.store.records import Ruling

# The words of a row's title and text, which hold no markup.
PROSE = re.compile(r'(<a href="[^"]*">|<p class="text[^"]*">)([^<]*)')


class Asked(NamedTuple):
    text: str
    game: str | None
    kind: str | None
    limit: int


def page(
    found: SearchResults, own: Sequence[Ruling], asked: Asked, view: Callable[[str], View]
) -> str:
    """`own` are the phone's floor rulings that have the query's words."""
    typed = [*words(asked.text), *words(" ".join(found.respelt.values()))]
    wanted = {term(word) for word in typed if word not in FILLER}

    def row(hit: Hit) -> Markup:
        spans = hit.snippet.spans if hit.snippet else ()
        matched = (TERMS[hit.snippet.text[start:end]] for start, end in spans if hit.snippet)
        its, bare = view(hit.game), replace(hit, score=0, snippet=None)
        whole = _row(its.store, its, bare, _further(hit) if hit.answers else None)
        return _marked(whole, wanted.union(*map(str.split, matched)))

    return render("phone/results.html", it=found, own=own, asked=asked, row=row)


@remembered
def _row(store: Store, view: View, hit: Hit, further: str | None) -> str:
    """Most of a keystroke's rows are those of the last."""
    return str(rows.row(view, hit, further))


def _further(hit: Hit) -> str | None:
    """The snippet, if it is from a nuance or a step, and so explains the match."""
    passage = hit.snippet.text if hit.snippet else ""
    shown = " ".join(f"{hit.title} {hit.text}".split())
    return None if passage.removeprefix("... ").removesuffix(" ...") in shown else passage


def _marked(row: str, wanted: set[str]) -> Markup:
    def word(run: str) -> str:
        plain = html.unescape(run)
        if wanted.isdisjoint(TERMS[plain].split()) or not (core := CORE.search(plain)):
            return run
        parts = plain[: core.start()], core[0], plain[core.end() :]
        return str(Markup("{}<mark>{}</mark>{}").format(*parts))

    def prose(found: re.Match[str]) -> str:
        return found[1] + " ".join(map(word, found[2].split(" ")))

    return Markup(PROSE.sub(prose, row))
