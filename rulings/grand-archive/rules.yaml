# The rules that the engine cites, by stable name, each with our own digest. The Comprehensive
# Rules number every page afresh, so a number starts with its page or glossary entry.
turn.phases:
  digest: A turn runs through wake up, materialize, recollection, draw, main and end.
  numbers: {"2026-08-21": Turn Order 1}
turn.first:
  digest: A player's first turn has no wake up, materialize or recollection phase.
  numbers: {"2026-08-21": Turn Order 1.a}
turn.wake-up:
  digest: The turn player's rested objects all wake as the turn starts.
  numbers: {"2026-08-21": Wake Up Phase 1}
turn.recollection:
  digest: The turn player takes their memory back into hand.
  numbers: {"2026-08-21": Recollection Phase 3}
turn.draw:
  digest: The turn player draws one card.
  numbers: {"2026-08-21": Draw Phase 1}
turn.main-ends:
  digest: The main phase is over once everybody passes on an empty stack, the turn player first.
  numbers: {"2026-08-21": Main Phase 3}
opportunity.holder:
  digest: A player needs Opportunity in order to act.
  numbers: {"2026-08-21": Opportunity 2}
opportunity.pass:
  digest: Passing hands Opportunity to the next player in turn order.
  numbers: {"2026-08-21": Opportunity 4}
timing.slow:
  digest: A slow card needs its player's own main phase and an empty stack.
  numbers: {"2026-08-21": Fast vs Slow 1.a}
stack.resolve:
  digest: When everybody has passed in a row, the top of the stack resolves.
  numbers: {"2026-08-21": Opportunity 5}
trigger.stacked:
  digest: Triggers are stacked player by player from the turn player on, each ordering their own.
  numbers: {"2026-08-21": Triggered Abilities 10}
activation.steps:
  digest: A card is played from hand by putting it on the stack, picking targets and paying.
  numbers: {"2026-08-21": Card Activation 1}
materialize.once:
  digest: The turn player may bring one champion or regalia out of the material deck in this phase.
  numbers: {"2026-08-21": Materialize Phase 3}
materialize.steps:
  digest: A materialized card is paid for and waits on the stack like any other.
  numbers: {"2026-08-21": Card Materialization 1}
cost.reserve:
  digest: A reserve cost moves that many cards from hand to memory.
  numbers: {"2026-08-21": Costs and Memory 1}
cost.memory:
  digest: A memory cost banishes that many random cards out of memory.
  numbers: {"2026-08-21": Costs and Memory 2}
effect.target:
  digest: A card that targets cannot be played without a legal target.
  numbers: {"2026-08-21": Card Activation 1.5}
effect.target-gone:
  digest: A card or ability left without its target fizzles.
  numbers: {"2026-08-21": State-based Checks 2.a}
effect.instructions:
  digest: A resolving card or ability carries out its instructions in order.
  numbers: {"2026-08-21": Resolution 2}
copy.same-zone:
  digest: A copy is made in the zone of what it copies, for the player who made it.
  numbers: {"2026-08-21": Copy 1}
champion.delevel:
  digest: Deleveling sends a champion's top card back to the material deck.
  numbers: {"2026-08-21": Deleveling 1}
effect.negate:
  digest: What is negated leaves the stack unresolved, and its costs stay paid.
  numbers: {"2026-08-21": Negate 1}
zones.graveyard:
  digest: Destroyed, negated and finished cards end up in their owner's graveyard.
  numbers: {"2026-08-21": Graveyard 4}
regalia.banished:
  digest: Regalia headed for a graveyard is banished.
  numbers: {"2026-08-21": Regalia 4}
regalia.returned:
  digest: Regalia headed for a hand goes back to the material deck.
  numbers: {"2026-08-21": Regalia 5}
champion.banished:
  digest: A champion card headed for a graveyard is banished.
  numbers: {"2026-08-21": Champion 8}
champion.level-up:
  digest: A champion grows one printed level at a time, and stays the same object.
  numbers: {"2026-08-21": Leveling Up 2}
field.enters-awake:
  digest: Whatever enters the field is awake, unless something says otherwise.
  numbers: {"2026-08-21": Awake 3}
ally.enters-awake:
  digest: An ally arrives awake.
  numbers: {"2026-08-21": Ally 4}
ally.lethal-damage:
  digest: An ally whose damage reaches its life is destroyed before anybody can act.
  numbers: {"2026-08-21": Ally 6.a}
ally.dies:
  digest: A unit counts as dying only if it goes straight from the field to a graveyard.
  numbers: {"2026-08-21": Dies 2}
attack.by-a-unit:
  digest: A player attacks with an ally or champion of their own.
  numbers: {"2026-08-21": Attacking 1}
attack.slow:
  digest: Attacking takes the player's own main phase and an empty stack.
  numbers: {"2026-08-21": Attacking 1.b}
attack.needs-power:
  digest: An attack needs power above 0, an attack card, or a champion with a weapon.
  numbers: {"2026-08-21": Attacking 1.c}
attack.rests-attacker:
  digest: Resting the attacker is a cost, so a rested unit cannot attack.
  numbers: {"2026-08-21": Attacking 1.d}
attack.one-at-a-time:
  digest: Each attack has its own combat, and two combats never overlap.
  numbers: {"2026-08-21": Attacking 1.g}
attack.first-turn:
  digest: In the first round of turns, only the player who goes last may attack.
  numbers: {"2026-08-21": Attacking 1.h}
attack.needs-target:
  digest: A declaration names one attackable object, and is impossible without one.
  numbers: {"2026-08-21": Attacking 2.b}
attack.declared:
  digest: Declaring makes one unit the attacker and its target the defender, and combat starts.
  numbers: {"2026-08-21": Attacking 4}
attack.target-lost:
  digest: A defender that the attack can no longer target stops defending at once.
  numbers: {"2026-08-21": Attacking 4.b}
attack.attacker-gone:
  digest: With the attacker gone, its card and weapon deal nothing.
  numbers: {"2026-08-21": Attacking 7}
attack.defender-gone:
  digest: A defender that has gone takes nothing from the attack.
  numbers: {"2026-08-21": Attacking 8}
attack.not-your-own:
  digest: Nobody can aim an attack at something that they control.
  numbers: {"2026-08-21": Attacking 9}
attack.control-change:
  digest: An object in combat that changes controller drops out of that combat.
  numbers: {"2026-08-21": Attacking 10}
attack-card.cost:
  digest: An attack card is slow, and resting the champion is part of its cost.
  numbers: {"2026-08-21": Attack 2}
attack-card.fizzles:
  digest: An attack card that fails to resolve starts no combat, and the champion stays rested.
  numbers: {"2026-08-21": Attack 5.a}
attack-card.intent:
  digest: A resolved attack card moves to the intent, and the attack is declared then.
  numbers: {"2026-08-21": Attack 6}
attack-card.no-target:
  digest: An attack card can be played with nothing to attack, but then it fizzles.
  numbers: {"2026-08-21": Attacking 2.a}
weapon.enters:
  digest: A weapon arrives with as many durability counters as are printed on it.
  numbers: {"2026-08-21": Weapon 4.a}
weapon.wield:
  digest: The attacking player may pick a weapon of theirs for the attacker to wield.
  numbers: {"2026-08-21": Declaring an Attack 2.b}
weapon.declared-with-attack:
  digest: A weapon that was not announced with the declaration cannot join that combat.
  numbers: {"2026-08-21": Attacking 5.b.i}
weapon.wears:
  digest: A weapon loses one counter when its attack reaches a defender, even for no damage.
  numbers: {"2026-08-21": Damage Step 3.g}
weapon.breaks:
  digest: A weapon that runs out of durability is destroyed.
  numbers: {"2026-08-21": Weapon 5}
retaliation.window:
  digest: Players get Opportunity before anybody chooses to retaliate.
  numbers: {"2026-08-21": Retaliation Step 2}
retaliation.choice:
  digest: Each awake defending unit may rest to hit the attacker back.
  numbers: {"2026-08-21": Retaliation Step 3}
retaliation.rests:
  digest: Retaliating costs a rest, which a rested unit cannot pay.
  numbers: {"2026-08-21": Retaliate 2}
retaliation.needs-power:
  digest: Retaliating takes power above 0, and no weapon can help.
  numbers: {"2026-08-21": Retaliation Step 3.b}
damage-step.window:
  digest: Players get one more Opportunity just before damage.
  numbers: {"2026-08-21": Damage Step 1}
damage-step.order:
  digest: The attacking player orders several retaliations for the purpose of prevention.
  numbers: {"2026-08-21": Damage Step 2}
damage-step.simultaneous:
  digest: The attack and every retaliation land at the same moment.
  numbers: {"2026-08-21": Damage Step 3}
damage-step.sum:
  digest: The attacker, its intent, its weapon and all modifiers add up to one hit.
  numbers: {"2026-08-21": Damage Step 3.a}
end-of-combat.order:
  digest: Combat closes with triggers, then state-based checks, then the end of all roles.
  numbers: {"2026-08-21": End of Combat 1}
end-of-combat.intent:
  digest: Cards left in the intent go to the graveyard as combat closes.
  numbers: {"2026-08-21": End of Combat 1.d}
end-of-combat.main-phase:
  digest: After combat, the turn player is back in the same main phase.
  numbers: {"2026-08-21": End of Combat 2}
combat.ended-early:
  digest: Ending the combat phase clears the stack and skips to the end of combat step.
  numbers: {"2026-08-21": Ending Phases 1.b}
damage.prevented:
  digest: Prevented damage never happens.
  numbers: {"2026-08-21": Damage 7}
damage.ally-clears:
  digest: Damage on every ally is cleared in each end phase.
  numbers: {"2026-08-21": Damage 12}
damage.champion-counters:
  digest: A champion keeps its damage as counters, and dies when they reach its life.
  numbers: {"2026-08-21": Damage 13}
damage.none:
  digest: Power of 0 or less deals nothing.
  numbers: {"2026-08-21": Damage 15}
damage.recover:
  digest: Recovering takes damage counters off the player's champion.
  numbers: {"2026-08-21": Recover 2}
ending.win:
  digest: The last player left wins, and the game is over.
  numbers: {"2026-08-21": Ending the Game 4}
ending.loss:
  digest: A player loses with no champion, or on drawing from an empty deck.
  numbers: {"2026-08-21": Ending the Game 5}
ending.draw:
  digest: If all remaining players lose together, nobody wins.
  numbers: {"2026-08-21": Ending the Game 6}
ending.leaves-game:
  digest: A player who loses takes all of their cards out of the game.
  numbers: {"2026-08-21": Ending the Game 7}
obedience.cannot-attack:
  digest: A disobedient ally cannot attack, but can retaliate.
  numbers: {"2026-08-21": Obedience 1}
intercept.trigger:
  digest: An attack on a champion lets each of its awake allies with intercept offer to take it.
  numbers: {"2026-08-21": Intercept 1}
intercept.valid-target:
  digest: An ally can intercept only an attack that is able to target it.
  numbers: {"2026-08-21": Intercept 1.a}
intercept.obedience:
  digest: A disobedient ally's intercept triggers, but fails if it still disobeys on resolution.
  numbers: {"2026-08-21": Intercept 2}
intercept.redirect:
  digest: Redirecting swaps the attack's target for another legal one.
  numbers: {"2026-08-21": Redirect 1}
ambush.bystander:
  digest: A unit with ambush can retaliate against an opponent's attack without being a defender.
  numbers: {"2026-08-21": Ambush 1}
cleave.chooses-player:
  digest: A cleave attack picks a player, and all of their attackable objects defend.
  numbers: {"2026-08-21": Cleave 1.b}
cleave.no-intercept:
  digest: Nothing can intercept or redirect a cleave attack.
  numbers: {"2026-08-21": Cleave 2}
command.rests-ally:
  digest: A command card rests an ally in the champion's place, and that ally makes the attack.
  numbers: {"2026-08-21": Command 1.a}
hindered.enters-rested:
  digest: A hindered object arrives rested.
  numbers: {"2026-08-21": Hindered 1}
immortality.stays:
  digest: Neither damage nor destruction takes an immortal object off the field.
  numbers: {"2026-08-21": Immortality 1}
siegeable.damage:
  digest: A siegeable domain loses a durability counter for each point of damage.
  numbers: {"2026-08-21": Siegeable 1.b.i}
siegeable.destroyed:
  digest: A siegeable domain that runs out of durability is destroyed.
  numbers: {"2026-08-21": Siegeable 1.b.iii}
steadfast.no-rest:
  digest: A steadfast ally retaliates without resting, even when it is rested already.
  numbers: {"2026-08-21": Steadfast 1}
stealth.not-a-target:
  digest: Only an attack with true sight can target a unit with stealth.
  numbers: {"2026-08-21": Stealth 1}
taunt.first:
  digest: A declaration must pick an awake unit with taunt if it can.
  numbers: {"2026-08-21": Taunt 2}
unblockable.no-intercept:
  digest: An unblockable attack disregards both intercept and taunt.
  numbers: {"2026-08-21": Unblockable 1}
attack.extra-costs:
  digest: Any further cost of an attack is paid as it is declared, or there is no attack.
  numbers: {"2026-08-21": Attacking 1.e}
attack.imposed-costs:
  digest: A player may refuse a cost that a restriction puts on attacking, and so not attack.
  numbers: {"2026-08-21": Declaring an Attack 2.e.i}
attack.required:
  digest: The main phase cannot end until an attack has been tried with a unit that must attack.
  numbers: {"2026-08-21": Declaring an Attack 1.d}
damage.replaced:
  digest: Effects that change an attack's damage apply once its power has been added up.
  numbers: {"2026-08-21": Damage Step 3.e}
damage-step.replacement-order:
  digest: Whoever controls the damaged object orders the effects that change the damage.
  numbers: {"2026-08-21": Damage Step 3.f}
damage.unpreventable:
  digest: Unpreventable damage uses up a one-time prevention, but leaves a shield whole.
  numbers: {"2026-08-21": Damage Prevention 7}
prevention.rider:
  digest: What a prevention effect does besides preventing is part of it, and is no trigger.
  numbers: {"2026-08-21": Damage Prevention 11}
bulwark.prevents:
  digest: A bulwark counter is spent to prevent the next combat damage to its unit.
  numbers: {"2026-08-21": Bulwark 2}
critical.doubles:
  digest: Critical doubles combat damage, unless an opponent discards that many cards.
  numbers: {"2026-08-21": Critical 1}
assumed.short-name-is-level-one:
  digest: A champion given only by its short name is taken to be the level 1 card.
  assumption: true
assumed.last-intercept-stands:
  digest: Each intercept trigger resolves by itself, and the last one accepted decides the defender.
  assumption: true
assumed.awake-only-to-trigger:
  digest: An interceptor must be awake when its ability triggers, but not when it resolves.
  assumption: true
assumed.bonus-follows-target:
  digest: A bonus that depends on what is attacked follows the attack's current target.
  assumption: true
assumed.wear-with-damage:
  digest: A weapon loses its counter as damage is dealt, not as combat ends. The rules say both.
  assumption: true
assumed.stolen-attacker-stops:
  digest: >-
    An attacker that changes controller is removed from combat. The rules also say the opposite.
  assumption: true
assumed.ally-wields-by-permission:
  digest: An ally can wield a weapon only where a card allows it.
  assumption: true
assumed.cost-is-paid:
  digest: A scenario that says nothing of payment has paid in full.
  assumption: true
assumed.cleave-reaches-stealth:
  digest: Stealth is no shelter from cleave, whose defenders are not targets.
  assumption: true
assumed.taunt-guards-own-side:
  digest: With several opponents, taunt restricts only attacks on its own controller's objects.
  assumption: true
ability.activation:
  digest: An ability is announced, aimed and paid for, and then goes on the effects stack.
  numbers: {"2026-08-21": Activated Abilities 1}
link.broken:
  digest: An object whose link is broken is sacrificed.
  numbers: {"2026-08-21": Link 5}
loaded.into-intent:
  digest: The cards loaded into an object join the intent when it attacks or is wielded.
  numbers: {"2026-08-21": Loaded Cards 3}
weapon.must-be-loaded:
  digest: A gun, bow or aetherwing is wielded only while loaded, and with no attack card.
  numbers: {"2026-08-21": Functional Weapons 1.a}
renewable.returns:
  digest: Renewable regalia go back to the material deck in place of banishment.
  numbers: {"2026-08-21": Renewable 1}
link.shield:
  digest: An object with link shield is destroyed in place of the one that it is linked to.
  numbers: {"2026-08-21": Link Shield 1}
starcalling.activates:
  digest: A card with starcalling may be activated for that cost while it is glimpsed at.
  numbers: {"2026-08-21": Starcalling 1}
prepare.cost:
  digest: Removing preparation counters as a card is activated makes it prepared.
  numbers: {"2026-08-21": Prepare 1}
imbue.reveal:
  digest: A card is imbued if enough of the cards reserved for it are shown to match it.
  numbers: {"2026-08-21": Imbue 1}
