"""Staging one use of a card: playing it, activating it, or bringing about what it waits for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from judge.ask.riftbound.staging import causes, conditions, fitting, needs, probes, standing
from judge.ask.riftbound.staging.fitting import Reading
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, CannotStage, Piece
from judge.ask.riftbound.staging.scene import Scene
from judge.ask.riftbound.staging.uses import Use, UseKind, instructions, uses
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities import kinds, on_costs, restrictions
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions.structure import Mode
from judge.games.riftbound.language.terms import (
    Place,
    Reference,
    Word,
    Zone,
)

FAST = ("action", "reaction", "ambush", "quick_draw")


@dataclass
class Act:
    """A use as it was staged: the pieces that it is `about`, and any that it should not take."""

    piece: Piece
    use: Use
    about: list[Piece] = field(default_factory=list)
    misfits: list[tuple[Piece, needs.Slot]] = field(default_factory=list)
    targets: list[Piece] = field(default_factory=list)
    destinations: list[tuple[Piece, str]] = field(default_factory=list)
    is_against_interest: bool = False

    @property
    def slots(self) -> list[needs.Slot]:
        return needs.slots_in(self.use)


@dataclass(frozen=True)
class Manner:
    """How a line is to be played."""

    to: str | None = None
    options: tuple[str, ...] = ()
    attempt: bool = False
    tag: str | None = None


def stage(
    scene: Scene,
    piece: Piece,
    use: Use | None = None,
    *,
    on: Iterable[Piece] = (),
    to: str | None = None,
    options: Iterable[str] = (),
    attempt: bool = False,
    tag: str | None = None,
    way: causes.Way | None = None,
    spare: Sequence[Piece] | None = None,
    insist: bool = False,
) -> Act:
    """Supply what a use needs and add its moves, which leave its item on the chain.

    The pieces `on` are aimed at even if they do not fit, so that an `attempt` shows the refusal.
    To `insist` is to do that even with the wrong kind of thing.
    A trigger is set off in the usual way for its occasion, with what its effect needs.
    Given another `way`, only that is staged. Given any that are `spare`, it keeps to the action.
    """
    manner = Manner(to, tuple(options), attempt, tag)
    near = scene.fight.to if scene.fight and spare is not None else None
    reading = Reading(
        scene, piece.seat, piece, list(on), spare=spare or (), near=near, insists=insist
    )
    if piece.card is None:
        play(reading, None, manner)
        return Act(piece, Use(fitting.BLANK_UNIT, UseKind.PLAY))
    use = use or next(iter(uses(piece.card)), None)
    if use is None:
        raise CannotStage(f"{piece.label} has no text, and cannot be played.")
    misfits = []
    if use.is_play:
        misfits = play(reading, use, manner)
    else:
        standing.take_position(reading, use)
        if use.kind is UseKind.ACTIVATED:
            misfits = activate(reading, use, manner)
        elif isinstance(use.ability, kinds.Triggered):
            misfits = _trigger(reading, use, use.ability, tag, way)
        elif use.ability:
            probes.probe(reading, use.ability, manner)
    return Act(
        piece, use, reading.used, misfits, reading.targets, reading.destinations, reading.is_odd
    )


def play(reading: Reading, use: Use | None, manner: Manner) -> list[tuple[Piece, needs.Slot]]:
    scene, piece = reading.scene, reading.me
    text, mode = (use.ability, use.mode) if use else (None, None)
    if piece.card and piece.card.is_token:
        raise CannotStage(f"{piece.label} is a token.")
    is_spell = piece.is_a(CardType.SPELL)
    options, costs = _costs(reading, text, manner.options)
    supplied = needs.Needs(reading, (*costs, *instructions(text)), mode, is_spell)
    supplied.supply_chain()
    _hold(reading, text)
    to = None if is_spell else _entry(reading, text, manner.to)
    supplied.to = manner.to if is_spell else None
    piece.now = to or piece.now
    for condition in (getattr(text, "while_", None), getattr(text, "if_", None)):
        conditions.meet(reading, condition)
    supplied.supply()
    scene.open_for(piece.seat, fast=bool(reading.confined) or any(map(piece.has, FAST)))
    options += _modes(supplied, mode) if is_spell else ()
    place = manner.to if is_spell else None if reading.confined or to == "base" else to
    deed = f"{reading.you} plays {piece.label}"
    _line(scene, deed, supplied, replace(manner, to=place, options=options))
    if is_spell or text is not None:
        scene.chain.append(piece)
    return supplied.misfits


def _hold(reading: Reading, text: Word | None) -> None:
    """Put a card where it is played from: facedown if it must be, and otherwise in hand."""
    scene, piece = reading.scene, reading.me
    speeds = FAST[1:] if scene.chain else FAST
    is_late = (scene.chain or scene.fight) and not any(map(piece.has, speeds))
    if piece.at is None:
        aims = needs.slots(instructions(text))
        is_late = is_late or any(
            one.wanted.at is Place.HERE and one.usual_seat(piece.seat) != piece.seat for one in aims
        )
        hidden = piece.has("hidden") and (is_late or getattr(text, "from_facedown", False))
        near = next((one.now for one in reading.offered if one.now in BATTLEFIELDS), None)
        if hidden and near and scene.holders.get(near) == piece.seat:
            piece.set("facedown", True)
        scene.put(
            piece,
            near if piece.statuses.get("facedown") and near else "facedown" if hidden else "hand",
        )
    if piece.statuses.get("facedown"):
        reading.confined = piece.at
    elif piece.at in ("base", *BATTLEFIELDS):
        raise CannotStage(f"{piece.label} is already on the board.")


def _entry(reading: Reading, text: Word | None, to: str | None) -> str:
    """Where a unit or gear is played to."""
    scene, piece = reading.scene, reading.me
    if reading.confined:
        return reading.confined
    own = [one for one in (piece.card and piece.card.abilities) or () if _is_about_me(one)]
    for one in own:
        is_confined = (
            isinstance(one, restrictions.PlayOnlyTo) and one.play_only_to is not Place.BASE
        )
        if is_confined and not (to and scene.moves):
            with scene.earlier():
                return scene.move(scene.unit(piece.seat), "battlefield").to
    if scene.fight and piece.has("ambush") and not to:
        if scene.fight.seat != piece.seat:
            scene.control(piece.seat, scene.fight.to)
        return scene.fight.to
    wants = text is not None and any(
        isinstance(word, s.Filter) and word.at in (Place.HERE, Place.MY_BATTLEFIELD)
        for word in text.walk()
    )
    wants = wants or bool(getattr(text, "at", None)) or piece.has("deploy")
    wants = wants or bool(scene.chain and piece.has("ambush"))
    if to == "battlefield" or (wants and not to):
        return scene.control(piece.seat)
    return to or "base"


def _is_about_me(text: Word) -> bool:
    return getattr(text, "of", None) is Reference.ME


def _costs(
    reading: Reading, text: Word | None, options: Sequence[str]
) -> tuple[tuple[str, ...], tuple[Word, ...]]:
    """The options that a line must name for a text to work, and the costs that it then pays."""
    card, named = reading.me.card, list(options)
    words = text.walk() if text and reading.piece not in reading.scene.left_alone else ()
    asked = {value for word in words for value in _facts(word)}
    costs: list[Word] = []
    for one in (card and card.abilities) or ():
        if isinstance(one, on_costs.AdditionalCost) and one.of is Reference.ME:
            name = one.name or "additional cost"
            if one.may and s.Fact.PAID_ADDITIONAL_COST in asked and name not in named:
                named.append(name)
            costs += one.additional_cost if not one.may or name in named else ()
        elif isinstance(one, on_costs.Repeat) and "repeat" in named:
            costs += [cost for cost in one.repeat if isinstance(cost, Word)]
        elif isinstance(one, kinds.ShowOff) and (s.Fact.SHOWED_OFF in asked or one.name in named):
            shown = fitting.supply(reading, replace(one.show_off, in_=Zone.HAND))
            named = [*(name for name in named if name != one.name), shown.label]
    return tuple(named), tuple(costs)


def _facts(word: Word) -> list[s.Fact]:
    return [value for value in vars(word).values() if isinstance(value, s.Fact)]


def _modes(supplied: needs.Needs, mode: Mode | None) -> tuple[str, ...]:
    return (mode.name,) if mode else ()


def activate(reading: Reading, use: Use, manner: Manner) -> list[tuple[Piece, needs.Slot]]:
    scene, text = reading.scene, use.ability
    assert isinstance(text, kinds.Dependent)
    if reading.me.is_a(CardType.BATTLEFIELD) and not getattr(text, "by_anyone", False):
        scene.control(reading.you, reading.me.at)
    supplied = needs.Needs(reading, instructions(text), use.mode, on_line=True, to=manner.to)
    conditions.meet(reading, text.while_)
    conditions.count_something(reading, getattr(text, "less", 0))
    supplied.supply()
    scene.open_for(reading.you, fast=bool(getattr(text, "timing", None)))
    options = (*manner.options, *_which(use), *_modes(supplied, use.mode))
    # Equipment keeps its own abilities while it is attached.
    user = reading.me if use.lent or not reading.piece else reading.piece
    deed = f"{reading.you} activates {user.label}"
    _line(scene, deed, supplied, replace(manner, options=options))
    scene.chain.append(reading.me)
    return supplied.misfits


def _which(use: Use) -> tuple[str, ...]:
    """What a line calls an activated ability, where the card has several."""
    usable = (kinds.Activated, kinds.Equip, kinds.EmpowerCost)
    own = [one for one in use.card.abilities or () if isinstance(one, usable)]
    if name := getattr(use.ability, "name", None):
        return (name,)
    if len(own) < 2 or use.ability not in own:
        return ()
    return (str(own.index(use.ability) + 1),)


def _line(scene: Scene, line: str, supplied: needs.Needs, manner: Manner) -> None:
    line += f" on {' and '.join(supplied.targets)}" if supplied.targets else ""
    line += f" to {manner.to}" if manner.to else ""
    line += f" with {' and '.join(manner.options)}" if manner.options else ""
    scene.do(line, attempt=manner.attempt, tag=manner.tag)


def _trigger(
    reading: Reading, use: Use, text: kinds.Triggered, tag: str | None, way: causes.Way | None
) -> list[tuple[Piece, needs.Slot]]:
    assert use.occasion
    assert reading.piece
    both = (text.while_, text.if_)
    late = [one for one in both if conditions.is_about_the_moment(one)]
    for condition in (one for one in both if one not in late):
        conditions.meet(reading, condition)
    supplied = needs.Needs(reading, instructions(text), use.mode)
    causes.bring_about(reading, use.occasion, text, tag, way)
    for condition in late:
        conditions.meet(reading, condition)
    if way is None:
        supplied.supply()
    reading.scene.wait_for(reading.piece, tag)
    return supplied.misfits
