# The rules that the engine cites, by stable name. Each has our own digest, and its number in
# each edition of the Core Rules that has it: numbers move from one edition to the next.
# A digest gives the newest rule. An older number may name one that settled the point otherwise.
golden.cannot-beats-can:
  digest: An effect that forbids something wins over one that allows it.
  numbers: {"1.1": "054.1", "1.2": "054.1", "1.3": "054.1", "1.4": "054.1", "1.5": "054.1"}
zones.new-object:
  digest: A card that enters or leaves a non-board zone is a new object, with nothing carried over.
  numbers: {"1.1": "109", "1.2": "109", "1.3": "110", "1.4": "124", "1.5": "124"}
priority.exclusive:
  digest: Only the player with priority may choose to act.
  numbers: {"1.1": "312.1", "1.2": "312.1", "1.3": "312.1", "1.4": "312.1", "1.5": "312.1"}
timing.showdown:
  digest: During a showdown or combat, only what has Action or Reaction can be played.
  numbers:
    "1.1": "308.1.a"
    "1.2": "308.1.a"
    "1.3": "308.1.a"
    "1.4": "308.1.a"
    "1.5": "308.1.a"
timing.closed:
  digest: While there is a chain, only what has Reaction can be played.
  numbers:
    "1.1": "309.1.a"
    "1.2": "309.1.a"
    "1.3": "309.1.a"
    "1.4": "309.1.a"
    "1.5": "309.1.a"
setup.draw:
  digest: Each player's opening hand has four cards.
  numbers: {"1.1": "116", "1.2": "116", "1.3": "117", "1.4": "116", "1.5": "116"}
setup.mulligan:
  digest: Once, in turn order, each player may swap up to two cards, drawing before recycling them.
  numbers: {"1.1": "117", "1.2": "117", "1.3": "118", "1.4": "117", "1.5": "117"}
setup.first-player:
  digest: After the mulligans, the first player takes a whole turn.
  numbers: {"1.1": "118", "1.2": "118", "1.3": "119", "1.4": "118", "1.5": "118"}
setup.extra-rune:
  digest: Of two players, the second channels one more rune on their first turn.
  numbers: {"1.1": "458.7", "1.2": "462.7", "1.3": "480.7", "1.4": "485.7", "1.5": "487.7"}
turn.next:
  digest: When a turn is over, the next player in the queue takes theirs.
  numbers: {"1.1": "317.4", "1.2": "317.4", "1.3": "317.3", "1.4": "317.3", "1.5": "317.3"}
turn.awaken:
  digest: A turn starts with its player readying everything that they control.
  numbers:
    "1.1": "315.1.a"
    "1.2": "315.1.a"
    "1.3": "315.1.b"
    "1.4": "315.1.b"
    "1.5": "315.1.b"
turn.beginning:
  digest: Effects for the start of the Beginning Phase happen before scoring.
  numbers:
    "1.1": "315.2.a.1"
    "1.2": "315.2.a.1"
    "1.3": "315.2.a.1"
    "1.4": "315.2.a.1"
    "1.5": "315.2.a.1"
turn.channel:
  digest: The turn player channels two runes, or as many as are left.
  numbers:
    "1.1": "315.3.b"
    "1.2": "315.3.b"
    "1.3": "315.3.b"
    "1.4": "315.3.b"
    "1.5": "315.3.b"
turn.draw:
  digest: The turn player draws one card before their Main Phase.
  numbers:
    "1.1": "315.4.b"
    "1.2": "315.4.b"
    "1.3": "315.4.b"
    "1.4": "315.4.b"
    "1.5": "315.4.b"
turn.main:
  digest: The Main Phase follows the start of the turn.
  numbers: {"1.1": "316.1", "1.2": "316.1", "1.3": "316.1", "1.4": "316.1", "1.5": "316.1"}
turn.end:
  digest: With no chain and no showdown, the turn player moves on by ending the turn.
  numbers: {"1.1": "316.6", "1.2": "316.6", "1.3": "316.6", "1.4": "316.9", "1.5": "316.9"}
turn.ending:
  digest: End-of-turn effects happen in the Ending Step.
  numbers:
    "1.1": "317.1.a"
    "1.2": "317.1.a"
    "1.3": "317.1.a"
    "1.4": "317.1.a"
    "1.5": "317.1.a"
turn.heal:
  digest: Every unit is healed as the turn expires.
  numbers:
    "1.1": "317.2.b"
    "1.2": "317.2.b"
    "1.3": "317.2.b"
    "1.4": "317.2.b"
    "1.5": "317.2.b"
turn.expire:
  digest: Effects that last for the turn end together, after the healing.
  numbers:
    "1.1": "317.3.a"
    "1.2": "317.3.a"
    "1.3": "317.2.c"
    "1.4": "317.2.c"
    "1.5": "317.2.c"
turn.additional:
  digest: An additional turn is taken straight after the current one.
  numbers: {"1.3": "735", "1.4": "735", "1.5": "735"}
rune.energy:
  digest: A rune is exhausted to add 1 Energy.
  numbers:
    "1.1": "157.2.a"
    "1.2": "160.2.a"
    "1.3": "163.2.a"
    "1.4": "164.2.a"
    "1.5": "164.2.a"
rune.power:
  digest: A rune, ready or not, is recycled to add 1 Power of its domain.
  numbers:
    "1.1": "157.2.b"
    "1.2": "160.2.b"
    "1.3": "163.2.b"
    "1.4": "164.2.b"
    "1.5": "164.2.b"
rune-pool.empties:
  digest: Unspent resources are lost as each Main Phase starts and as each turn ends.
  numbers: {"1.1": "160", "1.2": "163", "1.3": "166", "1.4": "167", "1.5": "167"}
cost.energy-and-power:
  digest: Energy pays the number in a cost, and Power pays the domain symbols.
  numbers: {"1.1": "156", "1.2": "159", "1.3": "162", "1.4": "163", "1.5": "163"}
cost.pay:
  digest: The total Energy and Power must be paid to play a card or ability.
  numbers: {"1.1": "354.1", "1.2": "354.1", "1.3": "357.1", "1.4": "357.1", "1.5": "357.1"}
cost.add-while-paying:
  digest: A Reaction that adds resources can be used in the middle of paying.
  numbers:
    "1.1": "354.1.a"
    "1.2": "354.1.a"
    "1.3": "357.1.a"
    "1.4": "357.1.a"
    "1.5": "357.1.a"
cost.non-standard:
  digest: Costs other than resources are paid next, and are not targets.
  numbers: {"1.1": "354.2", "1.2": "354.2", "1.3": "357.2", "1.4": "357.2", "1.5": "357.2"}
cost.impossible:
  digest: A cost that cannot be carried out in full cannot be paid.
  numbers: {"1.4": "203.3", "1.5": "203.3"}
cost.optional:
  digest: Whether to pay an optional additional cost is decided as the card is played.
  numbers: {"1.1": "352.1", "1.2": "352.1", "1.3": "355.1", "1.4": "355.1.a", "1.5": "355.1.a"}
cost.applied:
  digest: A cost that an effect puts on an action is paid as it is done, or else it cannot be done.
  numbers: {"1.4": "204.4", "1.5": "204.4"}
cost.discount:
  digest: Discounts come off a cost after any increases, in the order that its player likes.
  numbers: {"1.4": "356.4", "1.5": "356.4"}
ability.once-each-turn:
  digest: What works once each turn is used up by being performed, not by being declined.
  numbers: {"1.4": "383.3.e", "1.5": "383.3.e"}
layers.type:
  digest: An effect that changes an object's type or sets its Might applies before other changes.
  numbers: {"1.5": "479.2"}
attach.not-a-unit:
  digest: A unit cannot be attached, so an attached card detaches as it becomes one.
  numbers: {"1.5": "143.5"}
hidden.occupancy:
  digest: If a Facedown Zone shrinks, its controller trashes the cards that no longer fit.
  numbers: {"1.4": "107.3.b.2", "1.5": "107.3.b.2"}
legend.added:
  digest: A legend chosen in deckbuilding exists only while an effect has added it to the Legend Zone.
  numbers: {"1.5": "440.3"}
cost.may-decline:
  digest: A player who is told to pay resources may refuse, and then goes without the effect.
  numbers: {"1.1": "392.2", "1.2": "392.2", "1.3": "404.2", "1.4": "444.2", "1.5": "445.2"}
cost.within-instruction:
  digest: A cost inside a spell's instructions is paid as it resolves.
  numbers:
    "1.1": "352.10.c.1"
    "1.2": "352.10.c.1"
    "1.3": "742.1.a"
    "1.4": "204.3.b"
    "1.5": "204.3.a"
play.from-zone:
  digest: Without an effect, cards are played from the hand or the champion zone.
  numbers: {"1.3": "419.1.a", "1.4": "419.1.a", "1.5": "420.1.a"}
play.to-chain:
  digest: Playing a card starts by putting it on the chain as a pending item.
  numbers: {"1.1": "351", "1.2": "351", "1.3": "354", "1.4": "354", "1.5": "354"}
play.by-effect:
  digest: A card that an effect plays goes through the usual steps, apart from what the effect changes.
  numbers: {"1.1": "406.3", "1.2": "406.3", "1.3": "419.3", "1.4": "419.3", "1.5": "420.3"}
play.location:
  digest: A unit is played to its controller's base or to a battlefield that they control.
  numbers: {"1.1": "352.2", "1.2": "352.2", "1.3": "355.2", "1.4": "355.2", "1.5": "355.2"}
play.modes:
  digest: Modes are chosen as the item is finalized.
  numbers: {"1.1": "182.2.b", "1.2": "185.2.b", "1.3": "355.3", "1.4": "355.3", "1.5": "355.3"}
play.destination:
  digest: A move's destination is chosen on finalization, and is not where the unit already is.
  numbers: {"1.1": "352.3", "1.2": "352.3", "1.3": "355.4", "1.4": "355.4", "1.5": "355.4"}
play.no-dead-end:
  digest: A player cannot make a choice that is bound to make the play illegal later.
  numbers: {"1.1": "352.16", "1.2": "352.16", "1.3": "355.16", "1.4": "355.16", "1.5": "355.16"}
play.illegal-state:
  digest: Nothing is played that would bring teammates, or three players, to one battlefield.
  numbers: {"1.1": "355.2", "1.2": "355.2", "1.3": "358.2", "1.4": "358.3", "1.5": "358.3"}
play.cannot-finalize:
  digest: A play that fails its legality check is undone.
  numbers: {"1.1": "355.3", "1.2": "355.3", "1.3": "358.4", "1.4": "358.5", "1.5": "358.5"}
play.complete:
  digest: Triggers for playing a card wait until the card has resolved.
  numbers:
    "1.1": "406.4.a"
    "1.2": "406.4.a"
    "1.3": "419.4.a"
    "1.4": "419.4.a"
    "1.5": "420.4.a"
targeting.choose:
  digest: Targets are chosen as the spell or ability is finalized.
  numbers: {"1.1": "352.4", "1.2": "352.4", "1.3": "355.5", "1.4": "355.5", "1.5": "355.5"}
targeting.required:
  digest: A spell or ability needs a valid choice for every one of its targets.
  numbers: {"1.1": "352.7", "1.2": "352.7", "1.3": "355.8", "1.4": "355.8", "1.5": "355.8"}
targeting.valid:
  digest: A target must be in the right zone and meet every restriction.
  numbers: {"1.1": "352.8", "1.2": "352.8", "1.3": "355.9", "1.4": "355.9", "1.5": "355.9"}
targeting.what-is-targeted:
  digest: What is only part of a cost, a condition or a replacement, or is never chosen, is not a target.
  numbers: {"1.1": "352.10", "1.2": "352.10", "1.3": "355.10", "1.4": "355.10", "1.5": "355.10"}
targeting.group:
  digest: Targets with a shared limit must meet it together, and are cut down on resolution if they no longer do.
  numbers: {"1.1": "352.11", "1.2": "352.11", "1.3": "355.11", "1.4": "355.11", "1.5": "355.11"}
targeting.split:
  digest: Split damage is divided on resolution, with at least 1 for each target.
  numbers: {"1.1": "352.14", "1.2": "352.14", "1.3": "355.14", "1.4": "355.14", "1.5": "355.14"}
targeting.mistarget:
  digest: A target that is illegal on resolution is unaffected, and the rest of the item still happens.
  numbers:
    "1.1": "356.3.e.5"
    "1.2": "356.3.e.5"
    "1.3": "359.3.e.5"
    "1.4": "359.3.e.5"
    "1.5": "359.3.e.5"
new-choices.all:
  digest: Making new choices means making all of them again, legally.
  numbers: {"1.4": "753", "1.5": "753"}
resolve.choices:
  digest: Any choice that is not made on finalization is made on resolution.
  numbers: {"1.1": "352.9", "1.2": "352.9", "1.3": "355.17", "1.4": "355.17", "1.5": "355.18"}
resolve.may:
  digest: Whether to do an optional action is decided apart from choosing its targets.
  numbers: {"1.1": "352.12", "1.2": "352.12", "1.3": "355.12", "1.4": "355.12", "1.5": "355.12"}
resolve.condition:
  digest: Instructions under a condition are followed only if it is true.
  numbers: {"1.4": "135.2.b.5.a", "1.5": "135.2.b.5.b"}
resolve.ignored:
  digest: An instruction with no legal target or no information is ignored, as are those linked to it.
  numbers:
    "1.1": "356.3.e.6"
    "1.2": "356.3.e.6"
    "1.3": "359.3.e.14.a"
    "1.4": "359.3.e.14.a"
    "1.5": "359.3.e.14.a"
resolve.negated:
  digest: An instruction that is impossible for any other reason is negated, and the rest goes on.
  numbers:
    "1.1": "356.3.e.6"
    "1.2": "356.3.e.6"
    "1.3": "359.3.e.6"
    "1.4": "359.3.e.6"
    "1.5": "359.3.e.6"
chain.finalize:
  digest: Pending items are finalized oldest first, before anybody gets priority.
  numbers: {"1.1": "333.1", "1.2": "333.1", "1.3": "337.1", "1.4": "337.1", "1.5": "337.1"}
chain.permanent-resolves-at-once:
  digest: A unit or gear enters as soon as it is finalized, with no chance to react.
  numbers: {"1.1": "333.1.c", "1.2": "333.1.c", "1.3": "337.1.c", "1.4": "337.2", "1.5": "337.2"}
chain.add-resolves-at-once:
  digest: An ability that adds resources resolves at once, and neither priority nor focus moves.
  numbers: {"1.1": "416.2", "1.2": "416.2", "1.3": "429.2", "1.4": "429.2", "1.5": "430.2"}
chain.pass:
  digest: Priority goes round until every player has passed in a row.
  numbers: {"1.1": "335", "1.2": "335", "1.3": "339", "1.4": "339", "1.5": "339"}
chain.resolve:
  digest: The newest finalized item resolves, in full.
  numbers: {"1.1": "336.1", "1.2": "336.1", "1.3": "340.1", "1.4": "340.1", "1.5": "340.1"}
ability.activate:
  digest: An activated ability goes on the chain and follows the steps of play.
  numbers: {"1.1": "370.2", "1.2": "370.2", "1.3": "377.3", "1.4": "377.3", "1.5": "377.3"}
ability.controller:
  digest: The controller of its source decides whether to use an activated ability.
  numbers: {"1.1": "371", "1.2": "371", "1.3": "378", "1.4": "378", "1.5": "378"}
ability.condition:
  digest: An activated ability with a condition can be used only while that is true.
  numbers: {"1.3": "377.2.b", "1.4": "377.2.b", "1.5": "377.2.b"}
ability.delayed:
  digest: A delayed ability works when its time comes, whatever has become of its source.
  numbers: {"1.1": "385", "1.2": "385", "1.3": "392", "1.4": "392", "1.5": "393"}
ability.delayed-too-late:
  digest: A delayed ability whose time is already over is never created.
  numbers: {"1.4": "359.3.e.16", "1.5": "359.3.e.16"}
trigger.condition:
  digest: A triggered ability goes on the chain when its condition is met.
  numbers: {"1.1": "376.3", "1.2": "376.3", "1.3": "383.3", "1.4": "383.3", "1.5": "383.3"}
trigger.optional:
  digest: An optional trigger is accepted, and any opening cost paid, as it is finalized.
  numbers:
    "1.1": "390.3.b"
    "1.2": "390.3.b"
    "1.3": "383.3.a"
    "1.4": "383.3.a"
    "1.5": "383.3.a"
trigger.order:
  digest: Each player orders their own simultaneous triggers, and the turn player's go on the chain first.
  numbers:
    "1.1": "376.3.b"
    "1.2": "376.3.b"
    "1.3": "383.3.d"
    "1.4": "383.3.d"
    "1.5": "383.3.d"
trigger.reflexive:
  digest: A "do this" makes a new chain item of its own.
  numbers: {"1.1": "381.1", "1.2": "381.1", "1.3": "388.1", "1.4": "388.1", "1.5": "389.1"}
replacement.apply:
  digest: A replacement effect puts its own actions in place of an event, which then never happens.
  numbers: {"1.1": "366", "1.2": "366", "1.3": "370.1.a", "1.4": "370.1.b", "1.5": "370.1.b"}
replacement.optional:
  digest: The controller of an optional replacement effect decides whether it applies.
  numbers: {"1.3": "371.1", "1.4": "371.2", "1.5": "371.2"}
replacement.order:
  digest: The controller of the affected object orders the replacement effects that compete for it.
  numbers: {"1.1": "368", "1.2": "368", "1.3": "372", "1.4": "372", "1.5": "372"}
replacement.simultaneous:
  digest: Simultaneous events are replaced one at a time, in the order that the effect's controller picks.
  numbers: {"1.3": "373", "1.4": "373", "1.5": "373"}
cleanup.win:
  digest: In a cleanup, a player with the victory score and the lead wins.
  numbers: {"1.1": "322.1", "1.2": "322.1", "1.3": "323.1", "1.4": "323.1", "1.5": "323.1"}
cleanup.designations:
  digest: In a cleanup, units that have joined a combat gain a designation and those that left lose theirs.
  numbers: {"1.1": "322.3", "1.2": "322.5", "1.3": "323.2", "1.4": "323.2", "1.5": "323.2"}
cleanup.lethal-damage:
  digest: In a cleanup, every unit with lethal damage is killed.
  numbers: {"1.1": "322.2", "1.2": "322.4", "1.3": "323.5", "1.4": "323.5", "1.5": "323.4"}
cleanup.lose-control:
  digest: With no chain, showdown or combat, a battlefield is lost once its controller has no units there.
  numbers: {"1.1": "322.4", "1.2": "322.6", "1.3": "323.6", "1.4": "323.6", "1.5": "323.5"}
cleanup.recall:
  digest: In a cleanup, loose gear at a battlefield and permanents in the wrong base are recalled.
  numbers: {"1.1": "322.5", "1.2": "322.7", "1.3": "323.7", "1.4": "323.7", "1.5": "323.6"}
cleanup.facedown:
  digest: A facedown card is trashed once its controller no longer controls the battlefield.
  numbers: {"1.1": "322.5", "1.2": "322.7", "1.3": "323.7", "1.4": "323.7", "1.5": "323.6.a"}
cleanup.contest-ends:
  digest: Outside a showdown, a battlefield stops being contested when the contesting player has no units there.
  numbers: {"1.1": "181.3.b", "1.2": "184.3.b", "1.3": "187.3.b", "1.4": "323.11", "1.5": "323.10"}
showdown.order:
  digest: The turn player picks which staged showdown opens, and those without a combat come first.
  numbers: {"1.1": "322.9", "1.2": "322.13", "1.3": "323.11", "1.4": "323.12", "1.5": "323.11"}
showdown.becomes-combat:
  digest: A showdown that both sides have joined turns into the combat once there is no chain.
  numbers: {"1.1": "345.2.b", "1.2": "345.2.b", "1.3": "323.14", "1.4": "323.14", "1.5": "323.13"}
showdown.begin:
  digest: The player who contested the battlefield has focus as its showdown begins.
  numbers: {"1.1": "341", "1.2": "341", "1.3": "345", "1.4": "345", "1.5": "345"}
showdown.focus-after-chain:
  digest: When a chain ends in a showdown, focus moves on, unless a trigger or an Add ability began it.
  numbers: {"1.1": "343", "1.2": "343", "1.3": "346", "1.4": "346", "1.5": "346"}
showdown.pass:
  digest: The player with focus may pass it to the next player.
  numbers: {"1.1": "344.3", "1.2": "344.3", "1.3": "347.3", "1.4": "347.2", "1.5": "347.2"}
showdown.close:
  digest: A showdown closes when every player has passed focus in a row.
  numbers: {"1.1": "345", "1.2": "345", "1.3": "348", "1.4": "348", "1.5": "348"}
showdown.control:
  digest: After a non-combat showdown, the only player with units there has control.
  numbers:
    "1.1": "345.2.a"
    "1.2": "345.2.a"
    "1.3": "348.2.a"
    "1.4": "348.2.a"
    "1.5": "348.2.a"
control.contested:
  digest: A unit contests a battlefield by arriving there when its controller does not control it.
  numbers:
    "1.1": "181.3.a"
    "1.2": "184.3.a"
    "1.3": "187.3.a"
    "1.4": "190.3.a"
    "1.5": "190.3.a"
control.change:
  digest: An effect can change who controls an object, which stays the same object.
  numbers:
    "1.1": "450.1.a"
    "1.2": "454.1.a"
    "1.3": "472.1.a"
    "1.4": "477.1.a"
    "1.5": "479.2.a"
move.standard:
  digest: A unit's standard move is an action of its controller, and several can go to one place together.
  numbers: {"1.1": "141", "1.2": "143", "1.3": "144", "1.4": "144", "1.5": "144"}
move.timing:
  digest: A standard move needs its player's Main Phase, with no chain and no showdown.
  numbers: {"1.1": "141.1", "1.2": "143.1", "1.3": "144.1", "1.4": "144.1", "1.5": "144.1"}
move.cost:
  digest: A standard move costs exhausting the unit.
  numbers: {"1.1": "141.2", "1.2": "143.2", "1.3": "144.2", "1.4": "144.2", "1.5": "144.2"}
move.destinations:
  digest: A standard move goes between base and a battlefield; Ganking adds battlefield to battlefield.
  numbers: {"1.1": "141.4", "1.2": "143.4", "1.3": "144.4", "1.4": "144.4", "1.5": "144.4"}
move.by-effect:
  digest: An effect can move a unit, at no cost to the unit.
  numbers: {"1.1": "423", "1.2": "427", "1.3": "444", "1.4": "449", "1.5": "451"}
recall.not-a-move:
  digest: A recall sends a permanent to its base as it is, and is not a move.
  numbers: {"1.1": "430", "1.2": "434", "1.3": "451", "1.4": "456", "1.5": "458"}
combat.begin:
  digest: A staged combat begins when there is no chain and no other showdown.
  numbers: {"1.1": "322.10", "1.2": "322.14", "1.3": "323.13", "1.4": "323.13", "1.5": "323.12"}
combat.attacker:
  digest: The attacker is the player who contested the battlefield.
  numbers:
    "1.1": "438.1.a.1"
    "1.2": "442.1.a.1"
    "1.3": "459.2.b.1"
    "1.4": "464.2.c.1"
    "1.5": "466.2.c.1"
combat.defender:
  digest: The defender is the other player, whoever controls the battlefield.
  numbers:
    "1.1": "438.1.a.2"
    "1.2": "442.1.a.2"
    "1.3": "459.2.b.2"
    "1.4": "464.2.c.2"
    "1.5": "466.2.c.2"
combat.designations:
  digest: As combat opens, the units there become attackers or defenders like their controllers.
  numbers:
    "1.1": "438.1.a.3"
    "1.2": "442.1.a.3"
    "1.3": "459.2.b.3"
    "1.4": "464.2.c.3"
    "1.5": "466.2.c.3"
combat.assign:
  digest: Each side assigns its total Might, giving one unit lethal damage before the next, with Tank first.
  numbers:
    "1.1": "439.1.d"
    "1.2": "443.1.d"
    "1.3": "460.2.c"
    "1.4": "465.2.c"
    "1.5": "467.2.c"
combat.damage:
  digest: The assigned damage is all dealt at once.
  numbers:
    "1.1": "439.1.e"
    "1.2": "443.1.e"
    "1.3": "460.2.d"
    "1.4": "465.2.d"
    "1.5": "467.2.d"
combat.heal:
  digest: The combat cleanup heals every unit, wherever it is.
  numbers:
    "1.1": "440.1.a.1"
    "1.2": "444.1.a.1"
    "1.3": "461.1.a.1"
    "1.4": "466.1.a.1"
    "1.5": "468.1.a.1"
combat.recall-attackers:
  digest: The combat cleanup recalls the attackers if any defender is left.
  numbers:
    "1.1": "440.1.a.2"
    "1.2": "444.1.a.2"
    "1.3": "461.1.a.2"
    "1.4": "466.1.a.2"
    "1.5": "468.1.a.2"
combat.result:
  digest: A player wins a combat by being the only one with units left there.
  numbers: {"1.3": "461.3.a", "1.4": "466.3.a", "1.5": "468.3.a"}
combat.no-result:
  digest: A combat has no result if attackers were recalled, or both sides or neither remain.
  numbers: {"1.3": "461.3.d", "1.4": "466.3.d", "1.5": "468.3.d"}
combat.control:
  digest: Unless another combat is staged there, the player with units left controls the battlefield.
  numbers: {"1.1": "440.2", "1.2": "444.2", "1.3": "461.5", "1.4": "466.5", "1.5": "468.5"}
combat.nobody-left:
  digest: A battlefield with no units left after combat is uncontrolled.
  numbers: {"1.1": "322.4", "1.2": "444.2.d", "1.3": "461.5.b", "1.4": "466.5.b", "1.5": "468.5.b"}
combat.end:
  digest: As combat ends, designations go and effects that last for the combat expire.
  numbers: {"1.1": "440.1.a.3", "1.2": "444.1.a.3", "1.3": "461.7", "1.4": "466.7", "1.5": "468.7"}
score.conquer:
  digest: A player conquers by gaining control of a battlefield that they have not scored this turn.
  numbers: {"1.1": "442.1", "1.2": "446.1", "1.3": "464.1", "1.4": "469.1", "1.5": "471.1"}
score.hold:
  digest: A player holds each battlefield that they still control in their Beginning Phase.
  numbers: {"1.1": "442.2", "1.2": "446.2", "1.3": "464.2", "1.4": "469.2", "1.5": "471.2"}
score.once-a-turn:
  digest: A player can score each battlefield only once in a turn.
  numbers: {"1.1": "443", "1.2": "447", "1.3": "465", "1.4": "470", "1.5": "472"}
score.point:
  digest: Scoring a battlefield is worth one point.
  numbers: {"1.1": "444.1", "1.2": "448.1", "1.3": "466.1", "1.4": "471.1", "1.5": "473.1"}
score.final-point:
  digest: A conquer gives the winning point only if every battlefield was scored this turn; otherwise it draws a card.
  numbers:
    "1.1": "444.1.b"
    "1.2": "448.1.b"
    "1.3": "466.1.b"
    "1.4": "471.1.b"
    "1.5": "473.1.b"
win.by-effect:
  digest: A player wins if an effect says that they do, whatever the score.
  numbers: {"1.4": "195", "1.5": "195"}
score.by-effect:
  digest: Spells and abilities can give points, the winning one included.
  numbers:
    "1.1": "444.1.a.1"
    "1.2": "448.1.a.1"
    "1.3": "466.1.a.1"
    "1.4": "194.1.c"
    "1.5": "194.1.c"
burn-out.steps:
  digest: A player who must draw from an empty deck recycles their trash and gives an opponent a point.
  numbers: {"1.1": "418.2", "1.2": "418.2", "1.3": "431.2", "1.4": "431.2", "1.5": "432.2"}
burn-out.repeated:
  digest: A point from burning out again and again can win the game at once.
  numbers:
    "1.1": "418.3.a"
    "1.2": "418.3.a"
    "1.3": "431.3.a"
    "1.4": "431.3.c"
    "1.5": "432.3.c"
might.change:
  digest: Might is the printed value plus every increase and decrease that applies.
  numbers: {"1.1": "450.3", "1.2": "454.3", "1.3": "472.3", "1.4": "477.3", "1.5": "479.4"}
might.base:
  digest: An effect that says what a unit's Might becomes applies before all increases and decreases.
  numbers:
    "1.1": "450.1.a.1"
    "1.2": "454.1.a.1"
    "1.3": "472.1.a.1"
    "1.4": "477.1.a.1"
    "1.5": "479.2.a"
might.snapshot:
  digest: A one-off change with a limit has its size fixed as it is applied, and keeps that size.
  numbers:
    "1.1": "450.3.b"
    "1.2": "454.3.b"
    "1.3": "472.3.b"
    "1.4": "477.3.b"
    "1.5": "479.4.b"
mighty.becomes:
  digest: A unit becomes Mighty as its Might goes from under 5 to 5 or more.
  numbers: {"1.1": "709", "1.2": "709", "1.3": "709", "1.4": "709", "1.5": "709"}
action.swap:
  digest: Swapping raises the lower value and lowers the higher one, each by their difference.
  numbers: {"1.2": "420.1", "1.3": "433.1", "1.4": "433.1", "1.5": "434.1"}
damage.deal:
  digest: Damage is marked on a unit and does not lower its Might.
  numbers:
    "1.1": "404.1.b"
    "1.2": "404.1.b"
    "1.3": "417.1.b"
    "1.4": "417.1.b"
    "1.5": "418.1.b"
damage.unit-source:
  digest: Damage that a spell has a unit deal comes from the unit, not the spell.
  numbers:
    "1.1": "404.6.b.3"
    "1.2": "404.6.b.3"
    "1.3": "417.6.b.3"
    "1.4": "417.6.b.3"
    "1.5": "418.6.b.3"
damage.bonus:
  digest: Bonus Damage is added to each instance of damage.
  numbers: {"1.1": "715", "1.2": "715", "1.3": "715", "1.4": "715", "1.5": "715"}
damage.prevent:
  digest: Damage that is wholly prevented was never dealt.
  numbers: {"1.3": "437.4", "1.4": "437.4", "1.5": "438.4"}
action.draw:
  digest: Drawing takes the top card of the Main Deck into the hand.
  numbers: {"1.1": "400.1", "1.2": "400.1", "1.3": "413.1", "1.4": "413.1", "1.5": "414.1"}
action.exhaust:
  digest: Exhausting marks an object as spent, and does nothing to one that already is.
  numbers: {"1.1": "401.1", "1.2": "401.1", "1.3": "414.1", "1.4": "414.1", "1.5": "415.1"}
action.ready:
  digest: Readying makes an object available again, and does nothing to one that already is.
  numbers: {"1.1": "402.1", "1.2": "402.1", "1.3": "415.1", "1.4": "415.1", "1.5": "416.1"}
action.recycle:
  digest: A recycled card goes to the bottom of its owner's deck of that kind.
  numbers: {"1.1": "403.1", "1.2": "403.1", "1.3": "416.1", "1.4": "416.1", "1.5": "417.1"}
recycle.random-order:
  digest: Cards recycled to a Main Deck together go there in a random order.
  numbers: {"1.1": "403.5", "1.2": "403.5", "1.3": "416.5", "1.4": "416.5", "1.5": "417.5"}
recycle.rune-order:
  digest: Runes recycled together go under the rune deck in their owner's order.
  numbers:
    "1.1": "403.5.a"
    "1.2": "403.5.a"
    "1.3": "416.5.a"
    "1.4": "416.5.a"
    "1.5": "417.5.a"
action.heal:
  digest: Healing clears a unit's damage, and nothing else.
  numbers: {"1.1": "405.1", "1.2": "405.1", "1.3": "418.1", "1.4": "418.1", "1.5": "419.1"}
action.discard:
  digest: A discarded card goes from the hand to the trash, chosen by the player who discards.
  numbers: {"1.1": "409.1", "1.2": "409.1", "1.3": "422.1", "1.4": "422.1", "1.5": "423.1"}
discard.as-many-as-possible:
  digest: An effect discards as many cards as there are, and goes on either way.
  numbers: {"1.1": "409.4", "1.2": "409.4", "1.3": "422.4", "1.4": "422.4", "1.5": "423.4"}
stun.apply:
  digest: Stunning gives a unit the Stunned status.
  numbers: {"1.1": "410.1", "1.2": "410.1", "1.3": "423.1", "1.4": "423.1", "1.5": "424.1"}
stun.once:
  digest: A unit that is stunned cannot be stunned again.
  numbers:
    "1.1": "410.1.a.1"
    "1.2": "410.1.a.1"
    "1.3": "423.1.a.1"
    "1.4": "423.1.a.1"
    "1.5": "424.1.a.1"
stun.ends:
  digest: Stun ends with the turn's other effects.
  numbers:
    "1.1": "410.1.a.2"
    "1.2": "410.1.a.2"
    "1.3": "423.1.a.2"
    "1.4": "423.1.a.2"
    "1.5": "424.1.a.2"
stun.no-damage:
  digest: A stunned unit adds nothing to its side's combat damage.
  numbers:
    "1.1": "410.1.b"
    "1.2": "410.1.b"
    "1.3": "423.1.b"
    "1.4": "423.1.b"
    "1.5": "424.1.b"
action.reveal:
  digest: A revealed card is shown to everybody and stays in its zone.
  numbers: {"1.1": "411.1", "1.2": "411.1", "1.3": "424.1", "1.4": "424.1", "1.5": "425.1"}
action.look:
  digest: Looking at a deck takes as many cards as there are, and never burns out.
  numbers:
    "1.1": "418.1.c"
    "1.2": "418.1.c"
    "1.3": "431.1.c"
    "1.4": "431.1.c"
    "1.5": "432.1.c"
action.counter:
  digest: A countered item leaves the chain and does nothing.
  numbers:
    "1.1": "412.1.a"
    "1.2": "412.1.a"
    "1.3": "425.1.a"
    "1.4": "425.1.a"
    "1.5": "426.1.a"
action.banish:
  digest: A banished card goes to its owner's banishment, and has not died.
  numbers: {"1.1": "414.1", "1.2": "414.1", "1.3": "427.1", "1.4": "427.1", "1.5": "428.1"}
action.burn:
  digest: Burning puts cards from the top of a Main Deck into its trash, with a burn out if it runs dry.
  numbers: {"1.4": "440.1", "1.5": "441.1"}
action.empower:
  digest: Empowering makes an object Empowered, and does nothing to one that already is.
  numbers: {"1.4": "441.1", "1.5": "442.1"}
action.disempower:
  digest: Disempowering takes away an Empowered status, and does nothing to an object without one.
  numbers: {"1.4": "442.1", "1.5": "443.1"}
action.skip:
  digest: What is skipped is replaced with nothing, and triggers nothing.
  numbers: {"1.4": "443.1", "1.5": "444.1"}
action.name:
  digest: A player who names a card names one that exists and is not a token.
  numbers: {"1.4": "762", "1.5": "762"}
action.kill:
  digest: A killed permanent goes from the board to its owner's trash.
  numbers: {"1.1": "415.1", "1.2": "415.1", "1.3": "428.1", "1.4": "428.1", "1.5": "429.1"}
action.add:
  digest: Adding puts resources into a player's rune pool.
  numbers: {"1.1": "416.1", "1.2": "416.1", "1.3": "429.1", "1.4": "429.1", "1.5": "430.1"}
action.channel:
  digest: Channeling puts the top rune of the rune deck on the board.
  numbers: {"1.1": "417.1", "1.2": "417.1", "1.3": "430.1", "1.4": "430.1", "1.5": "431.1"}
action.predict:
  digest: A player who predicts looks at their top cards, recycles any, and puts the rest back in any order.
  numbers: {"1.1": "733.1.b", "1.2": "743.1.b", "1.3": "436.1", "1.4": "436.1", "1.5": "437.1"}
action.replace:
  digest: A token that replaces a card takes over its place, its statuses and whatever refers to it.
  numbers: {"1.3": "438.1", "1.4": "438.1", "1.5": "439.1"}
action.swap-back:
  digest: A token that swaps back stops existing, and the card that it replaced takes over from it.
  numbers: {"1.3": "438.7", "1.4": "438.7", "1.5": "439.7"}
action.create:
  digest: A created object is new to the game, and goes straight to its zone.
  numbers: {"1.3": "439.1", "1.4": "439.1", "1.5": "440.1"}
layers.copy:
  digest: A copy has the printed or copied traits of its original, and none of that object's other changes.
  numbers: {"1.3": "472.1.b", "1.4": "477.1.b", "1.5": "479.1"}
xp.gain:
  digest: A player who gains XP adds it to their total, which has no limit.
  numbers: {"1.3": "730.1", "1.4": "730.1", "1.5": "730.1"}
xp.spend:
  digest: A player who spends XP takes it from their total.
  numbers: {"1.3": "730.2", "1.4": "730.2", "1.5": "730.2"}
buff.place:
  digest: Buffing puts a counter worth 1 Might on a unit.
  numbers: {"1.1": "413.1", "1.2": "413.1", "1.3": "426.1", "1.4": "426.1", "1.5": "427.1"}
buff.only-one:
  digest: A unit with a buff gets no second one unless an effect allows it.
  numbers:
    "1.1": "413.1.b.1"
    "1.2": "413.1.b.1"
    "1.3": "426.1.b.1"
    "1.4": "426.1.b.1"
    "1.5": "427.1.b.1"
buff.spend:
  digest: Spending a buff removes it, and only from a unit that the player controls.
  numbers:
    "1.1": "702.2.b"
    "1.2": "702.2.b"
    "1.3": "702.2.b"
    "1.4": "702.2.b"
    "1.5": "702.2.b"
attach.link:
  digest: An attached card lends its Might bonus and effect text, and goes where its wearer goes.
  numbers: {"1.2": "421.1", "1.3": "434.1", "1.4": "434.1", "1.5": "435.1"}
action.detach:
  digest: A detached card stays where its top-most card is, and lends it nothing more.
  numbers: {"1.2": "422.1", "1.3": "435.1", "1.4": "435.1", "1.5": "436.1"}
attach.nothing:
  digest: Attaching a card to what it is already attached to does nothing.
  numbers: {"1.2": "421.1.f", "1.3": "434.1.g", "1.4": "434.1.g", "1.5": "435.1.g"}
attach.inactive:
  digest: The printed rules text of an attached card is inactive.
  numbers: {"1.2": "718.2", "1.3": "718.2", "1.4": "718.2", "1.5": "718.2"}
attach.leaves-board:
  digest: When a card leaves the board, what was attached to it stays behind.
  numbers: {"1.2": "719.5", "1.3": "719.5", "1.4": "719.5", "1.5": "719.5"}
keyword.granted:
  digest: An effect can give a keyword, for as long as it says.
  numbers:
    "1.1": "717.3.a"
    "1.2": "727.3.a"
    "1.3": "801.3.a"
    "1.4": "801.3.a"
    "1.5": "801.3.a"
keyword.accelerate:
  digest: >-
    Accelerate is an optional extra cost of 1 Energy and 1 Power of the unit's domain, paid as it is
    played, that lets it enter ready.
  numbers: {"1.1": "721", "1.2": "731", "1.3": "805", "1.4": "805", "1.5": "805"}
keyword.action:
  digest: Action lets a card or ability be played in a showdown too, on anybody's turn, but not onto a chain.
  numbers: {"1.1": "722", "1.2": "732", "1.3": "806", "1.4": "806", "1.5": "806"}
keyword.assault:
  digest: >-
    Assault gives its value in Might while the unit is an attacker, and so does nothing when
    defending or outside combat. Several instances add up.
  numbers: {"1.1": "723", "1.2": "733", "1.3": "807", "1.4": "807", "1.5": "807"}
keyword.ambush:
  digest: >-
    Ambush lets a unit be played to a battlefield where its player has units, and gives it Reaction
    when it is.
  numbers: {"1.3": "822", "1.4": "822", "1.5": "822"}
keyword.hunt:
  digest: >-
    Hunt gives you its value in XP when the unit conquers or holds, and several instances add up.
  numbers: {"1.3": "823", "1.4": "823", "1.5": "823"}
keyword.backline:
  digest: >-
    Backline means that the unit is assigned combat damage only after its allies without it have
    lethal damage.
  numbers: {"1.3": "826", "1.4": "826", "1.5": "826"}
keyword.deflect:
  digest: Deflect makes an opponent pay its value in Power of any domain each time that they target the object.
  numbers: {"1.1": "725", "1.2": "735", "1.3": "809", "1.4": "809", "1.5": "809"}
keyword.equip:
  digest: Equip is an activated ability that attaches its gear to a unit that you control.
  numbers: {"1.2": "744", "1.3": "818", "1.4": "818", "1.5": "818"}
keyword.flow:
  digest: A spell with Flow can be played from the trash for that cost, and is banished as it leaves the chain.
  numbers: {"1.4": "829.1.b", "1.5": "829.1.b"}
keyword.ganking:
  digest: Ganking lets a unit's standard move go from one battlefield to another.
  numbers: {"1.1": "726", "1.2": "736", "1.3": "810", "1.4": "810", "1.5": "810"}
keyword.legion:
  digest: >-
    Legion turns on the text after it once you have finalized another card this turn, even one that
    was countered.
  numbers: {"1.1": "728", "1.2": "738", "1.3": "812", "1.4": "812", "1.5": "812"}
keyword.mighty:
  digest: Mighty describes a unit while it has 5 or more Might.
  numbers: {"1.1": "706", "1.2": "706", "1.3": "706", "1.4": "706", "1.5": "706"}
keyword.quick-draw:
  digest: Quick-Draw gives Reaction, and attaches the gear to a unit of yours as it is played.
  numbers: {"1.2": "745", "1.3": "819", "1.4": "819", "1.5": "819"}
keyword.reaction:
  digest: >-
    Reaction lets a card or ability be played onto a chain, as well as in a showdown or in your own
    Main Phase. On another's turn it needs a chain or a showdown.
  numbers: {"1.1": "729", "1.2": "739", "1.3": "813", "1.4": "813", "1.5": "813"}
keyword.repeat:
  digest: >-
    Repeat is an optional extra cost. Each one that is paid has the instructions executed once more,
    with choices of their own that are made as the spell is played.
  numbers: {"1.2": "746", "1.3": "820", "1.4": "820", "1.5": "820"}
keyword.shield:
  digest: >-
    Shield gives its value in Might while the unit is a defender, and so does nothing when attacking
    or outside combat. Several instances add up.
  numbers: {"1.1": "730", "1.2": "740", "1.3": "814", "1.4": "814", "1.5": "814"}
keyword.tank:
  digest: >-
    Tank means that the unit must be assigned lethal combat damage before its allies without it get
    any. It works attacking or defending, and does not draw spells.
  numbers: {"1.1": "731", "1.2": "741", "1.3": "815", "1.4": "815", "1.5": "815"}
keyword.deathknell:
  digest: Deathknell triggers as its permanent dies, and remembers what it was like.
  numbers: {"1.1": "724.1", "1.2": "734.1", "1.3": "808.1", "1.4": "808.1", "1.5": "808.1"}
keyword.temporary:
  digest: A Temporary permanent is killed at the start of its controller's Beginning Phase, before scoring.
  numbers:
    "1.1": "732.1.b"
    "1.2": "742.1.b"
    "1.3": "816.1.b"
    "1.4": "816.1.b"
    "1.5": "816.1.b"
keyword.deploy:
  digest: Gear with Deploy is played only to a battlefield, and stays until an opponent holds there.
  numbers: {"1.5": "830.1.b"}
keyword.disarm:
  digest: An attacker with Disarm triggers once, to take its total value from an enemy's Might there.
  numbers: {"1.5": "831.1.d"}
keyword.show-off:
  digest: Show Off lets a player reveal or pick something as they play the card, and notes its traits.
  numbers: {"1.5": "832.1.c"}
keyword.unique:
  digest: Unique means that a deck can have only one card of that name. It does nothing in play.
  numbers: {"1.3": "825", "1.4": "825", "1.5": "825"}
keyword.vision:
  digest: Vision predicts when its permanent is played.
  numbers:
    "1.1": "733.1.b"
    "1.2": "743.1.b"
    "1.3": "817.1.b"
    "1.4": "817.1.b"
    "1.5": "817.1.b"
keyword.weaponmaster:
  digest: >-
    Weaponmaster means that when the unit is played, you may pay the Equip cost of one of your
    Equipment, less 1 Power, to attach it to the unit.
  numbers: {"1.2": "747", "1.3": "821", "1.4": "821", "1.5": "821"}
hidden.hide:
  digest: On their turn with no chain or showdown, a player may pay 1 Power to hide a Hidden card at a battlefield that they control.
  numbers:
    "1.1": "727.1.b"
    "1.2": "737.1.b"
    "1.3": "811.1.b"
    "1.4": "811.1.b"
    "1.5": "811.1.b"
hidden.one-card:
  digest: A battlefield has room for one facedown card.
  numbers:
    "1.1": "106.4.b"
    "1.2": "106.4.b"
    "1.3": "107.3.b"
    "1.4": "107.3.b"
    "1.5": "107.3.b"
hidden.next-turn:
  digest: From the turn after it was hidden, a facedown card has Reaction and no base cost.
  numbers: {"1.1": "727.6", "1.2": "737.6", "1.3": "811.6", "1.4": "811.6", "1.5": "811.6"}
hidden.location:
  digest: A permanent played from facedown enters at that battlefield.
  numbers:
    "1.1": "727.1.d.1"
    "1.2": "737.1.d.1"
    "1.3": "811.1.d.1"
    "1.4": "811.1.d.1"
    "1.5": "811.1.d.1"
hidden.targets:
  digest: A card played from facedown targets only at that battlefield, unless its wording rules that out.
  numbers:
    "1.1": "727.1.d.2"
    "1.2": "737.1.d.2"
    "1.3": "811.1.d.2"
    "1.4": "811.1.d.2"
    "1.5": "811.1.d.2"
setup.first-draw:
  digest: With three or four players, the first skips one draw and the last gets one more rune.
  numbers: {"1.1": "460.7", "1.2": "464.7", "1.3": "482.7", "1.4": "487.7", "1.5": "489.7"}
move.others-combat:
  digest: No unit moves to a battlefield where two other players are in, or about to be in, combat.
  numbers:
    "1.1": "421.2.a"
    "1.2": "425.2.a"
    "1.3": "442.2.a"
    "1.4": "447.2.a"
    "1.5": "449.2.a"
move.teammates-battlefield:
  digest: No unit moves to a battlefield where its controller's teammate has units.
  numbers: {"1.3": "442.2.b", "1.4": "447.2.b", "1.5": "449.2.b"}
move.recall-instead:
  digest: A unit that is made to move where it cannot be is recalled in place of the move.
  numbers:
    "1.1": "421.2.b"
    "1.2": "425.2.b"
    "1.3": "442.2.c"
    "1.4": "447.2.c"
    "1.5": "449.2.c"
play.others-combat:
  digest: No unit is played into two other players' combat. One that must be goes to its base.
  numbers: {"1.1": "436.2", "1.2": "440.2", "1.3": "457.2", "1.4": "462.2", "1.5": "464.2"}
team.invite:
  digest: The turn player can let their teammate play a spell or activate an ability.
  numbers:
    "1.1": "462.8.a"
    "1.2": "466.8.a"
    "1.3": "484.8.a"
    "1.4": "489.8.a"
    "1.5": "491.8.a"
team.disqualified:
  digest: A team cannot score what the turn player's teammate controlled in the Beginning Phase.
  numbers:
    "1.1": "462.8.b"
    "1.2": "466.8.b"
    "1.3": "484.8.b"
    "1.4": "489.8.b"
    "1.5": "491.8.b.1"
team.score-once:
  digest: A team scores each battlefield at most once in a turn.
  numbers: {"1.5": "491.8.b"}
team.control-not-shared:
  digest: Teammates do not control each other's units, abilities or battlefields.
  numbers:
    "1.1": "462.8.c"
    "1.2": "466.8.c"
    "1.3": "484.8.c"
    "1.4": "489.8.c"
    "1.5": "491.8.c"
team.final-point:
  digest: For the final point, a player need not score the battlefields that their ally had.
  numbers:
    "1.1": "462.8.f.1"
    "1.2": "466.8.f.1"
    "1.3": "484.8.f.1"
    "1.4": "489.8.g.1"
    "1.5": "491.8.g.1"
team.win-together:
  digest: When one teammate wins, loses or concedes, so does the other.
  numbers:
    "1.1": "462.6.a"
    "1.2": "466.6.a"
    "1.3": "484.6.a"
    "1.4": "489.6.a"
    "1.5": "491.6.a"
concede.any-time:
  digest: A player can concede at any moment, and leaves the game.
  numbers: {"1.1": "650", "1.2": "650", "1.3": "650", "1.4": "650", "1.5": "650"}
concede.removal:
  digest: If play goes on, a departing player's cards leave, and their battlefield loses its text.
  numbers: {"1.1": "652", "1.2": "652", "1.3": "652", "1.4": "652", "1.5": "652"}
