"""Making so what a question says of a piece: its state, its size, its place and what it wears."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import claims
from judge.ask.riftbound.questions.stories.matching import is_spell, is_unit
from judge.ask.riftbound.staging import CannotStage, Job, Piece, helper
from judge.ask.riftbound.staging.fitting import MIGHTY
from judge.ask.varying import Way

if TYPE_CHECKING:
    from judge.ask.riftbound.questions.stories.cast import Cast

STATUSES: dict[str, tuple[str, object]] = {
    "buffed": ("buffs", 1),
    "stunned": ("stunned", True),
    "exhausted": ("exhausted", True),
    "ready": ("exhausted", False),
    "empowered": ("empowered", True),
    "chosen": ("chosen", True),
}
SIZES = {"small": (None, 2, 1), "big": (7, None, 7)}  # the least, the most and the likeliest


def describe(cast: Cast, piece: Piece, thing: Features) -> None:
    _set_statuses(piece, thing)
    cast.said[piece].update(thing)
    _size(cast, piece, thing)
    _multiply(cast, piece, thing)
    _place(cast, piece, thing)
    _equip(cast, piece, thing)
    if "alone" in thing and is_unit(piece):
        cast.alone.append(piece)
    if "attacking" in thing or "defending" in thing:
        cast.roles.append((piece, thing))


def _set_statuses(piece: Piece, thing: Features) -> None:
    for said, status in STATUSES.items():
        if said in thing:
            piece.set(*status)
    if "plain" in thing and is_unit(piece):
        piece.statuses.setdefault("buffs", 0)
    if "damage" in thing or ("damaged" in thing and "damage" not in piece.statuses):
        piece.set("damage", thing.get("damage", 1))


def _size(cast: Cast, piece: Piece, thing: Features) -> None:
    if damage := piece.statuses.get("damage"):
        piece.limit_might(damage + 1, None)
    if "might" in thing:
        might = thing["might"]
        if "buffed" in thing and piece.card is None and cast.question:
            ways = {"that counts its buff": might, "that is without its buff": might + 1}
            might = cast.variant.pick(Way.ALL, ways, f"what {might} Might means")
        piece.least = min(piece.least, might)
        piece.limit_might(might, might)
    if "mighty" in thing:
        piece.limit_might(MIGHTY, None)
    for key, (least, most, likely) in SIZES.items():
        if key in thing and piece.card is None:
            piece.limit_might(least, most)
            piece.likely = likely


def _multiply(cast: Cast, piece: Piece, thing: Features) -> None:
    is_all = "every" in thing and thing.keys().isdisjoint(("same", "cards", "maker"))
    if not (count := thing.get("count", 2 * is_all)):
        return
    is_guessed = "it" in thing and piece.card and piece not in cast.twins
    if is_spell(piece) or is_guessed or piece not in cast.scene.pieces:
        raise CannotStage("Several of those cannot be spoken of as one.")
    twins = cast.twins.setdefault(piece, [])
    while len(twins) + 1 < count:
        scene = cast.scene
        twins.append(scene.add(piece.card, piece.seat) if piece.card else scene.unit(piece.seat))
        describe(cast, twins[-1], {key: thing[key] for key in thing.keys() - {"count", "every"}})


def _place(cast: Cast, piece: Piece, thing: Features) -> None:
    scene, is_hidden = cast.scene, "hidden" in thing and piece.at is None
    if is_hidden:
        if not piece.has("hidden"):
            raise CannotStage(f"{piece.label} cannot be hidden.")
        piece.set("facedown", True)
    if "in_hand" in thing:
        scene.put(piece, "hand")
    elif thing.get("at", {}).get("area"):
        place = cast.places.of(thing["at"], piece.seat, standing=True)
        scene.put(piece, place)
        cast.placed.add(piece)
        cast.claims += [partial(claims.is_ever_at, piece, place)] * is_unit(piece)
    elif is_hidden:
        scene.put(piece, cast.places.to_hide(piece.seat))
    elif "standing" in thing and piece.at is None and piece.has("hidden"):
        scene.put(piece, "base")
    if "beside" in thing:
        neighbour = cast.piece(thing["beside"], piece.seat)
        scene.put(neighbour, neighbour.now or "battlefield")
        scene.put(piece, neighbour.now or "")


def _equip(cast: Cast, piece: Piece, thing: Features) -> None:
    scene = cast.scene
    for gear in (thing[key] for key in ("wearing", "wearing_too") if key in thing):
        scene.attach(cast.piece(gear, piece.seat), piece)
        cast.mention(piece)
    if "wearer" in thing:
        scene.attach(piece, cast.piece(thing["wearer"], piece.seat, fits=is_unit))
    elif "equipped" in thing and is_unit(piece):
        if not any(one.wearer is piece for one in scene.pieces):
            scene.attach(cast.mention(helper(scene, Job.EQUIPMENT, piece.seat)), piece)
    elif "equipped" in thing and not piece.wearer:
        scene.attach(piece, cast.piece({"kind": "unit", "side": piece.seat}, fresh=True))
