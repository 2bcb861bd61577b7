# The rules that rulings cite and the engine does not.
ambush.must-be-awake:
  digest: A unit with ambush must still be awake to retaliate.
  numbers: {"2026-08-21": "Ambush 2"}
declaration.no-response:
  digest: Nobody gets Opportunity to respond to the declaring of an attack.
  numbers: {"2026-08-21": "Attack Declaration 2"}
declaration.combat-goes-on:
  digest: Combat runs through all its steps even if every attacker or defender has left.
  numbers: {"2026-08-21": "Attack Declaration 5"}
attacking.turn-it-enters:
  digest: An awake unit can attack on the turn that it enters the field.
  numbers: {"2026-08-21": "Attacking 1.a"}
attacking.zero-power-with-weapon:
  digest: An ally with no power can attack if a weapon that it wields gives the attack some.
  numbers: {"2026-08-21": "Attacking 1.c.ii"}
attacking.card-target-comes-later:
  digest: >-
    An attack card's target is declared once the card has resolved, with no Opportunity in between.
  numbers: {"2026-08-21": "Attacking 3"}
attacking.champion-options:
  digest: >-
    A champion attacks with a weapon, an attack card or its own power, or any of them together.
  numbers: {"2026-08-21": "Attacking 5"}
attacking.weapon-with-a-card:
  digest: A weapon to go with an attack card is announced as the attack is declared.
  numbers: {"2026-08-21": "Attacking 5.b"}
attacking.power-added-late:
  digest: >-
    The power of the champion, its weapon and its intent is added up only in the damage step.
  numbers: {"2026-08-21": "Attacking 5.c"}
attacking.without-its-cards:
  digest: A champion is still attacking after its weapon and intent have gone.
  numbers: {"2026-08-21": "Attacking 5.c.i"}
attacking.weapon-leaves:
  digest: A weapon that leaves the field before damage adds nothing to the attack.
  numbers: {"2026-08-21": "Attacking 5.d"}
champion.rests-to-attack:
  digest: A champion rests as the cost of attacking, whether with a card or a weapon.
  numbers: {"2026-08-21": "Champion 4.a"}
champion.own-power:
  digest: A champion with a power stat can attack with no card or weapon.
  numbers: {"2026-08-21": "Champion 4.c"}
cleave.meaning:
  digest: >-
    Cleave attacks everything attackable that one player controls, and cannot be intercepted.
  numbers: {"2026-08-21": "Cleave 1"}
cleave.each-retaliates:
  digest: Each unit that defends against cleave may retaliate.
  numbers: {"2026-08-21": "Cleave 5"}
cleave.one-combat:
  digest: A cleave is one combat, and damages all its defenders at once.
  numbers: {"2026-08-21": "Cleave 6"}
cleave.one-durability:
  digest: A cleave costs its weapon only one durability counter.
  numbers: {"2026-08-21": "Cleave 7"}
command.zero-power:
  digest: An ally with no power can perform a command attack.
  numbers: {"2026-08-21": "Command 1.a.i"}
damage.champion-is-the-source:
  digest: A champion is the only source of its combat damage, whatever cards and weapon it used.
  numbers: {"2026-08-21": "Damage 10.a.i"}
damage.ally-power:
  digest: An ally deals damage equal to its power, with any modifiers.
  numbers: {"2026-08-21": "Damage 4"}
damage-step.retaliator-leaves:
  digest: A retaliating unit that leaves before damage neither deals nor takes any.
  numbers: {"2026-08-21": "Damage Step 3.b"}
damage-step.one-instance:
  digest: >-
    An attack's damage is one instance, and effects that change it apply after power is added up.
  numbers: {"2026-08-21": "Damage Step 3.e"}
damage-step.durability:
  digest: >-
    A wielded weapon loses durability even for 0 damage, but not if the attack never reached its
    target.
  numbers: {"2026-08-21": "Damage Step 3.g.ii"}
declaration.attacker-first:
  digest: Declaring an attack starts with picking the attacker.
  numbers: {"2026-08-21": "Declaring an Attack 2.a"}
declaration.target:
  digest: The attack's target is chosen after the attacker and any weapon.
  numbers: {"2026-08-21": "Declaring an Attack 2.c"}
declaration.cleave-chooses-a-player:
  digest: An attack with cleave chooses a player, whose units defend without being targeted.
  numbers: {"2026-08-21": "Declaring an Attack 2.c.i"}
durability.above-printed:
  digest: An object can have more durability counters than its printed durability.
  numbers: {"2026-08-21": "Durability 2"}
end-phase.clean-up:
  digest: In the clean-up, allies lose their damage as effects for the turn end.
  numbers: {"2026-08-21": "End Phase 3"}
end-of-combat.state-checks:
  digest: >-
    State-based effects are checked at the end of combat, before units stop attacking and defending.
  numbers: {"2026-08-21": "End of Combat 1.b"}
main-phase.attacking:
  digest: >-
    Attacking is a slow action that starts a combat phase, after which the same main phase goes on.
  numbers: {"2026-08-21": "Main Phase 2.b"}
obedience.attack-goes-on:
  digest: An ally that stops obeying in the middle of its attack carries on with it.
  numbers: {"2026-08-21": "Obedience 4"}
pride.meaning:
  digest: An ally with pride obeys only while its player's champion has at least that level.
  numbers: {"2026-08-21": "Pride 1"}
retaliation.triggers-first:
  digest: >-
    Triggers from the attack's declaration are answered and resolved before anybody retaliates.
  numbers: {"2026-08-21": "Retaliation Step 1"}
retaliation.damage:
  digest: A retaliating unit deals its power to the attacker in the damage step.
  numbers: {"2026-08-21": "Retaliation Step 3.a"}
retort.meaning:
  digest: Retort gives an ally that much more power while it retaliates.
  numbers: {"2026-08-21": "Retort 1"}
siegeable.attackable:
  digest: A siegeable domain can be attacked.
  numbers: {"2026-08-21": "Siegeable 1.a"}
siegeable.durability:
  digest: A siegeable domain enters with durability counters equal to its durability.
  numbers: {"2026-08-21": "Siegeable 1.b"}
stealth.still-retaliates:
  digest: A unit that gains stealth after it has begun to retaliate still deals its damage.
  numbers: {"2026-08-21": "Stealth 2"}
stealth.gained-in-combat:
  digest: A target that gains stealth stops defending, unless the attacker has true sight.
  numbers: {"2026-08-21": "Stealth 3"}
taunt.meaning:
  digest: >-
    While a unit with taunt is awake, attacks on its player's objects must target it if they can.
  numbers: {"2026-08-21": "Taunt 1"}
taunt.redirecting:
  digest: Once declared, an attack can be redirected away from a unit with taunt.
  numbers: {"2026-08-21": "Taunt 2.a"}
taunt.several:
  digest: The attacker chooses among several units with taunt.
  numbers: {"2026-08-21": "Taunt 3"}
true-sight.meaning:
  digest: True sight, on a unit, weapon or attack, lets the attack target units with stealth.
  numbers: {"2026-08-21": "True Sight 1"}
unit.meaning:
  digest: The units are champions and allies.
  numbers: {"2026-08-21": "Unit 1"}
vigor.meaning:
  digest: Vigor wakes its unit at the start of its player's end phase.
  numbers: {"2026-08-21": "Vigor 1"}
weapon.loses-durability:
  digest: >-
    A wielded weapon loses a durability counter in the damage step, unless that step is skipped.
  numbers: {"2026-08-21": "Weapon 4.c.i"}
weapon.prevented-damage:
  digest: A weapon loses durability even if its damage is prevented.
  numbers: {"2026-08-21": "Weapon 5.a"}
weapon.destroyed:
  digest: A destroyed weapon goes to its owner's graveyard.
  numbers: {"2026-08-21": "Weapon 6"}
weapon.not-for-allies:
  digest: Allies cannot use weapons.
  numbers: {"2026-08-21": "Weapon 7.a"}
wield.champions:
  digest: A champion can wield a weapon to declare an attack.
  numbers: {"2026-08-21": "Wield 3"}
damage.element:
  digest: Damage has the elements of its source, which for an attack is the unit alone.
  numbers: {"2026-08-21": Damage 14}
damage.one-event:
  digest: One amount of damage to a set of objects is a single event.
  numbers: {"2026-08-21": Damage 16}
prevention.typed:
  digest: Prevention that names a kind of damage stops only that kind.
  numbers: {"2026-08-21": Damage Prevention 4}
declaration.additional-costs:
  digest: Additional costs are paid once the weapon and the target are chosen.
  numbers: {"2026-08-21": Declaring an Attack 2.d}
critical.stacks:
  digest: Instances of critical add up their numbers, and double the damage only once.
  numbers: {"2026-08-21": Critical 3}
class-bonus.meaning:
  digest: A class bonus works only while the player's champion shares a class with the card.
  numbers: {"2026-08-21": Class Bonus 1}
restriction.level:
  digest: A level restriction looks at the champion's level with all its modifiers.
  numbers: {"2026-08-21": Level Restrictions 1}
on-hit.meaning:
  digest: On Hit triggers when combat damage is dealt to an object that can be attacked.
  numbers: {"2026-08-21": On Hit 2}
on-kill.meaning:
  digest: On Kill triggers when combat damage kills a unit. A domain is not killed.
  numbers: {"2026-08-21": On Kill 1}
attacking.type-change:
  digest: A wielded weapon that changes type stays in the attack, with its power stat.
  numbers: {"2026-08-21": "Attacking 11.a"}
attacking.card-needs-your-turn:
  digest: An attack card that is played at fast speed still needs a moment when combat can begin.
  numbers: {"2026-08-21": "Attacking 2.c"}
stack.finishes-resolving:
  digest: What is resolving finishes, even if it ends a phase on the way.
  numbers: {"2026-08-21": "Effects Stack 3"}
intercept.already-a-target:
  digest: An ally that an attack already targets cannot intercept another part of it.
  numbers: {"2026-08-21": "Intercept 1.b"}
multistrike.more-targets:
  digest: An attack with multistrike N may have up to N more targets.
  numbers: {"2026-08-21": "Multistrike 1"}
resolution.attack-needs-combat:
  digest: An attack card fizzles if no combat can begin as it resolves.
  numbers: {"2026-08-21": "Resolution 9"}
ability.follows-one-move:
  digest: An ability can find its own card after one change of zone, but not after a second.
  numbers: {"2026-08-21": "Ability Tracking 3.a"}
