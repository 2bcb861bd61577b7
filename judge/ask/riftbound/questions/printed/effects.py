"""What an effect is, what comes with it, and how long it lasts."""

from __future__ import annotations

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject
from judge.games.riftbound.language.instructions.on_players import Add, GainPoints
from judge.games.riftbound.language.instructions.on_the_chain import Ignoring, Play, PlayToken
from judge.games.riftbound.language.instructions.on_units import Deal, Exhaust, Give, Move
from judge.games.riftbound.language.instructions.structure import Delay
from judge.games.riftbound.language.selectors import All, Filter
from judge.games.riftbound.language.terms import Duration, Kind, Person, Place, Reference, Word

DAMAGE = "deal/trade_damage"
MIGHT = "give/grant/double_might/swap_might"
# For each action, the traits that are that action, and the rule on it.
ACTIONS = {
    "buff": ("buff", "glossary.buff"),
    "damage": (DAMAGE, "glossary.deal-damage"),
    "kill": ("kill", "glossary.kill"),
    "move": ("mover", "glossary.move"),
    "recall": ("recall", "glossary.recall"),
    "draw": ("draw", "glossary.draw"),
    "discard": ("discard", "glossary.discard"),
    "play": ("play/play_token", "play.by-effect"),
}
# What is taken for an action, and is not.
LOOKALIKES = {
    "buff": {MIGHT: "It changes Might or keywords, and places no buff counter."},
    "damage": {MIGHT: "It changes Might, which is not damage.", "kill": "It kills outright."},
    "kill": {
        "banish": "It banishes, which is not killing.",
        "return_to_hand": "It returns to hand, which is not killing.",
        "recycle/recycle_all_but": "It recycles, which is not killing.",
    },
    "move": {
        "recall": "It recalls, which is not a move.",
        "return_to_hand/play": "It changes a card's zone, which is not a move.",
    },
    "recall": {"mover": "It moves, which is not a recall."},
    "draw": {"return_to_hand": "It puts a card into a hand, which is not drawing it."},
    "discard": {"burn": "It burns, which is not discarding."},
    "play": {"mover": "It moves a unit, which is not playing it."},
}
WHAT_RESOURCES_BUY = {"a_unit": Kind.UNIT, "a_spell": Kind.SPELL, "a_gear": Kind.GEAR}


@fact("Is what {it} does a {action}?", open="What does {it} count as?")
def counts_as(it: Subject) -> Fact | None:
    """Damage may kill, and a replacement kills only its own source."""
    action = it.said["action"]
    traits, rule = ACTIONS[action]
    unlike = [why for others, why in LOOKALIKES[action].items() if it.has(others)]
    if action == "kill" and it.has(f"{DAMAGE}/is_replacement"):
        return None
    if it.has(traits):
        is_mixed = unlike or it.has("is_passive")
        return None if is_mixed else yes(f"Its text has it {ACTS.get(action, action)}.", rule)
    return no(unlike[0], rule) if unlike else None


ACTS = {"damage": "deal damage", "play": "play something"}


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


@fact("Does {it} {change} the unit that it moves?", "Does {it} move a unit and not {change} it?")
def on_moving(it: Subject) -> Fact | None:
    change = it.said["change"]
    if not it.has("mover/recall") or any(
        one.exhaust is not Reference.ME for one in it.in_cost(Exhaust)
    ):
        return None
    steps = getattr(it.ability, "spell", None) or getattr(it.ability, "do", ())
    if any(one.key == change for one in steps):
        return yes(f"Its text says to {change} it.", f"action.{change}")
    if any(one.key in ("ready", "exhaust") for one in it.in_effect(Word)):
        is_ready = change == "exhaust" and any(one.key == "ready" for one in steps)
        return no("It readies the unit.", "action.ready") if is_ready else None
    why = "It leaves the unit as ready or exhausted as it was. Only a standard move exhausts."
    is_tapped = it.card.is_unit and it.in_cost(Exhaust)
    return (
        None
        if is_tapped
        else no(why, "move.by-effect" if it.has("mover") else "glossary.recall", is_firm=False)
    )


@fact(
    "Can {it} move a unit with no Ganking from one battlefield to another?",
    "Does a unit need Ganking for {it} to move it between battlefields?",
    of="mover",
)
def between_battlefields(it: Subject) -> Fact | None:
    moves = it.in_effect(Move)
    is_by_base = [
        one.to in (Place.BASE, Place.TO_OR_FROM_BASE)
        or any(wanted.at is Place.BASE for wanted in it.in_effect(Filter))
        for one in moves
    ]
    if not any(is_by_base):
        why = "Ganking matters only to a standard move. An effect sets its own limits."
        is_hidden = it.said.get("how") == "from_facedown"
        return None if is_hidden else yes(why, "move.limits-of-an-effect")
    if "opposite" in it.said or not all(is_by_base):
        return None
    return no("It moves a unit only to or from its base.", "move.limits-of-an-effect")


@fact("Can {it} leave the unit where it is?", "Must {it} move the unit?", of="move")
def stays(it: Subject) -> Fact | None:
    moves = it.in_effect(Move)
    if it.has("may/optional/up_to/if") or any(one.to is not Place.ANYWHERE for one in moves):
        return None
    return no("A destination must be chosen, and cannot be where it is.", "play.valid-destination")


@fact(
    "Does {it} also affect units that arrive afterwards?",
    "Does {it} affect only the units that are there as it resolves?",
    of="all/a",
)
def on_later_units(it: Subject) -> Fact | None:
    lasting = [one for one in it.in_effect(Delay) if not (one.once or one.on_next_played)]
    if it.has("is_passive") and it.has("grant"):
        return yes("It is passive, and applies to whatever fits it.", "overview.passive-abilities")
    if lasting and all(one.delay.key in ("enter_ready", "prevent_damage") for one in lasting):
        return yes("It makes an effect that applies for the whole turn.", "delayed.passive")
    if it.has("delay/is_passive/is_replacement") or not it.in_effect(All):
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


@fact(
    "Does {it} go by a card's printed cost?",
    "Does {it} go by what was paid for a card?",
    "Does {it} go by the printed cost or by what was paid?",
)
def printed_cost(it: Subject) -> Fact | None:
    if it.has("energy_spent_on/most_spent_on_a_spell"):
        return no("It asks for the Energy that was spent.", "cost.pay")
    limits = (one.max_energy or one.min_energy or one.min_power for one in it.in_effect(Filter))
    why = "Discounts and additional costs do not change a card's cost."
    return yes(why, "cost.printed", is_firm=True) if it.has("energy_of") or any(limits) else None


@fact("Can what {it} adds pay for {bought}?", of="add")
def pays_for(it: Subject) -> Fact | None:
    bought, (add, *more) = it.said["bought"], it.in_effect(Add)
    if more or add.only_in_showdowns or any(one.key == "add_more" for one in it.card.words()):
        return None
    energy, power = bool(add.add.energy), bool(add.add.power or add.add.any_power)
    if bought in ("an_Energy_cost", "a_Power_cost"):
        is_so = energy if bought == "an_Energy_cost" else power
        why = (
            f"It adds {'Energy and Power' if energy == power else 'Energy' if energy else 'Power'}."
        )
        return Fact(is_so, f"{why} Neither stands in for the other.", "cost.energy-and-power")
    if add.only_for is None:
        is_due = power or bought in WHAT_RESOURCES_BUY
        return (
            yes("What it adds can be spent on anything.", "rune-pool.spending") if is_due else None
        )
    why = f"What it adds can be spent only on {it.described(add.only_for)}"
    why += " or its abilities." if add.or_abilities else "."
    if bought in WHAT_RESOURCES_BUY:
        return Fact(WHAT_RESOURCES_BUY[bought] in add.only_for.kinds, why, "golden.only")
    if bought == "Equip":
        return Fact(add.or_abilities and Kind.GEAR in add.only_for.kinds, why, "golden.only")
    return no(why, "golden.only") if bought == "hiding_a_card" else None


def _played(it: Subject) -> Play | None:
    plays = it.in_effect(Play)
    return plays[0] if len(plays) == 1 and not it.has("play_token") else None


@fact(
    "Must {owed} be paid for the card that {it} plays?",
    "Is the card that {it} plays free of {owed}?",
    of="play",
)
def owes(it: Subject) -> Fact | None:
    play, owed = _played(it), it.said["owed"]
    if play is None or play.for_ or (play.discount and owed != "Accelerate"):
        return None
    if play.ignoring is None:
        return yes("Its text ignores no cost.", "play.by-effect-as-usual")
    if play.ignoring is Ignoring.ALL_COSTS:
        return no("It ignores every cost, additional ones included.", "cost.any-and-all")
    if owed == "Accelerate":
        return yes("An additional cost is not ignored with the rest.", "cost.ignored-but-raised")
    if play.ignoring is Ignoring.COST:
        return no("It ignores both the Energy and the Power.", "cost.ignored", is_firm=False)
    why = f"It ignores only the {play.ignoring.title()} cost."
    is_owed = play.ignoring not in owed.lower()
    return None if owed == "the_cost" else Fact(is_owed, why, "cost.partly-ignored")


@fact("Can Accelerate be paid for a unit that {it} plays?", of="play")
def accelerates(_: Subject) -> Fact:
    return yes("If the unit has Accelerate, that is offered as usual.", "play.by-effect-as-usual")


@fact("Does the play effect trigger, of a unit that {it} plays?", of="play")
def plays_as_usual(_: Subject) -> Fact:
    return yes("The unit is played, through the usual steps.", "play.by-effect-as-usual")


@fact("Does a unit that {it} plays enter {state}?", of="play/play_token")
def enters(it: Subject) -> Fact | None:
    """Gold is a gear, and enters ready unless it is told not to."""
    tokens = {
        one.ready or (one.play_token in ("Gold", "Bomb") and not one.exhausted)
        for one in it.in_effect(PlayToken)
    }
    states = tokens | ({False} if it.has("play") else set())
    if len(states) > 1 or it.has("ready"):
        return None
    state = "ready" if states.pop() else "exhausted"
    why = f"It enters {state}, unless something else says otherwise."
    return Fact(state == it.said["state"], why, "unit.enters-exhausted")


@fact(
    "Does a unit keep its {kept} through {it}?",
    "Does a unit lose its {kept} through {it}?",
    of="mover/recall/swap_might/banish/return_to_hand/take_control",
)
def keeps(it: Subject) -> Fact | None:
    """What saves a unit may use up its buff or some of its Equipment."""
    if it.has("spend_buff/detach/attach/is_passive") or it.ability in it.card.effect_text:
        return None
    if it.has("banish/return_to_hand"):
        rule = "attach.leaves-board" if it.said["kept"] == "Equipment" else "zones.changes-are-lost"
        is_sure = not it.has("mover/recall/look/reveal/reveal_until/delay")
        return no("It leaves the board, and is a new object.", rule) if is_sure else None
    rule = "recall.keeps-state" if it.has("recall") else "move.not-a-zone-change"
    return yes("It never leaves the board, and so stays the same object.", rule)


@fact("Does the copy that {it} makes get the original's {kept}?", of="become_copy/copy_as_attached")
def copies(_: Subject) -> Fact:
    return no("A copy takes only what is printed.", "glossary.copy")


@fact("Does a token come back after {it}?", of="banish")
def token_returns(it: Subject) -> Fact | None:
    why = "A token stops existing as soon as it leaves the board."
    return no(why, "token.ceases-to-exist") if it.has("play") else None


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


@fact("Does {it} reduce the cost of {bought}?", of="discount")
def discounts(it: Subject) -> Fact | None:
    why = "It is for playing cards, and this is not playing one."
    is_for_abilities = any(one.key == "ability_discount" for one in it.card.words())
    return None if is_for_abilities else no(why, "play.meaning")


@fact("Can {it} give the winning point?", of="gain_points")
def wins(it: Subject) -> Fact | None:
    why = "Only a conquer is limited for the final point, and this point comes of an effect."
    is_for_you = all(one.player is Person.YOU for one in it.in_effect(GainPoints))
    return yes(why, "score.other-final-points") if is_for_you else None
