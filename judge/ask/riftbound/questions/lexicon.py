"""The reader of Riftbound questions, made from the cards and the text files beside this one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache, lru_cache, partial
from importlib.resources import files

from judge.ask.grammar import Grammar
from judge.ask.naming import CardNames
from judge.ask.reading import Reader
from judge.ask.words import Vocabulary, entries
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities import kinds
from judge.games.riftbound.language.card import Card, CardType, token_made_by
from judge.games.riftbound.language.instructions import on_units
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import (
    Duration,
    KeywordName,
    Occasion,
    Place,
    Reference,
    Status,
    Word,
)
from judge.library import compiled
from judge.library.cards import Pool, pool
from judge.library.timeline import InForce, timeline

GAME = "riftbound"
FAST = (KeywordName.REACTION, KeywordName.HIDDEN, KeywordName.AMBUSH, KeywordName.QUICK_DRAW)
ABLE = ("when", "activate", "instead_of", "spell")
PLACED = ("here", "not_at", "several")
SPEEDING = ("play_with", "play_to", "as_seen")
HARMS = ("kill", "remove", "bounce", "damage", "stun", "shrink", "counter", "exhaust", "affect")
# The words of the card language that can do what a verb says.
KEYS = {
    "kill": ("kill", "deal", "trade_damage"),
    "damage": ("deal", "trade_damage"),
    "bounce": ("return_to_hand",),
    "move": ("move", "swap_locations"),
    "pump": ("give", "grant", "double_might"),
    "shrink": ("give", "grant"),
    "buff": ("buff", "give", "grant"),
    "save": ("instead_of",),
    "choose": ("target", "equip"),
    "deflect": ("target",),
    "score": ("gain_points",),
    "xp": ("gain_xp",),
    "token": ("play_token",),
    "fetch": ("play", "return_to_hand"),
    "see": ("look", "reveal", "reveal_until"),
    "ready_runes": ("ready",),
    "cheapen": ("discount",),
    "tax": ("cost_increase",),
    "steal": ("take_control",),
    "copy": ("become_copy", "copy", "play_token"),
}
# What can happen to one card several times in a turn.
RECURRING = frozenset({"attack", "defend", "move", "choose", "ready", "buff"})
CONDITION = re.compile(r"\b(?:When|If|While|At|As|The \w+ time)\b[^,]*,")
NEUTRAL = "judge.ask"
SUBJECTS = ("places", "things", "deeds", "adjuncts", "questions", "clauses")
GRAMMAR = (*(f"grammar/{subject}.txt" for subject in SUBJECTS), "printed/grammar.txt")


@lru_cache(maxsize=4)
def reader(setting: InForce | None = None) -> Reader:
    """It knows the cards of a day, with any that were imported, or else those of the last."""
    setting = setting or timeline(GAME).on(date.max)
    names = compiled.kept(f"{GAME}-names", _shipped_names)
    imported = (name for name in setting.cards if name not in pool(GAME).cards)
    names.add(_other_names(setting.pool, imported))
    vocabulary, grammar, common = _language()
    traits, effects = partial(traits_named, setting), partial(_effects, setting)
    return Reader(vocabulary, grammar, names, traits, effects, common)


def _shipped_names() -> CardNames:
    names = CardNames(_other_names(pool(GAME), pool(GAME).cards))
    for many, name in (line.split(" > ") for line in entries(_text("nicknames.txt"))):
        for nickname in many.split(", "):
            names.add_nickname(nickname, name)
    return names


@cache
def _language() -> tuple[Vocabulary, Grammar, list[str]]:
    return (
        Vocabulary(_text("english.txt", NEUTRAL) + _text("vocabulary.txt")),
        Grammar(_text("asking.txt", NEUTRAL) + "".join(map(_text, GRAMMAR))),
        " ".join(entries(_text("common.txt", NEUTRAL))).split(),
    )


@cache
def ideas() -> Vocabulary:
    return Vocabulary(_text("ideas.txt"))


@cache
def _women() -> frozenset[str]:
    return frozenset(name for line in entries(_text("women.txt")) for name in line.split(", "))


def _text(name: str, package: str = __package__) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def _other_names(cards: Pool, names: Iterable[str]) -> dict[str, list[str]]:
    return {
        name: cards.other_names(name)
        for name in names
        if getattr(cards.cards[name], "type", None) not in (CardType.OTHER, CardType.RUNE)
    }


def card_named(setting: InForce, name: str) -> Card:
    card = setting.cards[name]
    assert isinstance(card, Card)
    return card


def traits_named(setting: InForce, name: str) -> frozenset[str]:
    return traits_of(card_named(setting, name))


def text_of(card: Card) -> Sequence[str]:
    from judge.games.riftbound.english import wording

    return wording(card).abilities if card.supported else ()


def _effects(setting: InForce, name: str) -> str:
    """What a card does, without what it waits for: to tell of that is to say that it happened."""
    return " ".join(CONDITION.sub("", one) for one in text_of(card_named(setting, name)))


@lru_cache(maxsize=256)
def traits_of(card: Card) -> frozenset[str]:
    found = {trait for word in card.words() for trait in traits(word)}
    own = (*card.types, *card.keywords, *card.domains, card.supertype)
    return frozenset(
        (
            *(str(one) for one in own if one),
            _speed(card),
            "he" if _women().isdisjoint(card.tags) else "she",
            *(["again"] if len(_aims(card)) > len(set(_aims(card))) else []),
            *(["one_unit"] if _is_for_one_unit(card) and "several" not in found else []),
            *(tag.lower() for tag in card.tags if tag == "Equipment"),
            *found,
            *(["standing"] if "grant" in found and found.isdisjoint(ABLE) else []),
            *(["anywhere"] if "target" in found and found.isdisjoint(PLACED) else []),
        )
    )


def _aims(card: Card) -> list[object]:
    """What each of its targets must be."""
    targets = (word for word in card.words() if isinstance(word, s.Target))
    return [(one.kinds, one.side, one.other_than, one.at) for one in targets]


def _is_for_one_unit(card: Card) -> bool:
    aims = [word.kinds for word in card.words() if isinstance(word, s.Target)]
    return card.type is CardType.SPELL and [list(one) for one in aims] == [["unit"]]


def _speed(card: Card) -> str:
    """How fast it is when played, where its keywords alone say so."""
    if not card.keywords.keys().isdisjoint(FAST) or any(
        getattr(word, "key", "") in SPEEDING for word in card.words()
    ):
        return "fast"
    return "action_only" if KeywordName.ACTION in card.keywords else "slow"


def traits(word: Word) -> Iterator[str]:
    """What a pattern can ask of a card: each word of the card language in it, and a few more."""
    yield getattr(word, "key", "")
    if token := token_made_by(word):
        yield f"makes {token}"
    match word:
        case Keyword():
            yield f"has_{word.keyword}"
        case kinds.Triggered():
            yield from (f"when_{one}" for one in word.when)
            yield from ["deathknell"] if Occasion.DEATHKNELL in word.when else []
            said = [one for do in word.do for part in do.walk() for one in vars(part).values()]
            yield from ["needs_source"] * any(one is Reference.ME for one in said)
            yield from ["needs_source", "acts_here"] * any(one is Place.HERE for one in said)
            recurs = RECURRING.issuperset(word.when) or isinstance(word.of, s.Filter)
            yield from ["once"] if word.nth else ["unlimited"] if recurs and not word.cost else []
            yield "optional" if word.may or word.cost else "mandatory"
        case kinds.Replacement(instead_of=kinds.Replaceable.DIE):
            yield "saves"
            yield from ["may_save"] if word.may else []
        case on_units.Move() | on_units.SwapLocations():
            yield "mover"
        case on_units.Deal(split=True):
            yield "split"
        case on_units.Give(might=int(might)) if might:
            yield "pumps" if might > 0 else "shrinks"
        case kinds.Activated(timing=timing):
            yield f"{timing or 'slow'}_ability"
        case s.Filter(not_at=place) if place:
            yield "not_at"
    if isinstance(word, s.Target) and max(word.count, word.up_to or 0) > 1:
        yield "several"
    if isinstance(word, s.Target) and word.together and word.count > 1:
        yield "together"
    if isinstance(word, s.Target) and word.side:
        yield f"targets_{word.side}"
    if isinstance(word, s.Choice) and (word.up_to or word.any_number):
        yield "up_to"
    if isinstance(word, s.Filter) and not {Status.ALONE, Status.ONE_ON_ONE}.isdisjoint(word.is_):
        yield "if_alone"
    if isinstance(word, kinds.Triggered | kinds.Activated):
        costs = word.cost if isinstance(word, kinds.Triggered) else word.activate
        yield from (f"costs_{getattr(one, 'key', '')}" for one in costs)
    if getattr(word, "once_each_turn", False):
        yield "once"
    if duration := getattr(word, "for_", None):
        yield "this_turn" if duration is Duration.THIS_TURN else "lasting"
    if isinstance(word, s.Happened):
        yield "this_turn"
    if any(value is Place.HERE for value in vars(word).values()):
        yield "here"
