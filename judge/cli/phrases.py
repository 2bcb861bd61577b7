"""Claims and their verdicts in plain words.

Every view shows a claim through `claim`, which is how a stale one never lacks its warning.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import PurePath
from typing import TYPE_CHECKING

from judge.cli.terminal import style
from judge.names import counted, series
from judge.replay.results import POSSIBLE, THEN, Verdict
from judge.store.records import Change, Ruling, Standing

if TYPE_CHECKING:
    from judge.api.imports.listing import Import
    from judge.api.replays.change_reports import Era, Flip, Reread, WhatIf
    from judge.api.replays.reports import CheckedRuling, CheckReport
    from judge.store.rulebooks import RuleInContext

SHORT_RUN = 4
OPENING = 480
SHOWED = 200
EXAMPLE_ONLY = "Only its example is broken: it is not about the card that changed."
COLOURS = {
    Verdict.CONFIRMED: "green",
    Verdict.OUTDATED: "yellow",
    Verdict.REFUTED: "red",
    Verdict.UNVERIFIED: "dim",
}


def amounts(counts: Iterable[dict[str, int]]) -> str:
    """Several files' counts, added up: "3 rulings and 1 card"."""
    total = sum(map(Counter, counts), Counter[str]())
    singular = {name: re.sub("errata$", "erratum", name).removesuffix("s") for name in total}
    return series(counted(number, singular[name], name) for name, number in total.items())


def by_folder(imports: Iterable[Import]) -> Iterator[tuple[str, list[Import]]]:
    """Imports with their places. A long run of like files from one folder is given as one."""
    for (folder, _), run in groupby(imports, lambda one: (PurePath(one.place).parent, one.format)):
        found = list(run)
        if len(found) > SHORT_RUN and not any(one.records for one in found):
            yield str(folder), found
        else:
            yield from ((one.place, [one]) for one in found)


def game(name: str) -> str:
    return name.replace("-", " ").title()


def book(rule: RuleInContext) -> str:
    return rule.title if rule.official else f"{game(rule.game)} rules"


def numbering(numbers: dict[str, str]) -> str:
    """A rule's numbers, newest first."""
    runs = groupby(reversed(numbers), numbers.__getitem__)
    return "; ".join(f"{number} in {series(reversed(list(run)))}" for number, run in runs)


def coloured(verdict: Verdict, text: str | None = None) -> str:
    return style(text or verdict.value, COLOURS[verdict])


def claim(standing: Standing, noun: str = "answer", *, short: bool = False) -> list[str]:
    """What holds today, then how we know, and only then any old claim with what became of it."""
    doubts = standing.warnings if isinstance(standing, Ruling) else ()
    caveats = [*newer_rules(standing), *resting(standing), *compiled(standing), *assuming(standing)]
    caveats += (style(one, "yellow") for one in doubts)
    if standing.example_only and standing.verdict is not Verdict.UNVERIFIED:
        caveats.append(style(EXAMPLE_ONLY, "yellow"))
    if not standing.stale:
        return [
            _opening(standing.text) if short else standing.text,
            verdict(standing, short=short),
            *caveats,
        ]
    if standing.correction and not standing.correction.stale:
        lines = [
            standing.correction.text,
            verdict(standing.correction, "This correction is", short=short),
        ]
        old = f"The old {noun}"
    else:
        lines = [style("There is no current answer. Do not rule by this.", "red")]
        old = f"The {noun}"
    fate = {
        Verdict.OUTDATED: f"is outdated since {standing.changed_on}",
        Verdict.REFUTED: "is refuted by the rules engine",
    }.get(standing.verdict, "is marked as wrong")
    warning = style(f"{old} {fate}:", "red" if standing.verdict is Verdict.REFUTED else "yellow")
    lines += [f'{warning} "{standing.text}"', *map(cause, standing.causes)]
    return [*lines, *caveats]


def _opening(text: str) -> str:
    """An imported answer can run to pages. In a list, its start must do."""
    return text if len(text) <= OPENING else text[:OPENING].rpartition(" ")[0] + " [...]"


def newer_rules(standing: Standing) -> list[str]:
    claims = filter(None, (standing, standing.correction))
    return [style(one.newer_rules, "yellow") for one in claims if one.newer_rules][:1]


def resting(standing: Standing) -> list[str]:
    """A warning if a claim's verdict, or its correction's, is owed to the user's own errata."""
    changes = (*standing.rests_on, *(standing.correction.rests_on if standing.correction else ()))
    names = series(dict.fromkeys(f'"{change.source}"' for change in changes))
    return [style(f"This verdict rests on adopted errata: {names}.", "yellow")] if changes else []


def compiled(standing: Standing) -> list[str]:
    cards = dict.fromkeys((*standing.compiled, *(standing.correction or standing).compiled))
    note = f"This verdict rests on our automatic reading of the imported text of {series(cards)}."
    return [style(note, "yellow")] if cards and standing.verdict is not Verdict.UNVERIFIED else []


def assumed(*standings: Standing) -> list[str]:
    """The names of the assumptions behind some claims and their corrections."""
    claims = (one for standing in standings for one in (standing, standing.correction) if one)
    return list(dict.fromkeys(one.name for claim in claims for one in claim.assumptions))


def assuming(standing: Standing) -> list[str]:
    names = assumed(standing)
    noun = "assumptions" if names[1:] else "assumption"
    return [style(f"This verdict rests on our {noun} {series(names)}.", "yellow")] if names else []


def verdict(standing: Standing, subject: str = "", *, short: bool = False) -> str:
    showed = standing.showed or ""
    is_one_of_many = standing.branches > 1 and not showed.startswith(POSSIBLE)
    every = f" on all {standing.branches:,} branches" if is_one_of_many else ""
    while short and len(showed) > SHOWED and THEN in showed:
        showed = "[...] " + showed.partition(THEN)[2]  # the end is what answers the question
    words, rest = {
        Verdict.CONFIRMED: ("confirmed by the rules engine", f", which showed{every}: {showed}."),
        Verdict.OUTDATED: (f"outdated since {standing.changed_on}", "."),
        Verdict.REFUTED: ("refuted by the rules engine", "."),
        Verdict.UNVERIFIED: ("unverified", f". {standing.reason}"),
    }[standing.verdict]
    return (
        coloured(standing.verdict, f"{subject} {words}" if subject else words.capitalize()) + rest
    )


def cause(change: Change) -> str:
    if change.kind == "set":
        return f"Changed by the release of {change.name}, with {change.source}."
    what = f" ({change.name})" if change.kind == "card" or not change.note else ""
    return f"Changed by {change.source}{what}" + (f": {change.note}" if change.note else ".")


def turn(flip: Flip) -> str:
    return f"{flip.claim.capitalize()}: from {coloured(flip.before)} to {coloured(flip.after)}."


def others(era: Era | CheckedRuling) -> Iterator[tuple[str, Standing]]:
    """Each claim but the answer, with its place."""
    if era.correction:
        yield "correction", era.correction
    for number, nuance in enumerate(era.nuances, 1):
        yield f"nuance {number}", nuance
        if nuance.correction:
            yield f"nuance {number} correction", nuance.correction


def doubt(reread: Reread) -> str:
    cards, claims = "; ".join(reread.cards), series(reread.claims)
    return f"No replay vouches for what it says of {cards} (in its {claims})."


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
    if any(map(resting, (result, *result.nuances))):
        found.append("rests on adopted errata")
    if any(map(compiled, (result, *result.nuances))):
        found.append("rests on a compiled reading")
    if names := [name.removeprefix("assumed.") for name in assumed(result, *result.nuances)]:
        found.append(f"assumes {', '.join(names)}")
    if newer_rules(result):
        found.append(f"under rules {result.edition}; newer rules are out")
    if result.needs_new_example:
        found.append("only its example is broken")
    elif not (result.ok or report.in_the_past):
        found.append(style("not ok", "red"))
    return "; ".join(found)


def props(result: CheckedRuling) -> list[str]:
    """The cards whose changes broke a ruling's examples."""
    broken = getattr(result, "flips", None) or (result, *(one for _, one in others(result)))
    causes = (change for one in broken if one.example_only for change in one.causes)
    return list(dict.fromkeys(change.name for change in causes)) or ["its board no longer fits"]


def proofs(result: CheckedRuling) -> Iterator[tuple[str, Standing]]:
    """Each confirmed claim, after the words that lead to what it showed."""
    claims = (("answer", result), *others(result))
    for place, one in ((place, one) for place, one in claims if one.showed):
        yield "Showed:" if one is result else f"{place.capitalize()} showed:", one


def why(result: CheckedRuling) -> Iterator[str]:
    """What broke an answer that fails, and what mends it later."""
    yield from map(cause, result.causes)
    if result.holds_from:
        yield f"It holds from {result.holds_from}."
        yield from map(cause, result.mended_by)


def impact(report: WhatIf) -> str:
    examples = sum(result.needs_new_example for result in report.results)
    flips, doubts = len(report.results) - examples, len(report.reread)
    text = f"{counted(len(report.checked), 'ruling')} as of {report.as_of}: "
    text += style(f"{flips:,} flipped", "red" if flips else "green")
    text += f", {counted(examples, 'example')} to mend" if examples else ""
    text += style(f", {len(report.unverified):,} unverified", "yellow") if report.unverified else ""
    return f"{text}, {doubts:,} to re-read."


def summary(report: CheckReport) -> str:
    verdicts = ", ".join(f"{n:,} {verdict}" for verdict, n in report.counts.items() if n)
    text = counted(len(report.results), "ruling")
    text += f" as of {report.as_of}" if report.as_of != report.today else ""
    text += f": {verdicts}." if verdicts else "."
    if report.in_the_past:
        return text
    wrong = sum(not result.ok for result in report.results)
    examples = sum(result.needs_new_example for result in report.results)
    text += f" {style(f'{wrong:,} not ok.', 'red') if wrong else style('All ok.', 'green')}"
    return text + (f" Of those, {examples:,} only for a broken example." if examples else "")
