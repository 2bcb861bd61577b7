"""A line of play as it is said at a table, put into the words of a ruling file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from judge.faults import InputError
from judge.games.position import Position
from judge.games.reader import Reader
from judge.games.short_names import SMALL_WORDS, short_names
from judge.games.stage import AnyStage
from judge.names import fold
from judge.table.conditions import Conditions
from judge.table.describing import LONGEST_NAME
from judge.table.persons import SELVES, opponents_in, owners, persons
from judge.table.vocabulary import DOING, HAVING
from judge.table.words import Words

# What one game says, as another might. Each is tried only if the line cannot be read without it.
SAYINGS = [
    (re.compile(said, re.I), meant)
    for said, meant in (
        (r"^(?:casts|flips|(?:responds|reacts) (?:with|by playing)) ", "plays "),
        (r"^(?:plays|(?:responds|reacts) with) ", "casts "),
        (r"^(?:responds|reacts) with |^uses ", "activates "),
        (r"^attaches ", "equips "),
        (r"^passes (?:the )?turn$", "ends the turn"),
        (r"^(?:attacks|ganks)(?: at| into| to)? (.+?) with (.+)", r"moves \2 to \1"),
        (r"^attacks with (.+) (?:at|into|to) (.+)", r"moves \1 to \2"),
        (r"^retreats (.+?)(?: to base)?$", r"moves \1 to base"),
    )
]
AT_A_PLACE = re.compile(r" (?:at|into|in) (?=(?:base|left|right|middle)\b)| back to ", re.I)
AT_A_TARGET = re.compile(r" (?:at|against|targeting|choosing) ", re.I)
UNSAID = ("their", "his", "her", "the", "a", "an")


def in_file_words(
    text: str, stage: AnyStage, position: Position, conditions: Conditions
) -> Iterator[str]:
    """The lines that some words could be, the most literal first."""
    words, people = Words(text), persons(stage.players)
    subject = words.take(*sorted(people, key=len, reverse=True))
    if not words.next or words.take(*HAVING) or not (subject or words.next in DOING):
        return
    seat = people[subject] if subject else position.to_act
    words.take("am", "is", "are")
    verb, words.at = DOING.get(words.next) or _third_person(words.next), words.at + 1
    whose = owners(stage.players) | ({"their": "B"} if subject in SELVES else {})
    opponents = opponents_in(getattr(stage.board, "mode", None))
    whose |= {word: opponents for word, its in whose.items() if its == "B" and "B" not in word}
    rest = " ".join(_in_names(words, whose, stage, position, conditions)).replace(" ,", ",")
    if verb == "uses" and _begins_with_a_spell(rest, stage):
        verb = "plays"
    said = f"{verb} {rest}".strip()
    for form in (said, *(old.sub(new, said) for old, new in SAYINGS if old.search(said))):
        yield f"{seat} {form}"
        yield f"{seat} {AT_A_TARGET.sub(' on ', AT_A_PLACE.sub(' to ', form))}"


def _third_person(verb: str) -> str:
    return verb if re.search(r"[^s]s$", verb) else verb + ("es" if verb.endswith("s") else "s")


def _in_names(
    words: Words, whose: dict[str, str], stage: AnyStage, position: Position, conditions: Conditions
) -> Iterator[str]:
    """The rest of the words, with a name for "my Skulker", "my teammate" and a nickname."""
    subjects = position.subjects()
    known = {fold(word) for name in subjects for word in name.split()} | SMALL_WORDS
    people = {word: seat for word, seat in persons(stage.players).items() if len(word) > 4}
    while words.next:
        start = words.at
        named = (end for end, text in words.runs(LONGEST_NAME) if text in stage.labels.objects)
        if (end := next(named, start)) > start + 1:
            words.at = end
            yield " ".join(words.typed[start:end])
        elif owner := words.meaning(whose):
            yield from _owned(words, owner, words.text(start, words.at), stage)
        elif seat := words.meaning(people):
            yield seat
        elif words.typed[start] in stage.players or not words.take(*UNSAID):
            word, words.at = words.typed[start], start + 1
            meant = (
                () if fold(word) in known else conditions.listener.cards(word, conditions.setting)
            )
            present = [name for name in meant if name in subjects]
            yield present[0] if len(present) == 1 else word


def _owned(words: Words, seats: str, said: str, stage: AnyStage) -> Iterator[str]:
    """Another player's object keeps the word for its owner, which no line takes."""
    slots = [slot for slot in stage.slots if slot.area != "battlefield"]
    names = short_names((slot.printed or slot.handle, slot.handle) for slot in slots)
    for end, text in words.runs(LONGEST_NAME):
        if meant := names.meanings(text):
            theirs = [one.handle for one in slots if one.handle in meant and one.seat in seats]
            if len(theirs) == 1 and len(meant) > 1:
                words.at = end
                yield theirs[0]
            elif not theirs:
                yield said
            return


def _begins_with_a_spell(text: str, stage: AnyStage) -> bool:
    with suppress(InputError):
        card = stage.card_of(stage.labels.read(Reader(text)))
        return str(getattr(card, "type", "")) == "spell"
    return False
