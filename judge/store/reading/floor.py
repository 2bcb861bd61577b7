"""What a floor ruling has that no other does: a history, and other judges who may disagree."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from judge.faults import quoted
from judge.importers.fingerprints import identity
from judge.store import engine_answers
from judge.store.floor_records import FloorHistory
from judge.store.reading.errata import Body
from judge.store.reading.snapshot import Snapshot
from judge.store.records import Ruling
from judge.store.user.floor_format import history_of

# "No it cannot" says no, and "No unit may move" says neither.
YES_OR_NO = re.compile(
    r"\W*(?:(?P<yes>yes|yeah|yep|yup)\b(?! and no\b)|nope\b"
    r"|no(?=\s*(?:[^\w\s]|$)|\s+(?:it|you|they|the|that|this|because|since|not|way)\b))",
    re.IGNORECASE,
)
# "You can't" answers "Can I ...?", but "You can decline" is no yes to "Must I ...?"
ASKS_LEAVE = re.compile(r"(?:^|[.,?] )(?:can|may) [^.?]*\??$", re.IGNORECASE)
GIVES_LEAVE = re.compile(r"(?:you|it|they) can(?:(?P<yes>[.,!]|$)|not\b|['’]t\b)", re.IGNORECASE)
LONGEST_QUOTE = 300


def with_history(ruling: Ruling, body: Body, stored: str, store: Snapshot) -> Ruling:
    asked = identity(ruling.game, ruling.question or "")
    history, rivals = history_of(body, stored), dict(_rivals(ruling, asked, store))
    _, engine = engine_answers.answers(store).get(asked, ("", None))
    ruling = replace(ruling, floor=history, conflicts_with=tuple(rivals), engine=engine)
    conflicts = (
        f"Conflict: the floor ruling {id} answers this question with "
        f"{quoted(answer, LONGEST_QUOTE)} Withdraw one with: judge remove ID"
        for id, answer in rivals.items()
    )
    warnings = (disagreement(ruling), *_conflict(history), *conflicts, *ruling.warnings)
    return replace(ruling, warnings=tuple(filter(None, warnings)))


def comparable(store: Snapshot, game: str) -> list[tuple[str, str, str]]:
    """The id, key and question of each floor ruling that answers with a yes or a no."""
    query = """SELECT id, asked, json_extract(body, '$.question') AS question, answer
        FROM own_floor JOIN record ON number = own_floor.record
        WHERE game = :game AND question NOT NULL"""
    rows = store.own_rows(query, game=game)
    return [(id, key, asked) for id, key, asked, answer in rows if _yes_or_no(asked, answer)]


def disagreement(ruling: Ruling) -> str | None:
    engine = ruling.engine
    if not engine or _yes_or_no(ruling.question, ruling.text) in (None, engine.says):
        return None
    return (
        f"The rules engine disagrees. On {engine.day} it played "
        f"{quoted(engine.understood, LONGEST_QUOTE)} and answered: {engine.answer}"
    )


def _yes_or_no(question: str | None, answer: str) -> str | None:
    is_leave = ASKS_LEAVE.search(question or "")
    found = YES_OR_NO.match(answer) or (GIVES_LEAVE.match(answer) if is_leave else None)
    return ("no" if found["yes"] is None else "yes") if found else None


def _conflict(history: FloorHistory) -> Iterator[str]:
    if history.conflict:
        shown, said = history.shown(), []
        for one in history.conflict:
            words = one.answer if one.question == shown.question else f"{one.question} {one.answer}"
            who = f" by {one.by}" if one.by else ""
            what = "withdraws it." if one.withdrawn else f"says {quoted(words, LONGEST_QUOTE)}"
            said.append(f"Version {history.versions.index(one) + 1}{who} {what}")
        yield (
            f"Conflict: judges changed this ruling in different ways. {' '.join(said)} "
            f"Choose one with: judge edit {history.id} --choose N"
        )


def _rivals(ruling: Ruling, asked: str, store: Snapshot) -> Iterator[tuple[str, str]]:
    """The id and answer of each other floor ruling that answers the same question differently."""
    if not ruling.question:
        return
    query = """SELECT id, answer,
            (SELECT json_group_array(card) FROM own_link WHERE record = own_floor.record) AS cards
        FROM own_floor WHERE asked = :asked AND id != :id ORDER BY id"""
    says = _yes_or_no(ruling.question, ruling.text)
    for id, answer, cards in store.rows(query, asked=asked, id=ruling.id):
        agrees = says and says == _yes_or_no(ruling.question, answer)
        agrees = agrees or identity(answer) == identity(ruling.text)
        if not agrees and _share_a_card(ruling.cards, json.loads(cards)):
            yield id, answer


def _share_a_card(one: Collection[str], other: Collection[str]) -> bool:
    return not (one and other and set(one).isdisjoint(other))
