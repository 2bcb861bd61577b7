"""A Discord channel: each ruling with the question that it answers, and none of the chatter."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from judge.faults import Faults, InputError, fault
from judge.frozen import frozen
from judge.games import MAIN_GAME
from judge.importers.containers.json_values import Placed, folded, text_in
from judge.importers.formats.labelled import ASKS, split_answer
from judge.importers.records import Provenance, Reading, RulingText
from judge.importers.text import labels
from judge.importers.text.dates import day_of, is_month_first
from judge.importers.text.plain import listed, paragraphs
from judge.names import counted, fold

# What heads a message in DiscordChatExporter's text form, and in text copied from the app.
HEADER = re.compile(
    r"""^(?:\[(?P<date>[^\[\]\n]{6,30}\d:\d\d[^\[\]\n]{0,9})\]\ (?P<author>[^\n]{1,60})
        |(?P<name>[^\n—]{1,60})\s?—\s(?P<day>(?:[\d/.-]{6,10},?\ |Today\ at\ |Yesterday\ at\ )?
            \d\d?:\d\d(?:\ [AP]M)?))\ *$""",
    re.M | re.VERBOSE,
)
EXTRAS = re.compile(r"^(?:\{(?:Attachments|Embed|Reactions|Stickers)\}|={20,})$.*", re.M | re.S)
MENTIONS = re.compile(r"\A(?:(?:@[\w.#-]+|<@[!&]?\d+>)[,:]?\s+)+")
QUOTE = re.compile(r"\A(?:> .*\n+)+")
WORD = re.compile(r"\b(?!does|that|this|what|when|with|have|your|ruli|ques|answ|unit|card)\w{4}")
# How many of the latest unanswered questions a ruling may be for.
OPEN_QUESTIONS = 20


@frozen
class Message:
    line: int | None
    id: str
    replies_to: str
    author: str
    is_judge: bool
    day: date | None
    text: str

    @property
    def body(self) -> str:
        """Its own words, with a colon in each label."""
        return labels.with_colons(MENTIONS.sub("", QUOTE.sub("", self.text)))


def is_message(record: Mapping[str, Any]) -> bool:
    names = {fold(name[:20]) for name in record}
    return {"author", "content"} <= names and bool({"authorid", "timestamp", "reactions"} & names)


def is_transcript(text: str) -> bool:
    """A timetable has such lines too, but with nothing between them or with the text below."""
    messages = sum(bool(one.strip()) for one in HEADER.sub("\0", text).split("\0")[1:])
    return messages > 1 and 2 * messages > labels.count_answers(text)


def read_transcript(text: str, game: str | None, faults: Faults) -> Reading:
    def records() -> Iterator[Placed]:
        headers = list(HEADER.finditer(text))
        line, counted_to = 1, 0
        for header, end in zip(headers, [*(one.start() for one in headers[1:]), None], strict=True):
            line += text.count("\n", counted_to, counted_to := header.start())
            author, day = header["author"] or header["name"], header["date"] or header["day"]
            content = EXTRAS.sub("", text[header.end() : end])
            yield line, {"author": author, "date": day, "content": content}

    return read_messages(records(), game, faults)


def read_messages(
    records: Iterable[Placed], game: str | None, faults: Faults, head: object = None
) -> Reading:
    messages = _messages(records)
    about = head if isinstance(head, dict) else {}
    guild, channel = about.get("guild"), about.get("channel")
    name = " #".join(filter(None, (text_in(guild, "name"), text_in(channel, "name"))))
    place = "/".join(filter(str.isdecimal, (text_in(guild, "id"), text_in(channel, "id"))))
    rulings, unsure = [], list[Message]()
    for message, question, answer in _answers(messages, unsure):
        with faults.catching(message.line):
            split = split_answer(answer)
            url = f"https://discord.com/channels/{place}/{message.id}" if "/" in place else None
            authority = "judge" if message.is_judge else "community"
            source = Provenance(name=name or None, url=url, date=message.day, authority=authority)
            ruling = RulingText(
                game=game or MAIN_GAME,
                question=paragraphs(question) or None,
                answer=split.text,
                sequence=split.sequence,
                nuances=split.nuances,
                source=source,
                key=url,
                line=message.line,
            )
            rulings += [ruling] if split.text else []
    notes = [f"Took {counted(len(rulings), 'ruling')} from {counted(len(messages), 'message')}."]
    if unsure:
        lines = listed([str(message.line) for message in unsure])
        notes.append(
            f"Left out the rulings that could answer any of several questions, at line {lines}. "
            "An export as JSON says which message each replies to."
        )
    if not rulings:
        raise fault("No message in this chat is a ruling.", " ".join(notes[1:]) or HOW)
    return Reading("Discord chat", tuple(rulings), tuple(notes))


HOW = 'A ruling starts with "Ruling:", or is a reply from someone whose role says "judge".'


def _messages(records: Iterable[Placed]) -> list[Message]:
    rows = folded(records)
    month_first = is_month_first(text_in(row, "timestamp", "date") for _, row in rows)
    messages = []
    for line, row in rows:
        try:
            day = day_of(text_in(row, "timestamp", "date"), month_first)
        except InputError:
            day = None  # Such as "Today at 10:00".
        author = row.get("author")
        roles = author.get("roles") if isinstance(author, dict) else None
        titles = [text_in(role, "name") for role in roles] if isinstance(roles, list) else []
        messages.append(
            Message(
                line=line,
                id=text_in(row, "id"),
                replies_to=text_in(row.get("reference"), "messageId"),
                author=text_in(author, "nickname", "name") or text_in(row, "author"),
                is_judge=any(re.fullmatch(r"(?i)(?:head |l\d )?judges?", one) for one in titles),
                day=day,
                text=text_in(row, "content").replace("**", "").replace("||", ""),
            )
        )
    return messages


def _answers(messages: Sequence[Message], unsure: list[Message]) -> list[tuple[Message, str, str]]:
    """Each ruling's message, question and answer. Those of doubtful question go to `unsure`."""
    parts = [_parted(message.body) for message in messages]
    is_labelled = any(answer for _, answer in parts)
    asked: dict[str, str] = {}
    waiting: list[Message] = []
    found: list[tuple[Message, str, str]] = []
    for before, message, (question, answer) in zip(
        [None, *messages], messages, parts, strict=False
    ):
        replied = asked.get(message.replies_to, "")
        if not is_labelled and message.is_judge and "?" in replied and "?" not in question:
            question, answer = "", question
        if answer:
            waiting = [one for one in waiting[-OPEN_QUESTIONS:] if _is_recent(one, message)]
            quote = QUOTE.match(message.text)
            question = (
                question or replied or (_parted(quote[0].replace("> ", ""))[0] if quote else "")
            )
            if not (question or message.replies_to) and waiting:
                if not (meant := _meant(message, waiting)):
                    unsure.append(message)
                    continue
                question = meant.text
            waiting = [one for one in waiting if one.text != question]
            found.append((message, question, answer))
        elif found and before and found[-1][0] is before and _goes_on(message, before):
            found[-1] = (before, found[-1][1], f"{found[-1][2]}\n{message.body}")
        elif "?" in question or question != message.body.strip():
            waiting.append(replace(message, text=question))
        asked[message.id or "none"] = question
    return found


def _parted(text: str) -> tuple[str, str]:
    """What a message asks or says, and what it has under the label of an answer."""
    start = 0
    for label in labels.labels(text):
        if label.kind == labels.QUESTION:
            start = label.end
        elif label.kind == labels.RULING:
            before = text[start : label.start].strip()
            if start or before.endswith("?"):
                return before, text[label.end :].strip()
            if not before or text[label.start] == "\n":
                return "", text[label.end :].strip()
    return text[start:].strip(), ""


def _goes_on(message: Message, ruling: Message) -> bool:
    first = next(labels.labels(message.body), None)
    is_list = first and not first.start and first.kind in (labels.SEQUENCE, labels.NUANCES)
    return bool(is_list) and message.author == ruling.author


def _is_recent(question: Message, ruling: Message) -> bool:
    return not (question.day and ruling.day) or (ruling.day - question.day).days <= 1


def _meant(ruling: Message, waiting: Sequence[Message]) -> Message | None:
    """The one question that a ruling which replies to none must be for."""
    words = set(WORD.findall(ruling.body.lower()))
    choices = (
        waiting,
        [one for one in waiting if f"@{one.author.partition('#')[0]}" in ruling.text],
        [one for one in waiting if words.intersection(WORD.findall(one.text.lower()))],
        [one for one in waiting if any(map(ASKS.match, re.split(r"[.,] ", one.text)))],
    )
    return next((choice[0] for choice in choices if len(choice) == 1), None)
