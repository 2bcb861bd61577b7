"""From the entries of a list to the cards in each part of a deck."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.decks.cards import DOMAINS, DeckCard
from judge.decks.catalogue import Catalogue, Match
from judge.decks.formats import SIDEBOARD
from judge.decks.lists import DeckList, Entry, Part
from judge.faults import quoted
from judge.names import fold, series

HOMES = {"legend": Part.LEGEND, "rune": Part.RUNES, "battlefield": Part.BATTLEFIELDS}
# The part that a card's type alone puts it in, for each part that a list can name.
SORTED_AS = {Part.EXTRA_LEGENDS: Part.LEGEND, Part.CHAMPION: Part.MAIN, Part.SIDEBOARD: Part.MAIN}
BLANK = ("blank", "blankbattlefield", "blankbattlefields")
COLOURS = {
    "red": "Fury",
    "green": "Calm",
    "blue": "Mind",
    "orange": "Body",
    "purple": "Chaos",
    "yellow": "Order",
}
STRAY_NUMBER = re.compile(r"(?<![\w-])x?\d")
# A remark that may change how many copies there are, which card it is, or its part.
TELLING_REMARK = re.compile(
    r"[(\[](?:[^()\[\]]*[\s+,])?(?:x?[1-9]x?|or|side(?:board)?|sb|chosen)(?:[\s,][^()\[\]]*)?[)\]]$",
    re.I,
)
MOST_OFFERED = 6
USUAL_MAIN_DECK = 40


class Doubt(NamedTuple):
    text: str
    cards: tuple[str, ...] = ()
    line: int | None = None


class Read(NamedTuple):
    """An entry with its card, if that is certain, and the part that it belongs to, if that is."""

    entry: Entry
    card: DeckCard | None
    part: Part | None


@dataclass
class Deck:
    """`unread` counts the cards that are not known, by their part, or under None if that is not."""

    cards: dict[Part, Counter[DeckCard]] = field(
        default_factory=lambda: {part: Counter() for part in Part}
    )
    unread: Counter[Part | None] = field(default_factory=Counter)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # The parts whose size is unknown, since a line may be no card or several. None is for all.
    uncounted: set[Part | None] = field(default_factory=set)
    # The parts of which the list's source shows nothing.
    withheld: tuple[Part, ...] = ()

    @property
    def legend(self) -> DeckCard | None:
        return next((card for card in self.cards[Part.LEGEND] if card.type == "legend"), None)

    @property
    def champion(self) -> DeckCard | None:
        return next(iter(self.cards[Part.CHAMPION]), None)

    def size(self, *parts: Part) -> int:
        return sum(self.cards[part].total() + self.unread[part] for part in parts)

    def within(self, *parts: Part) -> Counter[DeckCard]:
        found: Counter[DeckCard] = Counter()
        for part in parts:
            found.update(self.cards[part])
        return found

    def fits_legend(self, card: DeckCard) -> bool:
        """Whether a card could be the Chosen Champion in a constructed deck."""
        tag = self.legend and self.legend.champion_tag
        return card.type == "unit" and card.supertype == "champion" and tag in card.tags

    def choose(self, card: DeckCard) -> None:
        self.cards[Part.MAIN] -= Counter([card])
        self.cards[Part.CHAMPION][card] += 1


def home(card: DeckCard) -> Part:
    return HOMES.get(card.type, Part.MAIN)


def arrange(listed: DeckList, cards: Catalogue, *, is_limited: bool) -> Deck:
    deck = Deck(doubts=[Doubt(text) for text in listed.doubts])
    headed = {entry.part for entry in listed.entries}
    entries = [entry for entry in listed.entries if entry.part is not Part.SPARE]
    if spare := sum(entry.copies for entry in listed.entries if entry.part is Part.SPARE):
        deck.notes.append(f"Left out {spare} listed as tokens or as cards under consideration.")
    read = [_read(entry, cards, headed, deck, is_limited) for entry in entries]
    if Part.SIDEBOARD not in headed:
        read = _with_sideboard(read, listed, deck)
    for entry, card, part in read:
        if not card:
            deck.unread[part] += entry.copies
        elif entry.copies and part:
            deck.cards[part][card] += entry.copies
    if listed.titles and not (deck.size(Part.LEGEND) or is_limited):
        deck.doubts.append(Doubt(f"{quoted(listed.titles[-1])} is no legend that we know."))
        deck.unread[Part.LEGEND] += 1
    else:
        deck.notes += (f"{quoted(title)} was taken for a title." for title in listed.titles)
    if listed.may_be_partial:
        private = (Part.LEGEND, Part.CHAMPION, Part.BATTLEFIELDS)
        lacking = tuple(part for part in private if not deck.size(part))
        deck.withheld = lacking if {Part.CHAMPION, Part.BATTLEFIELDS} <= {*lacking} else ()
    _settle_champion(deck, read, listed, cards, is_limited)
    return deck


def _read(
    entry: Entry, cards: Catalogue, headed: set[Part | None], deck: Deck, is_limited: bool
) -> Read:
    if is_limited and fold(entry.text) in BLANK:
        return Read(entry, None, Part.BATTLEFIELDS)
    is_rune = entry.part is Part.RUNES or entry.copies > 3
    colour = is_rune and COLOURS.get(fold(entry.text).removesuffix("s").removesuffix("rune"))
    match = Match(cards.exact(f"{colour} Rune")) if colour else cards.match(entry.text)
    meant = match.cards
    if not match.exact:
        meant = _narrowed(meant, entry, headed)
    parts = {_part(card, entry.part, headed) for card in meant}
    if len(meant) != 1:
        deck.doubts.append(_doubt(entry, meant))
        part = parts.pop() if len(parts) == 1 else _own_part(entry, headed)
        if not entry.is_counted or (not meant and STRAY_NUMBER.search(entry.text)):
            deck.uncounted.add(part)
        return Read(entry, None, part)
    if remark := TELLING_REMARK.search(entry.text):
        text = f"The remark {quoted(remark[0])} may change the list. Ask what it means."
        deck.doubts.append(Doubt(text, (meant[0].name,), entry.line))
        deck.uncounted.add(None)
    if not match.exact:
        deck.notes.append(f"Read {quoted(entry.text)} as {meant[0].name}.")
    return Read(entry, meant[0], parts.pop())


def _narrowed(
    meant: tuple[DeckCard, ...], entry: Entry, headed: set[Part | None]
) -> tuple[DeckCard, ...]:
    """A heading says what type of card is meant. What would make the deck legal says nothing."""
    part = entry.part
    if fold(entry.text).title() in DOMAINS and entry.copies > 3:
        part = Part.RUNES
    # A heading may run on over cards that have none of their own.
    is_loose = part is Part.MAIN and Part.RUNES not in headed
    is_loose |= part is Part.LEGEND and entry.copies > 1
    meant = tuple(card for card in meant if card.is_playable) or meant
    if not part or is_loose:
        return meant
    fitting = (
        card
        for card in meant
        if home(card) is SORTED_AS.get(part, part)
        and (part is not Part.CHAMPION or card.supertype == "champion")
    )
    # A guess that its heading belies would be a Decklist Error of our own making.
    is_run_on = all(_part(card, part, headed) is not part for card in meant)
    return tuple(fitting) or (meant if is_run_on or len(meant) > 1 else ())


def _part(card: DeckCard, written: Part | None, headed: set[Part | None]) -> Part:
    """Under "Deck", runes are runes, unless the list has a heading for those too."""
    if written is None or (written is Part.MAIN and home(card) not in headed):
        return home(card)
    is_run_on = written in (Part.LEGEND, Part.CHAMPION, Part.BATTLEFIELDS, Part.RUNES)
    if is_run_on and home(card) not in headed and home(card) is not SORTED_AS.get(written):
        return home(card)
    return written


def _own_part(entry: Entry, headed: set[Part | None]) -> Part | None:
    return None if entry.part is Part.MAIN and Part.RUNES not in headed else entry.part


def _doubt(entry: Entry, meant: Sequence[DeckCard]) -> Doubt:
    if not meant:
        return Doubt(f"{quoted(entry.text)} is no card that we know.", (entry.text,), entry.line)
    names = [card.name for card in meant]
    offered = [*map(quoted, names[:MOST_OFFERED])]
    offered += [f"{len(names) - MOST_OFFERED} more"] if len(names) > MOST_OFFERED else []
    text = f"{quoted(entry.text)} is ambiguous: it could be {series(offered, 'or')}."
    return Doubt(text, tuple(names), entry.line)


def _with_sideboard(read: list[Read], listed: DeckList, deck: Deck) -> list[Read]:
    """With no heading, a sideboard is a block of its own after the runes and battlefields."""
    last = (Part.RUNES, Part.BATTLEFIELDS)
    ends = [at for at, (_, card, part) in enumerate(read) if (home(card) if card else part) in last]
    if not ends or not (tail := read[ends[-1] + 1 :]) or tail[0].entry.part not in (None, *last):
        return read
    head = read[: ends[-1] + 1]
    before = sum(one.entry.copies for one in head if one.part in (Part.MAIN, Part.CHAMPION, None))
    after = sum(one.entry.copies for one in tail if one.part is not Part.LEGEND)
    is_apart = tail[0].entry.block != head[-1].entry.block
    text = f"The runes and battlefields are followed by {after} more, and no sideboard is marked."
    names = tuple(one.card.name for one in tail if one.card)
    doubt = Doubt(f"{text} Ask if they are one, or in the Main Deck.", names)
    if listed.is_in_order and before == USUAL_MAIN_DECK and after:
        deck.doubts.append(doubt)
    elif before + after == USUAL_MAIN_DECK:
        deck.doubts += [doubt] if is_apart and 0 < after <= SIDEBOARD else []
        return read
    elif not (is_apart and 0 < after < before):
        return read
    else:
        deck.notes.append(f"Took the last block, of {after}, for the sideboard.")
    moved = (one if one.part is Part.LEGEND else one._replace(part=Part.SIDEBOARD) for one in tail)
    return [*head, *moved]


def _settle_champion(
    deck: Deck, read: list[Read], listed: DeckList, cards: Catalogue, is_limited: bool
) -> None:
    """Leaves one copy of the Chosen Champion in its part, and the others in the Main Deck."""
    named, main = deck.cards[Part.CHAMPION], deck.cards[Part.MAIN]
    if named:
        chosen = list(named)
        # Under "Champions", some list all their champion units.
        if len(chosen) == named.total() > 1:
            names = tuple(card.name for card in chosen)
            deck.doubts.append(Doubt(f"{len(names)} cards are given as Chosen Champion.", names))
        main.update(named)
        named.clear()
        if len(chosen) == 1:
            deck.choose(chosen[0])
            return
    elif listed.champion:
        meant = cards.exact(listed.champion)
        if held := [card for card in meant if main[card]]:
            deck.choose(held[0])
        else:
            name = meant[0].name if meant else listed.champion
            text = f"The code's Chosen Champion, {name}, is not among its Main Deck's cards."
            deck.doubts.append(Doubt(text, (name,)))
        return
    if deck.unread[Part.CHAMPION] or Part.CHAMPION in deck.withheld:
        return
    fitting = [card for card in main if deck.fits_legend(card)]
    second = _second(read, listed, fitting)
    if second and listed.is_in_order and fitting and second not in fitting and not is_limited:
        text = f"{second.name} stands where the Chosen Champion does, and does not fit the legend."
        deck.doubts.append(Doubt(f"{text} Ask which card it is.", (second.name,)))
    elif second and second in main:
        deck.choose(second)
    elif len(fitting) == 1:
        deck.notes.append(f"No Chosen Champion is marked, but only {fitting[0].name} can be it.")
        deck.choose(fitting[0])
    elif fitting:
        choices = series((quoted(card.name) for card in fitting), "or")
        deck.notes.append(f"The list marks no Chosen Champion (TR 401.2). Ask if it is {choices}.")


def _second(read: list[Read], listed: DeckList, fitting: list[DeckCard]) -> DeckCard | None:
    """The card that an export without headings has in the Chosen Champion's place."""
    if len(read) < 3 or read[0].part is not Part.LEGEND or not (card := read[1].card):
        return None
    first, second, third = (one.entry for one in read[:3])
    stands_alone = first.block != second.block != third.block and second.copies == 1
    if stands_alone and len({one.entry.block for one in read}) < len(read):
        return card
    if listed.is_in_order:
        return card if card.supertype == "champion" else None
    return card if card in fitting and second.copies == 1 and second.line else None
