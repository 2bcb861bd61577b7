"""A new card, from its facts and its text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from judge.compiler.line_reading import SELF, lines_of, meaning, token
from judge.compiler.magic.meanings import finish
from judge.compiler.reading import NotUnderstood, Reading, Token, Unread
from judge.games.magic.keywords import NUMBERED, OPTIONS, WALKS
from judge.games.magic.selectors import Kind
from judge.games.magic.terms import COLORS, Color, Keyword, Type, plurals

SUPERTYPES = ("legendary", "basic", "snow")
# These label an ability, and mean nothing.
_ABILITY_WORDS = """
opus, raid, void, coven, eerie, rally, renew, sweep, vivid, chroma, cohort, domain, enrage, flurry,
heroic, morbid, parley, revolt, strive, adamant, channel, imprint, kinship, paradox, valiant,
addendum, alliance, converge, delirium, eminence, grandeur, hellbent, infusion, inspired, landfall,
radiance, repartee, survival, battalion, bloodrush, disappear, ferocious, magecraft, threshold,
formidable, lieutenant, metalcraft, celebration, join forces, undergrowth, fateful hour,
pack tactics, constellation, spell mastery, secret council, tempting offer, council's dilemma,
fathomless descent, will of the council
"""
ABILITY_WORD = re.compile(
    rf"^(?:{'|'.join(map(str.strip, _ABILITY_WORDS.split(',')))}) \N{{EM DASH}} ", re.IGNORECASE
)
OPTION = re.compile(
    rf"(?:{'|'.join(OPTIONS)})(?: for \w+| [0-9]+)?(?:[ \N{{EM DASH}}](?:{{[\w/]+}})+)?",
    re.IGNORECASE,
)
SYNONYMS = {
    r"\b[Tt]his (?:creature|permanent|artifact|enchantment|token|Aura|Equipment|Vehicle)\b": SELF,
    # One phrase, or the last words could belong to its second half alone.
    r"\bblocks or becomes blocked by\b": "meets",
    r"\b(enters?) the battlefield": r"\1",
    r"(?<=\w)(?:,| and|, and) from\b": ", protection from",
    r"\b([Ww]ard) \{([0-9]+)\}(?!\{)": r"\1 \2",
    r"\b([Ww]ard)\N{EM DASH}Pay ([0-9]+ life)": r"\1 \2",
    r'\."(?=$| [A-Z])': '." .',
}
# The grammar takes these to be said of the card itself.
OF_SELF = re.compile(
    r"\b(?:block|blocks|blocking|attach|attached to) it\b|\bit's blocking"
    r"|\bwith (?:greater|lesser) power|\bfor each other\b"
)
IS_OF_SELF = re.compile(rf"(?!.*(?:[Ee]nchanted|[Ee]quipped) creature).*{SELF}.*")
KEYWORD = "|".join(
    (
        r"protection from (?:all colors|each color|[\w-]+)",
        "ward [0-9]+ life",
        rf"(?:{'|'.join(NUMBERED)}) [0-9]+",
        *sorted((*WALKS, *Keyword), key=len, reverse=True),
    )
)
TOKEN = re.compile(
    rf"(?P<keyword>(?:{KEYWORD})\b)|(?P<mana>(?:\{{[0-9WUBRGC/]+\}})+)|\{{[TX]\}}"
    r"|(?P<power>[+-]?[0-9]+)/(?P<toughness>[+-]?[0-9]+)|(?P<scaled>[+-][X0]/[+-][X0])"
    r"|and/or|'s\b|\w[\w-]*(?:'t\b)?|\S",
    re.IGNORECASE,
)
KINDS = {form: str(kind) for kind in Kind if kind is not Kind.SOURCE for form in plurals(kind)}
del KINDS["player"], KINDS["players"]
ADJECTIVES = (
    *Color,
    *SUPERTYPES,
    "artifact",
    "enchantment",
    "token",
    "multicolored",
    "monocolored",
)


def read_card(name: str, type: str, facts: Iterable[tuple[str, str]], text: str) -> Reading:
    stated = dict(facts)
    if " // " in name:
        return Reading({"type": []}, (Unread(name, "A card with two faces is not played."),))
    fields, unread = _types(type)
    is_spell = not {Type.INSTANT, Type.SORCERY}.isdisjoint(fields["type"])
    for line in lines_of(name, text):
        if OPTION.fullmatch(line):
            fields.setdefault("options", []).append(line[0].lower() + line[1:])
            continue
        try:
            tokens = list(_tokens(line, name, fields.get("subtypes", ())))
            found = meaning(__package__, tokens, "SPELL" if is_spell else "LINE", finish)
        except NotUnderstood as reason:
            unread.append(Unread(line.replace(SELF, name), str(reason)))
            continue
        for key, value in found.items():
            fields[key] = fields.get(key, []) + value if isinstance(value, list) else value
    unread += _numbers(stated, fields)
    return Reading(fields, tuple(unread))


def _types(line: str) -> tuple[dict[str, Any], list[Unread]]:
    head, _, tail = line.partition("\N{EM DASH}")
    words = head.lower().split()
    fields: dict[str, Any] = {"type": [word for word in words if word in tuple(Type)]}
    fields |= {word: True for word in words if word in SUPERTYPES}
    fields |= {"subtypes": tail.split()} if tail else {}
    is_known = words and {*Type, *SUPERTYPES}.issuperset(words)
    return fields, [] if is_known else [Unread(line, "The card's type is not played.")]


def _numbers(stated: Mapping[str, str], fields: dict[str, Any]) -> Iterator[Unread]:
    counted: Mapping[str, Any] = next(
        (one for one in fields.get("abilities", ()) if "power_equals" in one), {}
    )
    is_defined = {"Power": counted, "Toughness": counted.get("toughness_too")}
    for label in ("Power", "Toughness", "Loyalty", "Defense"):
        if re.fullmatch("-?[0-9]{1,3}", value := stated.get(label, "")):
            fields[label.lower()] = int(value)
        elif value and not (value == "*" and is_defined.get(label)):
            yield Unread(value, f"The {label.lower()} is not a number.")
    cost = stated.get("Cost", "")
    fields |= {"cost": cost} if cost else {}
    if colors := [str(COLORS[one]) for one in stated.get("Color indicator", "") if one in COLORS]:
        fields["colors"] = colors
    is_plainly_colorless = Type.ARTIFACT in fields["type"] or "Eldrazi" in fields.get(
        "subtypes", ()
    )
    is_told = colors or is_plainly_colorless or any(one in cost for one in COLORS)
    if Type.CREATURE in fields["type"] and not is_told:
        yield Unread(cost, "The data does not give its color.")


def _tokens(line: str, name: str, own_subtypes: Sequence[str]) -> Iterator[Token]:
    line = ABILITY_WORD.sub("", line)
    if any(SELF in quoted for quoted in line.split('"')[1::2]):
        raise NotUnderstood("An ability that it gives names the giver.")
    for pattern, plain in SYNONYMS.items():
        line = re.sub(pattern, plain, line)
    if (said := OF_SELF.search(line)) and not IS_OF_SELF.fullmatch(line[: said.start()]):
        raise NotUnderstood(f'It is not clear what "{said[0]}" refers to.')
    is_opening = True
    for found in TOKEN.finditer(line):
        written, senses = found[0], _senses(found)
        # Only a capital shows a subtype, and a sentence or a part of a name has one anyway.
        is_own = any(written in plurals(one) for one in own_subtypes)
        is_clear = is_own or not (is_opening or written in name.split())
        if is_clear and re.fullmatch(r"(?:non-)?[A-Z][a-z][\w-]*", written):
            senses["SUBTYPE"] = written
        yield token(written, **senses)
        is_opening = written in '.:"' or (written == "," and ":" in line[found.end() :])


def _senses(found: re.Match[str]) -> dict[str, Any]:
    word = found[0].lower()
    if found["keyword"]:
        return {"KEYWORD": word[0] + found[0][1:]}
    if found["mana"]:
        return {"MANA": found[0]}
    if found["power"]:
        size = {"power": int(found["power"]), "toughness": int(found["toughness"])}
        senses: dict[str, Any] = {"BOOST" if word[0] in "+-" else "SIZE": size}
        return senses | ({"COUNTER": size["power"]} if word in ("+1/+1", "-1/-1") else {})
    if found["scaled"]:
        power, toughness = (int(one.replace("x", "1")) for one in word.split("/"))
        return {"SCALED": {"power": power, "toughness": toughness, "for_each": "x"}}
    senses = {"KIND": KINDS[word]} if word in KINDS else {}
    senses |= {"COLOR": word} if word in tuple(Color) else {}
    is_adjective = word.removeprefix("non") in ADJECTIVES or word in ("noncreature", "nonland")
    return senses | ({"ADJECTIVE": word} if is_adjective else {})
