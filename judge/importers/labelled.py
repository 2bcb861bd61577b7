"""Rulings written under the labels "Ruling:", "Sequence:" and "Nuances:", and their questions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.faults import Faults, quoted
from judge.importers import limits
from judge.importers.records import Provenance, Reading, RulingText
from judge.importers.steps import items
from judge.importers.typed import BULLET, BULLETS, check_length, fault_on, one_line, paragraphs

QUESTION, RULING, SEQUENCE, NUANCES = "question", "ruling", "sequence", "nuances"
LABELS = {
    **dict.fromkeys(("question", "q"), QUESTION),
    **dict.fromkeys(("ruling", "answer", "a"), RULING),
    **dict.fromkeys(("sequence",), SEQUENCE),
    **dict.fromkeys(("nuances", "nuance"), NUANCES),
}
# The search is for the colon, which is rare, and the label is then looked for before it.
COLON = re.compile(r"[:：][*_]{0,2}")
WORD = re.compile(
    rf"(?<![^\s>#])[*_]{{0,2}}({'|'.join(LABELS)})(?: ?#?\d{{1,6}})?[*_]{{0,2}} ?\Z", re.I
)
# Nearly every label is written so, and needs no closer look.
TIDY = re.compile(r"(?:\A|\n)(?:Ruling|Sequence|Nuances)\Z")
# Without a colon, a label needs its capital and the start of a line, and then a dash or no more.
UNPUNCTUATED = re.compile(
    r"""(\n(?:\#{1,6}\ |\d{1,6}[.)]\ )?[*_]{0,2}(?=[A-Z])
        (?i:question|ruling|answer|(?P<list>sequence|nuances?))(?:\ \#?\d{1,6})?[*_]{0,2})
        (?:\ ?(?P<dash>--?(?=\s)|[–—])[*_]{0,2})?(?(dash)|(?=\ *\n))(?P<alone>(?=\ *\n))?""",
    re.VERBOSE,
)
LIST_AFTER_DASH = re.compile(r"(?<=\S )(Sequence|Nuances)(?= [-–—] )")
LINE_START = re.compile(rf"(?:\A|\n)[ \t>#{BULLETS[1:]}-]*(?:\(?\d{{1,6}}[.)][ \t]*)?\Z")
SENTENCE_END = re.compile(r"""[.?!]["')]?\s+\Z""")
# After one of these, "ruling" is a noun in a sentence.
IN_SENTENCE = re.compile(
    r"(?:\b(?:an?|the|this|that|following|official|old|new|in|judge's|same)|\")\s*\Z", re.I
)
LIST_FOLLOWS = re.compile(rf"\s*(?:[{BULLETS}]|1[.)])\s")
RULE_OFF = re.compile(r"^[ \t]*(?:([-=_*~])(?: ?\1){2,}|```\w*)[ \t]*$", re.MULTILINE)
ASKS = re.compile(
    r"(?:can|could|do|does|did|is|are|may|must|should|will|would|how|what|which|who|why)\b.*\w",
    re.I,
)
# A title in capitals, such as "What the Judges Decided", has none.
LOWER_CASE_WORD = re.compile(r" (?!(?:a|an|and|for|in|of|on|the|to) )[a-z]")
HEADING = re.compile(r"#{1,6} ")
REACH = 40


class Label(NamedTuple):
    kind: str
    start: int
    end: int


class Answer(NamedTuple):
    text: str
    sequence: tuple[str, ...]
    nuances: tuple[str, ...]


class Draft:
    """What has been read so far under each label of one ruling."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.question: list[str] = []
        self.answer: list[str] = []
        self.sequence: list[str] = []
        self.nuances: list[str] = []

    def add(self, kind: str, text: str) -> None:
        check_length(text, self.line)
        if kind in (SEQUENCE, NUANCES):
            (self.sequence if kind == SEQUENCE else self.nuances).extend(items(text))
        elif text := paragraphs(text):
            (self.question if kind == QUESTION else self.answer).append(text)


def is_labelled(text: str) -> bool:
    """Whether "Ruling:" starts a line or has its lists, or an answer's label follows a question."""
    text, last = _with_colons(text), ""
    for label in _labels(text):
        if label.kind == RULING:
            opens = label.start == 0 or text[label.start] == "\n"
            spelt_out = RULING in text[label.start : label.end].lower()
            after_question = text[max(0, label.start - REACH) : label.start].rstrip().endswith("?")
            if last == QUESTION or after_question or (opens and spelt_out):
                return True
        elif last == RULING and label.kind != QUESTION:
            return True
        last = label.kind
    return False


def split_answer(text: str) -> Answer:
    """One answer, split if it has the labels. A second "Ruling:" in it is just text."""
    text, draft, kind, start = _with_colons(text, is_one=True), Draft(1), RULING, 0
    for label in _labels(text):
        if label.kind in (SEQUENCE, NUANCES) or (label.kind == RULING and label.start == 0):
            draft.add(kind, text[start : label.start])
            kind, start = label.kind, label.end
    draft.add(kind, text[start:])
    if draft.answer or kind == RULING:
        return Answer("\n\n".join(draft.answer), tuple(draft.sequence), tuple(draft.nuances))
    return Answer(paragraphs(text), (), ())


def read_labelled(text: str, game: str, faults: Faults) -> Reading:
    text = _with_colons(RULE_OFF.sub("", text))
    unread: list[str] = []
    rulings: list[RulingText] = []
    source = None
    for draft in _drafts(text, unread):
        source = source or Provenance(name=_title(unread), authority="community")
        with faults.catching():
            rulings.append(_ruling(draft, game, source))
        limits.check_count(len(rulings))
    notes = [f"Left out text that is part of no ruling: {quoted(one)}." for one in unread[:10]]
    if len(unread) > 10:
        notes.append(f"Left out {len(unread) - 10:,} more such lines.")
    return Reading("Ruling, Sequence and Nuances text", tuple(rulings), tuple(notes))


def _title(unread: list[str]) -> str | None:
    """Take the title from the text above the first ruling."""
    if unread and len(unread[0]) <= 100 and unread[0][-1] not in ".:!,":
        return unread.pop(0).strip("#*_= ") or None
    return None


def _ruling(draft: Draft, game: str, source: Provenance) -> RulingText:
    question = "\n\n".join(draft.question)
    if not draft.answer:
        what = f"The question {quoted(question)}" if question else "This ruling"
        raise fault_on(draft.line, f"{what} has no answer.", 'Write it after "Ruling:".')
    return RulingText(
        game=game,
        question=question or None,
        answer="\n\n".join(draft.answer),
        sequence=tuple(draft.sequence),
        nuances=tuple(draft.nuances),
        source=source,
        line=draft.line,
    )


def _drafts(text: str, unread: list[str]) -> Iterator[Draft]:
    """Each ruling in turn. Lines that belong to none are added to `unread`."""
    draft: Draft | None = None
    kind, start, line = "", 0, 1
    for label in _labels(text):
        body, question = text[start : label.start], ""
        line += text.count("\n", start, label.end)
        opens = label.kind == QUESTION or (label.kind == RULING and kind != QUESTION)
        if opens and label.kind == RULING:
            body, question = _last_question(body, alone=draft is None)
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


def _last_question(body: str, *, alone: bool) -> tuple[str, str]:
    """Part the text before "Ruling:" into the end of the last ruling and this one's question."""
    kept = body.rstrip()
    touches = body.count("\n", len(kept)) == 0
    lines = kept.split("\n")
    first = len(lines) - 1
    while first and lines[first - 1].strip():
        first -= 1
    asks = kept.rstrip("\"')*_").endswith("?")
    has_own_paragraph = alone or any(line.strip() for line in lines[:first])
    opening = lines[first].lstrip()
    is_item = BULLET.match(opening) and not (asks and (alone or opening[0].isdigit()))
    last = " ".join(lines[first:]).strip()
    has_mark = "?" in last or (ASKS.fullmatch(last) and LOWER_CASE_WORD.search(last))
    leads_in = touches and not alone and not HEADING.match(opening)
    if has_own_paragraph and not is_item and (has_mark or leads_in):
        cut = first
    elif asks and len(lines) > 1 and lines[-1].lstrip()[0] not in BULLETS:
        cut = len(lines) - 1
    else:
        return body, ""
    question = "\n".join(lines[cut:]).strip().lstrip("# ").strip("*_")
    if number := BULLET.match(question):
        question = question[number.end() :]
    return "\n".join(lines[:cut]), question


def _with_colons(text: str, *, is_one: bool = False) -> str:
    """The text with a colon in each label that was written as "Ruling - ", or as a heading."""

    def mended(label: re.Match[str]) -> str:
        if is_one and label.start() and not label["list"]:
            return label[0]
        # After the label of a list, a dash is the first bullet too.
        return label[1] + (": -" if label["list"] and label["alone"] is None else ":")

    text, found = UNPUNCTUATED.subn(mended, f"\n{text}")
    return LIST_AFTER_DASH.sub(r"\1:", text[1:]) if found else text[1:]


def _without_headings(body: str, unread: list[str]) -> str:
    """A heading at the end of a ruling is over the next ones."""
    lines = body.rstrip().split("\n")
    headings = []
    while len(lines) > 1 and (HEADING.match(lines[-1]) or not lines[-1].strip()):
        headings.append(one_line(lines.pop()))
    unread += filter(None, reversed(headings))
    return "\n".join(lines)


def _labels(text: str) -> Iterator[Label]:
    """Each label. One that starts a line takes in the line end, bullet or number before it."""
    floor = 0
    for colon in COLON.finditer(text):
        end = colon.end()
        if tidy := TIDY.search(text, max(floor, colon.start() - 9), colon.start()):
            floor = end
            yield Label(tidy[0].strip().lower(), tidy.start(), end)
            continue
        word = WORD.search(text, max(floor, colon.start() - 20), colon.start())
        if not word:
            continue
        start, name = word.start(), word[1]
        kind, near = LABELS[name.casefold()], max(floor, start - REACH)
        if opening := LINE_START.search(text, near, start):
            if len(name) == 1 and opening[0].strip() in tuple(BULLETS):
                continue
            start = opening.start()
        elif not _is_label_in_line(name, text[near:start], text[end : end + 8]):
            continue
        floor = end
        yield Label(kind, start, floor)


def _is_label_in_line(name: str, before: str, after: str) -> bool:
    if LABELS[name.casefold()] == RULING and name.lower() != RULING:
        return before.rstrip().endswith("?")
    if SENTENCE_END.search(before):
        return True
    stands_out = (name[0].isupper() and len(name) > 1) or LIST_FOLLOWS.match(after)
    return bool(stands_out) and not IN_SENTENCE.search(before)
