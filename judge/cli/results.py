"""The view of a search. It is no template, since a search must not wait for Jinja2 to load."""

from __future__ import annotations

from collections.abc import Iterator

from judge.cli import phrases
from judge.cli.terminal import style
from judge.cli.views import hang
from judge.search.describing import Hit
from judge.search.hits import SearchResults

# So many hits fit on a small screen with their answers. The rest get a line each.
IN_FULL = 3


def search(found: SearchResults, *, in_full: int | None) -> str:
    if not found.results:
        return "Nothing matches. Try other words, or a card's name."
    lines = [f'Reading "{typo}" as "{word}".' for typo, word in found.respelt.items()]
    in_full = in_full or IN_FULL
    size = len(str(len(found.results))) + 2
    for number, hit in enumerate(found.results, 1):
        label = hang(f"{number}.", size)
        if number <= in_full + 1:
            lines.append("")
        if number <= in_full:
            lines.append(label + style(hit.title, "bold"))
            lines += [" " * size + line for line in _in_full(hit)]
        else:
            lines.append(label + _in_brief(hit))
    return "\n".join(lines)


def _in_full(hit: Hit) -> Iterator[str]:
    if hit.claim:
        yield from phrases.claim(hit.claim)
        yield style(f"judge show {hit.id}", "cyan")
    else:
        yield from filter(None, [hit.text])
        yield style(f"{hit.kind.capitalize()} ({hit.detail}).", "dim")


def _in_brief(hit: Hit) -> str:
    if hit.verdict:
        return f"{style(hit.id, 'cyan')} ({phrases.coloured(hit.verdict)})"
    what = hit.id if hit.kind == "rule" else hit.kind
    return f"{hit.title} {style(f'({what})', 'dim')}"
