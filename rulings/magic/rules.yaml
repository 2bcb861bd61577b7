# The rules that the engine cites, by stable name. Each has our own digest, and its number in
# each edition of the Comprehensive Rules that has it: numbers move from one edition to the next.
game.over:
  digest: The game stops as soon as a player has won or it is drawn.
  numbers: {"2024-02-02": "104.1", "2024-11-08": "104.1", "2026-04-17": "104.1"}
turn.phases:
  digest: >-
    A turn has a beginning phase, a main phase, combat, another main phase and an ending phase.
  numbers: {"2024-02-02": "500.1", "2024-11-08": "500.1", "2026-04-17": "500.1"}
turn.extra-phase:
  digest: An added phase comes straight after the one named, ahead of any that were added earlier.
  numbers: {"2024-02-02": "500.8", "2024-11-08": "500.8", "2026-04-17": "500.8"}
turn.untap:
  digest: The active player untaps their permanents as the turn starts.
  numbers: {"2024-02-02": "502.3", "2024-11-08": "502.3", "2026-04-17": "502.3"}
turn.upkeep:
  digest: The upkeep opens with priority for the active player.
  numbers: {"2024-02-02": "503.1", "2024-11-08": "503.1", "2026-04-17": "503.1"}
turn.draw:
  digest: The active player draws a card in the draw step.
  numbers: {"2024-02-02": "504.1", "2024-11-08": "504.1", "2026-04-17": "504.1"}
turn.main:
  digest: A turn's first main phase is precombat, and every later one is postcombat.
  numbers: {"2024-02-02": "505.1a", "2024-11-08": "505.1a", "2026-04-17": "505.1a"}
turn.end:
  digest: The end step opens with priority for the active player.
  numbers: {"2024-02-02": "513.1", "2024-11-08": "513.1", "2026-04-17": "513.1"}
turn.hand-size:
  digest: In the cleanup step the active player discards down to seven cards.
  numbers: {"2024-02-02": "514.1", "2024-11-08": "514.1", "2026-04-17": "514.1"}
turn.cleanup:
  digest: In the cleanup step, marked damage and effects that last for the turn end together.
  numbers: {"2024-02-02": "514.2", "2024-11-08": "514.2", "2026-04-17": "514.2"}
priority.needed:
  digest: Spells, abilities and special actions are open only to the player with priority.
  numbers: {"2024-02-02": "117.1", "2024-11-08": "117.1", "2026-04-17": "117.1"}
priority.active-first:
  digest: >-
    The active player has the first priority of a step. Untap has none, and cleanup seldom does.
  numbers: {"2024-02-02": "117.3a", "2024-11-08": "117.3a", "2026-04-17": "117.3a"}
priority.pass:
  digest: A player who passes hands priority to the next player.
  numbers: {"2024-02-02": "117.3d", "2024-11-08": "117.3d", "2026-04-17": "117.3d"}
cast.from-hand:
  digest: A spell is cast from where it is, which is normally its owner's hand.
  numbers: {"2024-02-02": "601.2", "2024-11-08": "601.2", "2026-04-17": "601.2"}
cast.timing:
  digest: An instant needs only priority. Other spells need your own main phase and an empty stack.
  numbers: {"2024-02-02": "117.1a", "2024-11-08": "117.1a", "2026-04-17": "117.1a"}
cast.stack:
  digest: A spell that is being cast goes on top of the stack.
  numbers: {"2024-02-02": "601.2a", "2024-11-08": "601.2a", "2026-04-17": "601.2a"}
cost.pay:
  digest: A cost can be paid only by a player who has everything that it asks for.
  numbers: {"2024-02-02": "118.3", "2024-11-08": "118.3", "2026-04-17": "118.3"}
land.play:
  digest: A land is played in your own main phase with the stack empty, and does not use the stack.
  numbers: {"2024-02-02": "305.1", "2024-11-08": "305.1", "2026-04-17": "305.1"}
land.one-a-turn:
  digest: A player normally gets one land play on each of their turns.
  numbers: {"2024-02-02": "305.2", "2024-11-08": "305.2", "2026-04-17": "305.2"}
activate:
  digest: A permanent's controller activates its ability by putting it on the stack and paying.
  numbers: {"2024-02-02": "602.2", "2024-11-08": "602.2", "2026-04-17": "602.2"}
target.choose:
  digest: Each target that a spell or ability calls for is chosen, legally, as it goes on the stack.
  numbers: {"2024-02-02": "601.2c", "2024-11-08": "601.2c", "2026-04-17": "601.2c"}
modes:
  digest: A modal spell or ability has its modes chosen as it goes on the stack.
  numbers: {"2024-02-02": "700.2", "2024-11-08": "700.2", "2026-04-17": "700.2"}
target.recheck:
  digest: Targets are checked again on resolution. If none is still legal, nothing resolves.
  numbers: {"2024-02-02": "608.2b", "2024-11-08": "608.2b", "2026-04-17": "608.2b"}
trigger.stack:
  digest: An ability that triggered goes on the stack just before a player next gets priority.
  numbers: {"2024-02-02": "603.3", "2024-11-08": "603.3", "2026-04-17": "603.3"}
trigger.order:
  digest: >-
    Each player orders their own waiting triggers, and the active player's go on the stack first.
  numbers: {"2024-02-02": "603.3b", "2024-11-08": "603.3b", "2026-04-17": "603.3b"}
trigger.no-target:
  digest: A triggered ability for which no legal target can be chosen leaves the stack.
  numbers: {"2024-02-02": "603.3d", "2024-11-08": "603.3d", "2026-04-17": "603.3d"}
trigger.condition:
  digest: An "if" right after a trigger's event must be true as it triggers and as it resolves.
  numbers: {"2024-02-02": "603.4", "2024-11-08": "603.4", "2026-04-17": "603.4"}
trigger.delayed:
  digest: An effect can set up an ability that triggers once, later on.
  numbers: {"2024-02-02": "603.7", "2024-11-08": "603.7", "2026-04-17": "603.7"}
trigger.attacks:
  digest: >-
    An ability that waits for a creature to attack triggers only if it is declared as an attacker.
  numbers: {"2024-02-02": "508.3a", "2024-11-08": "508.3a", "2026-04-17": "508.3a"}
trigger.you-attack:
  digest: >-
    An ability that waits for a player to attack triggers once, however many creatures are declared.
  numbers: {"2024-02-02": "508.3d", "2024-11-08": "508.3d", "2026-04-17": "508.3d"}
stack.resolve:
  digest: When both players pass in a row, the top of the stack resolves.
  numbers: {"2024-02-02": "608.1", "2024-11-08": "608.1", "2026-04-17": "608.1"}
stack.permanent:
  digest: A permanent spell resolves by entering the battlefield.
  numbers: {"2024-02-02": "608.3", "2024-11-08": "608.3", "2026-04-17": "608.3"}
effect.instructions:
  digest: A spell or ability is carried out in the order in which it is written.
  numbers: {"2024-02-02": "608.2c", "2024-11-08": "608.2c", "2026-04-17": "608.2c"}
effect.impossible:
  digest: An effect does as much as it can, and the rest is dropped.
  numbers: {"2024-02-02": "609.3", "2024-11-08": "609.3", "2026-04-17": "609.3"}
effect.continuous:
  digest: A change made by a resolving spell or ability lasts for as long as it says.
  numbers: {"2024-02-02": "611.2a", "2024-11-08": "611.2a", "2026-04-17": "611.2a"}
action.create:
  digest: To create a token is to put it onto the battlefield as described.
  numbers: {"2024-02-02": "701.6a", "2024-11-08": "701.6a", "2026-04-17": "701.7a"}
action.destroy:
  digest: A destroyed permanent goes to its owner's graveyard.
  numbers: {"2024-02-02": "701.7a", "2024-11-08": "701.7a", "2026-04-17": "701.8a"}
action.exile:
  digest: An exiled object goes to the exile zone.
  numbers: {"2024-02-02": "701.11a", "2024-11-08": "701.11a", "2026-04-17": "701.13a"}
action.tap:
  digest: Only an untapped permanent can be tapped, and only a tapped one untapped.
  numbers: {"2024-02-02": "701.21", "2024-11-08": "701.21", "2026-04-17": "701.26"}
action.draw:
  digest: Drawing moves the top card of a library to its owner's hand.
  numbers: {"2024-02-02": "121.1", "2024-11-08": "121.1", "2026-04-17": "121.1"}
action.gain-life:
  digest: Life that is gained or lost changes the life total by that much.
  numbers: {"2024-02-02": "119.3", "2024-11-08": "119.3", "2026-04-17": "119.3"}
action.poison:
  digest: A counter, such as a poison counter, is a marker on a player or an object.
  numbers: {"2024-02-02": "122.1", "2024-11-08": "122.1", "2026-04-17": "122.1"}
summoning-sickness:
  digest: >-
    To attack or pay a tap symbol, a creature needs haste or to have been yours since your turn
    began.
  numbers: {"2024-02-02": "302.6", "2024-11-08": "302.6", "2026-04-17": "302.6"}
combat.steps:
  digest: Combat has five steps. Two go if nothing attacks, and first strike adds a damage step.
  numbers: {"2024-02-02": "506.1", "2024-11-08": "506.1", "2026-04-17": "506.1"}
combat.sides:
  digest: >-
    The active player attacks the other player, their planeswalkers, or battles that they protect.
  numbers: {"2024-02-02": "506.2", "2024-11-08": "506.2", "2026-04-17": "506.2"}
combat.who-and-what:
  digest: >-
    Creatures alone attack and block, and only players, planeswalkers and battles are attacked.
  numbers: {"2024-02-02": "506.3", "2024-11-08": "506.3", "2026-04-17": "506.3"}
combat.removal:
  digest: >-
    A permanent leaves combat if it leaves the battlefield, changes controller or an effect removes
    it.
  numbers: {"2024-02-02": "506.4", "2024-11-08": "506.4", "2026-04-17": "506.4"}
combat.tapping-changes-nothing:
  digest: An attacker or blocker that is tapped or untapped stays in combat and deals its damage.
  numbers: {"2024-02-02": "506.4b", "2024-11-08": "506.4b", "2026-04-17": "506.4b"}
combat.beginning:
  digest: Combat opens with priority, before any attacker is chosen.
  numbers: {"2024-02-02": "507.2", "2024-11-08": "507.2", "2026-04-17": "507.2"}
combat.no-attackers:
  digest: If nothing came to attack, there are no blocker and damage steps.
  numbers: {"2024-02-02": "508.8", "2024-11-08": "508.8", "2026-04-17": "508.8"}
combat.damage-step:
  digest: Damage is assigned for each attacker, and then for each blocker.
  numbers: {"2024-02-02": "510.1", "2024-11-08": "510.1", "2026-04-17": "510.1"}
combat.damage-dealt:
  digest: All the damage assigned in a step is dealt at once, with no chance to act in between.
  numbers: {"2024-02-02": "510.2", "2024-11-08": "510.2", "2026-04-17": "510.2"}
combat.two-damage-steps:
  digest: >-
    After a first strike damage step comes a second, for double strikers and all who had to wait.
  numbers: {"2024-02-02": "510.4", "2024-11-08": "510.4", "2026-04-17": "510.4"}
combat.end:
  digest: The end of combat step opens with priority for the active player.
  numbers: {"2024-02-02": "511.1", "2024-11-08": "511.1", "2026-04-17": "511.1"}
combat.over:
  digest: When the end of combat step is over, everything leaves combat.
  numbers: {"2024-02-02": "511.3", "2024-11-08": "511.3", "2026-04-17": "511.3"}
attack.declare:
  digest: All attackers are declared together, as the declare attackers step begins.
  numbers: {"2024-02-02": "508.1", "2024-11-08": "508.1", "2026-04-17": "508.1"}
attack.choose:
  digest: An attacker must be an untapped creature of the active player's, and not a battle.
  numbers: {"2024-02-02": "508.1a", "2024-11-08": "508.1a", "2026-04-17": "508.1a"}
attack.objective:
  digest: Each attacker is given one player, planeswalker or battle to attack.
  numbers: {"2024-02-02": "508.1b", "2024-11-08": "508.1b", "2026-04-17": "508.1b"}
attack.tap:
  digest: Creatures tap as they are declared as attackers.
  numbers: {"2024-02-02": "508.1f", "2024-11-08": "508.1f", "2026-04-17": "508.1f"}
attack.attacking:
  digest: A declared attacker is attacking until it is removed from combat or combat ends.
  numbers: {"2024-02-02": "508.1k", "2024-11-08": "508.1k", "2026-04-17": "508.1k"}
attack.priority:
  digest: Once attackers are declared, and not before, the active player gets priority.
  numbers: {"2024-02-02": "508.2", "2024-11-08": "508.2", "2026-04-17": "508.2"}
attack.enters-attacking:
  digest: >-
    A creature that enters attacking is given something to attack, but never counts as having
    attacked.
  numbers: {"2024-02-02": "508.4", "2024-11-08": "508.4", "2026-04-17": "508.4"}
attack.reselect:
  digest: It takes an effect to change what a creature is attacking.
  numbers: {"2024-02-02": "508.7", "2024-11-08": "508.7", "2026-04-17": "508.7"}
block.declare:
  digest: The defending player declares all blockers together, as the declare blockers step begins.
  numbers: {"2024-02-02": "509.1", "2024-11-08": "509.1", "2026-04-17": "509.1"}
block.choose:
  digest: A blocker must be an untapped creature of the defending player's, and blocks one attacker.
  numbers: {"2024-02-02": "509.1a", "2024-11-08": "509.1a", "2026-04-17": "509.1a"}
block.blocking:
  digest: A declared blocker is blocking until it is removed from combat or combat ends.
  numbers: {"2024-02-02": "509.1g", "2024-11-08": "509.1g", "2026-04-17": "509.1g"}
block.order:
  digest: >-
    Right after blocks, the attacking player puts each attacker's blockers in a damage assignment
    order.
  numbers: {"2024-02-02": "509.2"}
block.stays-blocked:
  digest: An attacker that was blocked stays blocked, even if all its blockers leave combat.
  numbers: {"2024-02-02": "509.1h", "2024-11-08": "509.1h", "2026-04-17": "509.1h"}
block.priority:
  digest: Once blocks are complete, and not before, the active player gets priority.
  numbers: {"2024-02-02": "509.4", "2024-11-08": "509.2", "2026-04-17": "509.2"}
assign.power:
  digest: A creature assigns exactly its power in combat damage, and none if that is 0 or less.
  numbers: {"2024-02-02": "510.1a", "2024-11-08": "510.1a", "2026-04-17": "510.1a"}
assign.unblocked:
  digest: An unblocked creature assigns its damage to what it attacks, and none if that is gone.
  numbers: {"2024-02-02": "510.1b", "2024-11-08": "510.1b", "2026-04-17": "510.1b"}
assign.blocked:
  digest: >-
    A blocked creature divides its damage among its blockers, and assigns none if they are all gone.
  numbers: {"2024-02-02": "510.1c", "2024-11-08": "510.1c", "2026-04-17": "510.1c"}
assign.in-order:
  digest: >-
    A blocker can be assigned damage only if each one before it in the order is assigned lethal
    damage.
  numbers: {"2024-02-02": "510.1c"}
assign.blocker:
  digest: A blocker assigns its damage to what it blocks, and none if that is gone.
  numbers: {"2024-02-02": "510.1d", "2024-11-08": "510.1d", "2026-04-17": "510.1d"}
damage.by-effect:
  digest: A spell or ability can make an object deal damage, and says which object does.
  numbers: {"2024-02-02": "120.2b", "2024-11-08": "120.2b", "2026-04-17": "120.2b"}
damage.life:
  digest: Damage to a player costs them that much life.
  numbers: {"2024-02-02": "120.3a", "2024-11-08": "120.3a", "2026-04-17": "120.3a"}
damage.loyalty:
  digest: Damage to a planeswalker removes that many loyalty counters.
  numbers: {"2024-02-02": "120.3c", "2024-11-08": "120.3c", "2026-04-17": "120.3c"}
damage.marked:
  digest: Damage to a creature is marked on it.
  numbers: {"2024-02-02": "120.3e", "2024-11-08": "120.3e", "2026-04-17": "120.3e"}
damage.defense:
  digest: Damage to a battle removes that many defense counters.
  numbers: {"2024-02-02": "310.6", "2024-11-08": "310.6", "2026-04-17": "310.6"}
damage.prevention:
  digest: Prevented damage is never dealt.
  numbers: {"2024-02-02": "615.6", "2024-11-08": "615.6", "2026-04-17": "615.6"}
battle.attacked:
  digest: >-
    A battle is attacked by its protector's opponent, even one who controls it, and never by its
    protector.
  numbers: {"2024-02-02": "310.8b", "2024-11-08": "310.8b", "2026-04-17": "310.8b"}
battle.defeated:
  digest: A Siege that loses its last defense counter is exiled, and its back face may then be cast.
  numbers: {"2024-02-02": "310.11b", "2024-11-08": "310.11b", "2026-04-17": "310.11b"}
fight:
  digest: In a fight, each of two creatures deals its power in damage to the other.
  numbers: {"2024-02-02": "701.12a", "2024-11-08": "701.12a", "2026-04-17": "701.14a"}
fight.needs-both:
  digest: If either creature is gone, is no creature or is an illegal target, neither deals damage.
  numbers: {"2024-02-02": "701.12b", "2024-11-08": "701.12b", "2026-04-17": "701.14b"}
fight.noncombat:
  digest: Damage from a fight is noncombat damage.
  numbers: {"2024-02-02": "701.12d", "2024-11-08": "701.12d", "2026-04-17": "701.14d"}
banding:
  digest: >-
    Whoever has a creature with banding in a block assigns the damage of the creature that it faces.
  numbers: {"2024-02-02": "702.22j", "2024-11-08": "702.22j", "2026-04-17": "702.22j"}
crew:
  digest: Tapping other creatures with enough total power makes a Vehicle a creature for the turn.
  numbers: {"2024-02-02": "702.122a", "2024-11-08": "702.122a", "2026-04-17": "702.122a"}
deathtouch:
  digest: Any damage from a source with deathtouch is enough to destroy a creature.
  numbers: {"2024-02-02": "702.2b", "2024-11-08": "702.2b", "2026-04-17": "702.2b"}
defender:
  digest: Defender stops a creature from attacking.
  numbers: {"2024-02-02": "702.3b", "2024-11-08": "702.3b", "2026-04-17": "702.3b"}
double-strike:
  digest: >-
    A creature with double strike deals combat damage in the first damage step and again in the
    second.
  numbers: {"2024-02-02": "702.4b", "2024-11-08": "702.4b", "2026-04-17": "702.4b"}
first-strike:
  digest: >-
    With first strike in a combat, there is an earlier damage step for first and double strikers
    alone.
  numbers: {"2024-02-02": "702.7b", "2024-11-08": "702.7b", "2026-04-17": "702.7b"}
flying:
  digest: It takes flying or reach to block a creature with flying.
  numbers: {"2024-02-02": "702.9b", "2024-11-08": "702.9b", "2026-04-17": "702.9b"}
haste:
  digest: A creature with haste can attack however recently its controller got it.
  numbers: {"2024-02-02": "702.10b", "2024-11-08": "702.10b", "2026-04-17": "702.10b"}
hexproof:
  digest: Opponents cannot target a permanent that has hexproof.
  numbers: {"2024-02-02": "702.11b", "2024-11-08": "702.11b", "2026-04-17": "702.11b"}
indestructible:
  digest: Nothing destroys an indestructible permanent, not even lethal damage.
  numbers: {"2024-02-02": "702.12b", "2024-11-08": "702.12b", "2026-04-17": "702.12b"}
lifelink:
  digest: When a source with lifelink deals damage, its controller gains as much life.
  numbers: {"2024-02-02": "702.15b", "2024-11-08": "702.15b", "2026-04-17": "702.15b"}
menace:
  digest: It takes at least two creatures to block one with menace.
  numbers: {"2024-02-02": "702.111b", "2024-11-08": "702.111b", "2026-04-17": "702.111b"}
trample:
  digest: >-
    Once every blocker is assigned lethal damage, a trampler may assign the rest to what it attacks.
  numbers: {"2024-02-02": "702.19b", "2024-11-08": "702.19b", "2026-04-17": "702.19b"}
trample.no-blockers:
  digest: A blocked trampler whose blockers are all gone assigns everything to what it attacks.
  numbers: {"2024-02-02": "702.19d", "2024-11-08": "702.19d", "2026-04-17": "702.19d"}
vigilance:
  digest: A creature with vigilance attacks without tapping.
  numbers: {"2024-02-02": "702.20b", "2024-11-08": "702.20b", "2026-04-17": "702.20b"}
state.no-life:
  digest: A player at 0 life or less loses.
  numbers: {"2024-02-02": "704.5a", "2024-11-08": "704.5a", "2026-04-17": "704.5a"}
state.empty-library:
  digest: A player who had to draw from an empty library loses.
  numbers: {"2024-02-02": "704.5b", "2024-11-08": "704.5b", "2026-04-17": "704.5b"}
state.poison:
  digest: A player with ten poison counters loses.
  numbers: {"2024-02-02": "704.5c", "2024-11-08": "704.5c", "2026-04-17": "704.5c"}
state.no-toughness:
  digest: A creature whose toughness is 0 or less goes to the graveyard.
  numbers: {"2024-02-02": "704.5f", "2024-11-08": "704.5f", "2026-04-17": "704.5f"}
state.lethal-damage:
  digest: A creature is destroyed once its marked damage reaches its toughness.
  numbers: {"2024-02-02": "704.5g", "2024-11-08": "704.5g", "2026-04-17": "704.5g"}
state.deathtouch:
  digest: A creature is destroyed by any damage from a source with deathtouch.
  numbers: {"2024-02-02": "704.5h", "2024-11-08": "704.5h", "2026-04-17": "704.5h"}
state.no-loyalty:
  digest: A planeswalker with no loyalty goes to the graveyard.
  numbers: {"2024-02-02": "704.5i", "2024-11-08": "704.5i", "2026-04-17": "704.5i"}
state.legend:
  digest: >-
    A player with legendary permanents of one name keeps one, and the rest go to the graveyard.
  numbers: {"2024-02-02": "704.5j", "2024-11-08": "704.5j", "2026-04-17": "704.5j"}
state.no-defense:
  digest: A battle with no defense goes to the graveyard, unless an ability of its own is waiting.
  numbers: {"2024-02-02": "704.5v", "2024-11-08": "704.5v", "2026-04-17": "704.5v"}
attack.restrictions:
  digest: >-
    An attack is illegal if any creature in it goes against something that says it cannot attack.
  numbers: {"2024-02-02": "508.1c", "2024-11-08": "508.1c", "2026-04-17": "508.1c"}
attack.requirements:
  digest: >-
    An attack must obey as many requirements as it can within the restrictions, but nobody has to
    pay a cost for that.
  numbers: {"2024-02-02": "508.1d", "2024-11-08": "508.1d", "2026-04-17": "508.1d"}
attack.costs:
  digest: What it costs to attack is added up over all the attackers, and paid in full.
  numbers: {"2024-02-02": "508.1h", "2024-11-08": "508.1h", "2026-04-17": "508.1h"}
block.restrictions:
  digest: >-
    A block must obey every restriction, such as flying, as it is declared. Later changes do not
    undo it.
  numbers: {"2024-02-02": "509.1b", "2024-11-08": "509.1b", "2026-04-17": "509.1b"}
block.requirements:
  digest: >-
    A block must obey as many requirements as it can within the restrictions, but nobody has to
    pay a cost for that.
  numbers: {"2024-02-02": "509.1c", "2024-11-08": "509.1c", "2026-04-17": "509.1c"}
block.costs:
  digest: What it costs to block is added up over all the blockers, and paid in full.
  numbers: {"2024-02-02": "509.1d", "2024-11-08": "509.1d", "2026-04-17": "509.1d"}
block.order-attackers:
  digest: >-
    The defending player puts the attackers that one creature blocks in a damage assignment order.
  numbers: {"2024-02-02": "509.3"}
trigger.blocks:
  digest: An ability that waits for a creature to block triggers once, however many it blocks.
  numbers: {"2024-02-02": "509.5a", "2024-11-08": "509.3a", "2026-04-17": "509.3a"}
trigger.blocks-a-creature:
  digest: An ability that waits for a creature to block a creature triggers for each one blocked.
  numbers: {"2024-02-02": "509.5b", "2024-11-08": "509.3b", "2026-04-17": "509.3b"}
trigger.becomes-blocked:
  digest: >-
    An ability that waits for a creature to become blocked triggers once, even if an effect does
    it.
  numbers: {"2024-02-02": "509.5c", "2024-11-08": "509.3c", "2026-04-17": "509.3c"}
trigger.blocked-by-a-creature:
  digest: An ability that waits for a block by a creature triggers for each blocker.
  numbers: {"2024-02-02": "509.5d", "2024-11-08": "509.3d", "2026-04-17": "509.3d"}
trigger.unblocked:
  digest: An ability that waits for an attacker to go unblocked triggers as blocks are declared.
  numbers: {"2024-02-02": "509.5g", "2024-11-08": "509.3g", "2026-04-17": "509.3g"}
trigger.may:
  digest: An optional trigger goes on the stack, and is accepted or declined as it resolves.
  numbers: {"2024-02-02": "603.5", "2024-11-08": "603.5", "2026-04-17": "603.5"}
action.counters:
  digest: Each +1/+1 or -1/-1 counter changes power and toughness by that much.
  numbers: {"2024-02-02": "122.1a", "2024-11-08": "122.1a", "2026-04-17": "122.1a"}
action.regenerate:
  digest: >-
    Regeneration replaces the next destruction. The permanent is tapped, healed and taken out of
    combat.
  numbers: {"2024-02-02": "701.15a", "2024-11-08": "701.15a", "2026-04-17": "701.19a"}
action.sacrifice:
  digest: >-
    A player sacrifices a permanent of their own straight to the graveyard, and nothing is
    destroyed.
  numbers: {"2024-02-02": "701.17a", "2024-11-08": "701.17a", "2026-04-17": "701.21a"}
state.counters:
  digest: A permanent's +1/+1 and -1/-1 counters cancel out in pairs.
  numbers: {"2024-02-02": "704.5q", "2024-11-08": "704.5q", "2026-04-17": "704.5q"}
damage.shield:
  digest: >-
    A shield stops so much damage in all. Against several sources at once, its bearer's player
    picks which.
  numbers: {"2024-02-02": "615.7", "2024-11-08": "615.7", "2026-04-17": "615.7"}
damage.unpreventable:
  digest: >-
    Prevention stops none of the damage that cannot be prevented, and no shield is used up by it.
  numbers: {"2024-02-02": "615.12", "2024-11-08": "615.12", "2026-04-17": "615.12"}
damage.replacement:
  digest: Replacement and prevention change an amount of damage before it is dealt.
  numbers: {"2024-02-02": "120.4b", "2024-11-08": "120.4b", "2026-04-17": "120.4b"}
damage.results:
  digest: The results of damage, such as life lost and gained, can be replaced in their turn.
  numbers: {"2024-02-02": "120.4c", "2024-11-08": "120.4c", "2026-04-17": "120.4c"}
damage.order-of-effects:
  digest: Where several effects would change one event, the affected player picks their order.
  numbers: {"2024-02-02": "616.1", "2024-11-08": "616.1", "2026-04-17": "616.1"}
protection.targeting:
  digest: What has protection cannot be the target of a source with that quality.
  numbers: {"2024-02-02": "702.16b", "2024-11-08": "702.16b", "2026-04-17": "702.16b"}
protection.damage:
  digest: All damage from a source with that quality to what has protection is prevented.
  numbers: {"2024-02-02": "702.16e", "2024-11-08": "702.16e", "2026-04-17": "702.16e"}
protection.blocking:
  digest: An attacker with protection cannot be blocked by creatures with that quality.
  numbers: {"2024-02-02": "702.16f", "2024-11-08": "702.16f", "2026-04-17": "702.16f"}
banding.band:
  digest: A band is any number of attackers with banding, and at most one without.
  numbers: {"2024-02-02": "702.22c", "2024-11-08": "702.22c", "2026-04-17": "702.22c"}
banding.blocked:
  digest: Whatever blocks one member of a band blocks them all.
  numbers: {"2024-02-02": "702.22h", "2024-11-08": "702.22h", "2026-04-17": "702.22h"}
banding.attackers:
  digest: The attacking player divides the damage of a creature that blocks one with banding.
  numbers: {"2024-02-02": "702.22k", "2024-11-08": "702.22k", "2026-04-17": "702.22k"}
trample.over-planeswalkers:
  digest: >-
    Trample over planeswalkers carries damage past a planeswalker's loyalty to its controller.
  numbers: {"2024-02-02": "702.19c", "2024-11-08": "702.19c", "2026-04-17": "702.19c"}
infect:
  digest: Damage from a source with infect gives a player poison counters, and costs no life.
  numbers: {"2024-02-02": "702.90b", "2024-11-08": "702.90b", "2026-04-17": "702.90b"}
infect.creatures:
  digest: Damage from a source with infect gives a creature -1/-1 counters, and is not marked.
  numbers: {"2024-02-02": "702.90c", "2024-11-08": "702.90c", "2026-04-17": "702.90c"}
wither:
  digest: Damage from a source with wither gives a creature -1/-1 counters, and is not marked.
  numbers: {"2024-02-02": "702.80a", "2024-11-08": "702.80a", "2026-04-17": "702.80a"}
toxic:
  digest: >-
    Combat damage to a player also gives poison counters equal to the creature's total toxic.
  numbers: {"2024-02-02": "702.164c", "2024-11-08": "702.164c", "2026-04-17": "702.164c"}
landwalk:
  digest: >-
    Nothing blocks a creature with landwalk while the defending player has that kind of land.
  numbers: {"2024-02-02": "702.14c", "2024-11-08": "702.14c", "2026-04-17": "702.14c"}
shadow:
  digest: Creatures with shadow and creatures without it cannot block each other.
  numbers: {"2024-02-02": "702.28b", "2024-11-08": "702.28b", "2026-04-17": "702.28b"}
horsemanship:
  digest: It takes horsemanship to block a creature with horsemanship.
  numbers: {"2024-02-02": "702.31b", "2024-11-08": "702.31b", "2026-04-17": "702.31b"}
fear:
  digest: It takes an artifact creature or a black one to block a creature with fear.
  numbers: {"2024-02-02": "702.36b", "2024-11-08": "702.36b", "2026-04-17": "702.36b"}
intimidate:
  digest: It takes an artifact creature, or one that shares a color, to block one with intimidate.
  numbers: {"2024-02-02": "702.13b", "2024-11-08": "702.13b", "2026-04-17": "702.13b"}
skulk:
  digest: No creature with more power can block one with skulk.
  numbers: {"2024-02-02": "702.118b", "2024-11-08": "702.118b", "2026-04-17": "702.118b"}
shroud:
  digest: Nobody can target a permanent that has shroud.
  numbers: {"2024-02-02": "702.18a", "2024-11-08": "702.18a", "2026-04-17": "702.18a"}
afflict:
  digest: When a creature with afflict becomes blocked, the defending player loses that much life.
  numbers: {"2024-02-02": "702.130a", "2024-11-08": "702.130a", "2026-04-17": "702.130a"}
annihilator:
  digest: An attack with annihilator makes the defending player sacrifice that many permanents.
  numbers: {"2024-02-02": "702.86a", "2024-11-08": "702.86a", "2026-04-17": "702.86a"}
battle-cry:
  digest: An attack with battle cry gives every other attacker 1 more power for the turn.
  numbers: {"2024-02-02": "702.91a", "2024-11-08": "702.91a", "2026-04-17": "702.91a"}
bushido:
  digest: >-
    On blocking or being blocked, bushido adds its number to power and toughness for the turn.
  numbers: {"2024-02-02": "702.45a", "2024-11-08": "702.45a", "2026-04-17": "702.45a"}
exalted:
  digest: Each instance of exalted gives your lone attacker +1/+1 for the turn.
  numbers: {"2024-02-02": "702.83a", "2024-11-08": "702.83a", "2026-04-17": "702.83a"}
flanking:
  digest: Each blocker that lacks flanking gets -1/-1 for the turn when it blocks one that has it.
  numbers: {"2024-02-02": "702.25a", "2024-11-08": "702.25a", "2026-04-17": "702.25a"}
frenzy:
  digest: An unblocked attacker with frenzy gets that much more power for the turn.
  numbers: {"2024-02-02": "702.68a", "2024-11-08": "702.68a", "2026-04-17": "702.68a"}
melee:
  digest: An attacker with melee gets +1/+1 for the turn per opponent attacked.
  numbers: {"2024-02-02": "702.121a", "2024-11-08": "702.121a", "2026-04-17": "702.121a"}
mentor:
  digest: An attacker with mentor puts a +1/+1 counter on an attacker with less power.
  numbers: {"2024-02-02": "702.134a", "2024-11-08": "702.134a", "2026-04-17": "702.134a"}
persist:
  digest: If it dies with no -1/-1 counter, a permanent with persist returns with one.
  numbers: {"2024-02-02": "702.79a", "2024-11-08": "702.79a", "2026-04-17": "702.79a"}
poisonous:
  digest: Combat damage to a player makes poisonous trigger, for that many poison counters.
  numbers: {"2024-02-02": "702.70a", "2024-11-08": "702.70a", "2026-04-17": "702.70a"}
provoke:
  digest: An attacker with provoke may untap a defending creature and require it to block.
  numbers: {"2024-02-02": "702.39a", "2024-11-08": "702.39a", "2026-04-17": "702.39a"}
prowess:
  digest: Each noncreature spell that you cast gives a creature with prowess +1/+1 for the turn.
  numbers: {"2024-02-02": "702.108a", "2024-11-08": "702.108a", "2026-04-17": "702.108a"}
rampage:
  digest: Rampage adds its number to power and toughness for every blocker after the first.
  numbers: {"2024-02-02": "702.23a", "2024-11-08": "702.23a", "2026-04-17": "702.23a"}
training:
  digest: Attacking beside a creature with more power earns one with training a +1/+1 counter.
  numbers: {"2024-02-02": "702.149a", "2024-11-08": "702.149a", "2026-04-17": "702.149a"}
undying:
  digest: If it dies with no +1/+1 counter, a permanent with undying returns with one.
  numbers: {"2024-02-02": "702.93a", "2024-11-08": "702.93a", "2026-04-17": "702.93a"}
action.attach:
  digest: Attaching moves an Aura or Equipment onto something that it can be attached to.
  numbers: {"2024-02-02": "701.3a", "2024-11-08": "701.3a", "2026-04-17": "701.3a"}
action.counter:
  digest: A countered spell or ability leaves the stack, and does nothing.
  numbers: {"2024-02-02": "701.5a", "2024-11-08": "701.5a", "2026-04-17": "701.6a"}
action.mill:
  digest: Milling moves cards from the top of a library to the graveyard.
  numbers: {"2024-02-02": "701.13a", "2024-11-08": "701.13a", "2026-04-17": "701.17a"}
state.aura:
  digest: An Aura with nothing legal to enchant goes to the graveyard.
  numbers: {"2024-02-02": "704.5m", "2024-11-08": "704.5m", "2026-04-17": "704.5m"}
state.equipment:
  digest: An Equipment on something that it cannot equip comes off, and stays in play.
  numbers: {"2024-02-02": "704.5n", "2024-11-08": "704.5n", "2026-04-17": "704.5n"}
cost.optional:
  digest: A cost that an effect offers is paid, or not, as the effect resolves.
  numbers: {"2024-02-02": "118.12", "2024-11-08": "118.12", "2026-04-17": "118.12"}
damage.redirection:
  digest: Redirected damage is the same damage, dealt to another that can take it.
  numbers: {"2024-02-02": "614.9", "2024-11-08": "614.9", "2026-04-17": "614.9"}
damage.rider:
  digest: Whatever else a prevention effect does comes straight after the damage.
  numbers: {"2024-02-02": "615.5", "2024-11-08": "615.5", "2026-04-17": "615.5"}
block.enters-blocking:
  digest: A creature that enters blocking is a blocker, but was never declared as one.
  numbers: {"2024-02-02": "509.7", "2024-11-08": "509.4", "2026-04-17": "509.4"}
phasing:
  digest: A permanent that has phased out is out of combat, and counts as not there.
  numbers: {"2024-02-02": "702.26b", "2024-11-08": "702.26b", "2026-04-17": "702.26b"}
ward:
  digest: Ward counters an opponent's spell or ability that targets it, unless they pay.
  numbers: {"2024-02-02": "702.21a", "2024-11-08": "702.21a", "2026-04-17": "702.21a"}
renown:
  digest: The first time that it hits a player, renown gives it +1/+1 counters.
  numbers: {"2024-02-02": "702.112a", "2024-11-08": "702.112a", "2026-04-17": "702.112a"}
dethrone:
  digest: Dethrone gives a +1/+1 counter for attacking a player whom nobody leads in life.
  numbers: {"2024-02-02": "702.105a", "2024-11-08": "702.105a", "2026-04-17": "702.105a"}
myriad:
  digest: Myriad makes an attacking copy for each other opponent, so none in a duel.
  numbers: {"2024-02-02": "702.116a", "2024-11-08": "702.116a", "2026-04-17": "702.116a"}
afterlife:
  digest: When it dies, afterlife leaves flying Spirit tokens.
  numbers: {"2024-02-02": "702.135a", "2024-11-08": "702.135a", "2026-04-17": "702.135a"}
decayed:
  digest: A decayed creature never blocks, and is sacrificed after it has attacked.
  numbers: {"2024-02-02": "702.147a", "2024-11-08": "702.147a", "2026-04-17": "702.147a"}
unleash:
  digest: A creature with unleash cannot block while it has a +1/+1 counter.
  numbers: {"2024-02-02": "702.98a", "2024-11-08": "702.98a", "2026-04-17": "702.98a"}
mobilize:
  digest: Mobilize brings attacking Warrior tokens, which last until the end step.
  numbers: {"2026-04-17": "702.181a"}
monarch:
  digest: The monarch draws in their end step, and loses the title to whoever hits them in combat.
  numbers: {"2024-02-02": "722.2", "2024-11-08": "722.2", "2026-04-17": "725.2"}
attack.optional-costs:
  digest: Costs that a player may pay as a creature attacks are chosen with the declaration.
  numbers: {"2024-02-02": "508.1g", "2024-11-08": "508.1g", "2026-04-17": "508.1g"}
