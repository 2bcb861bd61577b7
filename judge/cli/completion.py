"""What the shell offers on Tab. A fault here offers nothing, rather than spoil the prompt."""

import re
from contextlib import suppress
from pathlib import Path

from judge.api import Judge
from judge.cli.views import FORMATS
from judge.faults import InputError
from judge.games import GAMES
from judge.search.analysis import straighten
from judge.search.index import Kind


def games() -> list[str]:
    return list(GAMES)


def kinds() -> list[str]:
    return [kind.value for kind in Kind]


def formats() -> list[str]:
    return list(FORMATS)


def errata() -> list[str]:
    """The names of the adopted files, which need no quoting."""
    with suppress(InputError):
        return [Path(one.file).stem for one in Judge().imported()]
    return []


def rulings() -> list[str]:
    with suppress(InputError):
        return Judge().ruling_ids()
    return []


def cards(incomplete: str) -> list[str]:
    """Names as one word that needs no quoting, such as zhonyas-hourglass."""
    with suppress(InputError):
        names = (straighten(card.name).lower().replace("'", "") for card in Judge().cards())
        slugs = ("-".join(re.findall(r"\w+", name)) for name in names)
        typed = incomplete.lower()
        return [incomplete + slug[len(typed) :] for slug in slugs if slug.startswith(typed)]
    return []
