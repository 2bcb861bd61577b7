"""A legal Jinx deck, and ways to write and to change it."""

from datetime import date
from functools import cache
from tempfile import TemporaryDirectory

from judge import Judge
from judge.api.decks import at_event
from judge.decks.checking import check_text
from judge.library.cards import pool

DAY = date(2026, 12, 1)
MAIN = {
    "Jinx, Demolitionist": 2,
    "Jinx, Rebel": 1,
    "Ember Monk": 3,
    "Rebuke": 3,
    "Sneaky Deckhand": 3,
    "Traveling Merchant": 3,
    "Brazen Buccaneer": 3,
    "Cleave": 3,
    "Flame Chompers": 3,
    "Hextech Ray": 3,
    "Pouty Poro": 3,
    "Raging Soul": 3,
    "Vi, Destructive": 3,
    "Super Mega Death Rocket!": 3,
}
DECK = {
    "Legend": {"Loose Cannon": 1},
    "Champion": {"Jinx, Rebel": 1},
    "MainDeck": MAIN,
    "Battlefields": {"Void Gate": 1, "Zaun Warrens": 1, "Bandle Tree": 1},
    "Runes": {"Fury Rune": 7, "Chaos Rune": 5},
}
SIDEBOARD = {"Whirlwind": 3, "Possession": 3, "Sun Disc": 2}
# Made by Piltover Archive's own encoder, release 1.1.0, from DECK and SIDEBOARD.
DECK_CODE = (
    "CMAAAAAAAAAQCAAAA4AACAIAACTACAABBQAAAAQEAYEQ2EZEU4A2YANQAG4QD7ABAEBAAA"
    "A6ZIAQCBAAAD5QDFQCVABKUAQBAIAABOYBZMAQCAIAAAKQAAIAADFAC"
)


def changed(**parts):
    """The deck with some copies added to its parts, or taken out of them."""
    deck = {part: dict(cards) for part, cards in DECK.items()}
    for part, cards in parts.items():
        for name, copies in cards.items():
            deck.setdefault(part, {})[name] = deck.get(part, {}).get(name, 0) + copies
    return {part: {name: n for name, n in cards.items() if n} for part, cards in deck.items()}


def swapped(name, copies=1, **parts):
    return changed(MainDeck={"Cleave": -copies, name: copies}, **parts)


def text(deck=DECK, line="{copies} {name}", heading="{part}:\n", gap="\n\n"):
    return gap.join(
        heading.format(part=part)
        + "\n".join(line.format(copies=copies, name=name) for name, copies in cards.items())
        for part, cards in deck.items()
    )


def codes(deck=DECK):
    cards = pool("riftbound").cards
    listed = (item for part in deck.values() for item in part.items())
    return [f"{cards[name].codes[0]}-1" for name, copies in listed for _ in range(copies)]


def locator(deck=DECK):
    kinds = {"MainDeck": "main", "Runes": "rune_pool", "Battlefields": "battlefield"}
    sections = [
        {
            "section_type": kinds.get(part, part.lower()),
            "cards": [{"quantity": n, "card": {"name": name}} for name, n in cards.items()],
        }
        for part, cards in deck.items()
    ]
    return {"name": "Rockets", "sections": sections}


@cache
def _event(format, day):
    """Made once, since its catalogue is slow to make. It lasts as long as its store's home."""
    home = TemporaryDirectory()
    return at_event(Judge(home.name, today=day)._opener, format, day, lambda event: event), home


def check(deck, day=DAY, format=None):
    event, _ = _event(format, day)
    return check_text(deck if isinstance(deck, str) else text(deck), event)


def contents(report):
    return {part.name: {card.name: card.count for card in part.cards} for part in report.parts}


def faults(report):
    return [(problem.rule, problem.cards) for problem in report.problems]
