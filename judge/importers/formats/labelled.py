"""Rulings written under the labels "Ruling:", "Sequence:" and "Nuances:", and their questions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from judge.faults import Faults, fault, quoted
from judge.importers import limits
from judge.importers.records import Provenance, Reading, RulingText
from judge.importers.text.bylines import is_byline, split_bylines, with_byline
from judge.importers.text.labels import NUANCES, QUESTION, RULING, SEQUENCE, labels, with_colons
from judge.importers.text.lists import items
from judge.importers.text.plain import BULLET, BULLETS, check_length, one_line, paragraphs

RULE_OFF = re.compile(r"^[ \t]*(?:([-=_*~])(?: ?\1){2,}|```\w*)[ \t]*$", re.MULTILINE)
ASKS = re.compile(
    r"""(?:can|could|do|does|did|is|are|may|must|should|will|would
        |if|how|what|when|where|which|who|why)\b.*\w""",
    re.I | re.VERBOSE,
)
# A title in capitals, such as "What the Judges Decided", has none.
LOWER_CASE_WORD = re.compile(r" (?!(?:a|an|and|for|in|of|on|the|to) )[a-z]")
# A line that starts a paragraph and leads straight to a ruling, as an unlabelled question does.
LEAD_IN = re.compile(r"\n\n[^\n#:]+\n\W{0,9}ruling", re.I)
DASHED = re.compile(r"\A(?:Ruling|Answer) ?[-–—]+ ", re.I)
HEADING = re.compile(r"#{1,6} ")


class Answer(NamedTuple):
    text: str
    sequence: tuple[str, ...]
    nuances: tuple[str, ...]
    bylines: tuple[str, ...] = ()


class Draft:
    """What has been read so far under each label of one ruling."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.question: list[str] = []
        self.answer: list[str] = []
        self.sequence: list[str] = []
        self.nuances: list[str] = []
        self.bylines: list[str] = []

    def add(self, kind: str, text: str) -> None:
        check_length(text, self.line)
        text, bylines = split_bylines(text)
        self.bylines += bylines
        if kind in (SEQUENCE, NUANCES):
            (self.sequence if kind == SEQUENCE else self.nuances).extend(items(text))
        elif text := paragraphs(text):
            (self.question if kind == QUESTION else self.answer).append(text)


def split_answer(text: str) -> Answer:
    """One answer, split if it has the labels. A second "Ruling:" in it is just text."""
    text = DASHED.sub("Ruling: ", text)
    found = list(labels(text))
    # Most answers have no label, and looking for one without a colon is slow.
    if not found and any(map(text.casefold().__contains__, ("sequence", "nuance"))):
        loose = list(labels(mended := with_colons(text)))
        if any(label.kind in (SEQUENCE, NUANCES) for label in loose):
            text, found = mended, loose
    draft, kind, start = Draft(1), RULING, 0
    for label in found:
        if label.kind in (SEQUENCE, NUANCES) or (label.kind == RULING and label.start == 0):
            draft.add(kind, text[start : label.start])
            kind, start = label.kind, label.end
    draft.add(kind, text[start:])
    if draft.answer or kind == RULING:
        answer = "\n\n".join(draft.answer)
        return Answer(answer, (*draft.sequence,), (*draft.nuances,), (*draft.bylines,))
    return Answer(paragraphs(text), (), ())


def read_labelled(text: str, game: str, faults: Faults) -> Reading:
    text = with_colons(RULE_OFF.sub("", text))
    unread: list[str] = []
    rulings: list[RulingText] = []
    source = None
    for draft in _drafts(text, unread):
        source = source or _source(unread, draft.line, faults)
        with faults.catching(draft.line):
            rulings.append(_ruling(draft, game, source))
        limits.check_count(len(rulings))
    notes = [f"Left out text that is part of no ruling: {quoted(one)}." for one in unread[:10]]
    if len(unread) > 10:
        notes.append(f"Left out {len(unread) - 10:,} more such lines.")
    return Reading("Ruling, Sequence and Nuances text", tuple(rulings), tuple(notes))


def _source(unread: list[str], line: int, faults: Faults) -> Provenance:
    """Take the title, the date and the address from the text above the first ruling."""
    source = Provenance(authority="community")
    for one in filter(is_byline, list(unread)):
        unread.remove(one)
        with faults.catching(line):
            source = with_byline(source, one)
    if unread and len(unread[0]) <= 100 and unread[0][-1] not in ".:!,":
        return replace(source, name=unread.pop(0).strip("#*_= ") or None)
    return source


def _ruling(draft: Draft, game: str, source: Provenance) -> RulingText:
    question = "\n\n".join(draft.question)
    if not draft.answer:
        what = f"The question {quoted(question)}" if question else "This ruling"
        raise fault(f"{what} has no answer.", 'Write it after "Ruling:".', at=draft.line)
    return RulingText(
        game=game,
        question=question or None,
        answer="\n\n".join(draft.answer),
        sequence=tuple(draft.sequence),
        nuances=tuple(draft.nuances),
        source=reduce(with_byline, draft.bylines, source),
        line=draft.line,
    )


def _drafts(text: str, unread: list[str]) -> Iterator[Draft]:
    """Each ruling in turn. Lines that belong to none are added to `unread`."""
    draft: Draft | None = None
    kind, start, line = "", 0, 1
    for label in labels(text):
        body, question = text[start : label.start], ""
        line += text.count("\n", start, label.end)
        opens = label.kind == QUESTION or (label.kind == RULING and kind != QUESTION)
        if opens and label.kind == RULING:
            may_be_title = draft is None and not LEAD_IN.search(text, 0, limits.HEAD)
            body, question = _last_question(body, alone=draft is None, may_be_title=may_be_title)
        if draft is None:
            unread += filter(None, map(one_line, body.split("\n")))
        else:
            draft.add(kind, _without_headings(body, unread) if opens else body)
        if opens or draft is None:
            if draft:
                yield draft
            draft = Draft(line)
            draft.add(QUESTION, question)
        kind, start = label.kind, label.end
    if draft:
        draft.add(kind, text[start:])
        yield draft


def _last_question(body: str, *, alone: bool, may_be_title: bool) -> tuple[str, str]:
    """Part the text before "Ruling:" into the end of the last ruling and this one's question."""
    kept = body.rstrip()
    touches = body.count("\n", len(kept)) == 0
    lines = kept.split("\n")
    if is_byline(lines[-1]):
        return body, ""
    first = len(lines) - 1
    while first and lines[first - 1].strip() and not is_byline(lines[first - 1]):
        first -= 1
    asks = kept.rstrip("\"')*_").endswith("?")
    has_own_paragraph = alone or any(line.strip() for line in lines[:first])
    opening = lines[first].lstrip()
    is_item = BULLET.match(opening) and not (asks and (alone or opening[0].isdigit()))
    last = " ".join(lines[first:])
    has_mark = "?" in last or _asks(last)
    leads_in = touches and not may_be_title and not HEADING.match(opening)
    if has_own_paragraph and not is_item and (has_mark or leads_in):
        cut = first
    elif lines[1:] and (
        (asks and lines[-1].lstrip()[0] not in BULLETS)
        or (touches and lines[-1][0].isupper() and _asks(lines[-1]))
    ):
        cut = len(lines) - 1
    else:
        return body, ""
    question = "\n".join(lines[cut:]).strip().lstrip("# ").strip("*_")
    if number := BULLET.match(question):
        question = question[number.end() :]
    return "\n".join(lines[:cut]), question


def _asks(text: str) -> bool:
    """Whether a text without a question mark reads as a question."""
    text = text.strip("#*_ ")
    return bool(ASKS.fullmatch(text) and LOWER_CASE_WORD.search(text))


def _without_headings(body: str, unread: list[str]) -> str:
    """A heading at the end of a ruling is over the next ones."""
    lines = body.rstrip().split("\n")
    headings = []
    while len(lines) > 1 and (HEADING.match(lines[-1]) or not lines[-1].strip()):
        headings.append(one_line(lines.pop()))
    unread += filter(None, reversed(headings))
    return "\n".join(lines)
