"""Keywords that take a number or a quality, and the real keywords that are not played."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum

from judge.faults import Written, line_of
from judge.games.keywords import KeywordNames
from judge.games.magic.terms import Count, Keyword, Quality, Trait
from judge.names import fold


class Word(StrEnum):
    ABSORB = "absorb"
    AFFLICT = "afflict"
    AFTERLIFE = "afterlife"
    ANNIHILATOR = "annihilator"
    BUSHIDO = "bushido"
    FRENZY = "frenzy"
    MOBILIZE = "mobilize"
    POISONOUS = "poisonous"
    RAMPAGE = "rampage"
    RENOWN = "renown"
    TOXIC = "toxic"
    WARD = "ward"
    LANDWALK = "landwalk"
    PROTECTION = "protection"


NUMBERED = tuple(word for word in Word if word not in (Word.LANDWALK, Word.PROTECTION))
LANDS = ("plains", "island", "swamp", "mountain", "forest", "desert", "land")
# Each landwalk, with what the land must be.
WALKS = {
    f"{kind} {land}walk".strip(): (*kind.split(), land if land == "land" else land.title())
    for kind in ("", "snow", "legendary", "nonbasic", "artifact")
    for land in LANDS
    if kind or land != "land"
}
# These only offer another way to play a card or to build a deck.
_OPTIONS = """
affinity, bestow, blitz, buyback, convoke, cycling, dash, delve, disguise, dredge, embalm, emerge,
encore, escape, eternalize, evoke, flashback, foretell, improvise, kicker, madness, mayhem,
megamorph, miracle, morph, offspring, overload, partner, plot, prowl, reinforce, retrace, scavenge,
spectacle, squad, suspend, transmute, unearth, warp
"""
_UNPLAYED = """
aftermath, amplify, artifact landcycling, ascend, assist, aura swap, awaken, backup,
bands with other, bargain, bloodthirst, boast, cascade, casualty, champion, cipher, cleave,
companion, compleated, conspire, craft, cumulative upkeep, daybound, demonstrate, devour, disturb,
double agenda, echo, entwine, epic, escalate, evolve, exhaust, exploit, extort, fabricate, fading,
firebending, for mirrodin, forecast, fortify, freerunning, friends forever, fuse, gift, graft,
gravestorm, harmonize, haunt, hexproof from, hidden agenda, hideaway, impending, increment,
infinity, ingest, job select, jump-start, level up, living metal, living weapon, max speed, modular,
more than meets the eye, multikicker, mutate, nightbound, ninjutsu, offering, outlast, paradigm,
prototype, ravenous, read ahead, rebound, reconfigure, recover, replicate, riot, ripple, saddle,
slivercycling, sneak, solved, soulbond, soulshift, space sculptor, splice, split second, spree,
start your engines, station, storm, sunburst, surge, tiered, totem armor, transfigure, tribute,
umbra armor, undaunted, vanishing, visit, web-slinging, wizardcycling
"""
# Keyword actions, which card data lists among a card's keywords.
_ACTIONS = """
adapt, amass, bolster, cloak, connive, detain, discover, endure, explore, goad, incubate,
investigate, manifest, monstrosity, populate, proliferate, support, surveil, suspect
"""
_ELSEWHERE = {
    "crew": '"crew: 2"',
    "equip": '"equip: 2"',
    "enchant": '"enchant: target creature"',
    "exert": '"abilities: {can: be exerted as it attacks}"',
    "regenerate|regeneration": '"abilities: {pay: G, do: {regenerate: self}}"',
    "unblockable": '"abilities: {cant: be blocked}"',
}
OPTIONS = (
    *(name.strip() for name in _OPTIONS.split(",")),
    *(f"{land}cycling" for land in (*LANDS, "basic land")),
)
UNPLAYED = (*OPTIONS, *(name.strip() for name in f"{_UNPLAYED},{_ACTIONS}".split(",")))
NAMES = KeywordNames(
    ((str(one), str(one)) for one in (*Keyword, *Word, *WALKS, *UNPLAYED)), _ELSEWHERE
)


@dataclass(frozen=True, kw_only=True)
class Phrase:
    """A keyword such as "toxic 2", "swampwalk" or "protection from red"."""

    text: str
    word: Word | None = None  # None for one that is not played
    amount: Count = 0
    qualities: tuple[Quality, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Phrase:
        words = re.sub(r"\N{EM DASH}(?:[Pp]ay )?", " ", text).split()
        span = NAMES.span(words) or len(words)
        name = NAMES.find(Written.on(line_of(text), " ".join(words[:span])))
        rest = words[span:]
        whole = " ".join((name, *rest))
        if name in WALKS and not rest:
            return cls(text=name, word=Word.LANDWALK, qualities=(*map(_quality, WALKS[name]),))
        number = re.fullmatch(r"\{?([0-9]{1,3})\}?( life)?", " ".join(rest))
        if name in NUMBERED and number and (name == Word.WARD or not number[2]):
            return cls(text=whole, word=Word(name), amount=int(number[1]))
        if name == Word.PROTECTION and fold("".join(rest)) in ("fromallcolors", "fromeachcolor"):
            return cls(text=whole, word=Word.PROTECTION, qualities=(_quality(Trait.COLORED),))
        if name == Word.PROTECTION and len(rest) == 2 and fold(rest[0]) == "from":
            quality = Quality.from_text(Written.on(line_of(text), rest[1]))
            return cls(text=whole, word=Word.PROTECTION, qualities=(quality,))
        if name in tuple(Keyword):
            raise NAMES.unknown(text)
        return cls(text=whole)

    def to_text(self) -> str:
        return self.text

    def __str__(self) -> str:
        return self.text


def _quality(word: str) -> Quality:
    return Quality(words=(str(word),))


Keywords = tuple[Keyword | Phrase, ...]


def word_of(keyword: Keyword | Phrase) -> Keyword | Word | None:
    return keyword.word if isinstance(keyword, Phrase) else keyword
