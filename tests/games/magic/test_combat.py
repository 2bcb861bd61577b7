"""Attacks, blocks and the damage steps."""

import pytest

from tests.games.magic.matches import creature, holds, judged, spell

BEAR = "battlefield: [2/2 as bear]"


def grant(change):
    return spell("trick", f"modify: target creature, {change}")


@pytest.mark.parametrize(
    ("keyword", "change", "life"),
    [
        ("first strike", "gains: double strike", 16),
        ("first strike", "loses: first strike", 18),
        ("double strike", "loses: double strike", 18),
        ("double strike", "power: 1", 15),
    ],
)
def test_a_change_between_the_damage_steps(keyword, change, life):
    holds(
        f"battlefield: [2/2 with {keyword} as it], hand: [{grant(change)}]",
        "",
        "do: [A attacks with it, go to first strike damage, A casts trick on it, settle]",
        f"expect: {{B: {{life: {life}}}}}",
    )


def test_first_strike_gained_too_late_still_deals_damage_once():
    trick = grant("gains: first strike")
    holds(
        f"battlefield: [2/2 as bear, 1/1 with first strike as it], hand: [{trick}]",
        "",
        "do: [A attacks with it and bear, go to first strike damage, A casts trick on bear]",
        "do: settle, expect: {B: {life: 17}}",
    )


def test_flying_or_defender_gained_after_the_declaration_changes_nothing():
    holds(
        f"{BEAR}, hand: [{grant('gains: [flying, defender]')}]",
        "battlefield: [0/4 as wall]",
        "do: [A attacks with bear, B blocks with wall, A casts trick on bear, settle]",
        "expect: {wall: {damage: 2}, B: {life: 20}}",
    )


def test_a_blocker_goes_on_blocking_when_its_attacker_is_gone():
    holds(
        f"{BEAR}, hand: [Unsummon]",
        "battlefield: [3/3 with lifelink as monk]",
        "do: [A attacks with bear, B blocks with monk, A casts Unsummon on bear, go to damage]",
        "expect: {monk: {blocking: true}, B: {life: 20}}",
    )


def test_the_later_steps_happen_even_if_the_only_attacker_has_left():
    holds(
        f"{BEAR}, hand: [Unsummon]",
        "",
        "do: [A attacks with bear, A casts Unsummon on bear]",
        "do: settle, expect: {events: {damage_step_began: 1, step_skipped: 0}}",
    )


def test_a_stolen_attacker_leaves_combat_and_comes_back_after_the_turn():
    holds(
        "battlefield: [2/2 with vigilance as bear]",
        f"hand: [{spell('theft', 'gain_control: target creature')}]",
        "do: [A attacks with bear, A passes, B casts theft on bear, settle]",
        "expect: {bear: {controller: B}, B: {life: 20}}",
        "do: A ends the turn, expect: {bear: {controller: A}}",
        "do: [B ends the turn, A attacks with bear], expect: {bear: {attacking: true}}",
    )


def test_a_creature_with_flash_can_arrive_to_block():
    holds(
        BEAR,
        "hand: [3/3 with flash as wolf]",
        "do: [A attacks with bear, A passes, B casts wolf, resolve, B blocks with wolf, settle]",
        "expect: {bear: {at: graveyard}}",
    )


def test_lifelink_arrives_with_the_damage_and_saves_its_controller():
    holds(
        "battlefield: [2/2 as bear, 3/3 as ox]",
        "life: 3, battlefield: [1/1 with lifelink as monk]",
        "do: [A attacks with bear and ox, B blocks bear with monk, settle]",
        "expect: {B: {life: 1}, game: {winner: none}}",
    )


def test_first_strike_can_win_before_lifelink_helps():
    holds(
        "battlefield: [2/2 as bear, 3/3 with first strike as knight]",
        "life: 3, battlefield: [1/1 with lifelink as monk]",
        "do: [A attacks with bear and knight, B blocks bear with monk, settle]",
        "expect: {game: {winner: A}}",
        "refused: B passes, because: priority",
    )


def test_fog_stops_combat_damage_and_its_triggers_but_not_a_bite():
    thief = creature("thief", "2/2", "when: deals combat damage to a player, do: {draw: 1}")
    holds(
        f"battlefield: [{thief}], hand: [Fog, Bite Down]",
        "battlefield: [0/4 as wall]",
        "do: [A attacks with thief, A casts Fog, resolve, A casts Bite Down, settle]",
        "expect: {B: {life: 20}, wall: {damage: 2}, A: {hand: 0}}",
    )


def test_block_triggers_fire_once_however_many_block():
    brute = creature("brute", "0/9", "when: becomes blocked, do: {modify: self, toughness: 1}")
    thorn = creature("thorn", "0/1", "when: blocks, do: {damage: 1, to: opponent}")
    holds(
        f"battlefield: [{brute}]",
        f"battlefield: [{thorn}, 0/1 as elf]",
        "do: [A attacks with brute, B blocks with thorn and elf]",
        "expect: {game: {stack: [thorn, brute]}}",
        "do: settle, expect: {A: {life: 19}, brute: {toughness: 10}}",
    )


def test_a_planeswalker_creature_suffers_both_results():
    holds(
        BEAR,
        "battlefield: [{loyalty: 5, power: 0, toughness: 4, as: hero}]",
        "do: [A attacks hero with bear, settle], expect: {hero: {loyalty: 3, damage: 2}}",
    )


def test_a_siege_waits_for_its_own_ability():
    holds(
        "battlefield: [2/2 as bear, {defense: 1, as: siege}]",
        "",
        "do: [A attacks siege with bear, go to combat damage]",
        "expect: {siege: {at: battlefield, defense: 0}, game: {stack: [siege]}}",
        "do: resolve, expect: {siege: {at: exile}}",
    )


def test_what_is_attacked_is_a_decision_if_left_unsaid():
    step = "do: [A attacks with bear, settle], expect: {B: {life: 18}}"
    failure = judged(BEAR, "battlefield: [{loyalty: 5, as: walker}]", step)
    assert failure.outcome.shown.branch == ("A chooses walker for bear",)


def test_a_bare_block_tries_every_legal_one():
    finding = holds(
        "battlefield: [3/9 with menace as thug]",
        "battlefield: [{power: 1, toughness: 9, count: 3}]",
        "do: [A attacks with thug, B blocks], expect: {game: {priority: A}}",
    )
    assert finding.outcome.branches == 3  # none, two or three of the like blockers


def test_angels_may_attack_different_things():
    holds(
        "battlefield: [Parhelion II as ship, 4/4 as pilot, {defense: 9, as: siege}]",
        "battlefield: [{loyalty: 9, as: walker}]",
        "choices: A chooses walker and siege for ship",
        "do: [A crews ship, resolve, A attacks B with ship, settle]",
        "expect: {B: {life: 15}, walker: {loyalty: 5}, siege: {defense: 5}}",
    )


@pytest.mark.parametrize(
    ("before", "line", "because", "rule"),
    [
        ("", "B attacks with elf", "timing", "combat.sides"),
        ("", "A attacks with elf", "choice", "attack.choose"),
        ("", "A attacks with wall", "forbidden", "defender"),
        ("", "A attacks with Fog", "place", "attack.choose"),
        ("", "B blocks with elf", "timing", "block.declare"),
        ("", "A withdraws bear", "choice", "combat.removal"),
        ("", "go to combat damage", "timing", "combat.steps"),
        ("", "go to cleanup", "timing", "priority.active-first"),
        ("", "resolve", "timing", "stack.resolve"),
        ("", "B ends the turn", "timing", "turn.phases"),
        ("A casts Fog", "A attacks with bear", "timing", "attack.declare"),
        ("go to attackers", "A passes", "priority", "attack.priority"),
        ("go to second main", "A attacks with bear", "timing", "attack.declare"),
        ("A does not attack", "B blocks nothing", "timing", "block.declare"),
        ("A attacks with bear", "B blocks wall with elf", "target", "block.choose"),
        ("A attacks with bear", "B blocks with wall", "choice", "block.choose"),
        ("A attacks with bear, go to blockers", "B passes", "priority", "block.priority"),
        ("A attacks with bear, B does not block", "B blocks with elf", "timing", "block.declare"),
        ("A attacks with bear, B blocks with elf", "B withdraws elf", "timing", "block.blocking"),
    ],
)
def test_refusals(before, line, because, rule):
    finding = holds(
        "battlefield: [2/2 as bear, 0/4 with defender as wall], hand: [Fog]",
        "battlefield: [1/1 as elf]",
        f"do: [{before}]" if before else "text: Nothing yet.",
        f"refused: {line}, because: {because}",
    )
    assert finding.outcome.shown.steps[-1].lines[0].refusal.rule == rule
