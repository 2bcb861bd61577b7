"""From a list to its report."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.decks.cards import TYPES, DeckCard
from judge.decks.construction import CONTENTS, Construction
from judge.decks.deck import Deck, Doubt, arrange
from judge.decks.event import Event
from judge.decks.lists import MAX_ENTRIES, DeckList
from judge.decks.reading import lists_in_text
from judge.decks.reports import DeckCheck, DeckProblem, ListedCard, ListedPart
from judge.faults import fault
from judge.names import series

MAX_CHARACTERS = 1_000_000
HINT = "Give a list as a deck builder exports it, or a count and a card's name on each line."


def why_unreadable(listed: DeckList, event: Event) -> str | None:
    if listed.error:
        return listed.error
    if len(listed.entries) + len(listed.titles) > MAX_ENTRIES:
        return f"One list is over the limit of {MAX_ENTRIES:,} entries."
    if not any(len(event.cards.match(entry.text).cards) == 1 for entry in listed.entries):
        return "No Riftbound card is listed here."
    return None


def check(listed: DeckList, event: Event, file: str | None, *, with_parts: bool) -> DeckCheck:
    broken: list[DeckProblem] = []
    if error := why_unreadable(listed, event):
        deck = Deck(doubts=[Doubt(error)])
    else:
        deck = arrange(listed, event.cards, is_limited=event.format.is_limited)
        construction = Construction(deck, event)
        broken = list(construction.problems())
        deck.notes += [*construction.notes, *_newer_texts(construction, event)]
    if deck.withheld:
        text = f"The locator's public copy of a deck lacks: {series(deck.withheld)}."
        deck.doubts.append(Doubt(f"{text} Get the whole list."))
    doubts = (
        DeckProblem(text, event.cite("record"), cards, certain=False, line=line)
        for text, cards, line in deck.doubts
    )
    return DeckCheck(
        name=listed.name,
        team=listed.team,
        file=file,
        written_as=listed.written_as,
        format=event.format.name,
        as_of=event.day,
        legend=deck.legend.name if deck.legend else None,
        champion=deck.champion.name if deck.champion else None,
        problems=(*broken, *doubts),
        notes=tuple(dict.fromkeys(deck.notes)),
        parts=tuple(_parts(deck, event)) if with_parts else (),
    )


def check_text(text: str, event: Event) -> DeckCheck:
    """One pasted list. Raises `InputError` if the text is no list, or several."""
    if len(text) > MAX_CHARACTERS:
        raise fault(f"The list is over the limit of {MAX_CHARACTERS:,} characters.", HINT)
    lists = lists_in_text(text, event.cards) or [DeckList("table")]
    if len(lists) > 1:
        raise fault(f"There are {len(lists)} lists here.", "Give one at a time.")
    if error := why_unreadable(lists[0], event):
        raise fault(error, HINT)
    report = check(lists[0], event, None, with_parts=True)
    return replace(report, notes=(*report.notes, *event_notes(event)))


def event_notes(event: Event) -> tuple[str, ...]:
    """What holds for every list."""
    newer = event.time.unread_edition(event.day)
    unread = newer and f"We have not read the rules of {newer.name}, out since {newer.effective}."
    return tuple(note for note in (event.format.note, unread) if note)


def _newer_texts(construction: Construction, event: Event) -> Iterator[str]:
    unplayed = event.time.on(event.day).unplayed
    for card in construction.everything if unplayed else ():
        if card.name in unplayed:
            yield f"{card.name} has a newer imported text. It was checked by the older one."


def _parts(deck: Deck, event: Event) -> Iterator[ListedPart]:
    """In the order in which a judge lays a deck out: by type, then cost, then name."""

    def place(card: DeckCard) -> tuple[int, int, str]:
        return TYPES.index(card.type), card.energy or 0, card.name

    def listed(card: DeckCard, copies: int) -> ListedCard:
        day = event.errata(card.name)
        return ListedCard(copies, card.name, card.kind, card.energy, day is not None, day or None)

    for part in CONTENTS:
        if cards := deck.cards[part]:
            ordered = (listed(card, cards[card]) for card in sorted(cards, key=place))
            yield ListedPart(part.value, cards.total(), tuple(ordered))
