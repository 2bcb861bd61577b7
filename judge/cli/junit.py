"""A check as JUnit XML: a test for each ruling, which fails just when the exit status does."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from judge.api.replays.change_reports import WhatIf
from judge.api.replays.reports import CheckedRuling, CheckReport
from judge.cli import phrases, terminal, views
from judge.faults import fault
from judge.library.files import SUFFIXES
from judge.replay.results import Verdict


class Case(NamedTuple):
    game: str
    id: str
    outcome: Literal["failure", "skipped"] | None = None
    message: str = ""
    detail: str = ""
    caveats: tuple[str, ...] = ()


def write_report(report: CheckReport, path: Path) -> None:
    # "--junit my-ruling.yaml" is a forgotten file name, and would cost the user a ruling.
    if path.suffix.lower() in SUFFIXES:
        hint = "Name an XML file after --junit."
        raise fault("The report will not be written to a YAML file.", hint, file=path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_xml(report))
    except OSError as error:
        cause = f"Cannot write the report: {error.strerror}."
        raise fault(cause, "Check the path.", file=path) from None


def case(result: CheckedRuling, *, in_the_past: bool = False) -> Case:
    """A ruling with nothing to replay is skipped, so that a pass always means a replay."""
    claims = (result, *result.nuances)
    if not result.ok:
        problem = next(claim.problem for claim in claims if claim.problem)
        message = f"The answer is {result.verdict}. {problem}" if result.problem else problem
        outcome: Literal["failure", "skipped"] = "skipped" if in_the_past else "failure"
        return Case(result.game, result.id, outcome, message, views.plain("not-ok", result))
    corrections = (claim.correction for claim in claims if claim.correction)
    if all(claim.verdict is Verdict.UNVERIFIED for claim in (*claims, *corrections)):
        return Case(result.game, result.id, "skipped", result.reason or "")
    found = (line for one in claims for line in (*phrases.newer_rules(one), *phrases.compiled(one)))
    return Case(result.game, result.id, caveats=tuple(dict.fromkeys(found)))


def _what_if(report: WhatIf) -> Iterator[Case]:
    flipped = {result.id: result for result in report.results}
    doubts = dict.fromkeys(report.unverified, "It cannot be replayed, with or without the errata.")
    doubts |= {one.id: phrases.doubt(one) for one in report.reread}
    for id in report.checked:
        if result := flipped.get(id):
            message = " ".join(map(phrases.turn, result.flips))
            yield Case(report.game, id, "failure", message, views.plain("flipped", result))
        else:
            yield Case(report.game, id, "skipped" if id in doubts else None, doubts.get(id, ""))


def _xml(report: CheckReport) -> bytes:
    if isinstance(report, WhatIf):
        name, cases = f"judge: {report.name}", list(_what_if(report))
    else:
        name, cases = "judge", [case(one, in_the_past=report.in_the_past) for one in report.results]
    outcomes = [one.outcome for one in cases]
    totals = {
        "tests": str(len(cases)),
        "failures": str(outcomes.count("failure")),
        "errors": "0",
        "skipped": str(outcomes.count("skipped")),
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, name=_text(f"{name}, as of {report.as_of}"))
    for one in cases:
        test = SubElement(suite, "testcase", classname=one.game, name=_text(one.id))
        if one.outcome:
            SubElement(test, one.outcome, message=_text(one.message)).text = one.detail
        if one.caveats:
            SubElement(test, "system-out").text = _text(" ".join(one.caveats))
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _text(text: str) -> str:
    return terminal.harmless(terminal.ESCAPE.sub("", text))
