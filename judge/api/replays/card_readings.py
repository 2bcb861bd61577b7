"""Showing the user how their imported card English was read, and letting them correct it."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from textwrap import indent

from judge.faults import fault
from judge.frozen import frozen_keyed
from judge.games import engine
from judge.importers.records import CardText, ErratumText
from judge.library.encode import as_yaml
from judge.library.timeline import Timeline
from judge.store.compiled_texts import CompiledText, restating
from judge.store.library import Library
from judge.store.own_texts import card_named

HEADER = """\
# Our reading of the official text. Correct it, then run: judge import THIS-FILE
# Where a card is "unsupported", write its abilities and delete that line.
"""
ANOTHER = "\n# What follows needs a file of its own, under another name.\n"


@frozen_keyed
class CardReading:
    """An `official` text beside what we made of it, in our own English: `ours`.

    It is of an erratum from the day `effective`, or else of a new card. Where some words are
    `unread` the text is not played, and `ours` is empty. `yaml` has it in the card language.
    """

    game: str
    card: str
    source: str
    effective: date | None
    official: str
    ours: tuple[str, ...]
    unread: str | None
    wording_only: bool
    yaml: str


def readings_of(texts: Iterable[CardText | ErratumText], library: Library) -> Iterator[CardReading]:
    """The readings of some texts. One that is played as it was already has none."""
    seen = set()
    for text in texts:
        own = library.own(text.game)
        if not own.compiled:
            continue
        names = (text.name, *text.codes) if isinstance(text, CardText) else (text.card,)
        card = card_named(own.pool, *names)
        wordings = (text.text, "") if isinstance(text, CardText) else (text.new,)
        for one in own.compiled:
            if one.card == card and one.official in wordings and one.key not in seen:
                seen.add(one.key)
                yield _reading(one, own.time)


def as_file(readings: Sequence[CardReading]) -> str:
    """An errata file with the readings of one day, or a card file. Any others follow as comments.

    The one that most needs correcting comes first: one that was not read, and errata before cards.
    """
    if not readings:
        raise fault("No card text in this needed compiling.", 'See "judge card NAME --yaml".')
    pressing = sorted(readings, key=lambda one: (not one.unread, not one.effective))
    days = dict.fromkeys(one.effective for one in pressing)
    first, *others = (_file([one for one in readings if one.effective == day]) for day in days)
    return HEADER + first + "".join(ANOTHER + indent(one, "# ") for one in others)


def _file(readings: list[CardReading]) -> str:
    last = readings[-1]
    head = {"name": last.source, "effective": last.effective}
    cards = {one.card: indent(one.yaml, "  ") for one in readings}
    data = {"game": last.game, **(head if last.effective else {"set": last.source})}
    return f"{as_yaml(data)}cards:\n{''.join(cards.values())}"


def _reading(text: CompiledText, time: Timeline) -> CardReading:
    fields = json.loads(text.fields)
    wording = engine(text.game).wording(time.on(text.effective or date.min).cards[text.card])
    facts = (f"{label} {value}." for label, value in wording.facts if not text.official)
    marks = {"unsupported": text.problem} if text.unread else {}
    return CardReading(
        game=text.game,
        card=text.card,
        source=text.source,
        effective=text.effective,
        official=text.official,
        ours=() if text.unread else (*wording.abilities, *facts),
        unread=text.unread or None,
        wording_only=not (fields or text.unread),
        yaml=as_yaml(
            {text.card: {**(restating(text) if text.effective else {}), **marks, **fields}}
        ),
    )
