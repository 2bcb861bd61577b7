"""Claims with their verdicts, from rows and from prose."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable

from judge.replay.results import FailedBy, Verdict
from judge.store.reading.snapshot import date_in
from judge.store.records import Assumption, Change, Claim, Step


def replayed(row: sqlite3.Row) -> Claim:
    steps = json.loads(row["sequence"])
    return Claim(
        text=row["text"],
        verdict=Verdict(row["verdict"]),
        ok=row["problem"] is None,
        assertions=row["assertions"],
        branches=row["branches"],
        changed_on=date_in(row["changed_on"]),
        causes=_changes(row["causes"]),
        rests_on=_changes(row["rests_on"]),
        assumptions=tuple(Assumption(**one) for one in json.loads(row["assumptions"])),
        failed_by=row["failed_by"] and FailedBy(row["failed_by"]),
        reason=row["reason"],
        problem=row["problem"],
        showed=row["showed"],
        example_only=bool(row["example_only"]),
        newer_rules=row["newer_rules"],
        compiled=tuple(json.loads(row["compiled"])),
        sequence=tuple(Step(one["text"], tuple(one["do"]), tuple(one["refused"])) for one in steps),
    )


def prose(text: str, steps: Iterable[str], reason: str) -> Claim:
    sequence = tuple(Step(step, (), ()) for step in steps)
    return Claim(text=text, verdict=Verdict.UNVERIFIED, ok=True, reason=reason, sequence=sequence)


def _changes(text: str) -> tuple[Change, ...]:
    return tuple(
        Change(**one | {"effective": date_in(one["effective"])}) for one in json.loads(text)
    )
