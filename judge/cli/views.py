"""From a record to what is printed.

A view returns paragraphs, one to a line, for `terminal.show` to wrap. Views are Jinja2 templates,
except that of `search`, which must not wait for Jinja2 to load.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from judge.cli import briefing, data, phrases, terminal
from judge.cli.terminal import style
from judge.library import shipped
from judge.search.hits import Hit, SearchResults

if TYPE_CHECKING:
    from jinja2 import Environment

T = TypeVar("T")

FORMATS = ("text", "markdown", "html")
# So many hits fit on a small screen with their answers. The rest get a line each.
IN_FULL = 3
# A template's empty lines are dropped, so that it needs no whitespace control. This one stays.
GAP = "\f"


def report(record: T, as_json: bool, view: Callable[[T], str]) -> None:
    if as_json:
        terminal.write(data.as_json(record))
    else:
        terminal.show(view(data.defused(record)))


def template(name: str) -> Callable[[object], str]:
    """The view in templates/text/NAME.txt, which knows its record as `it`."""

    def view(record: object) -> str:
        lines = _environment().get_template(f"{name}.txt").render(it=record).split("\n")
        return "\n".join(line.replace(GAP, "") for line in lines if line.strip(" "))

    return view


def plain(name: str, record: object) -> str:
    """A view as finished text, for a report that another program shows."""
    return terminal.plain(template(name)(data.defused(record)))


@cache
def _environment() -> Environment:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(shipped.TEMPLATES / "text"),
        undefined=StrictUndefined,
    )
    environment.filters.update({one: partial(style, name=one) for one in terminal.STYLES})
    environment.filters["hang"] = hang
    environment.globals.update(say=phrases, brief=briefing, gap=GAP)
    return environment


def hang(label: object, size: int = 0) -> str:
    """A label that hangs to the left of the text after it, padded to `size` columns."""
    return str(label) + " " * max(size - terminal.width(str(label)), 1) + "\t"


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
