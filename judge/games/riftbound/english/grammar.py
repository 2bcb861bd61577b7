"""The little English grammar that cards need."""

from __future__ import annotations

from enum import StrEnum

ORDINALS = ("zeroth", "first", "second", "third", "fourth", "fifth")
IRREGULAR_PLURALS = {"ability": "abilities", "gear": "gear"}


def phrase(*parts: object) -> str:
    """The parts that are present, with spaces between."""
    return " ".join(str(part) for part in parts if part)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith('."') else ".")


def sentences(*texts: str) -> str:
    """Several sentences as one part of a text: no capital at the start, no stop at the end."""
    first, *later = [text for text in texts if text] or [""]
    for text in later:
        first += (" " if first.endswith('."') else ". ") + capital(text)
    return first


def spoken(word: StrEnum) -> str:
    return word.replace("_", " ")


def indefinite(noun: str) -> str:
    has_vowel = noun[0].lower() in "aeiou" and not noun.startswith("unit")
    return f"an {noun}" if has_vowel else f"a {noun}"


def plural(noun: str) -> str:
    return IRREGULAR_PLURALS.get(noun, f"{noun}s")


def ordinal(number: int) -> str:
    if number < len(ORDINALS):
        return ORDINALS[number]
    endings = {} if 10 < number < 20 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def possessive(noun: str) -> str:
    pronouns = {"you": "your", "it": "its", "they": "their", "them": "their"}
    return pronouns.get(noun, f"{noun}'s")


def third_person(verb: str) -> str:
    """A verb phrase as it follows a singular subject: "attack with" gives "attacks with"."""
    head, _, rest = verb.partition(" ")
    irregular = {"are": "is", "have": "has", "do": "does", "ready": "readies", "cannot": "cannot"}
    regular = head + ("es" if head.endswith(("ch", "sh", "ss")) else "s")
    return phrase(irregular.get(head, regular), rest)


def agreeing(verb: str, *, many: bool) -> str:
    return verb if many else third_person(verb)
