"""FAQ articles: each question with its answer, and each other section under its heading."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice, takewhile
from typing import Any

from judge.faults import Faults, fault, quoted
from judge.importers import limits
from judge.importers.containers.json_values import Placed, day_in, text_in
from judge.importers.containers.lines import MINOR, Line
from judge.importers.containers.markup import document_lines, is_html
from judge.importers.formats import patch_notes
from judge.importers.records import Cited, Provenance, Reading, RulingText
from judge.importers.shipped_cards import RIFTBOUND, shipped_name, shipped_sets
from judge.importers.text.blocks import ASKED, CITATIONS, Block, blocks, ends_sentence, is_title
from judge.importers.text.bylines import is_byline, split_bylines, with_byline
from judge.importers.text.plain import BULLET, RULE_NUMBER, check_length
from judge.importers.text.titles import is_riots, riot_byline
from judge.names import counted, fold

FAQ_TITLE = re.compile(
    r"\b(?:faqs?|frequently asked|q ?& ?a|clarifications|rulings|(?:patch|release) notes)\b", re.I
)
RIOT_TITLE = re.compile(
    r"(?:riftbound)?(?:corerules)?(\w+?)(?:rules)?(?:faq(?:andclarifications)?|patchnotes(?:effective\w+)?)"
)
ANSWERED = re.compile(r"\A(?:(?:A|Answer) ?\d{0,3}: +|Answer(?: [-–—] |\n\n))", re.I)
NUMBERED = re.compile(r"\A\d{1,3}[.)] ")
NOT_RULINGS = (
    "credits",
    "contents",
    "tableofcontents",
    "relatedarticles",
    "contentsofthispatch",
    "whatthisis",
    "whatthisisnt",
)
LONGEST_QUESTION = 700
# How many blocks from the top the title, the date and the address may be.
HEAD = 8


@dataclass
class Entry:
    """A question or a heading, with the blocks below it. `topic` is the heading over it."""

    head: Block
    asks: bool
    topic: str
    body: list[str] = field(default_factory=list)


def has_faq_title(article: Sequence[Block]) -> bool:
    """Sections will do in place of questions, unless the title says no more than "rulings"."""
    words = {word.lower() for word in FAQ_TITLE.findall(_title(article))}
    sections = any(one.level or is_title(one.text) for one in article[1:-1])
    asks = any(map(_may_ask, article[1:]))
    return bool(words) and (asks or (sections and words != {"rulings"}))


def count_questions(article: Sequence[Block]) -> int:
    return sum(map(_may_ask, article))


def has_questions(article: Sequence[Block]) -> bool:
    """Whether there are too many questions for them to be rhetorical."""
    marked = sum(_is_marked(block) for block in article)
    asking = count_questions(article)
    return marked >= 2 or (asking >= 2 and asking * 10 >= len(article))


def read_faq(text: str, place: str, game: str, faults: Faults) -> Reading:
    """An article that gives its own title, and perhaps its date and address, at the top."""
    if not is_html(text):
        limits.check_faq_lines(text.count("\n"))
    lines, notes = document_lines(text), list[str]()
    title = _title(blocks(lines[:100], wrapped=not is_html(text)))
    is_patch = bool(patch_notes.TITLE.search(title))
    article = blocks(
        patch_notes.with_headings(lines) if is_patch else lines, wrapped=not is_html(text)
    )
    source = article_source(lines, place, faults)
    if source.authority != "official" and game == RIFTBOUND and _has_riots_title(title):
        source = replace(source, authority="official")
        notes.append(f"Took {quoted(title)} for an official article, by its title.")
    if is_patch and not source.date and (day := patch_notes.effective(title, game)):
        source = replace(source, date=day)
        notes.append(f"The notes have no date, so took {day}, when their rules took effect.")
    head = [block for block in article[:HEAD] if not _repeats(block, title)]
    source = replace(source, name=title or source.name)
    rulings = _rulings([*head, *article[HEAD:]], source, game, notes, faults)
    return Reading("Patch notes" if is_patch else "FAQ", tuple(rulings), tuple(notes))


def article_source(lines: Sequence[Line], place: str, faults: Faults) -> Provenance:
    """What the bylines above an article's first question say. Riot's own are official."""
    top = [*islice((line for line in lines if line.text.strip()), 2 * HEAD)]
    source = Provenance(date=riot_byline(top))
    official = bool(source.date) or is_riots(place)
    for line in takewhile(lambda line: not _may_ask(Block(None, line.text)), top):
        if is_byline(line.text):
            with faults.catching(line.number):
                source = with_byline(source, line.text)
    official |= is_riots(source.url or "")
    return replace(source, authority="official" if official else "community")


def _repeats(block: Block, title: str) -> bool:
    """Whether a block at the top is the title, or the title again in other words."""
    words = set(map(fold, title.split()))
    again = bool(FAQ_TITLE.search(block.text)) and bool(
        block.level or fold(block.text) in fold(title)
    )
    alike = len(set(map(fold, block.text.split())) - words) <= 2 * bool(
        patch_notes.TITLE.search(title)
    )
    return block.text == title or (again and alike)


def is_faq_record(record: Mapping[str, Any]) -> bool:
    named = FAQ_TITLE.search(text_in(record, "kind")) or FAQ_TITLE.search(text_in(record, "title"))
    return isinstance(record.get("content"), str) and bool(named)


def read_faq_records(records: Iterable[Placed], game: str, faults: Faults) -> Reading:
    """Articles in JSON, each with its Markdown under "content"."""
    rulings: list[RulingText] = []
    notes: list[str] = []
    for line, record in records:
        with faults.catching(line):
            url = text_in(record, "originUrl", "url")
            official = is_riots(url) or fold(text_in(record, "source")) == "riftboundofficial"
            source = Provenance(
                name=text_in(record, "title") or None,
                url=url or None,
                date=day_in(record, "publishedAt", "date"),
                authority="official" if official else "community",
            )
            if not isinstance(content := record.get("content"), str):
                raise fault('This FAQ has no text in "content".', "Add it, or remove the record.")
            article = [
                replace(block, line=line)
                for block in blocks(document_lines(content), wrapped=not is_html(content))
            ]
            rulings += _rulings(article, source, game, notes, faults)
    return Reading("FAQs in JSON", tuple(rulings), tuple(notes))


def _title(article: Sequence[Block]) -> str:
    for block in article[:HEAD]:
        if FAQ_TITLE.search(block.text) and (block.level or is_title(block.text)):
            return block.text
    first = article[0] if article else None
    return first.text if first and first.level == 1 and not _may_ask(first) else ""


def _has_riots_title(title: str) -> bool:
    """Riot names a FAQ after its set, as in "Vendetta Rules FAQ and Clarifications"."""
    named = RIOT_TITLE.fullmatch(fold(title[:100]))
    return bool(named and named[1] in map(fold, shipped_sets()))


def _may_ask(block: Block) -> bool:
    is_item = BULLET.match(block.text) and not NUMBERED.match(block.text)
    asks = ends_sentence(block.text, "?") and len(block.text) <= LONGEST_QUESTION and not is_item
    return asks or bool(ASKED.match(block.text))


def _is_marked(block: Block) -> bool:
    return bool(ASKED.match(block.text)) or (block.level > 0 and _may_ask(block))


def _rulings(
    article: Sequence[Block], source: Provenance, game: str, notes: list[str], faults: Faults
) -> list[RulingText]:
    opening: list[Block] = []
    of = f" of {quoted(source.name)}" if source.name else ""
    rulings: list[RulingText] = []
    keys: set[str | None] = set()
    for entry in _entries(article, opening):
        if fold(entry.head.text[:40]) in NOT_RULINGS:
            notes.append(f"Left out the section {quoted(entry.head.text)}{of}.")
        elif entry.body or entry.asks:
            with faults.catching(entry.head.line):
                ruling = _ruling(entry, source, game)
                rulings.append(replace(ruling, key=None) if ruling.key in keys else ruling)
                keys.add(ruling.key)
    if opening:
        notes.append(f"Left out the introduction{of}: {counted(len(opening), 'paragraph')}.")
    return rulings


def _entries(article: Sequence[Block], opening: list[Block]) -> Iterator[Entry]:
    """Blocks above the first entry are added to `opening`."""
    # Where half the questions are marked as such, a paragraph that asks one is rhetorical.
    # So it is in a list of changes.
    marked = sum(map(_is_marked, article)) * 2 >= count_questions(article)
    marked |= sum(bool(patch_notes.CHANGE.search(block.text)) for block in article) > 1
    asking = [_is_marked(block) or (not marked and _may_ask(block)) for block in article]
    bare = not any(block.level for block in article)
    entry: Entry | None = None
    topics: dict[int, str] = {}
    for block, asks, before_question in zip(article, asking, [*asking[1:], False], strict=False):
        awaited = entry is not None and entry.asks and not entry.body
        level = block.level
        if not level and not awaited and (bare or before_question) and is_title(block.text):
            level = MINOR
        # A question of several sentences may be wrapped just after a question mark.
        goes_on = awaited and block.touches and _may_ask(block) and not _is_marked(block)
        if entry and goes_on and not entry.head.level and len(entry.head.text) < LONGEST_QUESTION:
            entry.head = replace(entry.head, text=f"{entry.head.text} {block.text}")
        elif asks or (level and (before_question or not _is_within(level, entry))):
            if entry:
                yield entry
            topics = {over: text for over, text in topics.items() if asks or over < level}
            entry = Entry(block, asks, topics[max(topics)] if topics else "")
            if not asks:
                topics[level] = block.text
        elif entry:
            entry.body.append(block.text)
        elif not is_byline(block.text):
            opening.append(block)
    if entry:
        yield entry


def _is_within(level: int, entry: Entry | None) -> bool:
    """Whether a heading is part of an answer, as one over a card's revised text is."""
    if not (entry and entry.asks):
        return False
    if ASKED.match(entry.head.text):
        return level >= (entry.head.level or MINOR)
    return level > entry.head.level > 0 or (level == MINOR and not entry.body)


def _ruling(entry: Entry, source: Provenance, game: str) -> RulingText:
    label = ASKED.match(entry.head.text) or NUMBERED.match(entry.head.text)
    question = entry.head.text[label.end() if label else 0 :]
    body, bylines = split_bylines("\n\n".join(entry.body))
    answer = re.sub(r"(?m)^(- .*)\n(?=\n- )", r"\1", ANSWERED.sub("", body))
    check_length(question + answer, entry.head.line)
    if not answer:
        raise fault(f"The question {quoted(question)} has no answer.", "Write it below.")
    cited = " ".join(text for text in entry.body if text.lower().startswith(CITATIONS))
    subject = f"{entry.topic} & {'' if entry.asks else question.removesuffix(' (revised text)')}"
    named = [name for name in subject.split(" & ") if name and shipped_name(name, game)]
    return RulingText(
        game=game,
        question=question,
        answer=answer,
        source=reduce(with_byline, bylines, source),
        cards=tuple(dict.fromkeys(named)),
        rules=tuple(map(Cited, dict.fromkeys(RULE_NUMBER.findall(cited)))),
        tags=(entry.topic,) if entry.topic and entry.topic not in named else (),
        key=f"{source.url or source.name or source.date}#{question}"
        if source.url or source.date
        else None,
        line=entry.head.line,
    )
