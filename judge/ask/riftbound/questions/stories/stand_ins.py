"""The real card that stands for a thing that is only described, as "a Deathknell unit" is."""

from __future__ import annotations

from collections.abc import Callable

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.stories import matching
from judge.ask.riftbound.staging import CannotStage, Job, Scene, helpers
from judge.ask.riftbound.staging.scene import definition
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.card import Card
from judge.games.riftbound.language.terms import KeywordName, Occasion, Reference

PERMANENTS = {
    "token": Job.TOKEN,
    "gear": Job.GEAR,
    "equipment": Job.EQUIPMENT,
    "legend": Job.LEGEND,
    "champion": Job.CHAMPION,
    "deflect": Job.DEFLECT,
    "tank": Job.TANK,
    "temporary": Job.TEMPORARY,
    "deathknell": Job.DEATHKNELL,
    "hidden": Job.HIDDEN,
    "conquer": Job.CONQUER,
    "hold": Job.HOLD,
    "buff": Job.BUFF,
    "legion": Job.LEGION,
    "quick_draw": Job.QUICK_DRAW,
}
SPELLS = {
    "counter": Job.COUNTER,
    "damage": Job.DAMAGE,
    "kill": Job.KILL,
    "move": Job.MOVE_FRIEND,
    "bounce": Job.BOUNCE,
    "stun": Job.STUN,
    "pump": Job.PUMP,
    "shrink": Job.SHRINK,
    "ready": Job.READY,
    "action": Job.DAMAGE,
    "reaction": Job.DRAW,
    "hidden": Job.DRAW,
}
# A spell of which nothing is said may harm or help.
ANY_SPELL = {"it is harmful": Job.DAMAGE, "it is helpful": Job.PUMP}
# What a card must have to be so.
NEEDS = {"hidden": "hidden", "repeated": "repeat", "accelerated": "accelerate"}


def card_for(
    scene: Scene, thing: Features, any_spell: Callable[[], Job], *, is_aimed: bool
) -> Card | None:
    """With None, a unit that has no text will do. A spell that `is_aimed` needs a target."""
    kind = thing.get("kind", "unit")
    kind = "equipment" if kind == "gear" and {"wearer", "equipped"} & thing.keys() else kind
    said = (thing.get(key) for key in ("job", "keyword", "occasion", "having"))
    needs = (need for key, need in NEEDS.items() if key in thing)
    wanted = next((one for one in (*needs, *said) if one), None)
    if kind == "unit" and not wanted and "part" not in thing:
        return None
    if is_aimed and kind in ("card", "spell") and wanted == "hidden":
        job: Job | None = Job.KILL_FROM_HIDDEN
    elif kind == "card" and wanted in (None, "hidden"):
        job = Job.DAMAGE if is_aimed else Job.DRAW
    elif kind == "spell" and "plain" in thing and not wanted:
        job = Job.KILL
    elif kind == "spell":
        job = SPELLS.get(wanted) if wanted else any_spell()
    else:
        job = PERMANENTS.get(wanted or kind)
    if job and matching.is_such(
        card := definition(scene.setting, job.cards[0]), {**thing, "kind": kind}
    ):
        return card
    if kind == "card" or not (wanted or "printed" in thing):
        raise CannotStage("Too little is said of it.")
    return helpers.plainest(scene, lambda card: _shows(card, {**thing, "kind": kind}, wanted))


def _shows(card: Card, thing: Features, wanted: str | None) -> bool:
    """Whether a card has what is wanted, with no condition and no other trigger in the way."""
    is_such = matching.is_such(card, thing) and (not wanted or matching.has(card, wanted))
    if card.is_token or not is_such:
        return False
    triggers = [one for one in card.abilities or () if isinstance(one, Triggered)]
    if wanted in list(KeywordName) or wanted not in list(Occasion):
        return not triggers
    is_only_that = all(one.when == (wanted,) and one.of is Reference.ME for one in triggers)
    return is_only_that and not any(one.if_ or one.while_ for one in triggers)
