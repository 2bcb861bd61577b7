"""Whether a piece or a card is such as a question describes."""

from __future__ import annotations

from judge.ask.grammar import Features
from judge.ask.riftbound.staging import Piece
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.games.riftbound.language.card import Card, CardType, Supertype


def is_unit(piece: Piece) -> bool:
    return piece.is_a(CardType.UNIT)


def is_spell(piece: Piece) -> bool:
    return piece.is_a(CardType.SPELL)


def is_permanent(piece: Piece) -> bool:
    return is_unit(piece) or piece.is_a(CardType.GEAR)


def may_be(piece: Piece, thing: Features) -> bool:
    if thing.get("side", piece.seat) != piece.seat:
        return False
    if "cards" in thing:
        is_hidden = "hidden" not in thing or piece.at is None or piece.statuses.get("facedown")
        return piece.card is not None and piece.card.name in thing["cards"] and bool(is_hidden)
    if not _may_stand_so(piece, thing):
        return False
    if "might" in thing and piece.might + piece.statuses.get("buffs", 0) != thing["might"]:
        return piece.card is None and piece.least <= thing["might"] <= piece.most
    if piece.card is None:
        is_bare = thing.keys().isdisjoint(("keyword", "part", "hidden"))
        return is_bare and thing.get("kind", "unit") == "unit"
    if ("hidden" in thing and not piece.has("hidden")) or {"big", "small"} & thing.keys():
        return False
    has_part = "part" not in thing or "occasion" in thing or bool(piece.card.abilities)
    return has_part and is_such(piece.card, thing)


def _may_stand_so(piece: Piece, thing: Features) -> bool:
    if "attacking" in thing or "defending" in thing:
        is_out = piece.now in (None, *BATTLEFIELDS)
        return is_out and bool(piece.marches) == ("attacking" in thing)
    area = thing.get("at", {}).get("area")
    is_there = piece.now in BATTLEFIELDS if area == "battlefield" else piece.now == area
    return area is None or piece.now is None or is_there


def is_such(card: Card, thing: Features) -> bool:
    kind, wanted = thing.get("kind"), thing.get("keyword") or thing.get("occasion")
    is_of_kind = {
        None: True,
        "card": True,
        "token": card.is_token,
        "equipment": "Equipment" in card.tags,
        "champion": card.supertype is Supertype.CHAMPION,
    }.get(kind, kind in card.types)
    is_of_domain = "domain" not in thing or thing["domain"] in card.domains
    costs_so = thing.get("printed", card.energy) == card.energy
    return is_of_kind and is_of_domain and costs_so and (not wanted or has(card, wanted))


def has(card: Card, wanted: str) -> bool:
    """Whether it has a keyword, or a trigger on an occasion."""
    if wanted in ("repeat", "legion"):
        return any(wanted in (getattr(w, "key", ""), *vars(w).values()) for w in card.words())
    return wanted in card.keywords or wanted in card.occasions
