"""Parts that are given beside a whole list: in a form's other columns, or under a code."""

from __future__ import annotations

from collections.abc import Sequence

from judge.decks.cards import DeckCard
from judge.decks.catalogue import Catalogue
from judge.decks.deck import USUAL_MAIN_DECK, home
from judge.decks.lists import DeckList, Entry, Part


def add_parts(listed: DeckList, entries: list[Entry], cards: Catalogue) -> None:
    """Adds to a list what it does not say already."""
    held = [(one, card) for one in listed.entries for card in cards.match(one.text).cards]
    in_deck = [(one, card) for one, card in held if one.part is not Part.SIDEBOARD]
    for entry in entries:
        meant = cards.match(entry.text).cards if held else ()
        if entry.part is Part.SIDEBOARD:
            is_repeated = any(
                card in meant and (one.part, one.copies) == (entry.part, entry.copies)
                for one, card in held
            )
        elif entry.part is Part.CHAMPION:
            is_repeated = _mark_champion(listed, meant, in_deck, cards)
        else:
            same = (card for _, card in in_deck if card in meant and home(card) is entry.part)
            is_repeated = entry.part is not Part.MAIN and any(same)
        listed.entries += [] if is_repeated else [entry]


def _mark_champion(
    listed: DeckList,
    meant: Sequence[DeckCard],
    in_deck: list[tuple[Entry, DeckCard]],
    cards: Catalogue,
) -> bool:
    """Whether the list has the card that is given as its Chosen Champion."""
    marked = [card for one, card in in_deck if one.part is Part.CHAMPION]
    if marked := marked or list(cards.exact(listed.champion or "")):
        if not {*marked} & {*meant}:
            listed.doubts.append(
                f"The list has {marked[0].name} as Chosen Champion, and another beside it."
            )
        return True
    main = {one: card for one, card in in_deck if home(card) is Part.MAIN}
    chosen = {card.name for card in main.values() if card in meant}
    if len(chosen) != 1 or sum(one.copies for one in main) < USUAL_MAIN_DECK:
        return False
    listed.champion = chosen.pop()
    return True
