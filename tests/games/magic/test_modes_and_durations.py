"""Modes, costs to attack that are not mana, and the rarer ends of effects."""

from tests.games.magic.matches import creature, holds, spell

BEAR, WALL = "battlefield: [2/2 as bear]", "battlefield: [0/2 as wall]"
TRADE = "A attacks with bear, B blocks with wall, settle"


def test_a_mode_is_chosen_before_its_target():
    modes = "either: {draw: 1}, or: {cant: block, who: target creature}"
    holds(
        f"{BEAR}, hand: [{spell('charm', modes)}]",
        WALL,
        "do: [A casts charm on wall, resolve, A attacks with bear], choices: A declines",
        "refused: B blocks with wall, because: forbidden",
    )


def test_each_attacker_needs_its_own_sacrifice():
    ability = "cant: attack, unless_sacrificing: {each: land}"
    holds(
        f"battlefield: [{creature('x', '2/2', ability)}, {creature('y', '2/2', ability)}, Forest]",
        "",
        "refused: A attacks with x and y, because: cost",
        "do: [A attacks with x, settle], expect: {Forest: {at: graveyard}, B: {life: 18}}",
    )


def test_control_ends_with_its_source():
    ability = "pay: 0, do: {gain_control: target creature, until: you lose this}"
    holds(
        f"battlefield: [{creature('thief', '1/1', ability)}], hand: [Unsummon]",
        WALL,
        "do: [A activates thief on wall, resolve, A ends the turn]",
        "expect: {wall: {controller: A}}",
        "do: [B passes, A casts Unsummon on thief, resolve], expect: {wall: {controller: B}}",
    )


def test_an_effect_lasts_through_your_next_turn():
    pump = "modify: target creature, power: 1, until: the end of your next turn"
    holds(
        f"{BEAR}, hand: [{spell('pump', pump)}]",
        "",
        "do: [A casts pump on bear, resolve, A ends the turn, B ends the turn]",
        "do: A attacks with bear, expect: {bear: {power: 3}}",
        "do: [settle, A ends the turn], expect: {bear: {power: 2}}",
    )


def test_what_is_exiled_instead_does_not_die():
    hunter = creature(
        "bear", "2/2", "exile_instead: {each: creature, that: was dealt damage by this}"
    )
    holds(
        f"battlefield: [{hunter}]",
        "battlefield: [0/2 with undying as wall]",
        f"do: [{TRADE}], expect: {{wall: {{at: exile}}}}",
    )


def test_a_spell_leaves_a_trigger_waiting():
    trap = "grant: {when: blocks, who: {each: creature}, do: {destroy: it}}, who: you"
    holds(
        f"{BEAR}, hand: [{spell('trap', trap)}]",
        "battlefield: [0/9 as wall]",
        f"do: [A casts trap, resolve, {TRADE}], expect: {{wall: {{at: graveyard}}}}",
    )


def test_a_player_must_attack_with_something():
    holds(
        "battlefield: [2/2 as x, 2/2 as y]",
        "battlefield: [{type: enchantment, abilities: {must: attack, who: opponent}}]",
        "refused: A attacks with nothing, because: forbidden, do: A attacks with y",
    )


def test_a_combat_phase_is_skipped():
    ruse = spell("ruse", "cant: have a combat phase, who: you")
    holds(
        f"{BEAR}, hand: [{ruse}]",
        "",
        "do: [A casts ruse, resolve, go to postcombat main], expect: {game: {combats: 0}}",
    )


def test_a_cost_takes_energy_and_several_permanents():
    ability = "pay: 0, energy: 1, sacrificing: [{each: permanent}, {each: land}], do: {draw: 1}"
    holds(
        f"battlefield: [{creature('x', '2/2', ability)}, Forest]"
        f", hand: [{spell('charge', 'counters: 1, inert: true, to: you')}]",
        "",
        "refused: A activates x, because: cost",
        "do: [A casts charge, resolve, A activates x, resolve], expect: {A: {graveyard: 3}}",
    )


def test_a_shield_can_be_counted_and_damage_tripled():
    shield = spell("shield", "prevent: all damage, to: you, next: 1, for_each: {each: creature}")
    holds(
        f"battlefield: [{creature('x', '2/2', 'double: all damage, by: self, times: 3')}]",
        f"{WALL}, hand: [{shield}]",
        "do: [A attacks with x, A passes, B casts shield, settle]"
        ", choices: B orders x then shield, expect: {B: {life: 16}}",
    )
