"""Casting, the stack, state-based actions and the turn."""

import pytest

from tests.games.magic.matches import creature, holds, judged, spell

BEAR = "battlefield: [2/2 as bear]"


def test_a_response_resolves_first():
    holds(
        "hand: [Lightning Bolt]",
        f"{BEAR}, hand: [Giant Growth]",
        "do: [A casts Lightning Bolt on bear, A passes, B casts Giant Growth on bear]",
        "expect: {game: {stack: [Giant Growth, Lightning Bolt], priority: B}}",
        "do: settle, expect: {bear: {damage: 3, toughness: 5}}",
        "do: A ends the turn, expect: {bear: {at: battlefield, damage: 0, toughness: 2}}",
    )


def test_a_card_that_left_and_came_back_is_no_longer_the_target():
    holds(
        "hand: [Lightning Bolt]",
        "battlefield: [2/2 with flash as wolf], hand: [Unsummon]",
        "do: [A casts Lightning Bolt on wolf, A passes, B casts Unsummon on wolf, resolve]",
        "do: [A passes, B casts wolf, settle]",
        "expect: {wolf: {at: battlefield}, Lightning Bolt: {at: graveyard}}",
    )


def test_hexproof_stops_only_opponents_and_works_in_response():
    veil = spell("veil", "modify: target creature, gains: hexproof")
    holds(
        "hand: [Lightning Bolt, Unsummon]",
        f"{BEAR}, hand: [{veil}, Giant Growth]",
        "do: [A casts Lightning Bolt on bear, A passes, B casts veil on bear, settle]",
        "refused: A casts Unsummon on bear, because: target",
        "do: [A passes, B casts Giant Growth on bear, resolve], expect: {bear: {power: 5}}",
    )


def test_a_bite_uses_the_power_on_resolution():
    holds(
        f"{BEAR}, hand: [Rabid Bite, Giant Growth]",
        "battlefield: [0/9 as wall]",
        "do: [A casts Rabid Bite, A casts Giant Growth on bear, settle]",
        "expect: {wall: {damage: 5}}",
    )


def test_a_creature_that_fights_itself_takes_twice_its_power():
    brawl = spell("brawl", "fight: target creature, with: target creature")
    holds(
        f"battlefield: [2/9 as ox], hand: [{brawl}]",
        "",
        "do: [A casts brawl on ox and ox, resolve], expect: {ox: {damage: 4}}",
    )


def test_deathtouch_needs_some_damage_and_is_forgotten_once_survived():
    strip = spell("strip", "modify: target creature, loses: indestructible")
    holds(
        f"battlefield: [1/9 deathtouch as asp, 0/9 deathtouch as husk], hand: [{strip}]",
        "battlefield: [1/5 indestructible as idol, 1/5 as guard]",
        "do: [A attacks with asp and husk, B blocks asp with idol and husk with guard, settle]",
        "do: [A casts strip on idol, resolve], expect: {B: {creatures: 2}}",
    )


def test_no_toughness_beats_indestructible():
    holds(
        f"hand: [{spell('wilt', 'modify: target creature, toughness: -4')}]",
        "battlefield: [4/4 indestructible as idol]",
        "do: [A casts wilt, resolve], expect: {idol: {at: graveyard}}",
    )


def test_an_effect_on_it_follows_the_target():
    steps = "[{gain_control: target creature}, {untap: it}, {modify: it, gains: haste}]"
    holds(
        f"hand: [{{as: treason, type: sorcery, do: {steps}}}]",
        "battlefield: [{power: 4, toughness: 4, tapped: true, as: ogre}]",
        "do: [A casts treason, resolve, A attacks with ogre, settle], expect: {B: {life: 16}}",
    )


def test_a_stolen_creature_dies_into_its_owners_graveyard():
    holds(
        "battlefield: [{power: 2, toughness: 2, owner: B, as: bear}], hand: [Lightning Bolt]",
        "",
        "do: [A casts Lightning Bolt on bear, resolve], expect: {B: {graveyard: 1}}",
    )


def test_the_legend_rule():
    holds(
        "battlefield: [Kogla as old], hand: [Kogla as young]",
        "",
        "choices: A chooses young, do: [A casts young, settle]",
        "expect: {old: {at: graveyard}, young: {at: battlefield}}",
    )


def test_a_token_ceases_to_exist_and_stops_counting():
    holds(
        "battlefield: [Adeline]",
        "hand: [Unsummon]",
        "do: [A attacks with Adeline, resolve, A passes, B casts Unsummon on new Human, settle]",
        "expect: {Human: {at: gone}, A: {hand: 0}, B: {life: 19}}",
    )


def test_adelines_human_cannot_attack_in_a_second_combat():
    holds(
        "battlefield: [Adeline, Moraug], hand: [Mountain]",
        "",
        "do: [A attacks with Adeline, settle, A plays Mountain, resolve, go to attackers]",
        "expect: {Human: {tapped: false}}",
        "refused: A attacks with Human, because: timing",
    )


def test_two_landfalls_give_two_combats_and_no_main_phase():
    holds(
        "battlefield: [Moraug], hand: [Mountain, Forest, Island], land_plays: 2",
        "",
        "do: [A plays Mountain, resolve, A plays Forest, resolve]",
        "refused: A plays Island, because: timing",
        "do: [A attacks with Moraug, settle, A attacks with Moraug, settle]",
        "expect: {B: {life: 5}, game: {step: end step, combats: 3}}",
        "do: A ends the turn, expect: {Moraug: {power: 6}}",
        board="step: postcombat main",
    )


def test_moraugs_bonus_ends_with_it_but_its_added_combat_does_not():
    holds(
        "battlefield: [Moraug, 2/2 as bear], hand: [Mountain, Unsummon]",
        "",
        "do: [A attacks with bear, settle, A plays Mountain, A casts Unsummon on Moraug, settle]",
        "do: [A attacks with bear, settle], expect: {B: {life: 15}}",
    )


def test_relentless_assault_adds_nothing_outside_a_main_phase():
    holds(
        f"{BEAR}, hand: [{{card: Relentless Assault, keywords: flash, as: assault}}]",
        "",
        "do: [A attacks with bear, A casts assault]",
        "do: settle, expect: {bear: {tapped: false}, events: {phase_added: 0}}",
    )


def test_kogla_attacks_with_nothing_to_destroy():
    holds(
        "battlefield: [Kogla, Baleful Strix]",
        "",
        "do: A attacks with Kogla, expect: {game: {stack: 0}, events: {not_resolved: 1}}",
    )


def test_crew_is_other_untapped_creatures_and_works_for_a_block():
    holds(
        "battlefield: [2/2 as bear]",
        "battlefield: [{power: 3, toughness: 3, crew: 2, as: cart}, 1/1 as x, 1/1 as y]",
        "do: [A attacks with bear, A passes], expect: {cart: {power: none}}",
        "refused: [B crews cart with x and x, B crews cart with bear], because: cost",
        "do: [B crews cart, resolve, A passes]",
        "refused: B crews cart with cart, because: cost",
        "do: [B blocks with cart, settle], expect: {bear: {at: graveyard}}",
    )


def test_stated_mana_runs_out_until_the_next_untap_step():
    holds(
        f"{BEAR}, mana: GGR, hand: [Rabid Bite, Giant Growth, Fog, Unsummon]",
        "battlefield: [0/9 as wall]",
        "refused: A casts Unsummon on bear, because: cost",
        "do: [A casts Rabid Bite, A casts Giant Growth on bear, settle]",
        "refused: A casts Fog, because: cost",
        "do: [A ends the turn, B ends the turn, A casts Fog], expect: {Fog: {at: stack}}",
    )


def test_the_tap_symbol_minds_summoning_sickness():
    pinger = creature("pinger", "1/1", "pay: 0, tap: true, do: {damage: 1, to: any target}")
    holds(
        f"hand: [{pinger}]",
        "",
        "do: [A casts pinger, resolve, A ends the turn, B passes]",
        "refused: A activates pinger on B, because: timing",
        "do: [B ends the turn, A activates pinger on B, resolve], expect: {B: {life: 19}}",
        "refused: A activates pinger on B, because: cost",
    )


def test_like_triggers_do_not_branch():
    banner = creature("banner", "0/1", "when: a creature you control attacks, do: {gain_life: 1}")
    team = " and ".join(f"creature {n}" for n in range(1, 9))
    finding = holds(
        f"battlefield: [{{power: 1, toughness: 1, count: 8}}, {banner}]",
        "",
        f"do: [A attacks with {team}, settle], expect: {{A: {{life: 28}}}}",
    )
    assert finding.outcome.branches == 1


def test_a_full_hand_is_discarded_down_to_seven():
    holds(
        f"hand: [{spell('study', 'draw: 9')}]",
        "",
        "do: [A casts study, A ends the turn], expect: {A: {hand: 7, graveyard: 3, library: 21}}",
    )


@pytest.mark.parametrize(
    ("theirs", "effects", "winner"),
    [
        ("poison: 9", "poison: opponent", "A"),
        ("", "draw: 31", "B"),
        ("", "damage: 20, to: {each: player}", "draw"),
    ],
)
def test_ways_to_lose(theirs, effects, winner):
    step = f"do: [A casts doom, settle], expect: {{game: {{winner: {winner}}}}}"
    holds(f"hand: [{spell('doom', effects)}]", theirs, step)


@pytest.mark.parametrize(
    ("permanent", "reason"),
    [
        ("2/2 with evolve", "evolve"),
        (creature("x", "1/1", "when: attacks, do: {modify: self, gains: soulbond}"), "soulbond"),
        (creature("x", "1/1", "when: end of combat, do: {add_combat: after this phase}"), "loop"),
    ],
)
def test_what_is_out_of_scope_is_unverified(permanent, reason):
    finding = judged(
        f"battlefield: [{permanent}]", "", "do: A ends the turn, expect: {A: {life: 20}}"
    )
    assert finding.verdict == "unverified"
    assert reason in finding.outcome.reason
