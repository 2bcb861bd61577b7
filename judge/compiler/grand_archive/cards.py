"""A new card, from its facts and its text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from judge.compiler.grand_archive.meanings import finish
from judge.compiler.line_reading import SELF, lines_of, meaning, token
from judge.compiler.reading import NotUnderstood, Reading, Token, Unread
from judge.games.grand_archive.keywords import NUMBERED, OUT_OF_SCOPE, Word

TYPES = ("action", "ally", "attack", "champion", "item", "phantasia", "weapon")
NUMBERS = {
    "Memory cost": "cost",
    "Reserve cost": "cost",
    **{label: label.lower() for label in ("Level", "Power", "Life", "Durability")},
}
LISTS = {"Element": "elements", "Classes": "classes", "Subtypes": "subtypes"}
RESTRICTION = re.compile(r"\[(?:((?:Level|Damage|Memory) [0-9]+\+)|([\w ]+) Bonus)\] ?")
ELEMENTS = (
    *("norm", "fire", "water", "wind", "arcane", "astra", "crux"),
    *("exalted", "exia", "luxem", "neos", "tera", "umbra"),
)
# The commonest classes and subtypes, which are known even where a capital shows nothing.
TAGS = re.compile(
    "(Assassin|Cleric|Guardian|Mage|Ranger|Tamer|Warrior|Animal|Automaton|Beast|Chessman|Fatebound"
    "|Fatestone|Fractal|Herb|Horse|Human|Potion|Powercell|Shield|Slime|Specter|Suited|Sword)s?"
)
# A label names a kind of ability, and does nothing itself.
LABEL = re.compile(r"^(?:Balance|Deluge [0-9]+|Equestrian|Harmonize|Upkeep) \N{EM DASH} ")
THIS = r"\b[Tt]his (?:card|ally|weapon|object|champion)\b"
QUOTES = '"\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}'
ONE_TARGET = "An ability can have only one target."
PLAYED = (
    rf"{word} [0-9]+" if word in NUMBERED else word for word in Word if word not in OUT_OF_SCOPE
)
TOKEN = re.compile(
    rf"(?P<keyword>(?:{'|'.join(PLAYED)})\b)|\((?P<cost>[0-9])\)|(?P<signed>[+-] ?[0-9]+)"
    r"|and/or|'s\b|\w[\w-]*(?:'t\b)?|\S",
    re.IGNORECASE,
)


def read_card(name: str, type: str, facts: Iterable[tuple[str, str]], text: str) -> Reading:
    fields, unread = _facts(type, dict(facts))
    for line in lines_of(name, text):
        try:
            read = _line(line, name, fields["type"])
            if "target " in str(read.get("effects")) and "target " in str(fields.get("effects")):
                raise NotUnderstood(ONE_TARGET)
        except NotUnderstood as reason:
            unread.append(Unread(line.replace(SELF, name), str(reason)))
            continue
        for key, value in read.items():
            fields[key] = fields.get(key, []) + value if isinstance(value, list) else value
    return Reading(fields, tuple(unread))


def _line(line: str, name: str, card_type: str) -> dict[str, Any]:
    if lineage := re.fullmatch(r"([A-Z][\w ]*|self) Lineage", line):
        return {"leveled_from": lineage[1].replace(SELF, name.partition(",")[0])}
    conditions = []
    while found := RESTRICTION.match(line):
        whose = (found[2] or "").replace(SELF, name.partition(",")[0])
        is_champions = whose not in ("", "Class", "Element")
        tag = whose.replace(" ", "-")
        conditions.append(
            f"some your {tag} champions" if is_champions else found[1] or f"{whose} bonus"
        )
        line = line[found.end() :]
    line = LABEL.sub("", line)
    if len(re.findall(r"\btarget\b(?! of)", line, re.IGNORECASE)) > 1:
        raise NotUnderstood(ONE_TARGET)
    if any(SELF in quoted for quoted in re.split(f"[{QUOTES}]", line)[1::2]):
        raise NotUnderstood("An ability that it gives names the giver.")
    line = re.sub(f"[{QUOTES}]", '"', re.sub(THIS, SELF, line))
    line = re.sub(r"^(Ephemerate|Starcalling) \N{EM DASH} \(([0-9])\)$", r"\1 \2", line)
    tokens = list(_tokens(re.sub(r'\."$', '".', line)))
    start = "ACTION" if card_type == "action" else "LINE"
    read: dict[str, Any] = meaning(
        __package__, tokens, start, partial(finish, card_type, conditions)
    )
    return read


def _facts(line: str, stated: Mapping[str, str]) -> tuple[dict[str, Any], list[Unread]]:
    words, unread = line.lower().split(), []
    types = [word for word in words if word not in ("regalia", "unique")]
    fields: dict[str, Any] = {key: stated[k].split(", ") for k, key in LISTS.items() if k in stated}
    if len(types) != 1 or types[0] not in TYPES:
        unread.append(Unread(line, "The card's type is not played."))
    fields["type"] = next((one for one in types if one in TYPES), "domain")
    fields |= {"regalia": True} if "regalia" in words else {}
    fields |= {"subtypes": ["Unique", *fields.get("subtypes", ())]} if "unique" in words else {}
    if fields["type"] == "action" and "Speed" not in stated:
        unread.append(Unread(line, "The data does not give its speed."))
    elif fields["type"] == "action":
        fields["speed"] = stated["Speed"].lower()
    for label, key in NUMBERS.items():
        if re.fullmatch("[0-9]{1,3}", value := stated.get(label, "")):
            fields[key] = int(value)
        elif value:
            unread.append(Unread(value, f"The {label.lower()} is not a number."))
    return fields, unread


def _tokens(line: str) -> Iterator[Token]:
    for found in TOKEN.finditer(line):
        if found["keyword"]:
            yield token(found[0], KEYWORD=found[0].lower())
        elif found["cost"]:
            yield token(found[0], RESERVE=int(found["cost"]))
        elif found["signed"]:
            yield token(found[0], SIGNED=int(found[0].replace(" ", "")))
        elif found[0].lower() in ELEMENTS:
            yield token(found[0], ELEMENT=found[0].title())
        elif known := TAGS.fullmatch(found[0]):
            yield token(found[0], TAG=known[1], SUBTYPE=known[1])
        # Only a capital shows a class or subtype, and a sentence starts with one anyway.
        elif re.fullmatch(r"(?:non-)?[A-Z][a-z]\w*", found[0]) and not _opens(line, found.start()):
            yield token(found[0], TAG=found[0])
        else:
            yield token(found[0])


def _opens(line: str, start: int) -> bool:
    before = line[:start].rstrip()
    return before[-1:] in '.:"' or (before.endswith(",") and ":" in line[start:])
