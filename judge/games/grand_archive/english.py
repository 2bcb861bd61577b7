"""A card's definition in English."""

from __future__ import annotations

from collections.abc import Iterable

from judge.games.grand_archive.cards import Card, CardType
from judge.games.grand_archive.instructions import Do, Effect, To
from judge.games.protocol import Wording

SENTENCES = {
    Do.WAKE: "wake {to}",
    Do.REST: "rest {to}",
    Do.DESTROY: "destroy {to}",
    Do.BANISH: "banish {to}",
    Do.RETURN: "return {to} to its owner's hand",
    Do.TAKE_CONTROL: "take control of {to}",
    Do.DEAL: "deal {n} damage to {to}",
    Do.PREVENT_ALL: "prevent all damage to {to} this turn",
    Do.PREVENT: "prevent the next {n} damage to {to} this turn",
    Do.POWER: "{to} gets {n:+} power this turn",
    Do.LIFE: "{to} gets {n:+} life this turn",
    Do.GRANT: "{to} has {keyword} this turn",
    Do.NEGATE: "negate {to} on the effects stack",
    Do.LEVEL: "{to} gets {n:+} level this turn",
    Do.RECOVER: "recover {n}",
    Do.PREPARE: "{to} gains {n} preparation counter{s}",
    Do.DRAW: "draw {n} card{s}",
    Do.END_COMBAT: "end the combat phase",
    Do.MATERIALIZE_WEAPON: "pick a weapon that costs {n} in your material deck, and materialize it",
    Do.GATHER: "gather {n} time{s}",
}


def wording(card: Card) -> Wording:
    facts = {
        "Class": ", ".join(card.classes) or None,
        "Memory cost" if card.is_material else "Reserve cost": card.cost,
        "Speed": ("fast" if card.is_fast else "slow") if card.speed or card.effects else None,
        "Level": card.level,
        "Power": card.power,
        "Life": card.life,
        "Durability": card.durability,
    }
    abilities = [keyword.to_text().capitalize() for keyword in card.keywords]
    abilities += [f"While {one.while_}, this has {one.power:+} power." for one in card.bonuses]
    if card.ally_may_wield:
        is_weapon = card.type is CardType.WEAPON
        abilities.append("Allies may wield this." if is_weapon else "This may wield weapons.")
    abilities += [f"{name}: {_text(does)}" for name, does in card.triggered.items() if does]
    abilities += [_text(card.effects)] if card.effects else []
    return Wording(
        f"{'regalia ' * card.regalia}{card.type}",
        tuple((name, str(value)) for name, value in facts.items() if value is not None),
        tuple(abilities),
    )


def _text(effects: Iterable[Effect]) -> str:
    sentences, has_target = [], False
    for effect in effects:
        to: To | str | None = effect.recipient
        if effect.is_targeted:
            to, has_target = "that target" if has_target else to, True
        keyword = effect.keyword and effect.keyword.to_text()
        plural = "s" * (effect.amount != 1)
        text = SENTENCES[effect.do].format(to=to, n=effect.amount, s=plural, keyword=keyword)
        sentences.append(f"{text[0].upper()}{text[1:]}.")
    return " ".join(sentences)
