"""A card in English, rendered from its definition."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.monster_duel.cards import Attack, Card, Hits, Keyword
from judge.games.protocol import Wording
from judge.names import counted, series

CAVEAT = "No card is known in full, so most names and numbers are ours."
KEYWORDS = {
    Keyword.WALL: "It never attacks. Its allies cannot be targeted.",
    Keyword.SHIELD: "Its allies cannot be targeted.",
    Keyword.UNDROWNABLE: "It cannot be drowned.",
    Keyword.FREEZES: "When it is summoned, every enemy monster is frozen for a round.",
    Keyword.FIRE_BEARER: "No fire-shy monster stays on either side while it stands.",
    Keyword.FIRE_SHY: "It is fire-shy.",
}
VICTIMS = {
    Hits.ONE: "an enemy",
    Hits.ALL_OPPONENTS: "all opponents",
    Hits.ALL_MONSTERS: "every monster on both sides",
}


def wording(card: Card) -> Wording:
    facts = {"Cost": f"{card.cost} XP", "HP": str(card.hp), "Tags": ", ".join(card.tags)}
    attacks = (
        f"{name[0].upper()}{name[1:]} ({counted(attack.bolts, 'bolt')}): {' '.join(_does(attack))}"
        for name, attack in card.named_attacks()
    )
    return Wording(
        type="monster",
        facts=(*((fact, value) for fact, value in facts.items() if value), ("Assumed", CAVEAT)),
        abilities=(*attacks, *_italic_line(card)),
    )


def _does(attack: Attack) -> Iterator[str]:
    if attack.harms:
        yield from _harm(attack)
    if attack.heal:
        allies = "each other" if attack.hits is Hits.ALL_ALLIES else "one other"
        yield f"Heal {allies} {f'{attack.only} ' if attack.only else ''}ally by {attack.heal}."
    if attack.or_kills:
        yield f"If there is none, kill {counted(attack.or_kills, 'enemy monster')} instead."
    if attack.seduces:
        yield "Move an enemy monster to your side, with its damage."
    if attack.revives:
        yield "Return a destroyed monster of your own to the battlefield at full HP."
    if attack.then_falls:
        yield "Then this monster dies."
    if attack.once_a_round:
        yield "Use this only once a round."


def _harm(attack: Attack) -> Iterator[str]:
    victims = VICTIMS[attack.hits]
    yield f"Deal {attack.damage} to {victims}." if attack.damage else f"Hit {victims}."
    if attack.kills:
        yield "A monster that it hits dies, whatever its HP."
    if attack.drowns:
        yield "A monster that it hits drowns, unless it cannot be drowned."
    for amount, status in ((attack.poison, "is poisoned"), (attack.burn, "burns")):
        if amount:
            yield f"A monster that it hits {status}, and loses {amount} HP every round."
    if attack.stops:
        yield "A monster that it hits cannot attack next round."
    if attack.over_the_top:
        yield "It can hit a player who has monsters."
    if attack.grows:
        yield f"It deals {attack.grows} more after each use."
    if attack.doubled_with:
        yield f"It deals double to monsters while you have {series(attack.doubled_with, 'or')}."


def _italic_line(card: Card) -> Iterator[str]:
    yield from (KEYWORDS[keyword] for keyword in card.keywords)
    if card.income:
        yield f"It pays you {card.income} every round."
    if card.routs is not None:
        yield (
            f"When it is summoned, each enemy monster that costs {card.routs} or less "
            "returns to its owner's hand."
        )
    if card.lifespan:
        yield f"It dies after {counted(card.lifespan, 'turn')}, with any monster that it seduced."
    if card.untouchable_by:
        yield f"It cannot be touched by {series(card.untouchable_by, 'or')}."
