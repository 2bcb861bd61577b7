"""Putting a card where its abilities work, and where they bear on another piece."""

from __future__ import annotations

from dataclasses import replace

from judge.ask.riftbound.staging import conditions, fitting, needs
from judge.ask.riftbound.staging.fitting import Reading, says
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, Piece
from judge.ask.riftbound.staging.scene import Scene, other
from judge.ask.riftbound.staging.uses import Use, UseKind, instructions, uses
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities import kinds
from judge.games.riftbound.language.terms import (
    Kind,
    Occasion,
    Place,
    Reference,
    Status,
    Word,
    Zone,
)


def stand(scene: Scene, piece: Piece, near: Piece | None = None, use: Use | None = None) -> None:
    """Put a permanent, legend or battlefield where its text bears on another piece."""
    assert piece.card
    for one in [use] if use else (one for one in uses(piece.card) if not one.is_play):
        reading = Reading(scene, piece.seat, piece, [near] if near else [])
        with scene.trying():
            take_position(reading, one)
        if one.kind is not UseKind.ACTIVATED and one.ability:
            if near:
                _bear_on(reading, one.ability, near)
            _make_active(reading, one, one.ability)
    if piece.at is None and piece.has("deploy"):
        scene.put(piece, scene.control(piece.seat))


def _bear_on(reading: Reading, text: Word, near: Piece) -> None:
    scene, scope = reading.scene, _scope(text)
    if near.now in BATTLEFIELDS and reading.me.holds_ground and says(text, *fitting.HERE):
        with scene.trying():
            scene.put(reading.me, near.now or "")
    if isinstance(scope, s.Filter) and fitting.is_of_kind(near.card, scope.kinds):
        at_rest = tuple(one for one in scope.is_ if scene.fight or one not in fitting.ROLES)
        fitting.fit(reading, near, replace(scope, is_=at_rest), strictly=False)
        reading.it = near
    if near.holds_ground and getattr(text, "at", None) is Place.BATTLEFIELD:
        with scene.quietly():
            scene.put(near, "battlefield")
    is_here = getattr(text, "at", None) in fitting.HERE or not isinstance(scope, s.Filter)
    if near.holds_ground and is_here and says(text, *fitting.HERE):
        with scene.quietly():
            scene.put(near, reading.here(near.seat))


def _make_active(reading: Reading, use: Use, text: Word) -> None:
    """Meet its conditions and supply its needs, short of starting a combat."""
    for condition in (getattr(text, "while_", None), getattr(text, "if_", None)):
        with reading.scene.quietly():
            conditions.meet(reading, condition)
    if isinstance(text, kinds.Triggered | kinds.Replacement):
        with reading.scene.quietly():
            alone = replace(reading, offered=[])
            needs.Needs(alone, (*text.cost, *text.do), use.mode, is_idle=True).supply()


def aim(scene: Scene, piece: Piece, use: Use, on: list[Piece]) -> list[Piece]:
    """Ready a trigger that the moves so far set off. Returns what it will be about."""
    reading = Reading(scene, piece.seat, piece, on, near=scene.fight.to if scene.fight else None)
    with scene.trying():
        take_position(reading, use)
    with scene.quietly():
        conditions.meet(reading, getattr(use.ability, "while_", None))
    if isinstance(condition := getattr(use.ability, "if_", None), s.That) and piece.at is None:
        with scene.quietly():
            conditions.meet(reading, condition)
    with scene.trying():
        needs.Needs(reading, instructions(use.ability), use.mode).supply()
    return reading.used


def awaiting(scene: Scene, piece: Piece, seat: str) -> Piece:
    """A unit of a player's on which a standing card's text bears."""
    assert piece.card
    reading, unit = Reading(scene, piece.seat, piece), None
    for scope in map(_scope, (*(piece.card.abilities or ()), *piece.card.effect_text)):
        if unit is None and isinstance(scope, s.Filter) and Kind.UNIT in scope.kinds:
            with scene.trying():
                unit = fitting.supply(reading, replace(scope, at=None, is_=_lasting(scope)), seat)
    unit = unit or scene.unit(seat)
    stand(scene, piece, unit)
    return unit


def _lasting(scope: s.Filter) -> tuple[Status, ...]:
    return tuple(one for one in scope.is_ if one in (Status.TOKEN, Status.CHAMPION))


def _scope(text: Word) -> object:
    return getattr(text, "of", None) or getattr(text, text.key, None)


def take_position(reading: Reading, use: Use) -> None:
    """Put a card where an ability of its own works."""
    scene, piece = reading.scene, reading.piece
    assert piece
    if use.lent and not piece.wearer:
        own = (one for one in reading.offered if one.holds_ground and one.seat == piece.seat)
        scene.attach(piece, next(own, None) or scene.unit(piece.seat))
        reading.used.append(piece.source)
    elif getattr(use.ability, "in_", None) is Zone.TRASH:
        scene.put(piece, "hand" if use.occasion is Occasion.DISCARD and _is_own(use) else "trash")
    elif piece.has("deploy") and piece.at is None and use.kind is not UseKind.PASSIVE:
        is_attack = use.occasion in (Occasion.CONQUER, Occasion.ATTACK, Occasion.WIN_COMBAT)
        scene.put(piece, scene.battlefield_of(other(piece.seat) if is_attack else piece.seat))


def _is_own(use: Use) -> bool:
    return getattr(use.ability, "of", None) is Reference.ME
