# The rules that the engine cites, by stable name. Each has our own digest, and its number in
# each edition of the Core Rules that has it: numbers move from one edition to the next.
golden.cannot-beats-can:
  digest: An effect that forbids something wins over one that allows it.
  numbers: {"1.5": "054.1"}
zones.new-object:
  digest: A card that enters or leaves a non-board zone is a new object, with nothing carried over.
  numbers: {"1.5": "124"}
priority.exclusive:
  digest: Only the player with priority may choose to act.
  numbers: {"1.5": "312.1"}
timing.showdown:
  digest: During a showdown or combat, only what has Action or Reaction can be played.
  numbers: {"1.5": "308.1.a"}
timing.closed:
  digest: While there is a chain, only what has Reaction can be played.
  numbers: {"1.5": "309.1.a"}
turn.next:
  digest: When a turn is over, the next player in the queue takes theirs.
  numbers: {"1.5": "317.3"}
turn.awaken:
  digest: A turn starts with its player readying everything that they control.
  numbers: {"1.5": "315.1.b"}
turn.beginning:
  digest: Effects for the start of the Beginning Phase happen before scoring.
  numbers: {"1.5": "315.2.a.1"}
turn.channel:
  digest: The turn player channels two runes, or as many as are left.
  numbers: {"1.5": "315.3.b"}
turn.draw:
  digest: The turn player draws one card before their Main Phase.
  numbers: {"1.5": "315.4.b"}
turn.main:
  digest: The Main Phase follows the start of the turn.
  numbers: {"1.5": "316.1"}
turn.end:
  digest: With no chain and no showdown, the turn player moves on by ending the turn.
  numbers: {"1.5": "316.9"}
turn.ending:
  digest: End-of-turn effects happen in the Ending Step.
  numbers: {"1.5": "317.1.a"}
turn.heal:
  digest: Every unit is healed as the turn expires.
  numbers: {"1.5": "317.2.b"}
turn.expire:
  digest: Effects that last for the turn end together, after the healing.
  numbers: {"1.5": "317.2.c"}
turn.additional:
  digest: An additional turn is taken straight after the current one.
  numbers: {"1.5": "735"}
rune.energy:
  digest: A rune is exhausted to add 1 Energy.
  numbers: {"1.5": "164.2.a"}
rune.power:
  digest: A rune, ready or not, is recycled to add 1 Power of its domain.
  numbers: {"1.5": "164.2.b"}
rune-pool.empties:
  digest: Unspent resources are lost as each Main Phase starts and as each turn ends.
  numbers: {"1.5": "167"}
cost.energy-and-power:
  digest: Energy pays the number in a cost, and Power pays the domain symbols.
  numbers: {"1.5": "163"}
cost.pay:
  digest: The total Energy and Power must be paid to play a card or ability.
  numbers: {"1.5": "357.1"}
cost.add-while-paying:
  digest: A Reaction that adds resources can be used in the middle of paying.
  numbers: {"1.5": "357.1.a"}
cost.non-standard:
  digest: Costs other than resources are paid next, and are not targets.
  numbers: {"1.5": "357.2"}
cost.impossible:
  digest: A cost that cannot be carried out in full cannot be paid.
  numbers: {"1.5": "203.3"}
cost.optional:
  digest: Whether to pay an optional additional cost is decided as the card is played.
  numbers: {"1.5": "355.1.a"}
cost.may-decline:
  digest: A player who is told to pay resources may refuse, and then goes without the effect.
  numbers: {"1.5": "445.2"}
cost.within-instruction:
  digest: A cost inside a spell's instructions is paid as it resolves.
  numbers: {"1.5": "204.3.a"}
play.from-zone:
  digest: Without an effect, cards are played from the hand or the champion zone.
  numbers: {"1.5": "420.1.a"}
play.to-chain:
  digest: Playing a card starts by putting it on the chain as a pending item.
  numbers: {"1.5": "354"}
play.by-effect:
  digest: A card that an effect plays goes through the usual steps, apart from what the effect changes.
  numbers: {"1.5": "420.3"}
play.location:
  digest: A unit is played to its controller's base or to a battlefield that they control.
  numbers: {"1.5": "355.2"}
play.modes:
  digest: Modes are chosen as the item is finalized.
  numbers: {"1.5": "355.3"}
play.destination:
  digest: A move's destination is chosen on finalization, and is not where the unit already is.
  numbers: {"1.5": "355.4"}
play.no-dead-end:
  digest: A player cannot make a choice that is bound to make the play illegal later.
  numbers: {"1.5": "355.16"}
play.cannot-finalize:
  digest: A play that fails its legality check is undone.
  numbers: {"1.5": "358.5"}
play.complete:
  digest: Triggers for playing a card wait until the card has resolved.
  numbers: {"1.5": "420.4.a"}
targeting.choose:
  digest: Targets are chosen as the spell or ability is finalized.
  numbers: {"1.5": "355.5"}
targeting.required:
  digest: A spell or ability needs a valid choice for every one of its targets.
  numbers: {"1.5": "355.8"}
targeting.valid:
  digest: A target must be in the right zone and meet every restriction.
  numbers: {"1.5": "355.9"}
targeting.what-is-targeted:
  digest: What is only part of a cost, a condition or a replacement, or is never chosen, is not a target.
  numbers: {"1.5": "355.10"}
targeting.group:
  digest: Targets with a shared limit must meet it together, and are cut down on resolution if they no longer do.
  numbers: {"1.5": "355.11"}
targeting.split:
  digest: Split damage is divided on resolution, with at least 1 for each target.
  numbers: {"1.5": "355.14"}
targeting.mistarget:
  digest: A target that is illegal on resolution is unaffected, and the rest of the item still happens.
  numbers: {"1.5": "359.3.e.5"}
new-choices.all:
  digest: Making new choices means making all of them again, legally.
  numbers: {"1.5": "753"}
resolve.choices:
  digest: Any choice that is not made on finalization is made on resolution.
  numbers: {"1.5": "355.18"}
resolve.may:
  digest: Whether to do an optional action is decided apart from choosing its targets.
  numbers: {"1.5": "355.12"}
resolve.condition:
  digest: Instructions under a condition are followed only if it is true.
  numbers: {"1.5": "135.2.b.5.b"}
resolve.ignored:
  digest: An instruction with no legal target or no information is ignored, as are those linked to it.
  numbers: {"1.5": "359.3.e.14.a"}
resolve.negated:
  digest: An instruction that is impossible for any other reason is negated, and the rest goes on.
  numbers: {"1.5": "359.3.e.6"}
chain.finalize:
  digest: Pending items are finalized oldest first, before anybody gets priority.
  numbers: {"1.5": "337.1"}
chain.permanent-resolves-at-once:
  digest: A unit or gear enters as soon as it is finalized, with no chance to react.
  numbers: {"1.5": "337.2"}
chain.add-resolves-at-once:
  digest: An ability that adds resources resolves at once, and neither priority nor focus moves.
  numbers: {"1.5": "430.2"}
chain.pass:
  digest: Priority goes round until every player has passed in a row.
  numbers: {"1.5": "339"}
chain.resolve:
  digest: The newest finalized item resolves, in full.
  numbers: {"1.5": "340.1"}
ability.activate:
  digest: An activated ability goes on the chain and follows the steps of play.
  numbers: {"1.5": "377.3"}
ability.controller:
  digest: The controller of its source decides whether to use an activated ability.
  numbers: {"1.5": "378"}
ability.condition:
  digest: An activated ability with a condition can be used only while that is true.
  numbers: {"1.5": "377.2.b"}
ability.delayed:
  digest: A delayed ability works when its time comes, whatever has become of its source.
  numbers: {"1.5": "393"}
trigger.condition:
  digest: A triggered ability goes on the chain when its condition is met.
  numbers: {"1.5": "383.3"}
trigger.optional:
  digest: An optional trigger is accepted, and any opening cost paid, as it is finalized.
  numbers: {"1.5": "383.3.a"}
trigger.order:
  digest: Each player orders their own simultaneous triggers, and the turn player's go on the chain first.
  numbers: {"1.5": "383.3.d"}
trigger.reflexive:
  digest: A "do this" makes a new chain item of its own.
  numbers: {"1.5": "389.1"}
replacement.apply:
  digest: A replacement effect puts its own actions in place of an event, which then never happens.
  numbers: {"1.5": "370.1.b"}
replacement.optional:
  digest: The controller of an optional replacement effect decides whether it applies.
  numbers: {"1.5": "371.2"}
replacement.order:
  digest: The controller of the affected object orders the replacement effects that compete for it.
  numbers: {"1.5": "372"}
replacement.simultaneous:
  digest: Simultaneous events are replaced one at a time, in the order that the effect's controller picks.
  numbers: {"1.5": "373"}
cleanup.win:
  digest: In a cleanup, a player with the victory score and the lead wins.
  numbers: {"1.5": "323.1"}
cleanup.designations:
  digest: In a cleanup, units that have joined a combat gain a designation and those that left lose theirs.
  numbers: {"1.5": "323.2"}
cleanup.lethal-damage:
  digest: In a cleanup, every unit with lethal damage is killed.
  numbers: {"1.5": "323.4"}
cleanup.lose-control:
  digest: With no chain, showdown or combat, a battlefield is lost once its controller has no units there.
  numbers: {"1.5": "323.5"}
cleanup.recall:
  digest: In a cleanup, loose gear at a battlefield and permanents in the wrong base are recalled.
  numbers: {"1.5": "323.6"}
cleanup.facedown:
  digest: A facedown card is trashed once its controller no longer controls the battlefield.
  numbers: {"1.5": "323.6.a"}
cleanup.contest-ends:
  digest: Outside a showdown, a battlefield stops being contested when the contesting player has no units there.
  numbers: {"1.5": "323.10"}
showdown.order:
  digest: The turn player picks which staged showdown opens, and those without a combat come first.
  numbers: {"1.5": "323.11"}
showdown.becomes-combat:
  digest: A showdown that both sides have joined turns into the combat once there is no chain.
  numbers: {"1.5": "323.13"}
showdown.begin:
  digest: The player who contested the battlefield has focus as its showdown begins.
  numbers: {"1.5": "345"}
showdown.focus-after-chain:
  digest: When a chain ends in a showdown, focus moves on, unless a trigger or an Add ability began it.
  numbers: {"1.5": "346"}
showdown.pass:
  digest: The player with focus may pass it to the next player.
  numbers: {"1.5": "347.2"}
showdown.close:
  digest: A showdown closes when every player has passed focus in a row.
  numbers: {"1.5": "348"}
showdown.control:
  digest: After a non-combat showdown, the only player with units there has control.
  numbers: {"1.5": "348.2.a"}
control.contested:
  digest: A unit contests a battlefield by arriving there when its controller does not control it.
  numbers: {"1.5": "190.3.a"}
control.change:
  digest: An effect can change who controls an object, which stays the same object.
  numbers: {"1.5": "479.2.a"}
move.standard:
  digest: A unit's standard move is an action of its controller, and several can go to one place together.
  numbers: {"1.5": "144"}
move.timing:
  digest: A standard move needs its player's Main Phase, with no chain and no showdown.
  numbers: {"1.5": "144.1"}
move.cost:
  digest: A standard move costs exhausting the unit.
  numbers: {"1.5": "144.2"}
move.destinations:
  digest: A standard move goes between base and a battlefield; Ganking adds battlefield to battlefield.
  numbers: {"1.5": "144.4"}
move.by-effect:
  digest: An effect can move a unit, at no cost to the unit.
  numbers: {"1.5": "451"}
recall.not-a-move:
  digest: A recall sends a permanent to its base as it is, and is not a move.
  numbers: {"1.5": "458"}
combat.begin:
  digest: A staged combat begins when there is no chain and no other showdown.
  numbers: {"1.5": "323.12"}
combat.attacker:
  digest: The attacker is the player who contested the battlefield.
  numbers: {"1.5": "466.2.c.1"}
combat.defender:
  digest: The defender is the other player, whoever controls the battlefield.
  numbers: {"1.5": "466.2.c.2"}
combat.designations:
  digest: As combat opens, the units there become attackers or defenders like their controllers.
  numbers: {"1.5": "466.2.c.3"}
combat.assign:
  digest: Each side assigns its total Might, giving one unit lethal damage before the next, with Tank first.
  numbers: {"1.5": "467.2.c"}
combat.damage:
  digest: The assigned damage is all dealt at once.
  numbers: {"1.5": "467.2.d"}
combat.heal:
  digest: The combat cleanup heals every unit, wherever it is.
  numbers: {"1.5": "468.1.a.1"}
combat.recall-attackers:
  digest: The combat cleanup recalls the attackers if any defender is left.
  numbers: {"1.5": "468.1.a.2"}
combat.result:
  digest: A player wins a combat by being the only one with units left there.
  numbers: {"1.5": "468.3.a"}
combat.no-result:
  digest: A combat has no result if attackers were recalled, or both sides or neither remain.
  numbers: {"1.5": "468.3.d"}
combat.control:
  digest: Unless another combat is staged there, the player with units left controls the battlefield.
  numbers: {"1.5": "468.5"}
combat.nobody-left:
  digest: A battlefield with no units left after combat is uncontrolled.
  numbers: {"1.5": "468.5.b"}
combat.end:
  digest: As combat ends, designations go and effects that last for the combat expire.
  numbers: {"1.5": "468.7"}
score.conquer:
  digest: A player conquers by gaining control of a battlefield that they have not scored this turn.
  numbers: {"1.5": "471.1"}
score.hold:
  digest: A player holds each battlefield that they still control in their Beginning Phase.
  numbers: {"1.5": "471.2"}
score.once-a-turn:
  digest: A player can score each battlefield only once in a turn.
  numbers: {"1.5": "472"}
score.point:
  digest: Scoring a battlefield is worth one point.
  numbers: {"1.5": "473.1"}
score.final-point:
  digest: A conquer gives the winning point only if every battlefield was scored this turn; otherwise it draws a card.
  numbers: {"1.5": "473.1.b"}
score.by-effect:
  digest: Spells and abilities can give points, the winning one included.
  numbers: {"1.5": "194.1.c"}
burn-out.steps:
  digest: A player who must draw from an empty deck recycles their trash and gives an opponent a point.
  numbers: {"1.5": "432.2"}
burn-out.repeated:
  digest: A point from burning out again and again can win the game at once.
  numbers: {"1.5": "432.3.c"}
might.change:
  digest: Might is the printed value plus every increase and decrease that applies.
  numbers: {"1.5": "479.4"}
might.snapshot:
  digest: A one-off change with a limit has its size fixed as it is applied, and keeps that size.
  numbers: {"1.5": "479.4.b"}
damage.deal:
  digest: Damage is marked on a unit and does not lower its Might.
  numbers: {"1.5": "418.1.b"}
damage.unit-source:
  digest: Damage that a spell has a unit deal comes from the unit, not the spell.
  numbers: {"1.5": "418.6.b.3"}
damage.bonus:
  digest: Bonus Damage is added to each instance of damage.
  numbers: {"1.5": "715"}
damage.prevent:
  digest: Damage that is wholly prevented was never dealt.
  numbers: {"1.5": "438.4"}
action.draw:
  digest: Drawing takes the top card of the Main Deck into the hand.
  numbers: {"1.5": "414.1"}
action.exhaust:
  digest: Exhausting marks an object as spent, and does nothing to one that already is.
  numbers: {"1.5": "415.1"}
action.ready:
  digest: Readying makes an object available again, and does nothing to one that already is.
  numbers: {"1.5": "416.1"}
action.recycle:
  digest: A recycled card goes to the bottom of its owner's deck of that kind.
  numbers: {"1.5": "417.1"}
recycle.random-order:
  digest: Cards recycled to a Main Deck together go there in a random order.
  numbers: {"1.5": "417.5"}
recycle.rune-order:
  digest: Runes recycled together go under the rune deck in their owner's order.
  numbers: {"1.5": "417.5.a"}
action.heal:
  digest: Healing clears a unit's damage, and nothing else.
  numbers: {"1.5": "419.1"}
action.discard:
  digest: A discarded card goes from the hand to the trash, chosen by the player who discards.
  numbers: {"1.5": "423.1"}
discard.as-many-as-possible:
  digest: An effect discards as many cards as there are, and goes on either way.
  numbers: {"1.5": "423.4"}
stun.apply:
  digest: Stunning gives a unit the Stunned status.
  numbers: {"1.5": "424.1"}
stun.once:
  digest: A unit that is stunned cannot be stunned again.
  numbers: {"1.5": "424.1.a.1"}
stun.ends:
  digest: Stun ends with the turn's other effects.
  numbers: {"1.5": "424.1.a.2"}
stun.no-damage:
  digest: A stunned unit adds nothing to its side's combat damage.
  numbers: {"1.5": "424.1.b"}
action.reveal:
  digest: A revealed card is shown to everybody and stays in its zone.
  numbers: {"1.5": "425.1"}
action.look:
  digest: Looking at a deck takes as many cards as there are, and never burns out.
  numbers: {"1.5": "432.1.c"}
action.counter:
  digest: A countered item leaves the chain and does nothing.
  numbers: {"1.5": "426.1.a"}
action.banish:
  digest: A banished card goes to its owner's banishment, and has not died.
  numbers: {"1.5": "428.1"}
action.kill:
  digest: A killed permanent goes from the board to its owner's trash.
  numbers: {"1.5": "429.1"}
action.add:
  digest: Adding puts resources into a player's rune pool.
  numbers: {"1.5": "430.1"}
action.channel:
  digest: Channeling puts the top rune of the rune deck on the board.
  numbers: {"1.5": "431.1"}
action.predict:
  digest: A player who predicts looks at their top card and may recycle it.
  numbers: {"1.5": "437.1"}
buff.place:
  digest: Buffing puts a counter worth 1 Might on a unit.
  numbers: {"1.5": "427.1"}
buff.only-one:
  digest: A unit with a buff gets no second one unless an effect allows it.
  numbers: {"1.5": "427.1.b.1"}
buff.spend:
  digest: Spending a buff removes it, and only from a unit that the player controls.
  numbers: {"1.5": "702.2.b"}
attach.link:
  digest: An attached card lends its Might bonus and effect text, and goes where its wearer goes.
  numbers: {"1.5": "435.1"}
attach.nothing:
  digest: Attaching a card to what it is already attached to does nothing.
  numbers: {"1.5": "435.1.g"}
attach.inactive:
  digest: The printed rules text of an attached card is inactive.
  numbers: {"1.5": "718.2"}
attach.leaves-board:
  digest: When a card leaves the board, what was attached to it stays behind.
  numbers: {"1.5": "719.5"}
keyword.granted:
  digest: An effect can give a keyword, for as long as it says.
  numbers: {"1.5": "801.3.a"}
keyword.deathknell:
  digest: Deathknell triggers as its permanent dies, and remembers what it was like.
  numbers: {"1.5": "808.1"}
keyword.temporary:
  digest: A Temporary permanent is killed at the start of its controller's Beginning Phase, before scoring.
  numbers: {"1.5": "816.1.b"}
keyword.vision:
  digest: Vision predicts when its permanent is played.
  numbers: {"1.5": "817.1.b"}
hidden.hide:
  digest: On their turn with no chain, a player may pay 1 Power to hide a Hidden card at a battlefield that they control.
  numbers: {"1.5": "811.1.b"}
hidden.one-card:
  digest: A battlefield has room for one facedown card.
  numbers: {"1.5": "107.3.b"}
hidden.next-turn:
  digest: From the turn after it was hidden, a facedown card has Reaction and no base cost.
  numbers: {"1.5": "811.6"}
hidden.location:
  digest: A permanent played from facedown enters at that battlefield.
  numbers: {"1.5": "811.1.d.1"}
hidden.targets:
  digest: A card played from facedown targets only at that battlefield, unless its wording rules that out.
  numbers: {"1.5": "811.1.d.2"}
