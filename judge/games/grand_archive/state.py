"""Everything that is true of a game at one moment."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from judge.games.decisions import CannotTell, Option
from judge.games.events import Log
from judge.games.grand_archive import statics
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.cards import BLANK, Card, CardType
from judge.games.grand_archive.conditions import Direction, If
from judge.games.grand_archive.instructions import Do, On
from judge.games.grand_archive.keywords import Keyword, Word
from judge.games.grand_archive.statics import Modifier, View


class Zone(StrEnum):
    FIELD = auto()
    HAND = auto()
    MEMORY = auto()
    MATERIAL_DECK = auto()
    GRAVEYARD = auto()
    BANISHMENT = auto()
    STACK = auto()
    INTENT = auto()
    LINEAGE = auto()
    LOADED = auto()
    DECK = auto()
    GONE = auto()


class Phase(StrEnum):
    WAKE_UP = auto()
    MATERIALIZE = auto()
    RECOLLECTION = auto()
    DRAW = auto()
    MAIN = auto()
    COMBAT = auto()
    END = auto()


class Step(StrEnum):
    RETALIATION = auto()
    DAMAGE = auto()
    END_OF_COMBAT = auto()


class GameOver(Exception):
    """Stops every procedure that is under way."""


@dataclass(eq=False)
class Player:
    """Costs are taken as paid unless the board `tracks_costs` for this player."""

    name: str
    deck: int
    tracks_costs: bool
    champion: Piece = field(init=False)
    game: Game = field(init=False, repr=False)
    drew_from_nothing: bool = False
    lost: bool = False
    # The levels that their next Spell card this turn is empowered by.
    empower: int = 0
    # Their Shifting Currents, if they have that mastery.
    facing: Direction | None = None
    turned_from: Direction | None = None

    def __str__(self) -> str:
        return self.name


@dataclass
class ThisTurn:
    """What is true of an object only until the turn ends."""

    attacks: int = 0
    dealt: int = 0
    taken: int = 0
    activated: frozenset[int] = frozenset()
    # Each of its abilities that counts its occasions, once for each.
    occasions: tuple[object, ...] = ()
    # The abilities that trigger if the combat damage just dealt to it kills it.
    on_kill: tuple[Item, ...] = ()
    damaged_by: tuple[Piece, ...] = ()
    hit_by: tuple[Ref, ...] = ()


@dataclass(eq=False)
class Piece:
    """A physical card. `stay` counts its changes of zone, each of which makes a new object."""

    handle: str
    card: Card
    owner: Player
    zone: Zone
    is_anonymous: bool = False
    stay: int = 0
    # Its timestamp, and the stats with which it last left the field.
    since: int = 0
    last_known: Mapping[str, int | None] = field(default_factory=dict)
    taken_by: tuple[Player, ...] = ()
    rested: bool = False
    damage: int = 0
    durability: int | None = None
    preparation: int = 0
    # Debuff counters count below 0.
    buffs: int = 0
    bulwark: int = 0
    enlighten: int = 0
    # Of any kind that does nothing by itself.
    counters: int = 0
    empower: int = 0
    # Which time it will be when its cascade ability is next activated or triggered.
    cascade: int = 1
    distant: bool = False
    stays_rested: bool = False
    # Whether it has been dealt damage since its controller's last turn ended.
    was_hurt: bool = False
    # Of prepared, imbued, fostered and ephemeral, those that it is.
    marks: frozenset[If] = frozenset()
    # What it is linked to, loaded into or banished by, or the champion whose lineage it is in.
    host: Ref | None = None
    modifiers: tuple[Modifier, ...] = ()
    # Its card, while it is transformed or an effect has changed its type.
    printed: Card | None = None
    is_token: bool = False
    # The numbers of the abilities that it has activated.
    activated: frozenset[int] = frozenset()
    this_turn: ThisTurn = field(default_factory=ThisTurn)

    def __str__(self) -> str:
        return self.handle

    @property
    def controller(self) -> Player:
        return self.taken_by[-1] if self.taken_by else self.owner

    @property
    def on_field(self) -> bool:
        return self.zone is Zone.FIELD

    @property
    def view(self) -> View:
        return View(self, self.controller)

    @property
    def has_abilities(self) -> bool:
        return not any(statics.on(self, Do.LOSE_ABILITIES))

    @property
    def loaded(self) -> list[Piece]:
        cards = self.owner.game.cards(Zone.LOADED)
        return [card for card in cards if card.host == self.ref]

    @property
    def keywords(self) -> list[Keyword]:
        return self.keywords_for(is_declaring=False)

    def keywords_for(self, *, is_declaring: bool) -> list[Keyword]:
        found = list(self.card.keywords)
        changes = statics.on(self, Do.GRANT, Do.LOSE, Do.LOSE_ABILITIES, is_declaring=is_declaring)
        for one in changes:
            if one.effect.do is Do.GRANT:
                found += filter(None, [one.effect.keyword])
                continue
            lost = [one.effect.keyword.word] if one.effect.keyword else list(Word)
            rivals = (o.effect for o in changes if o.since == one.since and o.source != one.source)
            if any(o.do is Do.GRANT and o.keyword and o.keyword.word in lost for o in rivals):
                raise CannotTell(f"{self} gains and loses a keyword, and neither came first.")
            found = [keyword for keyword in found if keyword.word not in lost]
        return found

    def is_a(self, card_type: CardType) -> bool:
        return self.card.type is card_type

    def has(self, word: Word) -> bool:
        return any(keyword.word is word for keyword in self.keywords)

    def amounts(self, word: Word) -> list[int]:
        """The number on each instance of a keyword."""
        return [keyword.amount or 0 for keyword in self.keywords if keyword.word is word]

    @property
    def names(self) -> frozenset[str]:
        """Its handle, and what else a scenario may call it now."""
        names = {self.handle}
        if self is self.owner.champion:
            names.add(champion_of(self.owner.name))
        if self.card is BLANK:
            names.add(BLANK.name)
        return frozenset(names)

    @property
    def option(self) -> Option[Piece]:
        is_alike = self.is_anonymous and not self.on_field and self.zone is not Zone.STACK
        return Option(self, self.handle, self.names, self.card if is_alike else self)

    @property
    def ref(self) -> Ref:
        return Ref(self, self.stay)


def champion_of(seat: str) -> str:
    """The name of whichever card is a player's champion."""
    return f"{seat}'s champion"


class Ref(NamedTuple):
    """One object, which its card stops being when it changes zones."""

    piece: Piece
    stay: int

    @property
    def current(self) -> Piece | None:
        return self.piece if self.piece.stay == self.stay else None

    @property
    def has_left(self) -> bool:
        """Whether it was on the field, and its card has changed zones only once since."""
        return self.piece.stay == self.stay + 1 and bool(self.piece.last_known)


@dataclass(frozen=True)
class Plan:
    """What a line says of an attack's declaration. None leaves that part to a decision."""

    aim: tuple[Piece | Player, ...] | None = None
    weapons: tuple[Piece, ...] | None = None


OPEN = Plan()


@dataclass(eq=False)
class Item:
    """A layer of the effects stack: a card, or the `ability` of that name."""

    source: Ref
    controller: Player
    effects: tuple[Effect, ...] = ()
    ability: str | None = None
    # Under the number of each of its targets, from 0.
    targets: Mapping[int, tuple[Ref, ...]] = field(default_factory=dict)
    has_lost_a_target: bool = False
    attacker: Ref | None = None
    it: Ref | None = None
    hit: Ref | None = None
    damage: int = 0
    done: int = 0
    # The damage that its instructions have dealt so far.
    dealt: int = 0
    chosen: tuple[Piece, ...] = ()
    acted_on: tuple[Ref, ...] = ()
    plan: Plan = OPEN

    def __str__(self) -> str:
        source = self.source.piece
        return f"{self.ability} of {source}" if self.ability else str(source)

    @property
    def view(self) -> View:
        """What it knew on the field, and has left since, is still known as it last was."""
        aimed = self.targets[min(self.targets)] if self.targets else ()
        refs = filter(None, (self.source, self.it, self.hit, *aimed, *self.acted_on))
        left = {ref.piece for ref in refs if ref.has_left}
        it, hit = (
            ref and (ref.current or ref.has_left) and ref.piece for ref in (self.it, self.hit)
        )
        targets = tuple(ref.piece for ref in aimed if ref.current or ref.has_left)
        numbers = (self.damage, self.done, self.dealt)
        source, you = self.source.piece, self.controller
        return View(source, you, it or None, hit or None, targets, *numbers, self.chosen, (*left,))


@dataclass(eq=False)
class Combat:
    """One attack. `attacked` is what it was declared against, and never changes.

    `announced_interceptors` and `announced_retaliators` hold what lines have said ahead of time.
    """

    attacker: Piece | None
    weapon: Piece | None
    intent: Piece | None
    attacked: tuple[Piece, ...] = ()
    loaded: tuple[Piece, ...] = ()
    defenders: list[Piece] = field(default_factory=list)
    is_cleave: bool = False
    cleaved_unseen: list[Piece] = field(default_factory=list)
    step: Step = Step.RETALIATION
    could_intercept: list[Piece] = field(default_factory=list)
    was_redirected: bool = False
    retaliators: list[Piece] = field(default_factory=list)
    retaliation_target: Ref | None = None
    was_cut_short: bool = False
    worn: Piece | None = None
    # The attacker as it dealt its damage, for the abilities that resolve after that.
    struck: Ref | None = None
    announced_interceptors: dict[Player, tuple[Piece, ...]] = field(default_factory=dict)
    announced_retaliators: dict[Player, tuple[Piece, ...]] = field(default_factory=dict)

    @property
    def parts(self) -> list[Piece]:
        """The attacker, with the cards that it is using."""
        return [part for part in (self.attacker, self.weapon, self.intent, *self.loaded) if part]

    def has(self, word: Word) -> bool:
        return bool(self.amounts(word))

    def amounts(self, word: Word) -> list[int]:
        """Before it is declared, an attack has what it will have then."""
        is_declaring = bool(self.attacker and self is not self.attacker.owner.game.combat)
        parts = self.parts + (self.weapon.loaded if self.weapon else [])
        every = (one for part in parts for one in part.keywords_for(is_declaring=is_declaring))
        return [keyword.amount or 0 for keyword in every if keyword.word is word]

    def remove(self, piece: Piece) -> None:
        self.attacker, self.weapon, self.intent = (
            None if part is piece else part for part in (self.attacker, self.weapon, self.intent)
        )
        self.loaded = tuple(one for one in self.loaded if one is not piece)
        self.defenders = [one for one in self.defenders if one is not piece]
        self.retaliators = [one for one in self.retaliators if one is not piece]


@dataclass(eq=False)
class Game(Log):
    players: list[Player]
    pieces: list[Piece]
    turn_player: Player
    phase: Phase
    is_first_cycle: bool
    stack: list[Item] = field(default_factory=list)
    triggered: list[Item] = field(default_factory=list)
    combat: Combat | None = None
    # The effects that also apply to what comes to fit their words later.
    rules: list[Modifier] = field(default_factory=list)
    # What triggers as the next end phase begins.
    delayed: list[Item] = field(default_factory=list)
    this_turn: set[tuple[On, Piece]] = field(default_factory=set)
    # The source of the instruction that is being carried out "as a Spell".
    as_a_spell: Piece | None = None
    # The instances of damage so far, and the one to which each "once a turn" effect has applied.
    instances: int = 0
    spent: dict[Hashable, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.bearers = [piece for piece in self.pieces if piece.card.statics or piece.card.back]
        for player in self.players:
            player.game = self

    def cards(self, zone: Zone, player: Player | None = None) -> list[Piece]:
        found = (piece for piece in self.pieces if piece.zone is zone)
        return [piece for piece in found if player in (None, piece.controller)]

    @property
    def remaining(self) -> list[Player]:
        return [player for player in self.players if not player.lost]

    def in_turn_order(self) -> list[Player]:
        """Those still playing, from the turn player on."""
        return self._from_seat(self.players.index(self.turn_player))

    def after(self, player: Player) -> Player:
        return self._from_seat(self.players.index(player) + 1)[0]

    def _from_seat(self, seat: int) -> list[Player]:
        return [one for one in self.players[seat:] + self.players[:seat] if not one.lost]
