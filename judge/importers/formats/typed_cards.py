"""Riftbound cards that a person has typed: under labels, as a card reads, or in a table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from judge.faults import Faults, fault, quoted
from judge.importers import limits
from judge.importers.containers.json_values import Placed, texts_in
from judge.importers.formats.riftbound_printings import Printing, gathered
from judge.importers.records import Provenance, Reading
from judge.importers.shipped_cards import MAX_NAME
from judge.importers.text.plain import one_line
from judge.names import fold

FIELDS = {
    **{name: name for name in ("name", "type", "supertype", "set", "code", "tags", "domains")},
    **{name: name for name in ("cost", "power", "might", "mightbonus", "text", "effect")},
    "card": "name",
    "cardname": "name",
    "cardtype": "type",
    "tag": "tags",
    "domain": "domains",
    "energy": "cost",
    "energycost": "cost",
    "powercost": "power",
    "effecttext": "effect",
    **dict.fromkeys(("rulestext", "cardtext", "rules", "ability", "abilities"), "text"),
    **dict.fromkeys(("rarity", "artist", "flavor", "flavour", "flavortext", "game"), "unused"),
}
DOMAINS = "fury|calm|mind|body|chaos|order"
TYPES = "unit|spell|gear|equipment|legend|battlefield"
TYPE = re.compile(rf"(?i)(?:(?:champion|signature|token|{TYPES})\b ?)*(?:champion|{TYPES})\b")
LABEL = re.compile(r"[ \t*_-]{0,6}([A-Za-z][A-Za-z ]{1,11}?)[*_]* ?[:=][*_]*[ \t]*(?:[|>]-?$)?")
COST = re.compile(
    rf"(?i)\[?(?P<energy>\d\d?)?\]?(?: ?(?:energy|e)\b)?[ ,+/&]*(?:and )?"
    rf"(?P<power>(?:\[(?:{DOMAINS}|c)\] ?)+|(?:\d ?)?(?:(?:{DOMAINS})(?: power)?|power|p)|\d)?"
)
# The parts of a line such as "Unit — Poro, Freljord · Calm · 3 Energy · 2 Might".
PARTS = re.compile(
    r" [-–—] |[,;|·•—()]|\.(?: |$)|(?<=[a-z]) (?=\d)(?!\d+(?:$|[,;.| ](?![A-Za-z])))"
)
NUMBERED = re.compile(
    r"(?i)(?:(?P<label>cost|energy|power|might)[: ]*(?P<value>.+)"
    r"|(?P<number>\[?\d.*?) ?(?P<unit>cost|might|\[m\]))"
)
NOTHING = ("", "-", "—", "n/a", "none")


def is_header(names: Iterable[str]) -> bool:
    return {"name", "type", "text"} <= {_field(name) for name in names}


def is_card(record: Mapping[str, Any]) -> bool:
    fields = _fields(record)
    has_more = not fields.keys().isdisjoint(("text", "might"))
    return "name" in fields and has_more and TYPE.match(fields.get("type", "")) is not None


def cards_in_text(text: str) -> list[Placed]:
    """The cards of a text that is nothing else, or none."""
    lines = list(enumerate(text[: limits.HEAD].split("\n"), 1))
    lines = [(number, line.rstrip()) for number, line in lines if line.strip("-#` \t")]
    for read in (_labelled, _as_printed):
        found = list(read(lines))
        # Any document reads as a name and a long text, so its length is no fault as yet.
        starts = ({key: value[:MAX_NAME] for key, value in one.items()} for _, one in found)
        if found and all(map(is_card, starts)):
            if len(text) > limits.HEAD:
                cause = f"Typed cards are over the limit of {limits.HEAD:,} characters."
                raise fault(cause, "Put them in a table.")
            return found
    return []


def read_cards(records: Iterable[Placed], _game: str | None, faults: Faults) -> Reading:
    printings: dict[str, Printing] = {}
    for line, record in records:
        with faults.catching(line):
            printing = _printing(_fields(record))
            if printings.setdefault(fold(printing.name), printing) != printing:
                raise fault(f"{quoted(printing.name)} is given twice.", "Remove one.")
        limits.check_count(len(printings))
    cards, notes = gathered(printings.values(), Provenance(authority="community"))
    return Reading("typed cards", cards, tuple(notes))


def _field(label: str) -> str | None:
    return FIELDS.get(fold(label[:40]))


def _fields(record: object) -> dict[str, str]:
    found = {}
    for label in record if isinstance(record, dict) else ():
        field = _field(label)
        value = ("\n" if field == "text" else ", ").join(texts_in(record, label)).strip()
        if field and value.lower() not in NOTHING:
            found[field] = value
    return found


def _labelled(lines: list[tuple[int, str]]) -> Iterator[Placed]:
    """Lines such as "Might: 2". Text runs on to the next label, and a name starts a card."""
    record: dict[str, str] = {}
    field, start = "", 0
    for number, line in lines:
        label = LABEL.match(line)
        if label and (named := _field(label[1])):
            if named == "name" and "name" in record:
                yield start, record
                record = {}
            field, line, start = named, line[label.end() :], start if record else number
        elif not record and (number != lines[0][0] or len(line) > MAX_NAME):
            return
        elif not record:
            record, field, start = {"name": line.strip("#*_ ")}, "text", number
            continue
        elif field not in ("text", "effect"):
            field = "text"
        record[field] = f"{record.get(field, '')}\n{_unquoted(line.strip())}".strip()
    if record:
        yield start, record


def _unquoted(value: str) -> str:
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] == '"' else value


def _as_printed(lines: list[tuple[int, str]]) -> Iterator[Placed]:
    """A name, a line with the type and the numbers, and then the text."""
    facts = [_facts_in(line) for _, line in lines]
    starts = [index - 1 for index, found in enumerate(facts) if index and "type" in found]
    if starts[:1] != [0]:
        return
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        record, index = {"name": lines[start][1].strip("#*_ ")}, start + 1
        while index < end and facts[index]:
            record, index = record | facts[index], index + 1
        yield lines[start][0], record | {"text": "\n".join(line for _, line in lines[index:end])}


def _facts_in(line: str) -> dict[str, str]:
    """What a line gives, if it is all a card's type, domains, tags and numbers."""
    found: dict[str, list[str]] = {}
    for part in filter(None, (one.strip("*_ ") for one in PARTS.split(line[:MAX_NAME]))):
        if numbered := NUMBERED.fullmatch(part):
            label = (numbered["label"] or numbered["unit"]).lower().replace("[m]", "might")
            found.setdefault(label, []).append(numbered["value"] or numbered["number"])
        elif TYPE.fullmatch(part) and "type" not in found:
            found["type"] = [part]
        elif re.fullmatch(rf"(?i)(?:(?:{DOMAINS})[ /]*)+", part):
            found.setdefault("domains", []).extend(re.findall(r"\w+", part))
        elif COST.fullmatch(part):
            found.setdefault("cost", []).append(part)
        elif "type" in found and part.istitle() and len(part.split()) <= 2:
            found.setdefault("tags", []).append(part)
        else:
            return {}
    return {label: ", ".join(values) for label, values in found.items()}


def _printing(fields: Mapping[str, str]) -> Printing:
    name = one_line(fields.get("name", ""))
    if not fold(name[:MAX_NAME]) or len(name) > MAX_NAME:
        raise fault("This card has no name, or too long a one.", 'Give it under "name".')
    kind = TYPE.match(written := fields.get("type", ""))
    if not kind:
        cause = f"{quoted(name)} has no type that is known: {quoted(written)}."
        raise fault(cause, "Write unit, spell, gear, legend or battlefield.")
    if kind[0].lower().endswith(("unit", "champion")) and "might" not in fields:
        raise fault(f"{quoted(name)} is a unit with no Might.", 'Give it under "might".')
    costs = [fields.get("cost", ""), fields.get("power", "")]
    energy, power = _cost(name, *costs)
    domains = fields.get("domains") or ", ".join(
        dict.fromkeys(re.findall(DOMAINS, str(costs).lower()))
    )
    tags = re.split(r"[,;/]", f"{written[kind.end() :].strip(' -–—:,')},{fields.get('tags', '')}")
    facts = {
        "Energy": energy,
        "Power": power,
        "Might": _number(name, "Might", fields.get("might", "")),
        "Might bonus": _number(name, "Might bonus", fields.get("mightbonus", "")),
        "Domains": ", ".join(re.findall(r"\w+", domains.replace(" and ", " "))).title(),
        "Tags": ", ".join(filter(None, (tag.strip(" []") for tag in tags))),
    }
    # Equipment has no Might of its own, and a sheet has one column for both.
    if "unit" not in kind[0].lower() and kind[0].lower() != "champion" and facts["Might"]:
        is_worn = kind[0].lower().endswith(("gear", "equipment"))
        facts |= {"Might": "", "Might bonus": facts["Might"]} if is_worn else {"Might": ""}
    text = re.sub(r"\\n|<br ?/?>", "\n", fields.get("text", ""))
    return Printing(
        name=name,
        code=fields.get("code", ""),
        set=fields.get("set", ""),
        type=f"{fields.get('supertype', '')} {kind[0]}".strip().title(),
        facts=tuple((label, value) for label, value in facts.items() if value),
        text=f"{text}\n\nEffect: {fields['effect']}".strip() if "effect" in fields else text,
    )


def _cost(name: str, cost: str, power: str) -> tuple[str, str]:
    """The Energy and the Power, from "3", "[3][Fury]", "3 + 1 Fury" and their like."""
    whole = COST.fullmatch(
        f"{cost.removesuffix('.0') or 0} + {power.removesuffix('.0')}".rstrip("+ ")
    )
    if not whole:
        cause = (
            f"The cost of {quoted(name)} is not understood: {quoted(f'{cost} {power}'.strip())}."
        )
        raise fault(cause, 'Write the Energy and then any Power, as in "3" or "3 + 1 Fury".')
    symbols = whole["power"] or ""
    count = symbols[:1] if symbols[:1].isdigit() else str(symbols.count("[") or len(symbols[:1]))
    return whole["energy"] or "0" if cost else "", count.lstrip("0")


def _number(name: str, label: str, value: str) -> str:
    found = re.fullmatch(r"(?i)([+-]?\d\d?)(?:\.0)? ?(?:might|\[m\]|m)?", value)
    if value and not found:
        raise fault(
            f"The {label} of {quoted(name)} is not a number: {quoted(value)}.", "Correct it."
        )
    return found[1] if found else ""
