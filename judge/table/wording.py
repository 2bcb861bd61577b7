"""A line of play as it is said at a table, put into the words of a ruling file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import reduce

from judge.games.short_names import SMALL_WORDS
from judge.names import fold
from judge.table.describing import LONGEST_NAME
from judge.table.persons import SELVES, THEIRS, owners, persons
from judge.table.sight import HIDDEN, Sight
from judge.table.vocabulary import DOING, HAVING
from judge.table.words import Words

Rewritings = list[tuple[re.Pattern[str], str]]

PLACE = r"(?:base|left|right|middle)\b"
FACEDOWN = "(?:hidden|face ?down)"


def _rewritings(*pairs: tuple[str, str]) -> Rewritings:
    return [(re.compile(said, re.I), meant) for said, meant in pairs]


# What one game says, as another might. Each is tried only if the line cannot be read without it.
# HERE is the battlefield of a showdown, or the player's only one, and THEIRS the enemy's only one.
SAYINGS = _rewritings(
    (r"^(?:casts|(?:responds|reacts) (?:with|by playing)) ", "plays "),
    (r"^(?:plays|(?:responds|reacts) with) ", "casts "),
    (r"^(?:responds|reacts) with |^uses ", "activates "),
    (r"^counters it with (.+)", r"plays \1"),
    (r"^counters (.+?) with (.+)", r"plays \2 on \1"),
    (r"^(?:flips|reveals|unhides) (.+)", r"plays \1 from hiding"),
    (r"^(flow|accelerate)s (.+)", r"plays \2 with \1"),
    (rf"^(?:plays|puts|places) (.+) {FACEDOWN} (?:at|on|to|in) ({PLACE})", r"hides \1 at \2"),
    (rf"^(?:plays|puts|places) (.+)(?<!from) {FACEDOWN}$|^hides (.+)", r"hides \1\2 at HERE"),
    (rf"^hides (.+) (?:on|to|in) ({PLACE})", r"hides \1 at \2"),
    (r"^(?:attaches|pays to equip) ", "equips "),
    (r"^(?:activates|uses) (?:empower (?:on|of) (.+)|(.+?)(?:'s)? empower)$", r"empowers \1\2"),
    (r"^passes (?:the )?turn$", "ends the turn"),
    (r"^scoops$", "concedes"),
    (r"^attacks with (.+) (?:at|into|to) (.+)", r"moves \1 to \2"),
    (r"^attacks with (.+)", r"moves \1 to THEIRS"),
    (r"^(?:attacks|ganks)(?: at| into| to)? (.+?) with (.+)", r"moves \2 to \1"),
    (r"^retreats (.+?)(?: to base)?$|^moves (.+) (?:back|home)$", r"moves \1\2 to base"),
    (r"^(?:sends|walks|ganks) ", "moves "),
)
# Words for a clause of any line, which are all put right together.
CLAUSES = _rewritings(
    (r" (?:there|here|(?:in|into|to) combat)$", " to HERE"),
    (rf"(?: in)? (?:at|into|in) (?={PLACE})| back to ", " to "),
    (r" (?:at|against|targeting|choosing) ", " on "),
    (r" (?:using|via|for its) ", " with "),
    (r" accelerated\b", " with accelerate"),
    (r" out of ", " from "),
    (r" from (?:graveyard|discard pile)", " from trash"),
    (rf" from {PLACE}(?= to )", ""),
)
NOUN = re.compile(rf"({PLACE}) battlefield", re.I)
UNSAID = (*THEIRS, "the", "a", "an")
PLAYING = ("plays", "casts", "hides", "ambushes", "flows", "accelerates", "responds", "reacts")
FLIPPING = ("flips", "reveals", "unhides")
# What a unit is said to do, as a line of its player's, with gaps for the unit and the rest.
DEEDS = {
    "moves": "moves {} {}",
    "retreats": "retreats {} {}",
    "attacks": "attacks {1} with {0}",
    "ganks": "ganks {1} with {0}",
    "equips": "equips {} with {}",
}


def in_file_words(text: str, sight: Sight) -> Iterator[str]:
    """The lines that some words could be. The last is as they were said, for its fault."""
    if not (read := (spoken := _Line(text, sight)).read()):
        return
    seat, said = read
    said = NOUN.sub(r"\1", said)
    for form in (said, *(old.sub(new, said) for old, new in SAYINGS if old.search(said))):
        for line in (form, reduce(lambda words, one: one[0].sub(one[1], words), CLAUSES, form)):
            if line := _with_places(line, seat, sight):
                yield f"{seat} {line}"
    yield f"{seat} {spoken.predicate}"


def _with_places(line: str, seat: str, sight: Sight) -> str:
    """Empty if the board does not settle a place that the line needs."""
    if "HERE" in line:
        here = sight.fact("game", "showdown") or sight.battlefield(seat)
        return line.replace("HERE", here) if here else ""
    if "THEIRS" in line:
        theirs = sight.battlefield(sight.sides(seat)["enemy"])
        return line.replace("THEIRS", theirs) if theirs else ""
    return line


class _Line:
    """Puts a seat for the subject, and a name for "my Skulker", "my teammate" and a nickname."""

    def __init__(self, text: str, sight: Sight) -> None:
        self.words, self.sight = Words(text), sight
        self.people = persons(sight.stage.players)
        self.subject = self.words.take(*sorted(self.people, key=len, reverse=True))
        # Whether the last object was said to be hidden.
        self.is_hidden = False
        self.predicate = self.words.text(self.words.at)
        self.seat = self.people[self.subject] if self.subject else sight.position.to_act or "A"
        self.whose = owners(sight.stage.players) | {"my opponent's": sight.sides("A")["enemy"]}
        self.whose |= sight.sides(self.seat)
        if self.subject in (None, *SELVES):
            self.whose |= dict.fromkeys(THEIRS, self.whose["enemy"])

    def read(self) -> tuple[str, str] | None:
        """The seat, and what it does. None if the words are no line."""
        words = self.words
        if not words.next or words.take(*HAVING):
            return None
        if not (self.subject or words.next in DOING):
            return self._deed()
        words.take("am", "is", "are")
        start = words.at
        if words.next not in DOING and self._is_a_spell(self.sight.named(words)):
            words.at = start
            card = self._object("plays")
            return self.seat, f"plays {card} on {self._rest()}".removesuffix(" on it")
        words.at = start
        verb, words.at = DOING.get(words.next) or _third_person(words.next), start + 1
        if verb == "uses" and self._is_a_spell(self.sight.named(words)):
            verb = "plays"
        words.at = start + 1
        first = self._object(verb)
        if verb in ("plays", "casts") and self.is_hidden:
            verb = "flips"
        return self.seat, " ".join(filter(None, (verb, first, self._rest()))).replace(" ,", ",")

    def _deed(self) -> tuple[str, str] | None:
        seats = self.words.meaning(self.whose)
        self.words.take("the")
        meant = [
            one for one in self.sight.named(self.words) if not seats or self._is_of(one, seats)
        ]
        if len(meant) != 1 or not (deed := self.words.meaning(DEEDS)):
            return None
        return self.sight.seat_of(meant[0]), " ".join(deed.format(*meant, self._rest()).split())

    def _is_a_spell(self, meant: list[str]) -> bool:
        return any(str(getattr(self.sight.card(one), "type", "")) == "spell" for one in meant)

    def _is_of(self, handle: str, seats: str) -> bool:
        return self.sight.seat_of(handle) in seats

    def _rest(self) -> str:
        said = []
        while self.words.next:
            said.append(self._object() or self._word())
        return " ".join(filter(None, said))

    def _object(self, verb: str = "") -> str | None:
        """A name, with what says which copy. That of a `verb` has no place but where it goes."""
        words, sight, start = self.words, self.sight, self.words.at
        seats = None if self._is_whole_name() else words.meaning(self.whose)
        if not self._is_whole_name():
            words.take("the")
        self.is_hidden = not self._is_whole_name() and bool(words.take(*HIDDEN))
        begun = words.at
        every = [*sight.slots] if self.is_hidden and words.take("card") else sight.named(words)
        name = " ".join(words.typed[begun : words.at])
        meant = [one for one in every if not seats or self._is_of(one, seats)]
        if self.is_hidden or verb in FLIPPING:
            meant = sight.hidden(meant) or meant
        if verb in PLAYING and meant[1:]:
            meant = sight.playable(meant, self.seat, words.keys)
        elif not verb:
            meant = sight.at_place(words, meant)
        if not every or (words.next.isdecimal() and every[1:]):
            words.at = start
            return None
        if not meant:
            # Another player's object keeps the word for its owner, which no line takes.
            return " ".join(words.typed[start : words.at])
        return meant[0] if len(meant) == 1 and every[1:] else name

    def _is_whole_name(self) -> bool:
        objects = self.sight.stage.labels.objects
        return any(" " in text and text in objects for _, text in self.words.runs(LONGEST_NAME))

    def _word(self) -> str:
        words, sight = self.words, self.sight
        if seat := words.meaning({word: one for word, one in self.people.items() if len(word) > 4}):
            return seat
        word = words.typed[words.at]
        if word not in sight.stage.players and (words.take(*UNSAID) or words.meaning(self.whose)):
            return ""
        words.at += 1
        subjects = sight.position.subjects()
        if fold(word) in {fold(one) for name in subjects for one in name.split()} | SMALL_WORDS:
            return word
        meant = sight.conditions.listener.cards(word, sight.conditions.setting)
        present = [name for name in meant if name in subjects]
        return present[0] if len(present) == 1 else word


def _third_person(verb: str) -> str:
    return verb if re.search(r"[^s]s$", verb) else verb + ("es" if verb.endswith("s") else "s")
