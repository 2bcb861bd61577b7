"""Supplying what instructions and costs need if they are to do something."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from judge.ask.riftbound.staging import acts, conditions, fitting, helpers
from judge.ask.riftbound.staging.fitting import Reading
from judge.ask.riftbound.staging.helpers import Job
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, Piece
from judge.ask.riftbound.staging.scene import other
from judge.ask.riftbound.staging.uses import Use, instructions, uses
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.card import CardType, targets_in
from judge.games.riftbound.language.instructions import (
    on_cards,
    on_equipment,
    on_players,
    on_the_chain,
    on_units,
    one_offs,
    structure,
)
from judge.games.riftbound.language.terms import Domain, Kind, Place, Reference, Word, Zone

HARMFUL = (
    *(on_units.Deal, on_units.Kill, on_units.Stun, on_units.Exhaust, on_units.TakeControl),
    *(on_units.Move, on_units.Disempower, on_cards.ReturnToHand, on_cards.Banish),
    *(on_cards.TopOrBottom, on_the_chain.Counter),
)
NEUTRAL = (on_units.TradeDamage, on_units.SwapMight, on_units.SwapLocations, on_the_chain.Play)
# The status without which an instruction would do nothing.
UNDOES: dict[type[Word], tuple[str, object]] = {
    on_units.Ready: ("exhausted", True),
    on_units.SpendBuff: ("buffs", 1),
    on_units.Disempower: ("empowered", True),
}
OPTIONS = (s.Fact.PAID_ADDITIONAL_COST, s.Fact.SHOWED_OFF)


@dataclass(frozen=True)
class Slot:
    """A description that an instruction wants objects for, as a player would read it."""

    wanted: s.Filter
    instruction: Word
    later: bool = False  # it is chosen only after the line, by a trigger that this one makes
    then: tuple[Word, ...] = ()  # the instructions that follow

    @property
    def is_target(self) -> bool:
        return isinstance(self.wanted, s.Target)

    @property
    def is_on_chain(self) -> bool:
        kinds = self.wanted.kinds
        usual = self.wanted.in_ is None and self.wanted.among is None
        return self.wanted.in_ is Zone.CHAIN or (usual and kinds[0] in (Kind.SPELL, Kind.ABILITY))

    def usual_seat(self, you: str) -> str:
        """Whose object a player would take."""
        side = self.wanted.side
        return other(you) if (side in fitting.OTHERS if side else self.is_harmful) else you

    @property
    def is_harmful(self) -> bool:
        """What is only chosen is harmed if anything that follows harms."""
        only_chooses = isinstance(self.instruction, on_units.Choose)
        return any(map(_harms, self.then if only_chooses else (self.instruction,)))


def _harms(instruction: Word) -> bool:
    if isinstance(instruction, on_units.Give):
        might = instruction.might
        return isinstance(might, s.Product) or (isinstance(might, int) and might < 0)
    return isinstance(instruction, HARMFUL)


def followed(
    words: Iterable[Word], mode: structure.Mode | None, *, later: bool = False
) -> Iterator[tuple[Word, bool]]:
    """The instructions that will be followed, each before those inside it."""
    for word in words:
        yield word, later
        inner: list[Word]
        match word:
            case structure.ChooseOne(choose_one=modes):
                chosen = [mode] if mode in modes and mode else [modes[0]]
                chosen += [one for one in modes if one not in chosen][: word.and_another]
                inner = [step for one in modes if one in chosen for step in one.do]
            case structure.Either(either=modes):
                inner = list(modes[0].do)
            case structure.If(then=then, else_=otherwise):
                inner = list(then or otherwise)
            case structure.Delay():
                inner = []
            case _:
                inner = [one for one in word.parts() if _is_instruction(one)]
        yield from followed(inner, mode, later=later or isinstance(word, structure.DoThis))


def _is_instruction(word: Word) -> bool:
    return ".instructions." in type(word).__module__


def slots_of(instruction: Word, then: tuple[Word, ...], *, later: bool) -> Iterator[Slot]:
    """Its descriptions in the order of the card's targets. An amount only counts its own."""

    def within(word: Word) -> Iterator[s.Filter]:
        for part in word.parts():
            if isinstance(part, s.LocationOf | s.MightOf | s.Target | s.Pick | s.All):
                yield from within(part)
                yield from [part] if isinstance(part, s.Filter) else []

    return (Slot(wanted, instruction, later, then) for wanted in within(instruction))


@lru_cache(maxsize=256)
def steps(words: tuple[Word, ...], mode: structure.Mode | None) -> list[tuple[Word, list[Slot]]]:
    """Each instruction that will be followed, with its slots."""
    found = list(followed(words, mode))
    return [
        (word, list(slots_of(word, tuple(one for one, _ in found[number:]), later=later)))
        for number, (word, later) in enumerate(found, 1)
    ]


def slots(words: tuple[Word, ...], mode: structure.Mode | None = None) -> list[Slot]:
    return [slot for _, own in steps(words, mode) for slot in own]


def slots_in(use: Use) -> list[Slot]:
    return slots(instructions(use.ability), use.mode)


def unit_slots_in(use: Use) -> list[Slot]:
    """Those for units on the board."""
    found = (one for one in slots_in(use) if Kind.UNIT in one.wanted.kinds)
    return [one for one in found if not (one.wanted.in_ or one.wanted.among)]


@dataclass
class Needs:
    """Supplies one text. `targets` are those for its line, and `misfits` those that do not fit."""

    reading: Reading
    words: tuple[Word, ...]
    mode: structure.Mode | None = None
    on_line: bool = False
    targets: list[str] = field(default_factory=list)
    misfits: list[tuple[Piece, Slot]] = field(default_factory=list)
    filled: dict[s.Filter, list[Piece]] = field(default_factory=dict)
    to: str | None = None
    is_idle: bool = False  # the text may not come into play, so nothing is set up just to show it

    def supply_chain(self) -> None:
        """What it answers must be played before it is."""
        for slot in slots(self.words, self.mode):
            if slot.is_on_chain and slot.is_target and slot.wanted not in self.filled:
                self.filled[slot.wanted] = [self._on_chain(slot)]

    def supply(self) -> None:
        self.supply_chain()
        self._assign_offered()
        for word, own in steps(self.words, self.mode):
            self._prepare(word)
            for slot in own:
                self._fill(slot)
            with self.reading.scene.trying():
                self._give_effect(word)

    def _on_chain(self, slot: Slot) -> Piece:
        reading, scene, wanted = self.reading, self.reading.scene, slot.wanted
        for piece in reading.offered:
            if (piece in scene.chain or reading.insists) and piece not in reading.used:
                reading.used.append(piece)
                card = piece.card or fitting.BLANK_UNIT
                is_ability = Kind.ABILITY in wanted.kinds and not piece.is_a(CardType.SPELL)
                is_ability = is_ability and piece in scene.chain
                if not (is_ability or fitting.is_such_a_card(reading, card, wanted)):
                    self.misfits.append((piece, slot))
                return piece
        seat = reading.seat(wanted.side, other(reading.you))
        aimed = [fitting.find(reading, wanted.targeting)] if wanted.targeting else []
        if wanted.targeting_only:
            aimed = [fitting.supply(reading, slots(self.words, self.mode)[0].wanted)]
            reading.offered += aimed
        if Kind.SPELL in wanted.kinds:
            card = helpers.plainest(
                scene,
                lambda card: (
                    fitting.is_such_a_card(reading, card, wanted)
                    and any(map(targets_in, card.abilities or ()))
                ),
            )
            piece = scene.add(card, seat)
        else:
            piece = helpers.helper(scene, Job.GEAR, seat)
        acts.stage(scene, piece, on=aimed)
        return piece

    def _assign_offered(self) -> None:
        """Each piece on offer takes the first slot that it fits, or else a target of its kind."""
        reading, every = self.reading, slots(self.words, self.mode)
        for piece in [one for one in reading.offered if one not in reading.used]:
            free = [one for one in every if self._has_room(one) and not one.is_on_chain]
            alike = [one for one in free if fitting.is_of_kind(piece.card, _kinds(one.wanted))]
            free = alike or free * reading.insists
            slot = next((one for one in free if self._would_fit(piece, one)), None)
            if slot := slot or next((one for one in free if one.is_target), None):
                self.filled.setdefault(slot.wanted, []).append(piece)
                reading.used.append(piece)

    def _has_room(self, slot: Slot) -> bool:
        wanted = slot.wanted
        most = wanted.limits(99)[1] if isinstance(wanted, s.Choice) else 99
        return len(self.filled.get(wanted, ())) < most

    def _would_fit(self, piece: Piece, slot: Slot) -> bool:
        reading, found = replace(self.reading, used=[]), None
        if slot.wanted.among is Reference.SEEN:
            is_hand = any(isinstance(word, on_cards.RevealHand) for word in self.words)
            reading.seen = (piece.seat, "hand" if is_hand else "deck")
        with reading.scene.trying(keep=False):
            found = fitting.first_that_fits(reading, slot.wanted, [piece])
        return found is not None

    def _prepare(self, word: Word) -> None:
        reading, scene = self.reading, self.reading.scene
        seat = reading.seat(getattr(word, "player", None))
        match word:
            case on_cards.Reveal(deck_of=owner) if owner:
                reading.seen = (reading.seat(owner), "deck")
            case on_cards.Look() | on_cards.Reveal(reveal=int()):
                reading.seen = (seat, "deck")
            case on_cards.RevealHand(reveal_hand=who):
                reading.seen = (reading.seat(who), "hand")
            case on_cards.RevealUntil(reveal_until=wanted):
                reading.it = fitting.find(reading, replace(wanted, in_=Zone.DECK))
            case on_cards.Discard(discard=int(number)):
                held = [one for one in reading.offered if one.at == "hand" and one.seat == seat]
                scene.side(seat).spare += number
                # Or else the first card that came to hand might be one that is to be played.
                if not held and number == 1:
                    scene.answer(f"{seat} chooses blank for {self._source}")
                self._prefer(held[:1] if number == 1 else [], seat)
                reading.used += held[:1] if number == 1 else []
            case on_the_chain.Play(to=Place.YOUR_BATTLEFIELD):
                scene.control(seat)
            case on_players.SpendXp(spend_xp=number):
                scene.side(seat).xp += number
            case on_players.PayAnyAmount():
                scene.answer(f"{seat} chooses {fitting.MIGHTY - 2} for {self._source}")
            case one_offs.RevealTopRune():
                # Two, since a response may channel one.
                scene.side(seat).rune_deck = (Domain.FURY.value,) * 2
            case one_offs.AddLegend():
                scene.side(seat).spare_legends = tuple(Job.LEGEND.cards)
            case on_units.Attach(attach=Reference.ME) | on_equipment.PayToEquip():
                pass
            case structure.If(if_=condition, then=then) if then and condition not in OPTIONS:
                with scene.trying():
                    conditions.meet(reading, condition)
            case structure.ChooseOne() if self.mode and not self.on_line:
                scene.answer(f"{seat} chooses {self.mode.name} for {self._source}")
            case structure.EachPlayer(each_player=inner):
                Needs(replace(reading, you=other(reading.you)), inner).supply()
        for part in word.parts():
            if isinstance(part, s.Amount) and not isinstance(part, s.MightOf):
                conditions.count_something(reading, part)

    def _fill(self, slot: Slot) -> None:
        reading, wanted = self.reading, slot.wanted
        if wanted.kinds == (Kind.BATTLEFIELD,):
            return self._battlefield(slot)
        if wanted.kinds == (Kind.RUNE,):
            seat = reading.seat(wanted.side)
            return reading.scene.count_runes(seat)
        pieces = self.filled.setdefault(wanted, [])
        for piece in pieces if not slot.is_on_chain else ():
            if not fitting.first_that_fits(reading, wanted, [piece]):
                fitting.fit(reading, piece, wanted, strictly=False)
                self.misfits.append((piece, slot))
        if wanted.among not in (None, Reference.SEEN, Reference.BANISHED_WITH_THIS):
            return None
        needed = max(wanted.limits(1)[0], 1) if isinstance(wanted, s.Choice) else 1
        with reading.scene.trying():
            while len(pieces) < needed:
                pieces.append(self._supplied(slot, pieces))
                reading.used.append(pieces[-1])
        pieces[:] = [one for one in pieces if one in reading.scene.pieces]
        for piece in pieces if reading.confined and slot.is_target else ():
            with reading.scene.trying():
                reading.scene.put(piece, reading.confined or "")
        reading.it = pieces[0] if pieces else reading.it
        if slot.is_target:
            reading.targets += pieces
            is_free = not wanted.side and not isinstance(slot.instruction, NEUTRAL)
            reading.is_odd |= is_free and any(
                one.seat != slot.usual_seat(reading.you) for one in pieces
            )
        if slot.is_target and self.on_line and not slot.later:
            self.targets += [one.label for one in pieces]
        elif isinstance(wanted, s.Choice):
            self._prefer(pieces, reading.seat(getattr(wanted, "chosen_by", None)))
        return None

    def _supplied(self, slot: Slot, others: list[Piece]) -> Piece:
        reading, wanted = self.reading, slot.wanted
        seat = other(reading.you) if slot.is_harmful else reading.you
        if not others and isinstance(slot.instruction, on_units.Deal) and reading.targets[1:]:
            with reading.scene.trying():
                fitting.fit(reading, reading.targets[-1], wanted)
                return reading.targets[-1]
        if others and isinstance(wanted, s.Target):
            seat = other(others[0].seat) if wanted.opposed else others[0].seat
        elif reading.confined and not reading.scene.fight:
            seat = reading.you
        if others and isinstance(wanted, s.Target) and wanted.together and others[0].now:
            piece = reading.scene.unit(seat, at=others[0].now)
            fitting.fit(reading, piece, wanted)
            return piece
        if reading.confined and slot.is_target and wanted.kinds[0] is Kind.UNIT and not wanted.in_:
            there = (one for one in reading.scene.pieces if one.now == reading.confined)
            free = (one for one in there if one.card is None and one not in reading.used)
            if present := fitting.first_that_fits(reading, wanted, free):
                return present
        return self._at_hand(slot, reading.seat(wanted.side, seat)) or fitting.supply(
            reading, wanted, seat
        )

    def _at_hand(self, slot: Slot, seat: str) -> Piece | None:
        reading, wanted = self.reading, slot.wanted
        if wanted.in_ or wanted.among:
            return None
        taken = (*reading.used, reading.piece)
        free = (one for one in reading.spare if one.seat == seat and one not in taken)
        found = fitting.first_that_fits(reading, wanted, free)
        if not found and reading.near and wanted.kinds[0] is Kind.UNIT:
            with reading.scene.trying():
                piece = reading.scene.unit(seat, at=reading.near)
                fitting.fit(reading, piece, wanted)
                return piece
        return found

    def _battlefield(self, slot: Slot) -> None:
        reading, scene = self.reading, self.reading.scene
        aimed = next((one for one in reading.offered if one.holds_ground), None)
        place = slot.wanted.at and reading.place(slot.wanted.at, reading.you)
        if place not in BATTLEFIELDS:
            seat = aimed.seat if aimed and not slot.wanted.side else other(reading.you)
            place = scene.control(reading.seat(slot.wanted.side, seat))
        reading.there = place
        if slot.is_target and self.on_line and self.targets and not slot.later:
            self.targets.append(place)
        elif slot.is_target:
            scene.answer(f"{reading.you} chooses {place} for {self._source}")

    def _give_effect(self, word: Word) -> None:
        """Make what it acts on such that it shows."""
        reading, scene = self.reading, self.reading.scene
        if self.is_idle and getattr(word, word.key, None) is Reference.ME:
            return
        aimed = getattr(word, "to" if isinstance(word, on_units.Deal) else word.key, None)
        pieces = self.filled.get(aimed, []) if isinstance(aimed, s.Filter) else []
        if isinstance(aimed, Reference) and (meant := reading.meant(aimed)):
            pieces = [meant]
        for piece in pieces:
            is_entering = piece.at == "hand" or piece.statuses.get("facedown")
            if type(word) in UNDOES and not (is_entering or piece.marches):
                piece.set(*UNDOES[type(word)])
            elif isinstance(word, on_units.Deal):
                piece.likely = piece.likely or reading.estimate(word.deal)
            elif isinstance(word, on_equipment.Detach) and piece.is_equipment and not piece.wearer:
                scene.attach(piece, scene.unit(piece.seat))
            elif isinstance(word, on_units.Move):
                self._destination(word, piece)
            elif isinstance(word, on_the_chain.Play) and piece is not reading.piece:
                self._supply_spell(piece)
        if isinstance(word, on_units.SwapMight) and pieces:
            pieces[-1].likely = pieces[0].might + 2
        if isinstance(word, on_units.Give) and word.might_up_to and pieces:
            pieces[0].likely = 1
        if isinstance(word, on_units.SwapLocations) and reading.it and not reading.it.now:
            scene.put(reading.it, "base" if reading.me.now in BATTLEFIELDS else "battlefield")

    def _supply_spell(self, piece: Piece) -> None:
        """A spell that an effect plays needs targets of its own."""
        if piece.card and piece.is_a(CardType.SPELL) and not self.is_idle:
            for use in uses(piece.card)[:1]:
                reading = Reading(self.reading.scene, self.reading.you, piece)
                Needs(reading, instructions(use.ability), use.mode, is_idle=True).supply()

    def _destination(self, move: on_units.Move, piece: Piece) -> None:
        reading, scene = self.reading, self.reading.scene
        if move.to is Place.BASE or self.to == "base":
            reading.destinations.append((piece, "base"))
            return scene.put(piece, "battlefield")
        to = self.to or (
            None if move.to is Place.BATTLEFIELD else reading.place(move.to, piece.seat)
        )
        if to is None:
            is_out = piece.now in BATTLEFIELDS and move.to is not Place.BATTLEFIELD
            to = "base" if is_out else scene.battlefield_of(other(piece.seat))
        reading.destinations.append((piece, to))
        return scene.answer(f"{reading.you} chooses {to} for {self._source}")

    def _prefer(self, pieces: list[Piece], seat: str) -> None:
        if pieces:
            names = " and ".join(one.label for one in pieces)
            self.reading.scene.answer(f"{seat} chooses {names} for {self._source}")

    @property
    def _source(self) -> str:
        assert self.reading.piece
        return self.reading.piece.label


def _kinds(wanted: s.Filter) -> tuple[Kind, ...]:
    return wanted.kinds + (wanted.or_.kinds if wanted.or_ else ())
