"""The ways in which a card's name is cut short at a table, worked out from the name alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum

from judge.names import fold
from judge.search.text.analysis import FILLER, straighten, term, words

# So many words of a name, fillers apart, are looked up together.
LONGEST_NAME = 6
# A word that is part of more names than this, such as "goblin", names none of them.
MOST_NAMESAKES = 12


class Form(IntEnum):
    """Where several cards answer to a key, it means those for which it has the earliest form."""

    WHOLE = 0
    CHAMPION = 1
    # A part that is a person's name: the Lee of Lee Sin, or the Zhonya of Zhonya's Hourglass.
    PERSON = 2
    PART = 3
    INITIALS = 4

    def gives_way_to(self, other: Form) -> bool:
        """A "dragon" may be the Dragon's Rage, but no more so than any other dragon."""
        return self > other and (self, other) != (Form.PART, Form.PERSON)


def card_term(name: str) -> str:
    """The term by which the index knows that an entry concerns a card."""
    return f"@{fold(name)}"


def name_key(name: Iterable[str]) -> str:
    """Words as they are looked up among names: "ride the wind" is "ridewind"."""
    return "".join([term(word) for word in name if word not in FILLER])


def nicknames(names: Iterable[str]) -> dict[str, Form]:
    """The key of each way to say one of a card's names. A printing's code is not said."""
    found = (one for name in names if not _is_code(name) for one in _nicknames(name))
    return {key: form for form, key in sorted(found, reverse=True) if key}


def _is_code(name: str) -> bool:
    return " " not in name and any(map(str.isdigit, name))


def _nicknames(name: str) -> Iterator[tuple[Form, str]]:
    whole = words(name)
    said = [word for word in whole if word not in FILLER]
    champion, comma, title = name.partition(",")
    yield Form.WHOLE, name_key(whole)
    if comma:
        yield Form.CHAMPION, name_key(words(champion))
    if comma or straighten(name).partition(" ")[0].endswith("'s"):
        yield Form.PERSON, name_key(whole[:1])
    for start in range(len(said)):
        for end in range(start, min(start + LONGEST_NAME, len(said))):
            if not name_key(part := said[start : end + 1]).isdigit():
                yield Form.PERSON if comma and not start else Form.PART, name_key(part)
    for part in (whole, said, *([words(champion), words(title)] if comma else [])):
        if len(part) > 1:
            yield Form.INITIALS, "".join(word[0] for word in part)
