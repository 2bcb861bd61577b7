"""The words that name the parts of a deck, and those that label other things on a list."""

from __future__ import annotations

import re
from functools import lru_cache

from judge.decks.lists import Part
from judge.decks.spelling import within
from judge.names import fold

HEADINGS = {
    Part.LEGEND: "legend championlegend startinglegend legendzone legendcard leader",
    Part.EXTRA_LEGENDS: "additionallegend extralegend otherlegend neekolegend neekoboard",
    Part.CHAMPION: "champion chosenchampion chosenchamp champ chosen championzone cc",
    Part.MAIN: "main maindeck mainboard deck decklist md",
    Part.BATTLEFIELDS: "battlefield bf field",
    Part.RUNES: "rune runedeck runepool",
    Part.SIDEBOARD: "sideboard side sidedeck sb",
    Part.SPARE: "maybeboard maybe considering bench token",
}
PARTS = {word: part for part, words in HEADINGS.items() for word in words.split()}
# These divide a Main Deck or a sideboard further.
GROUPS = {"unit", "spell", "gear", "equipment", "signature", "signaturespell", "championunit"}
PLAYER = {"player", "playername", "name", "fullname", "yourname", "riotid", "pilot", "participant"}
TEAM = {"team", "teamname"}
TITLE = {"deck", "deckname", "title", "decklist"}
DETAILS = {
    *("event", "tournament", "date", "format", "table", "seat", "store", "location"),
    *("email", "id", "playerid", "firstname", "lastname", "author", "designer", "source", "url"),
    *("total", "totalcard", "domain", "color", "note", "comment", "description"),
    *("discord", "phone"),
}
# What is written where a part has no cards.
NOTHING = {"none", "na", "nil", "empty", "nosideboard"}
# What a heading may say beside its part, as in "Your sideboard (max 10)".
ASIDES = re.compile(
    r"\b(?:my|your|optional|max(?:imum)?|min(?:imum)?|up to|at least|exactly|if any|different)\b"
    r"|\b(?:incl|including|excl|excluding|vs)\b.*|(?<=chosen champion) unit",
    re.I,
)


@lru_cache(4096)
def label(text: str) -> str:
    """A heading's letters, in the singular, and without any count of cards."""
    letters = "".join(filter(str.isalpha, fold(text[:60]))).removesuffix("s")
    return letters.removesuffix("card").removesuffix("s") or letters


@lru_cache(4096)
def part_named(text: str) -> Part | None:
    key = label(ASIDES.sub("", text))
    near = (part for word, part in PARTS.items() if len(word) > 5 and within(key, word, 1))
    return PARTS.get(key) or next(near, None)
