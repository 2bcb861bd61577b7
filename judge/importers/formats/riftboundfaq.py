"""The pages of riftboundfaq.com, which are Markdown with components for cards and rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from judge.faults import Faults, fault, quoted
from judge.importers.records import Cited, Provenance, Reading, RulingText
from judge.importers.shipped_cards import RIFTBOUND
from judge.importers.text.dates import day_of
from judge.importers.text.plain import check_length, one_line, paragraphs
from judge.names import fold

CREDIT = "Riftbound FAQ by Christian Ivicevic (CC BY-SA 4.0)"
SITE = "https://www.riftboundfaq.com"
SECTIONS = ("cards", "general-rules", "mechanics")

FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.{0,20000}?)\n---[ \t]*\n", re.DOTALL)
SETTING = re.compile(r"^(\w+):(.*)$", re.MULTILINE)
QUESTION = re.compile(r"^ {0,3}##[ \t]+(.*)$", re.MULTILINE)
ANCHOR = re.compile(r"\[#([\w-]+)\][ \t]*$", re.MULTILINE)
COMPONENT = re.compile(r"<(/?)([A-Z]\w*)\b([^<>]*)>")
ATTRIBUTE = re.compile(r"""\b(\w+)=(?:"([^"]*)"|'([^']*)'|\{([^{}]*)\})""")
RULES = re.compile(r"(?:<Rule\b[^<>]*>)+")
SHORTHAND = {"Universal": "A", "QuickDraw": "Quick-Draw"}
DOMAINS = ("Body", "Calm", "Chaos", "Fury", "Mind", "Order")


def is_mdx(text: str) -> bool:
    front = FRONT_MATTER.match(text)
    if front and "reviewedcorerulesversion" in front[1].lower():
        return True
    return ("<Rule number=" in text or "<Card name=" in text) and bool(QUESTION.search(text))


def read_mdx(text: str, place: str, faults: Faults) -> Reading:
    front = FRONT_MATTER.match(text)
    settings = {
        name.lower(): value.strip().strip("\"'")
        for name, value in SETTING.findall(front[1] if front else "")
    }
    start = front.end() if front else 0
    rulings = []
    for line, heading, body in _sections(text, start):
        with faults.catching(line):
            rulings.append(_ruling(heading, body, settings, _address(place, settings), line))
    above = QUESTION.split(text[start:], maxsplit=1)[0].strip()
    notes = (f"Left out the text above the first question: {quoted(above)}.",) if above else ()
    return Reading("riftboundfaq page", tuple(rulings), notes)


def _sections(text: str, start: int) -> Iterator[tuple[int, str, str]]:
    above, *parts = QUESTION.split(text[start:])
    line = text.count("\n", 0, start) + above.count("\n") + 1
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        yield line, heading, body
        line += body.count("\n")


def _address(place: str, settings: dict[str, str]) -> str | None:
    """The site has a page for each file, at the same path."""
    path = PurePosixPath(place.replace("\\", "/"))
    known = path.parent.name in SECTIONS and "reviewedcorerulesversion" in settings
    return f"{SITE}/{path.parent.name}/{path.name.partition('.')[0]}" if known else None


def _ruling(
    heading: str, body: str, settings: dict[str, str], page: str | None, line: int
) -> RulingText:
    check_length(heading + body, line)
    question, answer = one_line(_prose(heading)), paragraphs(_prose(body))
    if not answer:
        raise fault(f"The question {quoted(question)} has no answer.", "Write it below.")
    title, created = settings.get("title", ""), settings.get("createdat")
    edition = settings.get("reviewedcorerulesversion")
    anchor = ANCHOR.search(heading)
    about = [title] if title and "gallerylink" in settings else []
    return RulingText(
        game=RIFTBOUND,
        question=question,
        answer=answer,
        source=Provenance(
            # Others write MDX too, and the credit is for this site's pages alone.
            name=CREDIT if edition else None,
            url=f"{page}#{anchor[1]}" if page and anchor else page,
            date=day_of(created) if created else None,
            authority="community",
        ),
        cards=tuple(dict.fromkeys(about + _given(heading + body, "Card", "name"))),
        rules=tuple(Cited(one, edition=edition) for one in _given(body, "Rule", "number")),
        tags=(title,) if title and not about else (),
        key=f"riftboundfaq/{fold(title)}#{anchor[1]}" if anchor and title else None,
        line=line,
    )


def _attributes(text: str) -> dict[str, str]:
    return {name: "".join(values) for name, *values in ATTRIBUTE.findall(text)}


def _given(text: str, component: str, attribute: str) -> list[str]:
    """The values that components of one kind give, each once."""
    uses = (_attributes(use[3]) for use in COMPONENT.finditer(text) if use[2] == component)
    return list(dict.fromkeys(use[attribute] for use in uses if use.get(attribute)))


def _prose(text: str) -> str:
    from judge.importers.containers import markdown

    text = re.sub(r"(?m)^#{3,6} .*", r"\n\g<0>\n", ANCHOR.sub("", text))
    text = RULES.sub(lambda run: f" [{', '.join(_given(run[0], 'Rule', 'number'))}]", text)
    return "\n".join(line.text for line in markdown.lines(COMPONENT.sub(_component, text)))


def _component(use: re.Match[str]) -> str:
    closing, name, attributes = use[1], use[2], _attributes(use[3])
    value = attributes.get("value", "")
    if closing:
        return "\n" if name == "Callout" else ""
    if name == "Card":
        return attributes.get("name", "")
    if name == "Energy":
        return f"[{value}]"
    if not use[3].endswith("/"):
        return f"\n{attributes['title']}:" if "title" in attributes else ""
    word = f"{SHORTHAND.get(name, name)} {value}".strip()
    return f"[{word}]" if name in (*DOMAINS, "Universal") else word
