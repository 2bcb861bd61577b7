"""The wording of a briefing, which its text, Markdown and HTML share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from judge.cli import phrases
from judge.cli.terminal import style
from judge.mentions import ancestors
from judge.names import counted, series
from judge.replay.results import Verdict
from judge.store.card_records import Ban
from judge.store.records import Revision

if TYPE_CHECKING:
    from judge.api.replays.change_reports import (
        Briefing,
        Edition,
        Flip,
        FlippedRuling,
        RuleChange,
        TextChanges,
    )


def title(briefing: Briefing) -> str:
    return f"{phrases.game(briefing.game)} briefing"


def span(briefing: Briefing) -> str:
    return f"What changed after {briefing.since}, up to and including {briefing.until}."


def tally(briefing: Briefing) -> str:
    """Every count is given, so that a section that is left out is known to be empty."""
    counts = (
        counted(sum(len(one.sets) for one in briefing.editions), "new set"),
        counted(len(briefing.rules), "rule change"),
        counted(len(briefing.errata), "erratum", "errata"),
        counted(len(briefing.bans), "ban"),
        counted(len(briefing.flipped), "flipped ruling"),
        f"{len(briefing.reread):,} to re-read",
    )
    whose = (
        "in our words, except under Text"
        if briefing.texts
        else "in our words, not the official ones"
    )
    return f"{series(counts)}. Rules and cards are {whose}."


def edition(one: Edition) -> str:
    return one.name + (f", with the cards of {series(one.sets)}" if one.sets else "")


def bans(found: Iterable[Ban]) -> Iterator[tuple[Ban, list[str]]]:
    """Each announcement, with the cards that it bans."""
    for _, group in groupby(found, lambda ban: (ban.effective, ban.format, ban.note)):
        announced = list(group)
        yield announced[0], [ban.card for ban in announced]


def answers(ruling: FlippedRuling, briefing: Briefing) -> Iterator[list[str]]:
    """The answer as it stands and then each nuance that flipped, with what flipped them."""
    claims = {"answer": ruling, **{f"nuance {n}": one for n, one in enumerate(ruling.nuances, 1)}}
    for place, claim in claims.items():
        correction = f"{place} correction".removeprefix("answer ")
        flips = [flip for flip in ruling.flips if flip.claim in (place, correction)]
        if flips or claim is ruling:
            lead, *lines = phrases.claim(claim, "answer" if claim is ruling else "claim")
            # A correction that flips with its claim is no further news.
            for flip in flips[:1]:
                if flip.after is not Verdict.OUTDATED or flip.causes != claim.causes:
                    subject = "It" if flip.claim == place and not claim.stale else _named(flip)
                    days = f"{flip.before} on {briefing.since} and {flip.after} on {briefing.until}"
                    lines += [f"{subject} was {days}.", *map(phrases.cause, flip.causes)]
            yield [f"{place.capitalize()}: {lead}", *lines]


def _named(flip: Flip) -> str:
    return "The correction" if flip.claim.endswith("correction") else "The old wording"


def revisions(briefing: Briefing) -> list[tuple[str, tuple[Revision, ...]]]:
    return [
        ("Rule changes", briefing.rules),
        ("Rules that changed back", briefing.reverted),
        ("Card errata", briefing.errata),
    ]


def by_origin(changes: Iterable[Revision]) -> Iterator[tuple[str, list[Revision]]]:
    def origin(change: Revision) -> str:
        return f"{change.source}{' (adopted)' * change.adopted}, {change.effective}"

    return ((name, list(group)) for name, group in groupby(changes, origin))


def text_title(text: TextChanges) -> str:
    return f"Text: {text.title}, from {text.old} to {text.new}"


def text_tally(text: TextChanges) -> str:
    kinds = ("reworded", "added", "removed", "moved")
    return series(f"{len(getattr(text, kind)):,} {kind}" for kind in kinds) + "."


def numbers(change: RuleChange) -> str:
    is_same = change.old_number == change.new_number
    return f"{change.new_number}" + ("" if is_same else f" (was {change.old_number})")


def marked(change: RuleChange) -> str:
    """A rewording with [-what went-] and {+what came+}, which needs no colour to be read."""
    signs = {"removed": ("[-", "-]", "red"), "added": ("{+", "+}", "green")}
    text = ""
    for span in change.spans:
        if span.kind in signs:
            before, after, colour = signs[span.kind]
            space = " " * span.text.startswith(" ")
            text += space + style(before + span.text.strip() + after, colour)
        else:
            text += span.text
    return text


def moves(text: TextChanges) -> Iterator[str]:
    """Rules that moved, with the subrules that merely followed their parent counted."""
    runs: list[tuple[str, str, list[str]]] = []
    for old, new in ((one.old_number or "", one.new_number or "") for one in text.moved):
        was, now, followers = runs[-1] if runs else ("", "", [])
        if was in ancestors(old) and new == now + old.removeprefix(was):
            followers.append(old)
        else:
            runs.append((old, new, []))
    for old, new, followers in runs:
        yield f"{old} is now {new}" + f", with {counted(len(followers), 'subrule')}" * bool(
            followers
        )
