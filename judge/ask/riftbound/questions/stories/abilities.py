"""Which of a card's abilities a question means, and what it can be aimed at."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import KEYS, traits_of
from judge.ask.riftbound.questions.stories import matching
from judge.ask.riftbound.staging import Piece, Use, UseKind, other, uses
from judge.ask.riftbound.staging.fitting import is_of_kind, says
from judge.ask.riftbound.staging.needs import Slot, slots
from judge.ask.riftbound.staging.uses import instructions
from judge.games.riftbound.english import wording
from judge.games.riftbound.language.abilities import kinds, on_costs
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.instructions import on_units
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import KeywordName, Place, Reference, Side

ACTIVE = (UseKind.SPELL, UseKind.TRIGGER, UseKind.ACTIVATED)
TRIGGERING = (KeywordName.TEMPORARY, KeywordName.VISION, KeywordName.WEAPONMASTER, KeywordName.HUNT)


class Speed(IntEnum):
    SLOW = 0
    ACTION = 1
    REACTION = 2


def speed(piece: Piece, use: Use | None) -> Speed:
    if use and not use.is_play:
        timing = getattr(use.ability, "timing", None)
        return Speed[timing.name] if timing else Speed.SLOW
    is_hidden = piece.statuses.get("facedown") or (piece.at is None and piece.has("hidden"))
    if any(map(piece.has, ("reaction", "ambush", "quick_draw"))) or piece.statuses.get("facedown"):
        return Speed.REACTION
    return Speed.ACTION if piece.has("action") or is_hidden else Speed.SLOW


def does(use: Use | None, verb: str) -> bool:
    if use is None:
        return False
    words = use.mode.walk() if use.mode else use.ability.walk() if use.ability else ()
    return any(getattr(word, "key", None) in KEYS.get(verb, (verb,)) for word in words)


def does_only_answer(piece: Piece) -> bool:
    """Whether it is a spell whose first target is something on the chain."""
    plays = uses(piece.card) if piece.card and piece.is_a(CardType.SPELL) else []
    return any(slot.is_on_chain for use in plays[:1] for slot in _slots(use)[:1])


def has(piece: Piece, *traits: str) -> bool:
    """Whether it has any of them."""
    return piece.card is not None and not traits_of(piece.card).isdisjoint(traits)


def can(piece: Piece, verb: str) -> bool:
    return has(piece, *KEYS.get(verb, (verb,)))


def has_legion(piece: Piece) -> bool:
    return piece.card is not None and matching.has(piece.card, "legion")


def has_text(piece: Piece) -> bool:
    return bool(piece.card and (piece.card.abilities or piece.card.effect_text))


def plays_itself(card: Card) -> bool:
    return any(
        getattr(word, "play", None) is Reference.ME or isinstance(word, kinds.AsSeen)
        for word in card.words()
    )


def may_enter_ready(piece: Piece) -> bool:
    """Whether it takes some condition or payment for a card to be ready once it is played."""
    words = list(piece.card.words()) if piece.card else []
    own = (one for one in words if getattr(one, "enter_ready", None) is Reference.ME)
    is_conditional = any(getattr(one, key, None) for one in own for key in ("while_", "at", "may"))
    is_readied = any(getattr(one, "ready", None) is Reference.ME for one in words)
    is_paid = any(getattr(one, "then_enter_ready", None) for one in words)
    return piece.has("accelerate") or is_conditional or is_readied or is_paid


def gains_by_itself(card: Card, verb: str) -> bool:
    """Whether a trigger of a unit's gives it something, when some card is played or chooses it."""
    own = (one for one in uses(card) if one.occasion in ("play", "choose") and not one.is_play)
    return any(does(one, verb) and says(one.ability, Reference.ME) for one in own if one.ability)


def waits(piece: Piece) -> bool:
    """Whether it has a trigger on anything but being played."""
    every = uses(piece.card) if piece.card else ()
    is_delayed = piece.is_a(CardType.SPELL) and has(piece, "when")
    return is_delayed or any(one.kind is UseKind.TRIGGER and not one.is_play for one in every)


def triggers_as_played(piece: Piece) -> bool:
    """Whether that is its only trigger."""
    return not piece.is_a(CardType.SPELL) and has(piece, "when") and not waits(piece)


def stands(piece: Piece) -> bool:
    """Whether it does anything once it has been played."""
    every = uses(piece.card) if piece.card else ()
    return any(not one.is_play and one.kind is not UseKind.ACTIVATED for one in every)


def watches_plays(card: Card | None) -> bool:
    every = uses(card) if card else ()
    return any(one.occasion == "play" and not one.is_play for one in every)


def speaks_of_temporary(piece: Piece) -> bool:
    words = piece.card.words() if piece.card else ()
    return any(KeywordName.TEMPORARY in vars(word).values() for word in words)


def always_reprices(piece: Piece) -> bool:
    texts = (piece.card and piece.card.abilities) or ()
    own = [one for one in texts if isinstance(one, on_costs.Discount | on_costs.CostIncrease)]
    limits = (one.while_ or getattr(one, "targeting", None) or says(one, Place.HERE) for one in own)
    return bool(own) and not any(limits)


def is_trigger(use: Use) -> bool:
    is_keyword = isinstance(use.ability, Keyword) and use.ability.keyword in TRIGGERING
    return is_keyword or use.kind is UseKind.TRIGGER


def meant(piece: Piece, said: Features, verb: str | None = None) -> list[Use]:
    """The uses of a card that fit what is said of it, and of those any that can do the verb."""
    assert piece.card
    every = uses(piece.card)
    plays = [one for one in every if one.is_play]
    written = [one for one in every if one.ability and not isinstance(one.ability, Keyword)]
    equips = [one for one in every if isinstance(one.ability, kinds.Equip)]
    active = [one for one in written if one.kind in ACTIVE and one not in equips]
    how, part, gist = said.get("how"), said.get("part"), said.get("gist")
    if gist in KEYS and (such := [one for one in written if does(one, gist)]):
        written = active = plays = such
    is_drawn = piece.has("quick_draw") and "lacking" in said
    how = "play" if said.get("option") == "accelerate" else how
    is_flipped = "hidden" in said or ("response" in said and piece.has("hidden"))
    if piece.is_a(CardType.SPELL):
        found = plays
    elif "occasion" in said:
        found = [one for one in every if said["occasion"] in _occasions(one)]
    elif part in ("trigger", "activated", "passive"):
        found = [one for one in written if one.kind == part] or (active * (part != "passive"))
    elif how == "empower":
        found = [one for one in every if isinstance(one.ability, kinds.EmpowerCost)]
    elif how == "equip" or (equips and "on" in said and not piece.has("quick_draw")):
        found = plays if piece.has("quick_draw") and "response" in said else equips
    elif plays and not part and (how == "play" or is_flipped or is_drawn or "ambush" in said):
        found = plays
    elif verb:
        found = written or plays
    else:
        activated = [one for one in active if one.kind is UseKind.ACTIVATED]
        found = (how and activated) or active or written or (plays * (not part))
    able = [one for one in found if verb and does(one, verb)]
    return able or [one for one in found if one.kind in ACTIVE] or found


def _occasions(use: Use) -> tuple[object, ...]:
    return (use.occasion, use.ability.keyword if isinstance(use.ability, Keyword) else None)


def _slots(use: Use | None) -> list[Slot]:
    return slots(instructions(use.ability), use.mode) if use else []


def wants_objects(use: Use | None) -> bool:
    return bool(_slots(use))


def seats_aimed_at(use: Use | None, seat: str, *, is_harm: bool = False) -> str:
    """Both players, starting with the one whose things it is likelier to be aimed at."""
    for slot in _slots(use)[:1]:
        is_harm = slot.wanted.side is Side.ENEMY if slot.wanted.side else slot.is_harmful
    return other(seat) + seat if is_harm else seat + other(seat)


def seats_moved(use: Use | None, seat: str) -> str:
    """Whose unit a card is used to bring somewhere: its player's own, if it can."""
    sides = {slot.wanted.side for slot in _slots(use)}
    return other(seat) if sides == {Side.ENEMY} else seat


def has_a_relative_limit(use: Use) -> bool:
    """Whether what it can take depends on another object."""
    limits = (
        one for slot in _slots(use) for one in (slot.wanted.max_energy, slot.wanted.max_might)
    )
    return any(not isinstance(one, int | None) for one in limits)


def may_aim_at(use: Use | None) -> Callable[[Piece], bool]:
    wanted = [one for slot in _slots(use) for one in (slot.wanted, slot.wanted.or_) if one]
    return lambda piece: any(is_of_kind(piece.card, one.kinds) for one in wanted)


def chooses_destination(use: Use | None) -> bool:
    words = use.ability.walk() if use and use.ability else ()
    moves = (word for word in words if isinstance(word, on_units.Move))
    return any(
        one.to in (Place.ANYWHERE, Place.BATTLEFIELD, Place.YOUR_BATTLEFIELD) for one in moves
    )


def text_of(piece: Piece, use: Use | None = None) -> str:
    """A card's text in our words, or only one ability of it."""
    assert piece.card
    texts = (*(piece.card.abilities or ()), *piece.card.effect_text)
    said = zip(texts, wording(piece.card).abilities, strict=True)
    wanted = use and use.ability
    return " ".join(words for text, words in said if text is wanted or not wanted)


def has_two_outcomes(use: Use | None) -> bool:
    """Whether it is a spell that does one thing on some condition, and otherwise another."""
    words = use.ability.walk() if use and use.ability and use.kind is UseKind.SPELL else ()
    return any(getattr(word, "else_", None) for word in words)


def has_options(use: Use) -> bool:
    """Whether some of its text may be left undone."""
    words = use.ability.walk() if use.ability else ()
    return any(getattr(word, key, None) for word in words for key in ("may", "up_to", "any_number"))
