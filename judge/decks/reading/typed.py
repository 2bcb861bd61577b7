"""Lists in plain text: a deck builder's export, or one typed by hand."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from judge.decks.catalogue import Catalogue
from judge.decks.lists import MAX_ENTRIES, DeckList, Entry, Part
from judge.decks.reading.codes import SIMULATOR
from judge.decks.reading.headings import (
    DETAILS,
    GROUPS,
    NOTHING,
    PLAYER,
    TEAM,
    TITLE,
    label,
    part_named,
)
from judge.faults import quoted
from judge.names import fold

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SPELT = {word: number for number, word in enumerate((*NUMBERS, "eleven", "twelve"), 1)}
COUNT_FIRST = re.compile(
    r"[(\[]?(?:[x×] ?)?(\d{1,4})(?:\.0+\b|(?![.,]?\d))(?: ?[x×*](?![a-z'’])|x(?=(?-i:[A-Z])))?"
    r"(?: ?(?:copies|pcs)\b)?(?: of\b)?[\s.,;:|)\]-]*(.+)"
    rf"|({'|'.join(SPELT)}) (.+)",
    re.I,
)
PLAIN = re.compile(r"(\d{1,2})x? (?!x )([A-Za-z][A-Za-z'’,.! ]*)")
COUNT_LAST = re.compile(r"(.+?)[\s,;:|-]+[(\[]?(?:[x×*] ?)?(\d{1,4})(?: ?[x×])?[)\]]?", re.I)
BULLET = re.compile(r"^(?:(?:[^\w(\[.#]|\[[ x]?\])+|\d{1,2}[.)]\s+(?=\d+[x× ]))")
NUMBERED = re.compile(r"\s*(\d{1,2})[.)]\s+")
STRUCK = re.compile(r"~~(?:\d+x? [^~]+|[^~]+ x?\d+)~~")
# Tally marks, or the Cyrillic letter that looks like a 3, before a name with no other count.
ODD_COUNT = re.compile(r"^\s*(?:(\|(?: ?\|){1,11})|[\u0417\u0437][x×]?)\s+(?=[A-Za-z][^|\d]*$)")
SIGNED = re.compile(r"\s*([+-])\d")
COMMENT = re.compile(r"(?:^//|\s//(?! ?\d)|(?:^|\s)#(?!\d)).*")
MARK = re.compile(r"\s*(?:[(\[*]|\s(?:[-–—] |#|//|<-+|←))([A-Za-z ]{2,25})[)\]*]?$")
SEPARATOR = re.compile(
    r"\s*[,;|+]\s*|\s+(?://?|and|&)\s+|"
    r"(?<=[a-z!])[\s/]+(?=\d{1,2}x? (?:[a-z]{3}|(?-i:[A-Z])\S))",
    re.I,
)
# A heading with nothing to part it from its cards, as in "runes 6 calm / 6 chaos".
RUN_IN = re.compile(
    r"(legend|(?:chosen )?champ(?:ion)?|runes|battlefields|side(?:board)?) (.*[a-z]{3}.*)", re.I
)
# A form's one-line field runs all the parts together.
LATER_HEADING = re.compile(
    r"(?<=[\s;|,])(?:(?:chosen )?champion|main(?: ?deck)?|battlefields|runes|sideboard):", re.I
)
LINK = re.compile(r"[(<]?(?:https?://|www\.)\S*")
PADDING = ' \t,;|"“”`_'
LONGEST_LINE = 4_000
ONE_CARD_PARTS = (Part.LEGEND, Part.CHAMPION)


def read(lines: Iterable[tuple[int | None, str]], cards: Catalogue) -> list[DeckList]:
    """One list, or several if each has its player or a heading for its legend."""
    reader = _Reader(cards)
    lines = list(lines)
    # Alone, either sign is a bullet.
    has_swaps = len({found[1] for _, line in lines if (found := SIGNED.match(line))}) > 1
    for number, line in _unnumbered(lines):
        if STRUCK.search(line) or (has_swaps and SIGNED.match(line)):
            doubt = f"{quoted(line.strip())} is struck out or swapped, and was left out."
            reader.list.doubts.append(f"{doubt} Ask for a clean list.")
        else:
            reader.take(number, ODD_COUNT.sub(_in_digits, line))
        if len(reader.list.entries) + len(reader.list.titles) > MAX_ENTRIES:
            break
    return reader.finish()


def has_counted_card(text: str, cards: Catalogue) -> bool:
    lines = text.split("\n")
    return any(cards.exact(name) for line in lines for _, name in _counted(line.strip(PADDING)))


def _in_digits(count: re.Match[str]) -> str:
    return f"{count[1].count('|') if count[1] else 3} "


def _unnumbered(lines: list[tuple[int | None, str]]) -> Iterable[tuple[int | None, str]]:
    """Lines that go "1.", "2.", "3." are numbered, and those are not their counts."""
    numbers = [int(found[1]) for _, line in lines if (found := NUMBERED.match(line))]
    if 3 not in numbers or any(after not in (1, one + 1) for one, after in pairwise([0, *numbers])):
        return lines
    return (
        (at, line[found.end() :] if (found := NUMBERED.match(line)) else line) for at, line in lines
    )


class _Reader:
    def __init__(self, cards: Catalogue) -> None:
        self.cards = cards
        self.done: list[DeckList] = []
        # Whether the team was named above its players, and so is the next player's too.
        self.is_under_team = False
        self._begin()

    def _begin(self) -> None:
        self.list = DeckList("text")
        self.part: Part | None = None
        self.block = 0
        # Lines without a count since the last blank one, which may yet prove to be a title.
        self.loose = 0

    def finish(self) -> list[DeckList]:
        is_kept = self.list.entries or self.list.titles[MAX_ENTRIES:] or not self.done
        return [*self.done, self.list] if is_kept else self.done

    def take(self, number: int | None, line: str) -> None:
        text = line.strip(PADDING)
        entries = self.list.entries
        if not any(map(str.isalnum, text)):
            self.block += 1
            if self.part in ONE_CARD_PARTS and entries and entries[-1].part is self.part:
                self.part = None
        elif len(text) > LONGEST_LINE:
            entries.append(Entry(1, text[:LONGEST_LINE], None, number, is_counted=False))
        elif plain := _plain(text, self.cards):
            entries.append(Entry(*plain, self.part, number, self.block))
            self.loose = 0
        elif self._ends_last_name(text):
            entries[-1] = entries[-1]._replace(text=f"{entries[-1].text} {text}")
        else:
            for piece in _by_heading(text):
                bare = LINK.sub("", piece).strip(PADDING)
                if not self._heading(number, piece) and (bare == piece or self._lists_cards(bare)):
                    self._cards(number, bare, self.part)

    def _ends_last_name(self, text: str) -> bool:
        """A narrow column or page wraps a name over two lines."""
        last = self.list.entries[-1] if self.list.entries else None
        if not last or last.block != self.block or not text[0].isalpha():
            return False
        whole = self.cards.exact(f"{last.text} {text}")
        return len(whole) == 1 and whole not in map(self.cards.exact, (last.text, text))

    def _heading(self, number: int | None, text: str) -> bool:
        """Takes a heading or a labelled line, if the line is one."""
        head, colon, rest = (one.strip(PADDING + "*") for one in text.partition(":"))
        if not colon:
            head, rest = _uncoloned(text)
            run_in = None if rest or part_named(text) else RUN_IN.fullmatch(text)
            if run_in and label(text) not in GROUPS and not self._names_a_card(text):
                head, rest = run_in.groups()
        key, part = label(head), part_named(head)
        if key == "championunit" and self.list.entries[:-1] == [] and "units" not in head.lower():
            part = Part.CHAMPION  # Straight after the legend, it is the chosen one.
        is_total = not any(map(str.isalpha, label(rest).removesuffix("card")))
        if self.cards.exact(text) and not colon:
            return False
        if key in PLAYER or (key in TITLE and not is_total and not _counted(rest)):
            if key in PLAYER and self._is_whole():
                self._next()
                self.list.team = self.done[-1].team if self.is_under_team else ""
            self.list.name = rest if key in PLAYER else self.list.name or rest
        elif key in TEAM and colon:
            if self.list.team and self._is_whole():
                self._next()
            self.list.team, self.is_under_team = rest, not (self.list.name or self.list.entries)
        elif key in DETAILS and (colon or is_total):
            pass
        elif part or key in GROUPS:
            part = part or (self.part if self.part is Part.SIDEBOARD else Part.MAIN)
            self._enter(part)
            if not is_total:
                self._cards(number, rest, part)
            # What follows "Legend: Jinx" is not a legend, but "Main: 3 Defy" may go on.
            goes_on = is_total or part is Part.MAIN or (part is Part.SIDEBOARD and key != "sb")
            self.part = part if goes_on else None
        else:
            return False
        return True

    def _enter(self, part: Part) -> None:
        """What stands uncounted above a list's first heading is its title."""
        entries = self.list.entries
        if part is Part.LEGEND and self.loose and (self.loose == len(entries) or self._is_whole()):
            title = entries[-self.loose :]
            if not any(self._is_deck_card(one.text) for one in title):
                del entries[-self.loose :]
                if entries:
                    self._next()
                self.list.name = self.list.name or title[0].text
        if part is Part.LEGEND and self._is_whole():
            self._next()
        self.loose = 0

    def _names_a_card(self, text: str) -> bool:
        return bool(self.cards.match(self._one(text)[1]).cards)

    def _lists_cards(self, text: str) -> bool:
        """Not the words that only introduce a link."""
        text = BULLET.sub("", text)
        return bool(COUNT_FIRST.fullmatch(text)) or self._names_a_card(text)

    def _is_deck_card(self, text: str) -> bool:
        return any(card.type != "legend" for card in self.cards.exact(text))

    def _is_whole(self) -> bool:
        """Whether there is a legend and so much else that a new start must be another list's."""
        entries = self.list.entries
        if sum(entry.copies for entry in entries) < 20:
            return False
        listed = entries[: len(entries) - self.loose]
        return any(card.type == "legend" for one in listed for card in self.cards.exact(one.text))

    def _next(self) -> None:
        self.done.append(self.list)
        self._begin()

    def _cards(self, number: int | None, text: str, part: Part | None) -> None:
        mark = MARK.search(text.strip(PADDING + "*"))
        if mark and part_named(mark[1]) and not self.cards.exact(mark[1]):
            text, part = mark.string[: mark.start()], part_named(mark[1])
        text = BULLET.sub("", COMMENT.sub("", text)).strip(PADDING + "*")
        for copies, name in self._several(text) if text and fold(text) not in NOTHING else ():
            is_counted = _is_counted(copies, name, text)
            is_first = not self.list.entries and part is None
            if is_first and not is_counted and not self.cards.match(name).cards:
                self.list.name = self.list.name or text
                self.list.titles.append(text)
                return
            entry = Entry(1 if copies is None else copies, name, part, number, self.block)
            self.list.entries.append(entry._replace(is_counted=copies is not None))
            is_loose = not is_counted and part is self.part
            self.loose = self.loose + 1 if is_loose else 0

    def _several(self, text: str) -> list[tuple[int | None, str]]:
        """A line may have several cards, but a name may have a comma too."""
        if (words := text.replace(",", " ").split())[1:] and all(map(SIMULATOR.fullmatch, words)):
            return [(1, code) for code in words]
        whole = self._one(text)
        # A number on each side of a name, such as a count and a cost, makes no two cards of it.
        names = (whole[1], *(name for _, name in _counted(whole[1])))
        if any(map(self.cards.exact, names)) or not SEPARATOR.search(text):
            return [whole]
        cuts = [(0, 0), *(gap.span() for gap in SEPARATOR.finditer(text)), (len(text), len(text))]
        found, first = [], 0
        while first < len(cuts) - 1:
            for last in range(min(first + 3, len(cuts) - 1), first, -1):
                one = self._one(text[cuts[first][1] : cuts[last][0]])
                if len(self.cards.match(one[1]).cards) == 1 and not _has_count(one[1]):
                    break
            found.append(one)
            first = last
        # Only a line that plainly has several is split, so that one wrong name is one card.
        counted = sum(copies is not None for copies, _ in found)
        is_known = found[0][0] is None and all(self.cards.match(name).cards for _, name in found)
        is_several = counted > 1 or is_known or len(found) > 2
        return [one for one in found if one[1]] if is_several else [whole]

    def _one(self, text: str) -> tuple[int | None, str]:
        readings = [(None, text), *_counted(text)]
        known = (one for one in readings if self.cards.exact(one[1]) and not _has_count(one[1]))
        return next(known, readings[min(1, len(readings) - 1)])


def _by_heading(text: str) -> Iterator[str]:
    after = text.find(":") + 1 or len(text)
    starts = [0, *(found.start() for found in LATER_HEADING.finditer(text, after)), len(text)]
    return (text[start:end].strip(PADDING) for start, end in pairwise(starts))


@lru_cache(20_000)
def _plain(text: str, cards: Catalogue) -> tuple[int, str] | None:
    """Most lines are just a count and a name, and an event's lists repeat them."""
    plain = PLAIN.fullmatch(text)
    return (int(plain[1]), plain[2]) if plain and _is_name(plain[2], cards) else None


def _is_name(text: str, cards: Catalogue) -> bool:
    """Whether a text stands for one card, and can be nothing else, such as "12 Runes"."""
    match = cards.match(text)
    is_heading = not match.exact and (part_named(text) or label(text) in GROUPS | DETAILS)
    return len(match.cards) == 1 and not is_heading


def _counted(text: str) -> list[tuple[int, str]]:
    """The ways to take a line as a count and a name."""
    found = []
    if first := COUNT_FIRST.fullmatch(text):
        count = int(first[1]) if first[1] else SPELT[first[3].lower()]
        found.append((count, (first[2] or first[4]).strip(PADDING)))
    if last := COUNT_LAST.fullmatch(text[:200]):
        found.append((int(last[2]), last[1].strip(PADDING)))
    return found


def _is_counted(copies: int | None, name: str, text: str) -> bool:
    """Not "2026 Regional" or "Table 3"."""
    return copies is not None and copies < 100 and not text.startswith(name)


def _has_count(name: str) -> bool:
    return bool(re.search(r"^\d|[,;] ?[x×]?\d+[x×]?\s|[(\[][x×]?\d+[x×]?[)\]]$|\s[x×]\d+\b", name))


def _uncoloned(text: str) -> tuple[str, str]:
    """A heading and what follows it after a dash or a tab, as in "Legend - Jinx"."""
    head, *rest = re.split(r"\s+[-–—=]\s+|\t+", text, maxsplit=1)
    is_labelled = rest and (part_named(head) or label(head) in PLAYER)
    return (head, rest[0].strip(PADDING)) if is_labelled else (text, "")
