"""The keywords that are short for a triggered ability, spelt out in the card language."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from functools import cache

from judge.games.riftbound.language.abilities.kinds import Dependent, Triggered
from judge.games.riftbound.language.abilities.one_offs import SuspendTemporary
from judge.games.riftbound.language.abilities.passives import Grant
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions.on_cards import Predict
from judge.games.riftbound.language.instructions.on_equipment import PayToEquip
from judge.games.riftbound.language.instructions.on_players import GainXp
from judge.games.riftbound.language.instructions.on_units import Attach, Give, Kill
from judge.games.riftbound.language.selectors import Price, Target
from judge.games.riftbound.language.terms import (
    KeywordName,
    Kind,
    Occasion,
    Person,
    Place,
    Reference,
    Side,
)
from judge.games.riftbound.model.items import Ability
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, layers

TEMPORARY = Triggered(
    when=(Occasion.BEGINNING_PHASE,), by=Person.YOU, do=(Kill(kill=Reference.ME),)
)


VISION = Triggered(when=(Occasion.PLAY,), of=Reference.ME, do=(Predict(predict=Person.YOU),))


QUICK_DRAW = Triggered(
    when=(Occasion.PLAY,),
    of=Reference.ME,
    do=(Attach(attach=Reference.ME, to=Target(target=(Kind.UNIT,), side=Side.YOURS)),),
)


YOUR_EQUIPMENT = Target(target=(Kind.GEAR,), side=Side.YOURS, tag=("Equipment",))


WEAPONMASTER = Triggered(
    when=(Occasion.PLAY,),
    of=Reference.ME,
    may=True,
    do=(PayToEquip(pay_to_equip=YOUR_EQUIPMENT, discount=Price(any_power=1)),),
)


MANDATORY_WEAPONMASTER = replace(WEAPONMASTER, may=False)


DEPLOY = Triggered(
    when=(Occasion.HOLD,), by=Person.AN_OPPONENT, at=Place.HERE, do=(Kill(kill=Reference.ME),)
)


ENEMY_HERE = Target(target=(Kind.UNIT,), side=Side.ENEMY, at=Place.HERE)


RULES = {
    TEMPORARY: "keyword.temporary",
    VISION: "keyword.vision",
    QUICK_DRAW: "keyword.quick-draw",
    WEAPONMASTER: "keyword.weaponmaster",
    MANDATORY_WEAPONMASTER: "keyword.weaponmaster",
    DEPLOY: "keyword.deploy",
}
SCORING = (Occasion.CONQUER, Occasion.HOLD)
KEYWORDS = {
    Occasion.ATTACK: (KeywordName.DISARM,),
    Occasion.BEGINNING_PHASE: (KeywordName.TEMPORARY,),
    Occasion.CONQUER: (KeywordName.HUNT,),
    Occasion.HOLD: (KeywordName.HUNT, KeywordName.DEPLOY),
    Occasion.PLAY: (KeywordName.VISION, KeywordName.QUICK_DRAW, KeywordName.WEAPONMASTER),
}


@cache
def _hunt(value: int) -> Triggered:
    return Triggered(when=SCORING, of=Reference.ME, do=(GainXp(gain_xp=value),))


def _is_hunt(text: Triggered) -> bool:
    effect = text.do[0] if text.do else None
    return isinstance(effect, GainXp) and text is _hunt(effect.gain_xp)


@cache
def _disarm(value: int) -> Triggered:
    weaken = Give(give=ENEMY_HERE, might=-value)
    return Triggered(when=(Occasion.ATTACK,), of=Reference.ME, do=(weaken,))


def wait_for(game: Game, occasions: Iterable[Occasion]) -> bool:
    """Whether any keyword in the game triggers on one of some occasions."""
    return any(not game.vocabulary.isdisjoint(KEYWORDS.get(one, ())) for one in occasions)


def triggered(game: Game, occasions: Container[Occasion]) -> Iterator[Ability[Triggered]]:
    """Each instance of Vision triggers, while Temporary triggers once however many there are."""
    for unit in game.units() if any(one in occasions for one in SCORING) else ():
        if value := layers.keyword(game, unit, KeywordName.HUNT):
            yield Ability(_hunt(value), game.context(unit))
    for unit in game.units() if Occasion.ATTACK in occasions else ():
        if value := layers.keyword(game, unit, KeywordName.DISARM):
            yield Ability(_disarm(value), game.context(unit))
    for gear in game.permanents(CardType.GEAR) if Occasion.HOLD in occasions else ():
        if layers.keyword(game, gear, KeywordName.DEPLOY):
            yield Ability(DEPLOY, game.context(gear))
    if Occasion.BEGINNING_PHASE not in occasions and Occasion.PLAY not in occasions:
        return
    grants = list(abilities.in_play(game, Grant))
    for obj in dict.fromkeys(game.permanents(CardType.UNIT) + game.permanents(CardType.GEAR)):
        keywords = layers.traits(game, obj, grants).keywords
        is_temporary = KeywordName.TEMPORARY in keywords
        if is_temporary and not abilities.covering(game, SuspendTemporary, obj):
            yield Ability(TEMPORARY, game.context(obj))
        for _ in range(keywords.get(KeywordName.VISION, 0)):
            yield Ability(VISION, game.context(obj))
        if KeywordName.QUICK_DRAW in keywords:
            yield Ability(QUICK_DRAW, game.context(obj))
        for _ in range(keywords.get(KeywordName.WEAPONMASTER, 0)):
            is_optional = game.follows(Switch.WEAPONMASTER_IS_OPTIONAL)
            yield Ability(
                WEAPONMASTER if is_optional else MANDATORY_WEAPONMASTER, game.context(obj)
            )


def rule_of(text: Dependent | None) -> str | None:
    """The rule of the keyword that a triggered ability is written as, if it is one."""
    if not isinstance(text, Triggered):
        return None
    if Occasion.DEATHKNELL in text.when:
        return "keyword.deathknell"
    if ENEMY_HERE in text.walk():
        return "keyword.disarm"
    return "keyword.hunt" if _is_hunt(text) else RULES.get(text)
