"""A card, as far as building a deck cares."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from judge.games.riftbound.language.card import Card

DOMAINS = ("Fury", "Calm", "Mind", "Body", "Chaos", "Order")
MAIN_DECK_TYPES = ("unit", "spell", "gear")
TYPES = ("legend", *MAIN_DECK_TYPES, "battlefield", "rune", "other")
SUPERTYPES = ("champion", "signature", "token")

# The official wording of each way in which a card changes the rules of building.
UNIQUE = re.compile(r"^\W*Unique\b|deck can have only (?:1|one) card with this name", re.M)
ANY_COPIES = re.compile(r"deck can have any number of cards named")
EXTRA_LEGENDS = re.compile(r"(\d) different legends in addition to")


@dataclass(frozen=True, eq=False, kw_only=True)
class DeckCard:
    name: str
    set: str
    type: str
    supertype: str | None
    domains: tuple[str, ...]
    tags: tuple[str, ...]
    energy: int | None
    unique: bool
    any_copies: bool
    extra_legends: int

    @property
    def champion_tag(self) -> str | None:
        """A legend's. Any others, such as a region, come before it."""
        return self.tags[-1] if self.tags else None

    @property
    def is_playable(self) -> bool:
        return self.supertype != "token" and self.type != "other"

    @property
    def kind(self) -> str:
        return "token" if not self.is_playable else self.type


def defined(card: Card) -> DeckCard:
    return DeckCard(
        name=str(card.name),
        set=str(card.set),
        type=str(card.type),
        supertype=card.supertype and str(card.supertype),
        domains=tuple(domain.title() for domain in card.domains),
        tags=tuple(card.tags),
        energy=card.energy,
        unique="unique" in card.keywords,
        any_copies=card.any_copies,
        extra_legends=card.extra_legends,
    )


def imported(name: str, set: str, type: str, facts: Mapping[str, str], text: str) -> DeckCard:
    """A card of which only a card list's record is known."""
    words, tags = type.lower().split(), tuple(filter(None, facts.get("Tags", "").split(", ")))
    supertype = next((word for word in words if word in SUPERTYPES), None)
    domains = tuple(one for one in facts.get("Domains", "").split(", ") if one in DOMAINS)
    kind = next((word for word in words if word in TYPES), "other")
    # Some lists give no supertypes. A champion is named for its tag, and only a signature card
    # of the Main Deck has two domains.
    if not supertype and kind == "unit" and "," in name and name.partition(",")[0] in tags:
        supertype = "champion"
    elif not supertype and kind in MAIN_DECK_TYPES and len(domains) > 1:
        supertype = "signature"
    energy, legends = facts.get("Energy", ""), EXTRA_LEGENDS.search(text)
    return DeckCard(
        name=name,
        set=set,
        type=kind,
        supertype=supertype,
        domains=domains,
        tags=tags,
        energy=int(energy) if energy.isdecimal() else None,
        unique=bool(UNIQUE.search(text)),
        any_copies=bool(ANY_COPIES.search(text)),
        extra_legends=int(legends[1]) if legends else 0,
    )
