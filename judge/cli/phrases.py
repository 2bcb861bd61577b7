"""Claims and their verdicts in plain words.

Every view shows a claim through `claim`, which is how a stale one never lacks its warning.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.cli.terminal import style
from judge.names import series
from judge.replay.results import Verdict
from judge.store.records import Change, Standing

if TYPE_CHECKING:
    from judge.api.reports import CheckedRuling, CheckReport

COLOURS = {
    Verdict.CONFIRMED: "green",
    Verdict.OUTDATED: "yellow",
    Verdict.REFUTED: "red",
    Verdict.UNVERIFIED: "dim",
}


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def coloured(verdict: Verdict, text: str | None = None) -> str:
    return style(text or verdict.value, COLOURS[verdict])


def claim(standing: Standing, noun: str = "answer") -> list[str]:
    """What holds today, then how we know, and only then any old claim with what became of it."""
    if not standing.stale:
        return [standing.text, verdict(standing)]
    if standing.correction and not standing.correction.stale:
        lines = [standing.correction.text, verdict(standing.correction, "This correction is")]
        old = f"The old {noun}"
    else:
        lines = [style("There is no current answer. Do not rule by this.", "red")]
        old = f"The {noun}"
    fate = {
        Verdict.OUTDATED: f"is outdated since {standing.changed_on}",
        Verdict.REFUTED: "is refuted by the rules engine",
    }.get(standing.verdict, "is marked as wrong")
    warning = style(f"{old} {fate}:", "red" if standing.verdict is Verdict.REFUTED else "yellow")
    return [*lines, f'{warning} "{standing.text}"', *map(cause, standing.causes)]


def verdict(standing: Standing, subject: str = "") -> str:
    evidence = count(standing.assertions, "check")
    evidence += f", {standing.branches:,} branches" if standing.branches > 1 else ""
    words, rest = {
        Verdict.CONFIRMED: ("confirmed by the rules engine", f" ({evidence})."),
        Verdict.OUTDATED: (f"outdated since {standing.changed_on}", "."),
        Verdict.REFUTED: ("refuted by the rules engine", "."),
        Verdict.UNVERIFIED: ("unverified", f". {standing.reason}"),
    }[standing.verdict]
    return (
        coloured(standing.verdict, f"{subject} {words}" if subject else words.capitalize()) + rest
    )


def cause(change: Change) -> str:
    what = f" ({change.name})" if change.kind == "card" or not change.note else ""
    return f"Changed by {change.source}{what}" + (f": {change.note}" if change.note else ".")


def remarks(result: CheckedRuling, report: CheckReport) -> str:
    """What a line of `check` says after the id. A failure that its file corrects gets no more."""
    found = [f"since {result.changed_on}"] if result.changed_on else []
    if result.verdict is Verdict.UNVERIFIED and result.reason:
        found.append(result.reason.rstrip("."))
    if result.stale and result.current:
        found.append("corrected")
    failing: dict[str, list[int]] = {}
    for number, nuance in enumerate(result.nuances, 1):
        if nuance.stale:
            failing.setdefault("corrected" if nuance.current else nuance.verdict, []).append(number)
    for fate, numbers in failing.items():
        found.append(f"{'nuances' if numbers[1:] else 'nuance'} {series(numbers)} {fate}")
    if not (result.ok or report.in_the_past):
        found.append(style("not ok", "red"))
    return "; ".join(found)


def summary(report: CheckReport) -> str:
    verdicts = ", ".join(f"{n:,} {verdict}" for verdict, n in report.counts.items() if n)
    text = count(len(report.results), "ruling")
    text += f" as of {report.as_of}" if report.as_of != report.today else ""
    text += f": {verdicts}." if verdicts else "."
    if report.in_the_past:
        return text
    wrong = sum(not result.ok for result in report.results)
    return f"{text} {style(f'{wrong:,} not ok.', 'red') if wrong else style('All ok.', 'green')}"
