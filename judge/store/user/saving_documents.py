"""Saving cards, errata, rules and ban lists. Each is named after what it is about."""

from __future__ import annotations

import json
from collections import Counter
from itertools import count

from judge.faults import fault
from judge.importers.fingerprints import fingerprint
from judge.importers.records import BanList, CardText, ErratumText, Record, RulesText
from judge.names import fold
from judge.store.user.adoptions import EARLIER, Adoption
from judge.store.user.database import RecordKind
from judge.store.user.plain_data import as_data
from judge.store.user.precedence import day_of, filled, same_text
from judge.store.user.queries import Body, Stored, digest
from judge.store.user.writing import ADDED, UNCHANGED, UPDATED, RecordWriter, Source

# An edition with less than this share of the rules that it had before was cut short.
WHOLE = 0.9
PRINTINGS = ("other_names", "codes", "ids")


def save(
    writer: RecordWriter, source: Source, record: Record | BanList, stored: str | None = None
) -> None:
    """Save any record but a ruling. An export says when it was first `stored`."""
    match record:
        case CardText():
            _card(writer, source, record, stored)
        case ErratumText():
            _erratum(writer, source, record, stored)
        case RulesText():
            _rulebook(writer, source, record, stored)
        case BanList():
            _ban_list(writer, source, record, stored)


def adopt(writer: RecordWriter, source: Source, adoption: Adoption, file: str) -> None:
    """An errata file takes the place of the one with its name."""
    key = adoption.name.casefold()
    old = writer.named(RecordKind.ERRATA, key)
    if old and old.file == file:
        writer.keep(source, old)
        return
    body: Body = {"game": adoption.game, "name": adoption.name}
    body |= {EARLIER: dict(adoption.earlier)} if adoption.earlier else {}
    moment = adoption.moment
    writer.put(source, RecordKind.ERRATA, key, body, old, file=file, played=True, stored=moment)


def _card(writer: RecordWriter, source: Source, card: CardText, stored: str | None) -> None:
    """Each source has its own record of a card, which gathers the printings that it lists."""
    name = f"{card.game}/{fold(card.name) or card.name}/{fold(card.source.name or '')}"
    old, body = writer.named(RecordKind.CARD, name), as_data(card)
    if old and not source.undoes:
        was = old.body
        gathered = {
            key: list(dict.fromkeys([*was.get(key, ()), *body.get(key, ())]))
            for key in PRINTINGS
            if key in was or key in body
        }
        if writer.may_replace(source, body, old, stored):
            body |= gathered | ({"set": was["set"]} if "set" in was else {})
        else:
            if old.number not in writer.seen and body.get("text") != was.get("text"):
                writer.prevailed[old.number] = old
            body = was | gathered
        if all(body.get(key) == was.get(key) for key in ("text", "facts")):
            stored = old.stored  # it is no newer than the errata that have answered it
    writer.put(source, RecordKind.CARD, name, body, old, stored=stored)


def _erratum(writer: RecordWriter, source: Source, new: ErratumText, stored: str | None) -> None:
    """Two sources of one erratum make one record. A file that is edited can move its day."""
    body, card = as_data(new), f"{new.game}/{fold(new.card)}/"
    stem, others = card + fingerprint(new.new), list(writer.starting(RecordKind.ERRATUM, card))
    for name in (f"{stem}/{n}" if n else stem for n in count()):
        old = writer.named(RecordKind.ERRATUM, name)
        if old is None:
            break
        if same_text(new.new, old.body["new"]) and not _is_return(body, old, others):
            day, was = day_of(body), day_of(old.body)
            is_edit = old.number not in writer.seen and writer.holds(source, old)
            if source.undoes or (is_edit and day and day != was):
                stored = stored or old.stored
                break
            # An erratum that is still to come must not keep an earlier one from being played.
            if not (day and was and day < was and was > writer.today.isoformat()):
                body, stored = filled(old.body, body), old.stored
                break
    writer.put(source, RecordKind.ERRATUM, name, body, old, stored=stored)


def _is_return(new: Body, old: Stored, others: list[Stored]) -> bool:
    """Whether a card comes back to a wording, having had another since."""
    between = [one for one in others if not same_text(one.body["new"], new["new"])]
    left = [one.get("old", "") for one in (new, old.body)]
    is_from_another = all(left) and not same_text(*left)
    if (day := day_of(new)) and (was := day_of(old.body)):
        first, last = sorted((day, was))
        days = (day_of(one.body) or one.stored[:10] for one in between)
        return day != was and (is_from_another or any(first <= one <= last for one in days))
    return is_from_another and any(same_text(one.body["new"], left[0]) for one in between)


def _rulebook(writer: RecordWriter, source: Source, book: RulesText, stored: str | None) -> None:
    """An edition is replaced whole, but its rules are counted one by one."""
    name, title = f"{book.game}/{book.document}/{book.edition}", f"{book.title} {book.edition}"
    old, body = writer.named(RecordKind.RULEBOOK, name), as_data(book)
    before = {(rule["number"], rule["text"]) for rule in old.body["rules"]} if old else set()
    numbers, counts = {number for number, _ in before}, writer.outcomes.copy()
    if old and not writer.may_replace(source, body, old, stored):
        writer.keep(source, old, is_contested=body != old.body)
        writer.outcomes = counts + Counter({UNCHANGED: len(book.rules)})
        return
    if len(book.rules) < WHOLE * len(before) and not source.undoes:
        cause = f"This has {len(book.rules):,} rules; {title} has {len(before):,} here."
        raise fault(cause, 'If it is not cut short, "judge remove" the earlier import first.')
    writer.put(source, RecordKind.RULEBOOK, name, body, old, stored=stored)
    writer.outcomes = counts + Counter(
        UNCHANGED
        if (one.number, one.text) in before
        else UPDATED
        if one.number in numbers
        else ADDED
        for one in book.rules
    )
    if gone := numbers - {rule.number for rule in book.rules}:
        writer.notes.append(f"{title}: {len(gone):,} of the numbers kept before are now gone.")


def _ban_list(writer: RecordWriter, source: Source, bans: BanList, stored: str | None) -> None:
    """Lists add up. Only a whole list replaces one: that which came from the same place before."""
    body, place = as_data(bans), digest(RecordKind.BANS, source.place, bans.game, *bans.formats)
    body["source"] = {"name": source.name, **body.get("source", {})}
    name = digest(json.dumps(body, sort_keys=True))
    is_whole = bans.cards is None and not stored
    earlier = (one for one in writer.marked([place] * is_whole) if one.number not in writer.seen)
    if same := writer.named(RecordKind.BANS, name):
        writer.keep(source, same)
        if bans.cards and not stored:
            writer.renew(same)
    elif (old := next(earlier, None)) and not writer.may_replace(source, body, old, None):
        writer.keep(source, old, is_contested=True)
    else:
        writer.put(
            source, RecordKind.BANS, name, body, old, stored=stored, marks=[place] * is_whole
        )
