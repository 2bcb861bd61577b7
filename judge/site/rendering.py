"""The site's templates, and the words that they share. All that they print is escaped."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache
from itertools import groupby

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from judge.dates import MONTHS
from judge.editions import diff
from judge.games import MAIN_GAME
from judge.library import shipped
from judge.names import series
from judge.site import addresses, boards, hexes

FOLDER = shipped.TEMPLATES / "site"


class Unindented(Extension):
    """A template's own line breaks and margins would be a tenth of the site. Join words by hand."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        is_html = (name or "").endswith(".html")
        # The break moves into a comment, so that an error still has its line.
        return re.sub(r"(?<=[>}])\n *(?=[<{])", "{#\n#}", source) if is_html else source


def day(value: date | str) -> str:
    """A date that reads the same in every country."""
    when = date.fromisoformat(value) if isinstance(value, str) else value
    return f"{when.day} {MONTHS[when.month - 1][:3].title()} {when.year}".replace(" ", "\xa0")


def with_days(text: str | None) -> str:
    def spelt(found: re.Match[str]) -> str:
        try:
            return day(found[0])
        except ValueError:
            return found[0]

    return re.sub(r"\b\d{4}-\d\d-\d\d\b", spelt, text or "")


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def opening(text: str, length: int) -> str:
    """The start of a long text, which shows that there is more."""
    return text if len(text) <= length else re.sub(r"\s+\S*$", "", text[:length]) + " […]"


def numbering(numbers: dict[str, str]) -> Iterator[str]:
    """A rule's numbers, newest first, each with its editions."""
    for number, run in groupby(reversed(numbers), numbers.__getitem__):
        yield f"{number} in {series(reversed(list(run)))}"


def around_sections(text: str) -> list[str]:
    """A text in parts, of which every second is the number of a section, such as 702.1.b."""
    return re.split(r"\b(\d{3}(?:\.(?:\d+|[a-z])\b)+)", text)


def is_web_address(text: str | None) -> bool:
    """Any other kind of link could run a script."""
    return bool(text and re.match(r"https?://", text, re.IGNORECASE))


@cache
def environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        extensions=[Unindented],
    )
    templates.filters.update(
        around_sections=around_sections,
        day=day,
        with_days=with_days,
        count=count,
        opening=opening,
        numbering=numbering,
        series=series,
    )
    templates.tests["web_address"] = is_web_address
    templates.globals.update(
        MAIN_GAME=MAIN_GAME,
        to=addresses,
        panels=boards.panels,
        hex_map=hexes.drawn,
        reworded=diff.words,
    )
    return templates


def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(environment().get_template(template).module, name)
    return found


def render(template: str, **values: object) -> str:
    return environment().get_template(template).render(values)
