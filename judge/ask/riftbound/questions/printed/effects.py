"""What an effect is, whom it affects, and how long it lasts."""

from __future__ import annotations

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.reach import affected
from judge.ask.riftbound.questions.printed.subjects import Subject
from judge.games.riftbound.language.instructions.on_units import Deal, Give
from judge.games.riftbound.language.instructions.structure import Delay
from judge.games.riftbound.language.selectors import All, Filter
from judge.games.riftbound.language.terms import Duration, Kind, Word

DAMAGE = "deal/trade_damage"
MIGHT = "give/grant/double_might/swap_might"
# For each action, the traits that are that action, and the rule on it.
ACTIONS = {
    "a_buff": ("buff", "glossary.buff"),
    "damage": (DAMAGE, "glossary.deal-damage"),
    "a_kill": ("kill", "glossary.kill"),
    "a_move": ("mover", "glossary.move"),
    "a_recall": ("recall", "glossary.recall"),
    "a_draw": ("draw", "glossary.draw"),
    "a_discard": ("discard", "glossary.discard"),
    "playing_a_unit": ("play/play_token", "play.by-effect"),
}
# What is taken for an action, and is not.
LOOKALIKES = {
    "a_buff": {MIGHT: "It changes Might or keywords, and places no buff counter."},
    "damage": {MIGHT: "It changes Might, which is not damage.", "kill": "It kills outright."},
    "a_kill": {
        "banish": "It banishes, which is not killing.",
        "return_to_hand": "It returns to hand, which is not killing.",
        "recycle/recycle_all_but": "It recycles, which is not killing.",
    },
    "a_move": {
        "recall": "It recalls, which is not a move.",
        "return_to_hand/play": "It changes a card's zone, which is not a move.",
    },
    "a_recall": {"mover": "It moves, which is not a recall."},
    "a_draw": {"return_to_hand": "It puts a card into a hand, which is not drawing it."},
    "a_discard": {"burn": "It burns, which is not discarding."},
    "playing_a_unit": {"mover": "It moves a unit, which is not playing it."},
}


@fact("Does {it} count as {action}?", open="What does {it} count as?")
def counts_as(it: Subject) -> Fact | None:
    """Damage may kill, and a replacement kills only its own source."""
    action = it.said["action"]
    traits, rule = ACTIONS[action]
    unlike = [why for others, why in LOOKALIKES[action].items() if it.has(others)]
    if action == "a_kill" and it.has(f"{DAMAGE}/is_replacement"):
        return None
    if it.has(traits):
        is_mixed = unlike or it.has("is_passive")
        return None if is_mixed else yes(f"It is {action.replace('_', ' ')}.", rule)
    return no(unlike[0], rule) if unlike else None


@fact(
    "Is the damage of {it} dealt by a unit?",
    "Is the damage of {it} dealt by the spell itself?",
    "What deals the damage of {it}?",
    of=DAMAGE,
)
def dealt_by_units(it: Subject) -> Fact | None:
    by_units = {bool(one.by) for one in it.in_effect(Deal)} or {True}
    if not it.has("is_spell") or len(by_units) > 1:
        return None
    if by_units.pop():
        return yes("It has units deal the damage.", "damage.unit-source", is_firm=True)
    return no("It names no other source, so the spell deals it.", "damage.source")


@fact(
    "Is the damage of {it} dealt in spite of a stun?",
    "Does a stun stop the damage of {it}?",
    of=DAMAGE,
)
def despite_stun(it: Subject) -> Fact | None:
    """A unit's damage is its combat damage, unless its ability is named."""
    why = "A stun stops only combat damage, and takes no Might away."
    return yes(why, "glossary.stun") if it.has("is_spell") or "part" in it.said else None


@fact(
    "Does the damage from {it} stay once it has resolved?",
    "Do units heal as soon as {it} has resolved?",
    of=DAMAGE,
)
def damage_stays(_: Subject) -> Fact:
    why = "Damage heals only after combat damage and at the end of the turn."
    return yes(why, "damage.when-it-heals")


@fact("Does {it} start a showdown or a combat?", of=DAMAGE)
def starts_a_showdown(it: Subject) -> Fact | None:
    why = "It only deals damage, and brings no unit to a battlefield."
    is_plain = it.has("is_spell/is_activated") and not it.has("mover/play/play_token")
    return no(why, "control.contested-by-arriving") if is_plain else None


@fact(
    "Does {it} also affect units that arrive afterwards?",
    "Does {it} affect only the units that are there as it resolves?",
    of="all/a",
)
def on_later_units(it: Subject) -> Fact | None:
    lasting = [one for one in it.in_effect(Delay) if not (one.once or one.on_next_played)]
    if isinstance(getattr(it.ability, "grant", None), Filter):
        return yes("It is passive, and applies to whatever fits it.", "overview.passive-abilities")
    if lasting and all(one.delay.key in ("enter_ready", "prevent_damage") for one in lasting):
        return yes("It makes an effect that applies for the whole turn.", "delayed.passive")
    is_on_units = any(isinstance(one, All) and Kind.UNIT in one.kinds for one in affected(it))
    if it.has("delay/is_passive/is_replacement") or not is_on_units:
        return None
    why = "It happens once, to the units that are there as it resolves."
    return no(why, "text.when-instructions-happen", is_firm=False)


@fact(
    "Does the effect of {it} last beyond the turn?",
    "Does the effect of {it} end within the turn?",
    "How long does the effect of {it} last?",
    of="give/double_might/swap_might/stun/buff",
)
def lasts(it: Subject) -> Fact | None:
    keys = ("give", "double_might", "swap_might", "stun", "buff")
    effects = [one for one in it.in_effect(Word) if one.key in keys]
    if it.has("delay/take_control") or len({_duration(one) for one in effects}) != 1:
        return None
    duration = _duration(effects[0])
    if duration is Duration.INDEFINITELY:
        rule = "glossary.buff" if it.has("buff") else "keyword.granted-for-good"
        return yes("It has no time limit, while its object stays on the board.", rule)
    if duration is Duration.THIS_COMBAT:
        return no("It ends with the combat.", "combat.end")
    return no("It ends with the turn.", "stun.ends" if it.has("stun") else "turn.expire")


def _duration(effect: Word) -> Duration:
    usual = Duration.INDEFINITELY if effect.key == "buff" else Duration.THIS_TURN
    return getattr(effect, "for_", usual)


@fact("Can {it} take a unit below 1 Might?", "Does {it} stop at 1 Might?", of="shrinks")
def below_one(it: Subject) -> Fact:
    if any(one.minimum for one in it.in_effect(Give)):
        return no("It has a minimum of 1.", "might.snapshot", is_firm=False)
    return yes("It has no minimum, and Might can be 0 or less.", "might.true-value")


@fact("Does {it} kill an undamaged unit by taking its Might away?", of="shrinks")
def kills_by_shrinking(it: Subject) -> Fact | None:
    why = "A unit with 0 Might or less does not die until it has at least 1 damage."
    return None if it.has(f"{DAMAGE}/kill") else no(why, "damage.lethal", is_firm=False)


@fact(
    "Does {it} go by current Might, with every bonus and penalty?",
    "Does {it} go by printed Might?",
    "Does {it} go by current or printed Might?",
)
def current_might(it: Subject) -> Fact | None:
    limited = [one for one in it.in_effect(Filter) if one.max_might or "mighty" in one.is_]
    is_total = any(getattr(one, "max_total_might", None) for one in it.in_effect(Filter))
    is_read = it.has("might_of/total_might_of/swap_might/trade_damage/double_might")
    if not (is_read or is_total or any(not (one.in_ or one.among) for one in limited)):
        return None
    return yes("On the board, a unit's Might is what it has at that moment.", "might.change")


@fact("Can {it} give the winning point?", of="scores")
def wins(_: Subject) -> Fact:
    why = "Only a conquer is limited for the final point, and this point comes of an effect."
    return yes(why, "score.other-final-points")
