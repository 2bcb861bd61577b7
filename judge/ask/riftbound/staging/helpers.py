"""Real cards that stand in where a unit with no text will not do."""

from __future__ import annotations

import tomllib
from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import TypeGuard

from judge.ask.riftbound.staging.pieces import CannotStage, Piece
from judge.ask.riftbound.staging.scene import Scene
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.instructions.on_the_chain import Counter
from judge.games.riftbound.language.selectors import Target
from judge.games.riftbound.language.terms import Kind
from judge.library.timeline import InForce


class Job(StrEnum):
    """Something that a scene needs done. helpers.toml has the card for each."""

    DAMAGE = auto()
    KILL = auto()
    KILL_IN_SHOWDOWN = auto()
    KILL_FROM_HIDDEN = auto()
    KILL_GEAR = auto()
    COUNTER = auto()
    COUNTERSPELL = auto()
    BOUNCE = auto()
    BOUNCE_IN_RESPONSE = auto()
    RETREAT = auto()
    FLEE = auto()
    PUMP = auto()
    PUMP_HARD = auto()
    SHRINK = auto()
    STUN = auto()
    READY = auto()
    BUFF = auto()
    SPEND_BUFF = auto()
    MOVE_FRIEND = auto()
    MOVE_ENEMY = auto()
    BANISH = auto()
    DRAW = auto()
    DISCARD = auto()
    RECYCLE = auto()
    LOOK = auto()
    REVEAL = auto()
    CHANNEL = auto()
    GAIN_XP = auto()
    EMPOWER = auto()
    PLAY_TOKEN = auto()
    PLAY_FROM_TRASH = auto()
    PLAY_SPELL_FROM_TRASH = auto()
    RECRUIT = auto()
    EQUIPMENT_FOR_ENERGY = auto()
    GEAR_DAMAGE = auto()
    GEAR = auto()
    EQUIPMENT = auto()
    DEFLECT = auto()
    TANK = auto()
    HIDDEN = auto()
    TEMPORARY = auto()
    DEATHKNELL = auto()
    MIGHTY_DEATHKNELL = auto()
    CONQUER = auto()
    HOLD = auto()
    UNIT = auto()
    TOKEN = auto()
    LEGEND = auto()
    SAVE = auto()
    REPEAT = auto()
    RECRUIT_BY_ABILITY = auto()
    HOLD_BY_EQUIPMENT = auto()
    SWAP_FROM_HIDDEN = auto()
    CHAMPION = auto()
    LEGION = auto()
    QUICK_DRAW = auto()

    @property
    def cards(self) -> list[str]:
        return _cards()[self]


@cache
def _cards() -> dict[str, list[str]]:
    return tomllib.loads(files(__package__).joinpath("helpers.toml").read_text("utf-8"))


def helper(scene: Scene, job: Job, seat: str, at: str | None = None) -> Piece:
    present = {one.label for one in scene.pieces}
    return scene.add(min(job.cards, key=lambda name: name in present), seat, at)


def plainest(scene: Scene, fits: Callable[[Card], bool]) -> Card:
    """The card with the least text among those that fit: a helper if possible, and a new one."""
    setting, present = scene.setting, {one.label for one in scene.pieces}

    def usable(card: object) -> bool:
        assert isinstance(card, Card)
        is_card = card.type is not CardType.OTHER and card.set not in setting.unreleased
        return is_card and card.name not in present and fits(card) and card.supported

    for job in PLAIN:
        if usable(card := setting.cards[job.cards[0]]):
            assert isinstance(card, Card)
            return card
    found = [card for card in setting.cards.values() if isinstance(card, Card) and usable(card)]
    if not found:
        raise CannotStage("No card fits.")
    return min(found, key=lambda card: (sum(1 for _ in card.words()), card.name))


def counterspells(setting: InForce) -> list[Card]:
    """The shipped ones are listed, since to look at every card is slow."""
    cards = (setting.cards[name] for name in (*Job.COUNTERSPELL.cards, *sorted(setting.compiled)))
    return [card for card in cards if is_counterspell(card) and card.set not in setting.unreleased]


def is_counterspell(card: object) -> TypeGuard[Card]:
    """Whether its first instruction counters a spell, asking nothing of the board."""
    assert isinstance(card, Card)
    first = [step for text in card.abilities or () for step in getattr(text, "spell", ())[:1]]
    aims = [word for word in card.words() if isinstance(word, Target)]
    is_plain = card.supported and len(aims) == 1 and _asks_only_about_cost(aims[0])
    return is_plain and any(isinstance(step, Counter) for step in first[:1])


def _asks_only_about_cost(aim: Target) -> bool:
    plain = vars(Target(target=(Kind.SPELL,), in_=aim.in_))
    asked = {key for key, value in vars(aim).items() if plain.get(key, value) != value}
    return asked <= {"max_energy", "max_power", "min_energy", "min_power"}


# These are tried before the whole pool is searched.
PLAIN = (
    *(Job.DAMAGE, Job.PUMP, Job.KILL, Job.DRAW, Job.GEAR, Job.EQUIPMENT, Job.UNIT, Job.TOKEN),
    *(Job.DEFLECT, Job.HIDDEN, Job.TEMPORARY, Job.LEGEND),
)
