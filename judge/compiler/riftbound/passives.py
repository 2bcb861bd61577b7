"""Passive abilities, whether a card has them or an instruction sets them up for the turn."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from judge.compiler.reading import NotUnderstood, Senseless
from judge.compiler.riftbound import abilities
from judge.compiler.riftbound.amounts import with_for_each
from judge.compiler.riftbound.descriptions import bound
from judge.compiler.riftbound.mentions import Mentions
from judge.compiler.riftbound.things import CARDS, ON_THE_BOARD, Data, Thing, holds, without

HOLE = "_"
# These matter while a card is being played, when no grant reaches it.
AS_PLAYED = ("accelerate", "action", "ambush", "hidden", "reaction")
ABOUT_PLAYING = (
    *("discount", "cost_increase", "repeat", "enter_ready", "enter_exhausted", "play_to"),
    *("play_only_to", "cannot_play_to", "alternative_cost", "play_with"),
)
OF_UNITS = ("cannot_take_damage", "no_combat_damage", "any_number_of_buffs", "play_to")
ON_A_SPELL = (
    "discount",
    "cost_increase",
    "alternative_cost",
    "cannot_be_countered",
    "ignore_deflect",
)
NEVER_LASTING = ("alternative_cost", "activate_only_while", "victory_score", "extra_facedown")


def passives(rule: Any, mentions: Mentions) -> list[Any]:
    """The abilities that one rule stands for."""
    if isinstance(rule, str):
        return [rule]
    if isinstance(rule, list):
        return [ability for one in rule for ability in passives(one, mentions)]
    said = [_about(rule["about"], one) for one in rule["says"]] if "about" in rule else [rule]
    return [ability for one in said for ability in _passive(one, mentions)]


def lasting(rule: Any, mentions: Mentions, *, is_given: bool) -> list[Data]:
    """`is_given` marks one that goes to the next card played, which it calls `me`."""
    with mentions.setting(
        facts=replace(mentions.facts, type="unit") if is_given else mentions.facts
    ):
        found = passives(rule, mentions)
    for ability in found:
        is_gift = "grant" in ability and "might_per_buff" not in ability
        is_own = holds(ability, "me") and not is_given and mentions.facts.speaker == "spell"
        if isinstance(ability, str) or is_gift or is_own or next(iter(ability)) in NEVER_LASTING:
            raise Senseless("The card language cannot make that last for a turn.")
    return found


def check_on_a_spell(ability: Any) -> None:
    if isinstance(ability, dict):
        head = next(iter(ability))
        if head not in (*ON_A_SPELL, "repeat") or ability.get("of", "me") != "me":
            raise Senseless("A spell is never on the board for this to apply.")


def _about(subject: Any, predicate: Data) -> Data:
    return {key: subject if value == HOLE else value for key, value in predicate.items()}


def _passive(rule: Data, mentions: Mentions) -> list[Data]:
    head = next(iter(rule))
    text = rule.get("text")
    found = with_for_each(bound(mentions, "", without(rule, "text")))
    if text:
        found["text"] = abilities.quoted(text, mentions.facts)
    if head == "cannot_play" and found["of"] == {"a": ["card"]}:
        del found["of"]
    scope = found.get("of", found.get("by", found[head]))
    kinds = _kinds(scope, mentions)
    if isinstance(scope, dict) and "targeting" in scope and head in ABOUT_PLAYING:
        if head != "discount":
            raise NotUnderstood("The card language cannot make that depend on a card's targets.")
        found["targeting"] = scope.pop("targeting")
    if head == "cannot_be_countered" and isinstance(scope, dict):
        raise NotUnderstood("The card language cannot say that of only some spells.")
    if head == "grant":
        return _grant(found, kinds)
    if head in OF_UNITS and kinds != {"unit"}:
        raise NotUnderstood("It says something that applies only to units.")
    if head == "bonus_damage" and isinstance(found.get("by"), dict) and kinds != {"spell"}:
        raise Senseless("Only spells and abilities deal Bonus Damage.")
    if head in ABOUT_PLAYING and isinstance(scope, dict) and ("at" in scope or not kinds <= CARDS):
        raise Senseless("It places cards that have not yet been played.")
    return [found]


def _kinds(scope: Any, mentions: Mentions) -> set[str]:
    if isinstance(scope, Thing):
        return set(scope.kinds)
    if isinstance(scope, dict):
        return set(scope.get("a") or scope.get("all") or ())
    return {"gear" if scope == "this_equipment" else mentions.facts.speaker}


def _grant(grant: Data, kinds: set[str]) -> list[Data]:
    scope, keywords = grant["grant"], grant.get("keywords", [])
    early = [one for one in keywords if one in AS_PLAYED]
    if early:
        if len(grant) > 2 or early != keywords or "hidden" in early:
            raise NotUnderstood("The card language cannot give that keyword in this way.")
        wanted = scope if isinstance(scope, str) else {"a": scope["all"]} | without(scope, "all")
        return [{"play_with": keyword, "of": wanted} for keyword in early]
    is_elsewhere = isinstance(scope, dict) and not scope.keys().isdisjoint(
        ("in", "not_played_from")
    )
    if not kinds <= ON_THE_BOARD or is_elsewhere:
        raise NotUnderstood("It gives something to cards that are not on the board.")
    if "might" in grant and "unit" not in kinds:
        raise NotUnderstood("It gives Might to something that is not a unit.")
    return [grant]
