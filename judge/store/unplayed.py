"""Where the user's imports hold a newer text than the engine plays.

No verdict is given on a card, or under rules, that we know to have changed in a way that we do not
play.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from judge import compiler
from judge.games import engine
from judge.importers.fingerprints import fingerprint
from judge.library.cards import pool
from judge.library.rulebook import periods
from judge.library.timeline import Timeline, Unplayed
from judge.library.wordings import without_reminders
from judge.names import fold
from judge.store.card_versions import Version, last_shipped, marks_of
from judge.store.own_texts import OwnText
from judge.store.user.database import RecordKind

NUMBER = re.compile(r"\d+")
WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}")


class Doubt(NamedTuple):
    """A text that is not played: for its `numbers`, by the card's fields, or its wording.

    Card data with no date `may_be_old`: a printing from before an erratum, that we have not seen.
    """

    text: OwnText
    unplayed: Unplayed
    numbers: Mapping[str, int]
    reworded: bool = True
    may_be_old: bool = False


def by_card(texts: Sequence[OwnText], time: Timeline) -> dict[str, list[OwnText]]:
    """The texts of each card, in the order in which they apply."""
    found: dict[str, list[OwnText]] = {}
    for text in texts:
        # Card data is what a new card is made from, so it cannot be newer than that card.
        if card := text.card(pool(time.game) if text.kind is RecordKind.CARD else time.pool):
            found.setdefault(card, []).append(text)
    shipped = {
        card: errata.effective
        for errata in time.errata
        if errata not in time.further
        for card in errata.cards
    }
    return {card: _in_order(its, shipped.get(card, date.min)) for card, its in found.items()}


def _in_order(texts: list[OwnText], shipped: date) -> list[OwnText]:
    """A text with no date comes before any new announcement that was imported after it."""

    def dated(text: OwnText) -> OwnText:
        later = (
            one.day
            for one in texts
            if one.kind is RecordKind.ERRATUM
            and one.day
            and one.day > shipped
            and one.stored > text.stored
            and (one.follows(text) or not text.follows(one))
        )
        return text if text.day else text._replace(imported=min((text.imported, *later)))

    return sorted(map(dated, texts), key=lambda one: one.applies)


def doubts(
    game: str, versions: list[Version], texts: Sequence[OwnText], compiled: Sequence[OwnText]
) -> Iterator[Doubt]:
    """What the texts of one card say that its versions do not. Those `compiled` are played."""
    announcements = [one for one in texts if one.kind is RecordKind.ERRATUM]
    waiting: list[OwnText] = []
    for text in (one for one in texts if one not in compiled):
        if text.kind is RecordKind.ERRATUM:
            # One that takes back a wording which is not played must end the doubt from it.
            if any(map(text.follows, waiting)) or _is_news(versions, text):
                found = list(_announcement(versions, text))
                waiting += (text for one in found if not one.unplayed.until)
                yield from found
            continue
        wordings = [one.wording for one in announcements]
        wordings += (one.old for one in announcements if one.old and one.applies <= text.applies)
        yield from _card_data(game, versions, text, set().union(*map(marks_of, wordings)))


def starting_point(
    versions: list[Version], text: OwnText, texts: Sequence[OwnText]
) -> tuple[Any, str]:
    """A definition and the wording that it carries out, with which to compare a new wording.

    The old text of an announcement may be out of date, or one that was never played.
    """
    past = [one for one in versions if one.since <= text.applies]
    earlier = [one for one in texts[: texts.index(text)] if one.kind is RecordKind.ERRATUM]
    old = text.old
    worded = [one for one in past if not one.stored or one.wording or one.rewrites_abilities]
    if (last := worded[-1]).rewrites_abilities:
        official = next(one for one in reversed(worded) if not one.rewrites_abilities)
        carried_out = (one for one in earlier if last.is_adopted_after(one))
        if (
            (old and last.says(old))
            or any(map(text.follows, carried_out))
            or not official.card.supported
        ):
            return past[-1].card, old
        last, past = official, past[: past.index(official) + 1]
    for one in reversed(earlier):
        if old and marks_of(old) & marks_of(one.wording) and not any(v.says(old) for v in past):
            old = one.old
    if last.wording and (not old or any(one.says(old) for one in past)):
        old = last.wording
    return past[-1].card, old


def _announcement(versions: list[Version], text: OwnText) -> Iterator[Doubt]:
    if days := _until_replaced(versions, text):
        name = versions[0].card.name
        cause = f"An imported erratum rewords {name}, and the engine does not play the new wording."
        yield Doubt(text, Unplayed(name, *days, cause, fingerprint(text.wording)), {})


def _is_news(versions: list[Version], text: OwnText) -> bool:
    """A wording that a later erratum replaced is news again if it is announced after that."""
    now, *coming = (one for one in versions if one.lasts_to(text.applies))
    if any(one.says(text.wording) for one in (now, *coming)):
        return False
    if text.day or not any(one.says(text.wording) for one in versions):
        return True
    # With no date, only what it starts from tells a return from an old announcement.
    return now.says(text.old) if text.old else now.is_compiled and now.stored < text.stored


def _card_data(
    game: str, versions: list[Version], text: OwnText, announced: set[str]
) -> Iterator[Doubt]:
    name, since = versions[0].card.name, text.day or last_shipped(versions)
    is_new = _is_reworded(game, versions, text, announced)
    days = _until_replaced(versions, text) if is_new else None
    card = next(one.card for one in reversed(versions) if one.since <= since)
    # Card data is slow to take errata in, so the numbers of any one version will do.
    is_other = all(_differences(one.card, text) for one in versions)
    answered = {key for one in versions if _answers(one, text) for key in one.changes}
    differing = _differences(card, text) if is_other else {}
    numbers = {key: differing[key] for key in differing if key not in answered}
    has_errata = last_shipped(versions) > date.min or any(
        days and one.wording and one.since <= text.applies for one in versions
    )
    facts = (numbers, bool(days), text.day is None and has_errata)
    if numbers:
        found = (
            f"{_label(key)} {value}, not {getattr(card, key) or 0}"
            for key, value in numbers.items()
        )
        cause = f"Imported card data gives {name} {'; '.join(found)} as the engine plays it."
        later = (one.since for one in versions if one.since > since and not one.stored)
        yield Doubt(text, Unplayed(name, since, next(later, None), cause), *facts)
    if days:
        cause = f"Imported card data words {name} differently from what the engine plays."
        yield Doubt(text, Unplayed(name, *days, cause), *facts)


def _answers(version: Version, text: OwnText) -> bool:
    """Whether a version is the user's own correction of a text."""
    return version.is_adopted_after(text) and version.since <= text.applies


def _differences(card: Any, text: OwnText) -> dict[str, int]:
    """The fields of a card for which card data has another number."""
    stated = {
        label.lower().replace(" ", "_"): int(value)
        for label, value in text.body.get("facts", ())
        if WHOLE_NUMBER.fullmatch(value)
    }
    ours = {key: getattr(card, key) or 0 for key in stated if hasattr(card, key)}
    return {
        key: stated[key] for key in ours if isinstance(ours[key], int) and ours[key] != stated[key]
    }


def _is_reworded(game: str, versions: list[Version], text: OwnText, announced: set[str]) -> bool:
    if not (text.wording and versions[-1].card.supported):
        return False
    if marks_of(text.wording) & announced.union(*(one.marks for one in versions)):
        return False
    if versions[0].marks:
        return True
    # Where we hold no fingerprint, only its reading or a number can show that a text is another.
    if (read := _abilities_read(game, versions[0].card.name, text)) is not None:
        return all(read != _abilities(game, one.card) for one in versions)
    return not any(_has_numbers(game, one.card, text.wording) for one in versions)


def _abilities_read(game: str, name: str, text: OwnText) -> set[str] | None:
    from judge.compiler.checking import defined

    facts = text.body.get("facts", ())
    reading = compiler.read_card(game, name, text.body.get("type", ""), facts, text.wording)
    return None if reading.unread else _abilities(game, defined(game, name, reading.fields))


def _abilities(game: str, card: Any) -> set[str]:
    """What a card does, in our English. Keywords may be listed in any order."""
    lines = engine(game).wording(card).abilities
    return {fold(part) for line in lines for part in line.split(",")}


def _has_numbers(game: str, card: Any, text: str) -> bool:
    """Our English may say "a" for 1."""
    wording = engine(game).wording(card)
    ours = " ".join(("0 1", *wording.abilities, *(value for _, value in wording.facts)))
    return set(NUMBER.findall(without_reminders(text))) <= set(NUMBER.findall(ours))


def _until_replaced(versions: list[Version], text: OwnText) -> tuple[date, date | None] | None:
    """A wording is in doubt until a later erratum, or new abilities that were adopted after it."""
    # A text with no date that is none of those that we know must be later than them.
    since = text.day or last_shipped(versions)
    until = next((one.since for one in versions if one.replaces(text, since)), None)
    return (since, until) if until is None or since < until else None


def newer_edition(text: OwnText, time: Timeline) -> Iterator[Unplayed]:
    """The days on which an imported rulebook is newer than any that is played."""
    edition, day, last = text.body["edition"], text.day or date.min, periods(time.game)[-1]
    is_alike = edition.count("-") == last.edition.count("-")
    is_newer = _order(edition) > _order(last.edition) if is_alike else day > last.effective
    since = max(day, last.effective)
    until = min((one.effective for one in time.further if one.edition == edition), default=None)
    if text.body["document"] == "core" and is_newer and (until is None or since < until):
        cause = (
            f"Rules edition {edition} was imported, and the engine plays only up to {last.edition}."
        )
        yield Unplayed(None, since, until, cause)


def _order(edition: str) -> list[int]:
    return list(map(int, NUMBER.findall(edition)))


def _label(field: str) -> str:
    return field.replace("_", " ").capitalize()
