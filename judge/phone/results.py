"""What a search found, as rows of the site."""

from __future__ import annotations

import html
import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from judge.search.results.hits import Hit
from judge.search.results.snippets import CORE
from judge.search.searcher import SearchResults
from judge.search.text.analysis import FILLER, TERMS, term, words
from judge.site import rows
from judge.site.rendering import render
from judge.site.views import View
from judge.store.reading import Store, remembered

# The words of a row's title and text, which hold no markup.
PROSE = re.compile(r'(<a href="[^"]*">|<p class="text[^"]*">)([^<]*)')
KEPT = 512


class Asked(NamedTuple):
    text: str
    game: str | None
    kind: str | None
    limit: int


def shown(found: SearchResults, asked: Asked, view: Callable[[str], View]) -> dict[str, object]:
    """Each row is apart, since most of a keystroke's rows are those of the last."""
    typed = [*words(asked.text), *words(" ".join(found.respelt.values()))]
    wanted = {term(word) for word in typed if word not in FILLER}

    def row(hit: Hit) -> str:
        spans = hit.snippet.spans if hit.snippet else ()
        matched = (TERMS[hit.snippet.text[start:end]] for start, end in spans if hit.snippet)
        its, further = view(hit.game), _further(hit) if hit.answers else None
        whole, held = _row(its.store, its, replace(hit, score=0, snippet=None), further)
        return _marked(whole, held & wanted.union(*map(str.split, matched)))

    return {
        "remarks": render("phone/remarks.html", it=found, asked=asked),
        "hits": list(map(row, found.results)),
        "sources": [row(hit) for hit in (found.rule, *found.cards) if hit],
        "covered": found.covered,
    }


@remembered
def _row(store: Store, view: View, hit: Hit, further: str | None) -> tuple[str, frozenset[str]]:
    """A row, and the terms that can be marked in it."""
    row = str(rows.row(view, hit, further))
    prose = html.unescape(" ".join(text for _, text in PROSE.findall(row)))
    return row, frozenset(TERMS.of(prose).split())


def _further(hit: Hit) -> str | None:
    """The snippet, if it is from a nuance or a step, and so explains the match."""
    passage = hit.snippet.text if hit.snippet else ""
    shown = " ".join(f"{hit.title} {hit.text}".split())
    return None if passage.removeprefix("... ").removesuffix(" ...") in shown else passage


@lru_cache(maxsize=KEPT)
def _marked(row: str, wanted: frozenset[str]) -> str:
    def word(run: str) -> str:
        plain = html.unescape(run)
        if wanted.isdisjoint(TERMS[plain].split()) or not (core := CORE.search(plain)):
            return run
        before, after = html.escape(plain[: core.start()]), html.escape(plain[core.end() :])
        return f"{before}<mark>{html.escape(core[0])}</mark>{after}"

    def prose(found: re.Match[str]) -> str:
        return found[1] + " ".join(map(word, found[2].split(" ")))

    return PROSE.sub(prose, row)
