# The Core Rules that rulings cite and the engine does not, in the order of the newest edition.
golden.card-beats-rules:
  digest: Where a card contradicts the rules, the card is right.
  numbers: {"1.4": "002", "1.5": "002"}
golden.meaning-of-card:
  digest: On a card, "card" means a Main Deck card, and so not a rune, legend or battlefield.
  numbers: {"1.4": "052", "1.5": "052"}
golden.only:
  digest: What a card allows "only" in some case cannot be done in any other.
  numbers: {"1.4": "054.2", "1.5": "054.2"}
golden.do-as-much-as-you-can:
  digest: Carry out as much of a card's text as is possible, and leave out the rest.
  numbers: {"1.4": "055", "1.5": "055"}
zones.owners-zones:
  digest: >-
    A card that leaves the board goes to its owner's hand, deck, trash or banishment, whoever
    controlled it.
  numbers: {"1.4": "056", "1.5": "056"}
champion.every-copy:
  digest: Every copy of the card that you chose as your Chosen Champion counts as it, in any zone.
  numbers: {"1.4": "103.2.a.3", "1.5": "103.3.a.3"}
zones.base:
  digest: Each player has a base, which is a location, for their permanents and runes.
  numbers: {"1.4": "107.1", "1.5": "107.1"}
hidden.needs-control:
  digest: >-
    A facedown card can be at a battlefield only if its controller controls that battlefield.
  numbers: {"1.4": "107.3.c", "1.5": "107.3.c"}
champion.no-way-back:
  digest: A Chosen Champion does not go back to the champion zone unless an effect sends it there.
  numbers: {"1.4": "108.3.c", "1.5": "108.3.c"}
champion.zone-must-be-empty:
  digest: An effect can return a Chosen Champion to its zone only if that zone is empty.
  numbers: {"1.4": "108.3.c.1", "1.5": "108.3.c.1"}
champion.played-as-usual:
  digest: A Chosen Champion is played from its zone with the usual cost and timing.
  numbers: {"1.4": "108.3.d", "1.5": "108.3.d"}
zones.banishment:
  digest: Banishment holds cards that are out of play, for good or while an effect needs them.
  numbers: {"1.4": "108.6.c", "1.5": "108.6.c"}
zones.hand:
  digest: A hand is private, but its size is public. No rule limits that size.
  numbers: {"1.4": "108.7", "1.5": "108.7"}
zones.changes-are-lost:
  digest: >-
    An object that enters or leaves a non-board zone loses its damage, counters, statuses and
    granted keywords.
  numbers: {"1.4": "124.1", "1.5": "124.1"}
zones.statuses:
  digest: Statuses include being exhausted, stunned, buffed, Empowered, attached and facedown.
  numbers: {"1.4": "124.2", "1.5": "124.2"}
control.owner:
  digest: A card's owner is the player who brought it to the game or created it.
  numbers: {"1.4": "127.1", "1.5": "127.1"}
privacy.cannot-be-compelled:
  digest: >-
    A player who is told to use a certain kind of card from a hand or deck may decline, even if they
    have one.
  numbers: {"1.4": "128.6", "1.5": "128.6"}
cost.power-symbols:
  digest: A card's Power cost is the symbols under its Energy cost. Some cards have none.
  numbers: {"1.4": "131.3", "1.5": "131.3"}
card.full-name:
  digest: A card's name includes its title, so two versions of one champion have different names.
  numbers: {"1.4": "132.4", "1.5": "132.4"}
card.kinds:
  digest: >-
    A "unit" is anything that is a unit, whatever else it is, and a "non-unit" is anything that is
    not.
  numbers: {"1.4": "133.3", "1.5": "133.3"}
text.when-instructions-happen:
  digest: An instruction happens on resolution unless it names another time.
  numbers: {"1.4": "135.2.b.3", "1.5": "135.2.b.3"}
text.conditions-are-not-instructions:
  digest: A trigger's condition, or the event that a replacement waits for, is not an instruction.
  numbers: {"1.4": "135.2.b.6", "1.5": "135.2.b.6"}
text.if-you-paid:
  digest: >-
    "If you paid" and the like ask only whether it was done as the card was played, even if another
    player now controls the card.
  numbers: {"1.5": "135.2.b.7"}
text.reminder:
  digest: Reminder text has no effect on play, whatever it says or leaves out.
  numbers: {"1.4": "135.2.d.3", "1.5": "135.2.d.3"}
cost.any-domain:
  digest: >-
    The rainbow symbol is Power of any domain: any Power pays it, and once added it pays any Power
    cost.
  numbers: {"1.4": "135.2.e.5", "1.5": "135.2.e.5"}
cost.two-domains:
  digest: Power of a card's own domain, on a card with two, can be paid with either of them.
  numbers: {"1.4": "135.2.e.6.c", "1.5": "135.2.e.6.c"}
attach.effect-text:
  digest: The effect text of an attached card becomes text of the card that it is attached to.
  numbers: {"1.4": "136.2.c", "1.5": "136.2.c"}
attach.this:
  digest: In effect text, "this" and the Equipment's name mean the Equipment, not its wearer.
  numbers: {"1.4": "136.2.d", "1.5": "136.2.d"}
attach.bonus-needs-might:
  digest: A Might bonus does nothing for a wearer that has no Might.
  numbers: {"1.4": "137.3.b", "1.5": "137.3.b"}
damage.yours:
  digest: >-
    "Your damage" is the damage that you were responsible for marking.
  numbers: {"1.4": "142.3.b", "1.5": "142.3.b"}
damage.lethal:
  digest: Damage is lethal when it is at least 1 and at least the unit's current Might.
  numbers: {"1.4": "142.4.b", "1.5": "142.4.b"}
damage.lethal-amount-changed:
  digest: An effect can change how much damage is lethal.
  numbers: {"1.4": "142.4.c", "1.5": "142.4.c"}
might.below-zero:
  digest: Might below 0 counts as 0 for effects that read it and for combat damage.
  numbers: {"1.4": "143.2.b", "1.5": "143.2.c"}
might.true-value:
  digest: Later increases and decreases start from a unit's true Might, even if that is below 0.
  numbers: {"1.4": "143.2.b.1", "1.5": "143.2.c.1"}
damage.when-it-heals:
  digest: Damage heals at the end of every turn and in the cleanup after combat damage.
  numbers: {"1.4": "143.3.b", "1.5": "143.3.b"}
unit.enters-exhausted:
  digest: A unit enters the board exhausted unless an effect says otherwise.
  numbers: {"1.4": "143.4", "1.5": "143.4"}
move.together:
  digest: >-
    Several units can make one standard move together, to one destination, even from different
    places.
  numbers: {"1.4": "144.3", "1.5": "144.3"}
gear.enters-ready:
  digest: Gear enters the board ready.
  numbers: {"1.4": "149.1", "1.5": "149.1"}
gear.at-a-battlefield:
  digest: >-
    Gear is at a battlefield only by special means, such as being attached or being played from
    facedown.
  numbers: {"1.4": "152.2", "1.5": "152.2"}
resolve.top-to-bottom:
  digest: A spell's text is carried out in order, from the top.
  numbers: {"1.4": "158.1", "1.5": "158.1"}
resolve.instead:
  digest: A later "instead" in a spell replaces the earlier part that it refers to.
  numbers: {"1.4": "158.2", "1.5": "158.2"}
resolve.uninterrupted:
  digest: Nothing else is finalized or resolved while a spell or ability is resolving.
  numbers: {"1.4": "158.3", "1.5": "158.3"}
rune.not-a-permanent:
  digest: A rune is neither a Main Deck card nor a permanent.
  numbers: {"1.4": "161.1", "1.5": "161.1"}
rune.twelve:
  digest: A Rune Deck has exactly 12 runes.
  numbers: {"1.4": "161.2.a", "1.5": "161.2.a"}
cost.energy:
  digest: Energy pays the number in a cost, and has no domain.
  numbers: {"1.4": "163.1", "1.5": "163.1"}
cost.power:
  digest: >-
    Power pays the symbols in a cost, and has a domain, usually that of the rune that gave it.
  numbers: {"1.4": "163.2", "1.5": "163.2"}
rune.two-abilities:
  digest: >-
    A basic rune has two Reactions: exhaust it for Energy, and recycle it for Power.
  numbers: {"1.4": "164.2", "1.5": "164.2"}
rune-pool.spending:
  digest: Energy and Power go into the rune pool first, and costs are paid from there.
  numbers: {"1.4": "166.2", "1.5": "166.2"}
battlefield.open:
  digest: An occupied battlefield has a unit at it. An open one has no units and no controller.
  numbers: {"1.4": "170.11", "1.5": "170.11"}
types.several:
  digest: >-
    An object with several types has the properties of each, and a unit's win where they clash.
  numbers: {"1.4": "178.1", "1.5": "178.1"}
types.affected-as-each:
  digest: An object with several types is affected by whatever affects any one of them.
  numbers: {"1.4": "178.3", "1.5": "178.3"}
token.owner:
  digest: A token is owned by the player who controlled the effect that made it.
  numbers: {"1.4": "183", "1.5": "183"}
token.not-a-card:
  digest: A token is not a card.
  numbers: {"1.4": "185", "1.5": "185"}
token.is-played:
  digest: A token that an effect plays goes through the steps of play, as a card would.
  numbers: {"1.4": "185.2.a", "1.5": "185.2.a"}
token.follows-its-type:
  digest: A token follows all the rules of its type, so a unit token is a unit in every way.
  numbers: {"1.4": "185.2.d", "1.5": "185.2.d"}
token.recycled:
  digest: A token is recycled to the deck that a card of its type would go to.
  numbers: {"1.4": "185.2.e", "1.5": "185.2.e"}
token.costs-zero:
  digest: A token counts as costing 0.
  numbers: {"1.4": "185.3.a.1", "1.5": "185.3.a.1"}
token.copied-cost:
  digest: A token that copies a card has that card's cost.
  numbers: {"1.4": "185.3.a.2", "1.5": "185.3.a.2"}
token.ceases-to-exist:
  digest: >-
    A token that goes to a hand, deck, trash or banishment stops existing as soon as it arrives.
  numbers: {"1.4": "186.1", "1.5": "186.1"}
token.recruit:
  digest: A Recruit is a unit token with 1 Might.
  numbers: {"1.4": "187.1", "1.5": "187.1"}
token.sprite:
  digest: A Sprite is a Fae unit token with 3 Might and Temporary.
  numbers: {"1.4": "187.2", "1.5": "187.2"}
token.sand-soldier:
  digest: A Sand Soldier is a Shurima unit token with 2 Might.
  numbers: {"1.4": "187.3", "1.5": "187.3"}
token.mech:
  digest: A Mech token is a unit with 3 Might and the Mech tag.
  numbers: {"1.4": "187.4", "1.5": "187.4"}
token.gold:
  digest: >-
    Gold is a gear token that can be exhausted and killed, as a Reaction, to add 1 Power of any
    domain.
  numbers: {"1.4": "187.5", "1.5": "187.5"}
token.reflection:
  digest: A Reflection is a unit token with 0 Might, until it copies something.
  numbers: {"1.4": "187.6", "1.5": "187.6"}
token.bird:
  digest: A Bird token is a unit with 1 Might and Deflect.
  numbers: {"1.4": "187.7", "1.5": "187.7"}
token.brush:
  digest: >-
    Brush is a battlefield token that gives +1 Might to Birds, Cats, Dogs, Poros and Iverns there.
    Whoever scores it may swap it back.
  numbers: {"1.4": "187.8", "1.5": "187.8"}
token.baron-pit:
  digest: Baron Pit is a battlefield token to which units can move from anywhere.
  numbers: {"1.4": "187.9", "1.5": "187.9"}
token.bomb:
  digest: >-
    A Bomb is a gear token with Deploy. Its Deathknell deals 2 to an enemy unit there and kills your
    other Bombs there.
  numbers: {"1.5": "187.12"}
control.one-or-none:
  digest: A battlefield is either controlled by one player or uncontrolled.
  numbers: {"1.4": "190.2.a", "1.5": "190.2.a"}
control.contested-by-arriving:
  digest: >-
    A unit that moves or is played to a battlefield contests it, unless its player controls it or it
    is contested already.
  numbers: {"1.4": "190.3.a.1", "1.5": "190.3.a.1"}
control.stays-contested:
  digest: Once a showdown has begun, its battlefield stays contested until control is settled.
  numbers: {"1.4": "190.3.b", "1.5": "190.3.b"}
control.gained:
  digest: Control of a battlefield is gained by having units there as its showdown or combat ends.
  numbers: {"1.4": "190.4", "1.5": "190.4"}
control.frozen:
  digest: Control of a battlefield does not change while a showdown or combat is running there.
  numbers: {"1.4": "190.4.b", "1.5": "190.4.b"}
control.lost:
  digest: >-
    A player with no units at a battlefield loses it in the next cleanup with no chain, unless a
    showdown is running there.
  numbers: {"1.4": "190.4.c", "1.5": "190.4.c"}
battlefield.controller-has-abilities:
  digest: A battlefield's controller controls its abilities, whoever brought it.
  numbers: {"1.4": "190.6.a", "1.5": "190.6.a"}
battlefield.uncontrolled-abilities:
  digest: The turn player handles the abilities of a battlefield that nobody controls.
  numbers: {"1.4": "190.6.b", "1.5": "190.6.b"}
battlefield.chooser-has-ability:
  digest: >-
    A battlefield's ability that gives a certain player a choice is controlled by that player.
  numbers: {"1.4": "190.6.c", "1.5": "190.6.c"}
battlefield.you:
  digest: On a battlefield, "you" is its controller, and nobody if it has none.
  numbers: {"1.4": "190.6.d", "1.5": "190.6.d"}
control.by-playing:
  digest: Whoever plays, hides or creates an object controls it.
  numbers: {"1.4": "191.1", "1.5": "191.2"}
win.needs-the-lead:
  digest: >-
    A player wins in a cleanup if they have reached the victory score and have more points than
    anybody else.
  numbers: {"1.4": "194.2", "1.5": "194.2"}
win.victory-score:
  digest: The victory score is 8 unless the mode or a card changes it.
  numbers: {"1.4": "194.3", "1.5": "194.3"}
cost.before-effect:
  digest: A cost must be paid to get the effect that it buys.
  numbers: {"1.4": "203", "1.5": "203"}
cost.of-a-trigger:
  digest: A "do X to do Y" cost that opens a trigger's effect is paid as the trigger is finalized.
  numbers: {"1.4": "204.3.a", "1.5": "204.1.c"}
cost.if-you-do:
  digest: >-
    A payment followed by "if you do" is not a cost. It is made on resolution, and must really
    happen.
  numbers: {"1.4": "205", "1.5": "205"}
cost.printed:
  digest: >-
    An effect that asks what a card costs reads its printed or copied cost, whatever was paid.
  numbers: {"1.4": "206", "1.5": "206"}
cost.of-an-ability:
  digest: An effect that asks what an ability costs reads its base cost.
  numbers: {"1.4": "206.1", "1.5": "206.1"}
turn.order-of-simultaneous-actions:
  digest: >-
    What several players would do at once is done in turn order, starting with the turn player.
  numbers: {"1.4": "303.2.a", "1.5": "303.2.a"}
timing.default:
  digest: >-
    Without Action or Reaction, a card or ability needs your own turn, with no chain and no
    showdown.
  numbers: {"1.4": "310.1.a", "1.5": "310.1.a"}
priority.when:
  digest: >-
    A player gets priority in their own Main Phase, on gaining focus, on controlling the newest
    chain item, or when it is passed to them.
  numbers: {"1.4": "312.2", "1.5": "312.2"}
focus.needs-action:
  digest: The player with focus can still play only what has Action or Reaction.
  numbers: {"1.4": "313.1.a", "1.5": "313.1.a"}
focus.brings-priority:
  digest: A player who gains focus gains priority with it.
  numbers: {"1.4": "313.2", "1.5": "313.2"}
focus.only-in-showdowns:
  digest: Outside a showdown nobody has focus.
  numbers: {"1.4": "313.5", "1.5": "313.5"}
turn.hold:
  digest: In the Scoring Step, the turn player holds every battlefield that they control.
  numbers: {"1.4": "315.2.b.2", "1.5": "315.2.b.2"}
turn.channel-short:
  digest: With fewer than two runes left, the turn player channels what there is.
  numbers: {"1.4": "315.3.b.1", "1.5": "315.3.b.1"}
turn.any-order:
  digest: >-
    In the Main Phase the turn player may play, move and fight as often as they can, in any order.
  numbers: {"1.4": "316.5", "1.5": "316.5"}
showdown.non-combat:
  digest: >-
    A move to an empty battlefield opens a showdown with no combat, which becomes a combat if an
    enemy unit arrives.
  numbers: {"1.4": "316.8.b.1.a", "1.5": "316.8.b.1.a"}
turn.expiration:
  digest: >-
    After end-of-turn triggers, units heal, then effects for the turn end, then rune pools empty.
  numbers: {"1.4": "317.2", "1.5": "317.2"}
cleanup.after-an-item:
  digest: A cleanup follows whenever an item leaves the chain.
  numbers: {"1.4": "319.5", "1.5": "319.5"}
cleanup.after-entering-or-leaving:
  digest: A cleanup follows whenever objects enter or leave the board.
  numbers: {"1.4": "319.6", "1.5": "319.6"}
cleanup.after-a-move:
  digest: A cleanup follows every move.
  numbers: {"1.4": "319.8", "1.5": "319.8"}
cleanup.not-during-resolution:
  digest: No cleanup happens while an item is resolving. It waits until the item is done.
  numbers: {"1.4": "321", "1.5": "321"}
cleanup.repeats:
  digest: A cleanup that changes something is followed by another, until nothing changes.
  numbers: {"1.4": "322", "1.5": "322"}
cleanup.joins-combat:
  digest: A unit that has arrived in a combat becomes an attacker or defender like its controller.
  numbers: {"1.4": "323.2.a", "1.5": "323.2.a"}
cleanup.leaves-combat:
  digest: >-
    A unit that is no longer at the combat's battlefield stops being an attacker or defender.
  numbers: {"1.4": "323.2.c", "1.5": "323.2.c"}
cleanup.stage-showdown:
  digest: A cleanup stages a showdown at each contested battlefield.
  numbers: {"1.4": "323.8", "1.5": "323.7"}
cleanup.stage-combat:
  digest: >-
    A cleanup stages a combat at each contested battlefield where opposing players have units.
  numbers: {"1.4": "323.9", "1.5": "323.8"}
cleanup.unstage-combat:
  digest: A staged combat is called off if one side has no units there before it opens.
  numbers: {"1.4": "323.10", "1.5": "323.9"}
chain.only-one:
  digest: There is only one chain, and whatever is played while it exists joins it.
  numbers: {"1.4": "330.1", "1.5": "330.1"}
priority.none-between-steps:
  digest: >-
    Outside the Main Phase, with no chain or showdown, the turn goes on without anybody getting
    priority.
  numbers: {"1.4": "335", "1.5": "335"}
chain.finalizing-keeps-priority:
  digest: Finalizing an item does not pass priority.
  numbers: {"1.4": "337.1.a", "1.5": "337.1.a"}
chain.first-priority:
  digest: When nothing is left to finalize, the controller of the newest item has priority first.
  numbers: {"1.4": "337.4", "1.5": "337.4"}
chain.adding:
  digest: >-
    The player with priority on a chain may add a Reaction to it, even on top of their own item.
  numbers: {"1.4": "338.1.a", "1.5": "338.1.a"}
chain.all-pass:
  digest: The newest item resolves once all players have passed in a row.
  numbers: {"1.4": "339.1", "1.5": "339.1"}
chain.pending-after-resolution:
  digest: >-
    Items that became pending during a resolution are finalized before anything else resolves.
  numbers: {"1.4": "340.3", "1.5": "340.3"}
chain.priority-after-resolution:
  digest: >-
    After an item resolves, the controller of the newest one left has priority, and Reactions can be
    played again.
  numbers: {"1.4": "340.4", "1.5": "340.4"}
showdown.opens:
  digest: >-
    A contested battlefield with only one player's units gets a showdown once there is no chain or
    other showdown.
  numbers: {"1.4": "344.2", "1.5": "344.2"}
showdown.focus-stays:
  digest: >-
    Focus does not move after a chain that began with a trigger or with an ability that adds
    resources.
  numbers: {"1.4": "346.1", "1.5": "346.1"}
showdown.play-or-pass:
  digest: The player with focus either plays a card or ability with the right timing, or passes.
  numbers: {"1.4": "347", "1.5": "347"}
play.pending:
  digest: A card on the chain is pending until its choices are made and its costs paid.
  numbers: {"1.4": "354.2", "1.5": "354.2"}
play.waits-for-resolution:
  digest: A card that is played during a resolution stays pending until that resolution is over.
  numbers: {"1.4": "354.3", "1.5": "354.3"}
play.extra-locations:
  digest: An effect can let a unit be played to a place where it otherwise could not.
  numbers: {"1.4": "355.2.b", "1.5": "355.2.b"}
play.valid-destination:
  digest: >-
    A move's destination must be a place where the unit is not, and where it is allowed to be.
  numbers: {"1.4": "355.4.a", "1.5": "355.4.a"}
targeting.criteria:
  digest: An effect on everything that fits a description chooses none of those things.
  numbers: {"1.4": "355.5.a", "1.5": "355.5.a"}
targeting.later-triggers:
  digest: >-
    The targets of a card's triggers are chosen as each trigger is finalized, not as the card is
    played.
  numbers: {"1.4": "355.5.b", "1.5": "355.5.b"}
targeting.choosing:
  digest: What a card chooses to affect is targeted. What it picks is not.
  numbers: {"1.4": "355.7", "1.5": "355.7"}
targeting.zones:
  digest: >-
    A target is on the board or finalized on the chain, or is a player or zone, unless the text
    names another zone.
  numbers: {"1.4": "355.9.a", "1.5": "355.9.a"}
targeting.unit-means-on-the-board:
  digest: >-
    "Unit", "gear" and "rune" mean one on the board, at a base or a battlefield, unless the text
    says otherwise.
  numbers: {"1.4": "355.9.a.1", "1.5": "355.9.a.1"}
targeting.spell-means-on-the-chain:
  digest: >-
    "Spell" and "ability" mean one that is finalized on the chain, unless the text says otherwise.
  numbers: {"1.4": "355.9.a.2", "1.5": "355.9.a.2"}
targeting.facedown-card:
  digest: >-
    "Facedown card" means one that is hidden at a battlefield.
  numbers: {"1.4": "355.9.a.3", "1.5": "355.9.a.3"}
targeting.restrictions:
  digest: A target must meet every restriction, both the spell's and any that protects the object.
  numbers: {"1.4": "355.9.b", "1.5": "355.9.b"}
targeting.not-itself:
  digest: A spell or ability cannot target itself, though an ability can target its source.
  numbers: {"1.4": "355.9.c", "1.5": "355.9.c"}
targeting.not-in-hidden-zones:
  digest: A card in a hand or a deck is never a target. One in a trash can be.
  numbers: {"1.4": "355.10.a", "1.5": "355.10.a"}
targeting.not-a-restriction:
  digest: What only narrows another choice, as "at a battlefield" does, is not a target.
  numbers: {"1.4": "355.10.b", "1.5": "355.10.b"}
targeting.not-a-cost:
  digest: >-
    What appears only in a cost, a trigger's condition or a replacement effect is not a target.
  numbers: {"1.4": "355.10.c", "1.5": "355.10.c"}
targeting.not-an-inner-cost:
  digest: In "do X to do Y", X is a cost and targets nothing.
  numbers: {"1.4": "355.10.c.1", "1.5": "355.10.c.1"}
targeting.not-automatic:
  digest: >-
    What an effect reaches with no choice ever being made, as with "all" or "its controller", is not
    a target.
  numbers: {"1.4": "355.10.d", "1.5": "355.10.d"}
targeting.not-picked-by-others:
  digest: >-
    What other players help to pick, as when each player kills a unit, is not a target, and is
    picked on resolution.
  numbers: {"1.4": "355.10.e", "1.5": "355.10.e"}
targeting.not-must:
  digest: What a player "must" pick is not a target, and is picked on resolution.
  numbers: {"1.4": "355.10.f", "1.5": "355.10.f"}
targeting.not-your-legend:
  digest: >-
    "Your legend" is not a target. With several, you pick one on resolution.
  numbers: {"1.5": "355.10.g"}
targeting.group-shrinks:
  digest: >-
    If a group of targets no longer meets its limit, its controller picks a legal part of that
    group, and adds nothing.
  numbers: {"1.4": "355.11.b", "1.5": "355.11.b"}
targeting.up-to:
  digest: >-
    "Up to" and "any number" allow no targets at all.
  numbers: {"1.4": "355.13", "1.5": "355.13"}
split.targets-first:
  digest: The targets of split damage are chosen as the item is finalized.
  numbers: {"1.4": "355.14.b", "1.5": "355.14.b"}
split.number-of-targets:
  digest: Split damage cannot have more targets than it has damage as it is played.
  numbers: {"1.4": "355.14.c", "1.5": "355.14.c"}
split.amounts-later:
  digest: How split damage is divided is decided on resolution.
  numbers: {"1.4": "355.14.e", "1.5": "355.14.e"}
split.at-least-one:
  digest: Each target of split damage must get at least 1.
  numbers: {"1.4": "355.14.f", "1.5": "355.14.f"}
split.dropping-targets:
  digest: With less damage than targets, only as many targets are dropped as must be.
  numbers: {"1.4": "355.14.h.1", "1.5": "355.14.h.1"}
targeting.locked:
  digest: >-
    Choices that were made as an item was played cannot be changed, unless an effect says so.
  numbers: {"1.4": "355.15", "1.5": "355.15"}
play.requirements:
  digest: >-
    A requirement on a choice must be met if it can be. Between two that conflict the player picks,
    but a restriction always holds.
  numbers: {"1.5": "355.17"}
cost.play-for:
  digest: Playing a card "for" a cost puts that in place of its base cost.
  numbers: {"1.4": "356.1.a", "1.5": "356.1.a"}
cost.ignored:
  digest: Ignoring a card's cost makes both its base Energy and its base Power zero.
  numbers: {"1.4": "356.1.b.1", "1.5": "356.1.b.1"}
cost.partly-ignored:
  digest: Ignoring only the Energy cost leaves the Power to pay, and the other way round.
  numbers: {"1.4": "356.1.b.2", "1.5": "356.1.b.2"}
cost.ignored-but-raised:
  digest: Additional costs and increases are still paid for a card whose cost is ignored.
  numbers: {"1.4": "356.1.b.3", "1.5": "356.1.b.3"}
cost.mandatory-additional:
  digest: An additional cost with no "may" must be paid, or the card cannot be played.
  numbers: {"1.4": "356.2.a.1", "1.5": "356.2.a.1"}
cost.deflect-is-mandatory:
  digest: Deflect is a mandatory additional cost.
  numbers: {"1.4": "356.2.a.2", "1.5": "356.2.a.2"}
cost.optional-additional:
  digest: >-
    An additional cost with "may" is owed only if the player chose it while playing the card.
  numbers: {"1.4": "356.2.b.1", "1.5": "356.2.b.1"}
cost.increase:
  digest: Increases are applied after additional costs and before discounts.
  numbers: {"1.4": "356.3", "1.5": "356.3"}
cost.discount-on-a-part:
  digest: A discount on one part of a cost applies to that part alone, before other discounts.
  numbers: {"1.4": "356.4.c", "1.5": "356.4.c"}
cost.discount-on-the-total:
  digest: Discounts on the whole cost apply last, in any order.
  numbers: {"1.4": "356.4.d", "1.5": "356.4.d"}
cost.discount-minimum:
  digest: A discount's minimum limits only that discount.
  numbers: {"1.4": "356.4.e", "1.5": "356.4.e"}
cost.discount-reaches-additional:
  digest: A discount can reduce additional costs too, even to nothing.
  numbers: {"1.4": "356.4.f", "1.5": "356.4.f"}
cost.paid-though-free:
  digest: An optional cost counts as paid if it was chosen, even when discounts made it free.
  numbers: {"1.4": "356.4.f.1", "1.5": "356.4.f.1"}
cost.any-and-all:
  digest: Ignoring "any and all costs" removes additional costs too, of every kind.
  numbers: {"1.4": "356.5.a", "1.5": "356.5.a"}
cost.kinds:
  digest: A cost can be Energy, Power or an action, such as killing a unit.
  numbers: {"1.4": "356.7", "1.5": "356.7"}
cost.replaced:
  digest: A cost is still paid if a replacement effect changes what happens.
  numbers: {"1.4": "357.2.a", "1.5": "357.2.a"}
play.forbidden-action:
  digest: A card can be played even if an effect forbids what it would do. That part just fails.
  numbers: {"1.4": "358.3.a", "1.5": "358.3.a"}
play.timing-check:
  digest: A card's timing is checked last, once its choices are made and its costs paid.
  numbers: {"1.4": "358.4", "1.5": "358.4"}
play.spell-waits:
  digest: A finalized spell stays on the chain until it resolves.
  numbers: {"1.4": "359.3.a", "1.5": "359.3.a"}
play.spell-can-be-answered:
  digest: Players can play Reactions before a spell resolves.
  numbers: {"1.4": "359.3.c", "1.5": "359.3.c"}
resolve.despite-illegal-targets:
  digest: A spell resolves even if all its targets have become illegal.
  numbers: {"1.4": "359.3.e.1", "1.5": "359.3.e.1"}
resolve.illegal-target:
  digest: >-
    A target is illegal on resolution if it no longer fits the text, or has left the board since it
    was chosen.
  numbers: {"1.4": "359.3.e.2", "1.5": "359.3.e.2"}
resolve.legal-again:
  digest: A target that stopped fitting the text, but fits again by the resolution, is legal.
  numbers: {"1.4": "359.3.e.3", "1.5": "359.3.e.3"}
resolve.returned-target:
  digest: A target that left the board and came back is a new object, and no longer the target.
  numbers: {"1.4": "359.3.e.4", "1.5": "359.3.e.4"}
resolve.no-targets-left:
  digest: An instruction whose targets are all illegal is not carried out.
  numbers: {"1.4": "359.3.e.7", "1.5": "359.3.e.7"}
resolve.some-targets-left:
  digest: An instruction with some legal targets left is carried out on those.
  numbers: {"1.4": "359.3.e.8", "1.5": "359.3.e.8"}
resolve.counting-targets:
  digest: >-
    An item still counts as choosing a target that became illegal, unless that target has left the
    board.
  numbers: {"1.4": "359.3.e.9.a", "1.5": "359.3.e.9.a"}
resolve.still-played:
  digest: A spell that resolves and does nothing has still been played.
  numbers: {"1.4": "359.3.e.10", "1.5": "359.3.e.10"}
resolve.in-part:
  digest: An instruction that can be followed only in part is followed as far as it can be.
  numbers: {"1.4": "359.3.e.11", "1.5": "359.3.e.11"}
resolve.no-information:
  digest: >-
    An illegal target, or an object that has left, has no Might, cost or location to read, and what
    depends on that is ignored.
  numbers: {"1.4": "359.3.e.12", "1.5": "359.3.e.12"}
resolve.look-back:
  digest: >-
    A spell or ability that itself moves an object to another zone can read what it was just before.
  numbers: {"1.4": "359.3.e.13", "1.5": "359.3.e.13"}
resolve.linked:
  digest: Instructions are linked when a later one refers to what an earlier one did or affected.
  numbers: {"1.4": "359.3.e.14", "1.5": "359.3.e.14"}
resolve.linked-to-negated:
  digest: >-
    If an action was replaced or impossible, a linked instruction still happens, unless it depends
    on the action itself, as "if you do" does.
  numbers: {"1.4": "359.3.e.14.b", "1.5": "359.3.e.14.b"}
resolve.if-you-do:
  digest: >-
    "If you do" asks only whether that action was done to that object, not how it went.
  numbers: {"1.4": "359.3.e.14.c", "1.5": "359.3.e.14.c"}
resolve.leaves-the-chain:
  digest: An item that leaves the chain while resolving stops there.
  numbers: {"1.4": "359.3.e.15", "1.5": "359.3.e.15"}
referent.words:
  digest: Words such as "here", "my" and "its" take their meaning from the source or a target.
  numbers: {"1.4": "359.3.f.1", "1.5": "359.3.f.1"}
referent.read-on-resolution:
  digest: >-
    "Here", "my Might" and the like are read as the instruction is carried out.
  numbers: {"1.4": "359.3.f.2", "1.5": "359.3.f.2"}
referent.read-from-the-trigger:
  digest: What a trigger takes from the event that set it off is fixed at that event.
  numbers: {"1.4": "359.3.f.3", "1.5": "359.3.f.3"}
referent.delayed:
  digest: A delayed trigger can keep what the trigger that made it noted, such as a battlefield.
  numbers: {"1.4": "359.3.f.3.b", "1.5": "359.3.f.3.b"}
referent.enemy-and-friendly:
  digest: In a trigger, "enemy" and "friendly" go by who controls the trigger, not its source.
  numbers: {"1.4": "359.3.f.4", "1.5": "359.3.f.4"}
passive.conditional:
  digest: A passive ability with "if" or "while" applies only as long as that is true.
  numbers: {"1.4": "364.3.a", "1.5": "364.3.a"}
passive.on-the-board:
  digest: A permanent's passive abilities normally work only while it is on the board.
  numbers: {"1.4": "365.1", "1.5": "365.1"}
passive.in-other-zones:
  digest: A passive ability works off the board only where its own text implies.
  numbers: {"1.4": "366.1", "1.5": "366.1"}
replacement.words:
  digest: >-
    "Would", "instead" and "as" mark a replacement effect.
  numbers: {"1.4": "369.1", "1.5": "369.1"}
replacement.entering:
  digest: Text that says how or where a unit enters is a replacement effect.
  numbers: {"1.4": "369.3", "1.5": "369.3"}
replacement.qualifying:
  digest: A replacement effect applies to any event that fits its description.
  numbers: {"1.4": "370.1", "1.5": "370.1"}
replacement.never-happened:
  digest: >-
    An event that was replaced did not happen, so a unit whose death was replaced was not killed.
  numbers: {"1.4": "370.1.a.1", "1.5": "370.1.a.1"}
replacement.same-action:
  digest: Events are simultaneous only if one action causes them all.
  numbers: {"1.4": "370.1.a.2", "1.5": "370.1.a.2"}
replacement.as:
  digest: An "as" effect keeps the event, and adds its own action to it.
  numbers: {"1.4": "370.1.b.1", "1.5": "370.1.b.1"}
replacement.once:
  digest: A replacement effect applies only once to an event and to whatever replaces it.
  numbers: {"1.4": "370.2", "1.5": "370.2"}
replacement.while-leaving:
  digest: An object's replacement effect applies to events that happen just as it leaves.
  numbers: {"1.4": "370.4", "1.5": "370.4"}
replacement.declined:
  digest: A once-a-turn replacement that is declined can still be used later in the turn.
  numbers: {"1.4": "371.2.b", "1.5": "371.2.b"}
replacement.comes-first:
  digest: A replacement's actions are done before the simultaneous events that were not replaced.
  numbers: {"1.4": "373.1.a", "1.5": "373.1.a"}
replacement.one-sequence:
  digest: >-
    Among simultaneous events, each replacement effect gets one unbroken run of applications.
  numbers: {"1.4": "373.2", "1.5": "373.2"}
replacement.controller:
  digest: A replacement effect is controlled by whoever controls its source.
  numbers: {"1.4": "374", "1.5": "374"}
replacement.inherits:
  digest: >-
    What replaces an event keeps the modifications that the event had, such as entering exhausted.
  numbers: {"1.4": "375", "1.5": "375"}
ability.colon:
  digest: An activated ability has a cost before a colon and an effect after it.
  numbers: {"1.4": "377.1", "1.5": "377.1"}
ability.can-be-answered:
  digest: Opponents can react to an activated ability as they can to a spell.
  numbers: {"1.4": "377.3.b.2", "1.5": "377.3.b.2"}
ability.timing:
  digest: >-
    By default an ability is activated only in its player's own Main Phase, with no chain or
    showdown.
  numbers: {"1.4": "381", "1.5": "381"}
trigger.words:
  digest: >-
    "When", "at" and "the first time" mark a triggered ability.
  numbers: {"1.4": "383.1", "1.5": "383.1"}
trigger.nth-time:
  digest: >-
    A trigger for the first or the Nth time fires once, even if several such events happen together.
  numbers: {"1.4": "383.1.b", "1.5": "383.1.b"}
trigger.if:
  digest: >-
    An "if" straight after a trigger's condition is checked as it triggers, and not again. A later
    one is checked on resolution.
  numbers: {"1.4": "383.2.a.1", "1.5": "383.2.a.1"}
trigger.effect:
  digest: A trigger's effect is all of its text that is not its condition.
  numbers: {"1.4": "383.2.b", "1.5": "383.2.b"}
trigger.checked-after-the-event:
  digest: >-
    A trigger's condition is checked just after the event, unless it is about its own source leaving
    the board.
  numbers: {"1.4": "383.2.c", "1.5": "383.2.c"}
trigger.arrives-with-the-event:
  digest: >-
    An object that reaches the zone where its trigger works, just as the event happens, does
    trigger.
  numbers: {"1.4": "383.2.c.1", "1.5": "383.2.c.1"}
trigger.leaves-with-the-event:
  digest: >-
    An object that leaves at the same moment as the event that it watches for does not trigger.
  numbers: {"1.4": "383.2.c.2", "1.5": "383.2.c.2"}
trigger.declined:
  digest: >-
    A trigger that is declined as it is finalized leaves the chain, and counts as not having
    triggered.
  numbers: {"1.4": "383.3.a.2", "1.5": "383.3.a.2"}
trigger.later-may:
  digest: A "may" that does not open a trigger's effect is decided on resolution.
  numbers: {"1.4": "383.3.a.3", "1.5": "383.3.a.3"}
trigger.opening-cost:
  digest: >-
    A cost that opens a trigger's effect must be paid to finalize it. A later one is paid on
    resolution.
  numbers: {"1.4": "383.3.b", "1.5": "383.3.b"}
trigger.any-time:
  digest: A trigger goes on the chain on anybody's turn, whether or not there is a chain already.
  numbers: {"1.4": "383.3.c", "1.5": "383.3.c"}
trigger.play-effect:
  digest: >-
    A play effect is a permanent's "when you play me". It goes on the chain after the permanent has
    entered.
  numbers: {"1.4": "383.4.a", "1.5": "383.4.a"}
trigger.on-being-chosen:
  digest: >-
    A trigger for choosing an object goes on the chain above the spell or ability that chose it.
  numbers: {"1.4": "383.4.b.2", "1.5": "383.4.b.2"}
trigger.choose-means-target:
  digest: A trigger for choosing an object fires only when that object is targeted.
  numbers: {"1.4": "383.4.b.3", "1.5": "383.4.b.3"}
trigger.conquer-effect:
  digest: >-
    A conquer effect triggers for a player who conquers, or for a unit that is there as they do.
  numbers: {"1.4": "383.4.c", "1.5": "383.4.c"}
trigger.conquer-without-a-point:
  digest: Conquer effects trigger even if the point is withheld or replaced.
  numbers: {"1.4": "383.4.c.2.c", "1.5": "383.4.c.2.c"}
trigger.hold-effect:
  digest: A hold effect triggers for a player who holds, or for a unit that is there as they do.
  numbers: {"1.4": "383.4.d", "1.5": "383.4.d"}
trigger.hold-without-a-point:
  digest: Hold effects trigger even if the point is withheld or replaced.
  numbers: {"1.4": "383.4.d.2.c", "1.5": "383.4.d.2.c"}
trigger.attack:
  digest: >-
    An attack trigger fires when its unit or player first becomes an attacker in a combat, and only
    once in that combat.
  numbers: {"1.4": "383.4.e", "1.5": "383.4.e"}
trigger.attack-condition:
  digest: >-
    An attack trigger's other conditions must be true as the unit becomes an attacker. Meeting them
    later is too late.
  numbers: {"1.4": "383.4.e.2.b", "1.5": "383.4.e.2.b"}
trigger.defend:
  digest: >-
    A defend trigger fires when its unit or player first becomes a defender in a combat, and only
    once in that combat.
  numbers: {"1.4": "383.4.f", "1.5": "383.4.f"}
trigger.activated-by-an-effect:
  digest: >-
    To activate a conquer or play effect, treat that part of its condition as met and check the
    rest.
  numbers: {"1.4": "383.4.g.1", "1.5": "383.4.g.1"}
trigger.on-the-board:
  digest: A permanent's triggers normally work only while it is on the board.
  numbers: {"1.4": "384.2", "1.5": "384.2"}
trigger.in-other-zones:
  digest: A trigger works off the board only in the zone that its text names.
  numbers: {"1.4": "385.2", "1.5": "385.2"}
trigger.do-this:
  digest: >-
    "Do this" marks a reflexive trigger, which goes on the chain once for each time that it says.
  numbers: {"1.4": "387.1", "1.5": "388.1"}
trigger.optional-do-this:
  digest: A "do this" that opens with "you may" is accepted or declined as it is finalized.
  numbers: {"1.5": "388.4"}
delayed.then-recycle-it:
  digest: >-
    "Then recycle it" or "then banish it", of a card that an effect plays, applies however it leaves
    the chain, unless its own text moves it.
  numbers: {"1.4": "390.3.a", "1.5": "391.3.a"}
delayed.passive:
  digest: A delayed passive ability applies only during the time that its effect names.
  numbers: {"1.4": "390.4", "1.5": "391.4"}
delayed.window:
  digest: A delayed ability works like any other of its kind, but only at the time that it names.
  numbers: {"1.4": "391", "1.5": "392"}
linked.same-source:
  digest: Abilities are linked only if they are printed on one object or granted by one source.
  numbers: {"1.4": "395", "1.5": "396"}
linked.own-objects:
  digest: A linked ability reaches only the objects that its partner affected.
  numbers: {"1.4": "397", "1.5": "398"}
ability.closes-the-state:
  digest: An ability goes on the chain with no card, and makes a chain as a spell does.
  numbers: {"1.4": "401.1", "1.5": "402.1"}
ability.waits-for-resolution:
  digest: >-
    An ability that triggers during a resolution stays pending until that resolution is over.
  numbers: {"1.4": "401.2", "1.5": "402.2"}
ability.choices:
  digest: An ability's targets and modes are chosen as it is finalized.
  numbers: {"1.4": "402.2", "1.5": "403.2"}
ability.needs-choices:
  digest: An ability cannot be activated without legal choices for it.
  numbers: {"1.4": "402.3", "1.5": "403.3"}
trigger.needs-choices:
  digest: >-
    A trigger with no legal choices leaves the chain. If it has any, its controller must choose.
  numbers: {"1.4": "402.4", "1.5": "403.4"}
ability.pay:
  digest: An ability's costs are paid as it is finalized, before anybody can react.
  numbers: {"1.4": "404.1", "1.5": "405.1"}
trigger.unpaid:
  digest: >-
    A player may refuse to pay what a trigger costs, Deflect included, and it then leaves the chain.
  numbers: {"1.4": "404.2", "1.5": "405.2"}
ability.resolves:
  digest: An ability resolves as a spell does, and then leaves the chain.
  numbers: {"1.4": "406.5", "1.5": "407.5"}
responsibility.performer:
  digest: The player who performs an action is responsible for it, whoever's card told them to.
  numbers: {"1.4": "411.1", "1.5": "412.1"}
responsibility.when-you:
  digest: >-
    "When you" do something means an action that you are responsible for.
  numbers: {"1.4": "411.4", "1.5": "412.4"}
responsibility.with:
  digest: >-
    Doing something "with" a spell or ability needs it to be yours, and you to be responsible for
    the action.
  numbers: {"1.4": "411.6", "1.5": "412.6"}
exhaust.as-a-cost:
  digest: What is already exhausted cannot be exhausted to pay a cost.
  numbers: {"1.4": "414.4", "1.5": "415.4"}
recycle.to-the-owner:
  digest: A card is recycled to its owner's deck, whoever was told to recycle it.
  numbers: {"1.4": "416.1.c", "1.5": "417.1.c"}
recycle.as-a-cost:
  digest: A cost of recycling needs all the cards that it asks for.
  numbers: {"1.4": "416.3", "1.5": "417.3"}
recycle.from-a-zone:
  digest: >-
    Recycling a number of cards from a zone does not target them. They are picked on resolution.
  numbers: {"1.4": "416.6", "1.5": "417.6"}
damage.at-least-one:
  digest: An amount below 1 is not damage, and is not dealt.
  numbers: {"1.4": "417.1.e.1", "1.5": "418.1.e.1"}
damage.source:
  digest: Damage comes from the spell or ability that deals it, unless that names another source.
  numbers: {"1.4": "417.6.a", "1.5": "418.6.a"}
damage.ability-source:
  digest: An ability's damage also comes from the object that has the ability.
  numbers: {"1.4": "417.6.b.2.a", "1.5": "418.6.b.2.a"}
damage.for-each:
  digest: Damage that is dealt "for each" of something is a single instance.
  numbers: {"1.5": "418.8"}
play.meaning:
  digest: To play a card is to put it on the chain to be finalized.
  numbers: {"1.4": "419.1", "1.5": "420.1"}
play.by-effect-as-usual:
  digest: A card that an effect plays follows every usual step that the effect does not change.
  numbers: {"1.4": "419.3.b", "1.5": "420.3.b"}
play.checks:
  digest: >-
    Some abilities trigger on a card being played, and others only check whether one has been.
  numbers: {"1.4": "419.4", "1.5": "420.4"}
play.countered-triggers-nothing:
  digest: A card that is countered triggers nothing for being played.
  numbers: {"1.4": "419.4.a.1", "1.5": "420.4.a.1"}
play.counts-once-finalized:
  digest: >-
    For Legion and other checks that are not triggers, a card was played once it was finalized, even
    if it is then countered.
  numbers: {"1.4": "419.4.b", "1.5": "420.4.b"}
hidden.hiding:
  digest: Hiding puts a card facedown at a battlefield that you control.
  numbers: {"1.4": "421.1", "1.5": "422.1"}
hidden.facedown-properties:
  digest: A facedown card can do only what the effect that put it there allows.
  numbers: {"1.4": "421.3", "1.5": "422.3"}
hidden.revealed-on-leaving:
  digest: A facedown card is revealed when it changes zones or the game ends.
  numbers: {"1.4": "421.4", "1.5": "422.4"}
discard.triggers:
  digest: Abilities that trigger on a discard come after it is complete.
  numbers: {"1.4": "422.1.b", "1.5": "423.1.b"}
discard.mandatory:
  digest: A player who is told to discard must do so.
  numbers: {"1.4": "422.2.a", "1.5": "423.2.a"}
discard.as-a-cost:
  digest: A cost of discarding needs all the cards that it asks for.
  numbers: {"1.4": "422.3", "1.5": "423.3"}
stun.keeps-might:
  digest: A stunned unit still takes damage equal to its full Might to kill.
  numbers: {"1.4": "423.1.c", "1.5": "424.1.c"}
reveal.stays-in-its-zone:
  digest: A card stays in its zone while it is revealed.
  numbers: {"1.4": "424.1.a.2", "1.5": "425.1.a.2"}
reveal.only-when-told:
  digest: A card is revealed only when an effect says so. Merely showing it triggers nothing.
  numbers: {"1.4": "424.2", "1.5": "425.2"}
counter.no-refund:
  digest: Countering refunds no costs, additional ones included.
  numbers: {"1.4": "425.1.c", "1.5": "426.1.c"}
buff.several:
  digest: An effect can allow a unit to have several buffs.
  numbers: {"1.4": "426.1.b.2", "1.5": "427.1.b.2"}
buff.already-buffed:
  digest: A unit with a buff can be chosen to be buffed, but does not count as being buffed again.
  numbers: {"1.4": "426.1.c", "1.5": "427.1.c"}
banish.not-a-kill:
  digest: Banishing is not killing.
  numbers: {"1.4": "427.2.a", "1.5": "428.2.a"}
banish.each-its-own:
  digest: >-
    An effect that refers to what it banished does not reach cards that another copy banished.
  numbers: {"1.4": "427.3.a", "1.5": "428.3.a"}
kill.own-death-triggers:
  digest: >-
    A unit's trigger on its own death goes on the chain just before it goes to the trash, with its
    details noted.
  numbers: {"1.4": "428.1.a.1.b", "1.5": "429.1.a.1.b"}
kill.by-instruction:
  digest: A spell or ability that says to kill something is what kills it.
  numbers: {"1.4": "428.5.b", "1.5": "429.5.b"}
kill.by-damage:
  digest: A death in a cleanup is credited to the spell or ability that has just damaged the unit.
  numbers: {"1.4": "428.5.c", "1.5": "429.5.c"}
kill.by-an-ability:
  digest: A kill by an ability is also credited to the card that made the ability.
  numbers: {"1.4": "428.5.d", "1.5": "429.5.d"}
add.whenever-paying:
  digest: >-
    A Reaction that adds resources can be used whenever a payment is due, even with no priority.
  numbers: {"1.4": "429.3", "1.5": "430.3"}
channel.exhausted:
  digest: Runes are channeled ready, unless the effect says otherwise.
  numbers: {"1.4": "430.2", "1.5": "431.2"}
channel.too-few:
  digest: With too few runes in the Rune Deck, channel what there is.
  numbers: {"1.4": "430.3", "1.5": "431.3"}
burn-out.then-finish:
  digest: After burning out, the player finishes the draw or other action that caused it.
  numbers: {"1.4": "431.2.d", "1.5": "432.2.d"}
burn-out.empty-trash:
  digest: >-
    With the deck and the trash both empty, a player burns out again and again, giving a point each
    time.
  numbers: {"1.4": "431.3", "1.5": "432.3"}
double.fixed:
  digest: Doubling adds a fixed amount, which is the value at that moment.
  numbers: {"1.4": "432.1.a", "1.5": "433.1.a"}
swap.difference:
  digest: >-
    A swap adds the difference to the lower value and takes it from the higher, and both amounts
    then stay fixed.
  numbers: {"1.4": "433.1.b", "1.5": "434.1.b"}
attach.does-not-target:
  digest: Attaching does not itself target, though the effect that attaches may.
  numbers: {"1.4": "434.3", "1.5": "435.3"}
attach.not-a-move:
  digest: An attached card goes to its wearer's location, and that is not a move.
  numbers: {"1.4": "434.4", "1.5": "435.4"}
attach.keeps-state:
  digest: Attaching does not ready, exhaust or otherwise change either card.
  numbers: {"1.4": "434.5", "1.5": "435.5"}
detach.where:
  digest: When a wearer leaves the board, what it wore is left where it last was.
  numbers: {"1.4": "435.4.b", "1.5": "436.4.b"}
prevent.to-zero:
  digest: Damage that is prevented down to 0 is not dealt.
  numbers: {"1.4": "437.2.a", "1.5": "438.2.a"}
prevent.raises-lethal:
  digest: In combat, lethal damage for a unit includes what would be prevented.
  numbers: {"1.4": "437.5.a", "1.5": "438.5.a"}
replace.same-object:
  digest: A token that replaces a card counts as that same object for effects that refer to it.
  numbers: {"1.4": "438.1.a", "1.5": "439.1.a"}
replace.swapping-back:
  digest: On swapping back, the original card returns with the token's effects and statuses.
  numbers: {"1.4": "438.7.b", "1.5": "439.7.b"}
empower.status:
  digest: Empowered is a status of an object on the board, which other text can check.
  numbers: {"1.4": "441.2", "1.5": "442.2"}
skip.what:
  digest: Events can be skipped, as can steps, phases and turns.
  numbers: {"1.4": "443.1.a", "1.5": "444.1.a"}
move.meaning:
  digest: >-
    A permanent moves when it changes location on the board, unless it is recalled or is carried by
    its wearer.
  numbers: {"1.4": "446.1", "1.5": "448.1"}
move.not-a-zone-change:
  digest: Changing zones, as by being played or returned to a hand, is not a move.
  numbers: {"1.4": "446.2", "1.5": "448.2"}
move.no-chain:
  digest: A move uses no chain and cannot be reacted to.
  numbers: {"1.4": "446.3.c", "1.5": "448.3.c"}
move.contests:
  digest: A move to a battlefield that the unit's controller does not control makes it contested.
  numbers: {"1.4": "450", "1.5": "452"}
recall.no-move-triggers:
  digest: A recall does not trigger abilities that watch for moves.
  numbers: {"1.4": "456.1", "1.5": "458.1"}
recall.cannot-be-blocked:
  digest: What forbids a move does not stop a recall.
  numbers: {"1.4": "456.3", "1.5": "458.3"}
recall.loose-gear:
  digest: >-
    Unattached gear at a battlefield is recalled in the next cleanup, unless it is a unit or has
    Deploy.
  numbers: {"1.4": "457.1", "1.5": "459.1"}
recall.keeps-state:
  digest: A recall leaves damage and statuses as they are, unless its effect says otherwise.
  numbers: {"1.4": "458.1", "1.5": "460.1"}
combat.when:
  digest: A staged combat starts in a cleanup with no chain and no showdown elsewhere.
  numbers: {"1.4": "460", "1.5": "462"}
combat.staged:
  digest: A combat is staged while opposing units share a battlefield and it has not begun.
  numbers: {"1.4": "461", "1.5": "463"}
combat.order:
  digest: The turn player picks which of several staged combats comes first.
  numbers: {"1.4": "461.1", "1.5": "463.1"}
combat.called-off:
  digest: A combat that stops being staged before it begins never happens.
  numbers: {"1.4": "461.2", "1.5": "463.2"}
combat.opens:
  digest: A combat opens with a new showdown, or takes over the one that is running there.
  numbers: {"1.4": "464.1", "1.5": "466.1"}
combat.start-effects:
  digest: >-
    Start-of-combat and start-of-showdown effects come before anybody is an attacker or defender.
  numbers: {"1.4": "464.2.b", "1.5": "466.2.b"}
combat.attacker-has-focus:
  digest: The attacker has focus first in a showdown that opens with the combat.
  numbers: {"1.4": "464.2.d", "1.5": "466.2.c.1.a"}
combat.focus-is-kept:
  digest: When a running showdown becomes a combat, whoever has focus keeps it.
  numbers: {"1.5": "466.2.c.1.b"}
combat.late-arrival:
  digest: A unit that arrives during a combat becomes an attacker or defender in the next cleanup.
  numbers: {"1.4": "464.2.c.3.a", "1.5": "466.2.c.3.a"}
combat.triggers:
  digest: >-
    Attack and defend triggers go on the chain as the combat opens, before anybody can play an
    Action.
  numbers: {"1.4": "464.2.e", "1.5": "466.2.d"}
combat.trigger-order:
  digest: >-
    The attacker's triggers go on the chain first and the defender's last, so the defender's resolve
    first.
  numbers: {"1.4": "464.2.e.1", "1.5": "466.2.d.1"}
combat.damage-needs-both-sides:
  digest: There is combat damage only if both attackers and defenders are still there.
  numbers: {"1.4": "465.1", "1.5": "467.1"}
combat.dealt-together:
  digest: >-
    Assigning damage is not dealing it. It is all dealt together, once both players have assigned.
  numbers: {"1.4": "465.2.c.1.a", "1.5": "467.2.c.1.a"}
combat.lethal-first:
  digest: A unit must be assigned lethal damage before the next is assigned any.
  numbers: {"1.4": "465.2.c.3", "1.5": "467.2.c.3"}
combat.no-overkill:
  digest: A unit cannot be assigned more than lethal damage while another is left to take it.
  numbers: {"1.4": "465.2.c.4", "1.5": "467.2.c.4"}
combat.least-that-kills:
  digest: >-
    Where damage to a unit is multiplied, no more may be assigned than the least that comes to
    lethal.
  numbers: {"1.4": "465.2.c.4.a", "1.5": "467.2.c.4.a"}
combat.effects-count-in-assignment:
  digest: >-
    Effects that would change combat damage are counted as it is assigned, and not a second time.
  numbers: {"1.4": "465.2.c.5", "1.5": "467.2.c.5"}
combat.assignment-order:
  digest: >-
    Damage goes to units with Tank first, then to the others, and to those with Backline last.
  numbers: {"1.4": "465.2.c.6", "1.5": "467.2.c.6"}
combat.equal-rank:
  digest: Among units of the same rank, such as two Tanks, the assigning player picks the order.
  numbers: {"1.4": "465.2.c.7", "1.5": "467.2.c.7"}
combat.tank-and-backline:
  digest: For a unit with both Tank and Backline, the assigning player picks which applies.
  numbers: {"1.4": "465.2.c.8", "1.5": "467.2.c.8"}
combat.several-with-both:
  digest: With several units that have both Tank and Backline, that choice is made for each.
  numbers: {"1.4": "465.2.c.9", "1.5": "467.2.c.9"}
combat.undamageable:
  digest: A unit that cannot be dealt damage need not be assigned any.
  numbers: {"1.4": "465.2.c.10", "1.5": "467.2.c.10"}
combat.no-window-after-damage:
  digest: Nobody can act between combat damage and the cleanup that kills and heals.
  numbers: {"1.4": "465.3", "1.5": "467.3"}
combat.cleanup:
  digest: >-
    The combat cleanup kills, then heals all units, then recalls attackers if a defender is left.
  numbers: {"1.4": "466.1", "1.5": "468.1"}
combat.death-triggers-first:
  digest: Triggers from combat damage and deaths resolve before the combat's result is decided.
  numbers: {"1.4": "466.2", "1.5": "468.2"}
combat.result-step:
  digest: The result is decided after those triggers, by who has units left there.
  numbers: {"1.4": "466.3", "1.5": "468.3"}
combat.lost:
  digest: A player loses a combat by being the only one with no units left there.
  numbers: {"1.4": "466.3.b", "1.5": "468.3.b"}
combat.again:
  digest: If both players have units there when the result is decided, a new combat is staged.
  numbers: {"1.4": "466.3.d.1", "1.5": "468.3.d.1"}
combat.win-triggers-next:
  digest: Triggers for winning or losing a combat resolve before control is settled.
  numbers: {"1.4": "466.4", "1.5": "468.4"}
combat.conquer:
  digest: >-
    Gaining control after a combat is a conquer, unless that player has scored the battlefield this
    turn.
  numbers: {"1.4": "466.5.d", "1.5": "468.5.d"}
combat.defender-can-conquer:
  digest: The player who gains control after a combat need not be the attacker.
  numbers: {"1.4": "466.5.e", "1.5": "468.5.e"}
combat.conquer-triggers-last:
  digest: Conquer triggers resolve before the combat ends.
  numbers: {"1.4": "466.6", "1.5": "468.6"}
score.other-final-points:
  digest: Only a conquer is limited for the final point. A hold or an effect can always give it.
  numbers: {"1.4": "471.1.a.1", "1.5": "473.1.a.1"}
score.triggers:
  digest: >-
    Conquer and hold abilities trigger only when the battlefield is scored, so once a turn for each
    player.
  numbers: {"1.4": "471.2", "1.5": "473.2"}
layers.other-objects-first:
  digest: >-
    Where an effect on one object depends on another object, that other one's layers are worked out
    first.
  numbers: {"1.5": "478.1.a"}
layers.stops-applying:
  digest: >-
    An effect whose condition is no longer met stops applying, with all that followed from it.
  numbers: {"1.4": "476.3", "1.5": "478.4"}
copy.traits:
  digest: >-
    A copy takes the original's printed or copied traits, such as its name, type, tags, cost, domain
    and text.
  numbers: {"1.4": "477.1.b.1", "1.5": "479.1.b.1"}
copy.of-a-copy:
  digest: Copying a copy gives the traits of what that is copying.
  numbers: {"1.4": "477.1.b.1.b", "1.5": "479.1.b"}
layers.abilities:
  digest: >-
    Effects that give or remove keywords and other text apply after copies and traits, and before
    arithmetic.
  numbers: {"1.4": "477.2", "1.5": "479.3"}
might.no-negative-increase:
  digest: An increase by a negative amount, as in doubling negative Might, is an increase of 0.
  numbers: {"1.4": "477.3.c", "1.5": "479.4.c"}
might.equipment:
  digest: Equipment's Might bonuses are added with the other increases.
  numbers: {"1.4": "477.3.d", "1.5": "479.4.d"}
might.increases-first:
  digest: All increases are applied before any decreases.
  numbers: {"1.4": "477.3.e", "1.5": "479.4.e"}
layers.timestamps:
  digest: Effects in one layer that do not depend on each other apply oldest first.
  numbers: {"1.4": "480", "1.5": "482"}
buff.added-or-spent:
  digest: A buff is put on a unit by buffing it, and removed by spending it.
  numbers: {"1.4": "702.2", "1.5": "702.2"}
buff.might:
  digest: Each buff gives its unit +1 Might.
  numbers: {"1.4": "703", "1.5": "703"}
buff.lost-on-leaving:
  digest: A unit that leaves the board loses its buffs.
  numbers: {"1.4": "705", "1.5": "705"}
mighty.current-might:
  digest: >-
    On the board, a unit is Mighty or not by its current Might, with every bonus and penalty.
  numbers: {"1.4": "710", "1.5": "710"}
mighty.printed-might:
  digest: Off the board, a unit is judged by its printed Might.
  numbers: {"1.4": "711", "1.5": "711"}
bonus-damage.each-target:
  digest: Bonus Damage is added for each target separately.
  numbers: {"1.4": "715.2", "1.5": "715.2"}
bonus-damage.split:
  digest: Bonus Damage is added once to the total that is split, which allows more targets.
  numbers: {"1.4": "715.3", "1.5": "715.3"}
bonus-damage.needs-damage:
  digest: Bonus Damage adds nothing where no damage is dealt.
  numbers: {"1.4": "715.4", "1.5": "715.4"}
bonus-damage.before-prevention:
  digest: Bonus Damage is added before damage is prevented or otherwise changed.
  numbers: {"1.4": "715.4.a", "1.5": "715.4.a"}
attach.can-be-targeted:
  digest: An attached card can still be targeted.
  numbers: {"1.4": "718.5.b", "1.5": "718.5.b"}
attach.control:
  digest: >-
    Taking control of a wearer does not take control of what it wears, or the other way round.
  numbers: {"1.4": "718.5.f", "1.5": "718.5.f"}
attach.same-location:
  digest: An attached card is always at its wearer's location.
  numbers: {"1.4": "719.3", "1.5": "719.3"}
attach.own-statuses:
  digest: A wearer and its attached cards each have their own statuses, such as being exhausted.
  numbers: {"1.4": "719.4.a", "1.5": "719.4.a"}
inactive.still-there:
  digest: Inactive text still counts for effects that ask whether a card has it.
  numbers: {"1.4": "722.2", "1.5": "722.2"}
dependent.condition:
  digest: >-
    Legion, Level and Empowered each stand for a condition, and the text after them is active only
    while it is met.
  numbers: {"1.4": "727.1", "1.5": "727.1"}
dependent.still-present:
  digest: Text whose condition is not met is still on the card, for effects that look for it.
  numbers: {"1.4": "727.1.b.1", "1.5": "727.1.b.1"}
turn.several-additional:
  digest: >-
    Each additional turn is put straight after the current one, so the last made is taken first.
  numbers: {"1.4": "738", "1.5": "738"}
new-choices.legal:
  digest: New choices must be legal ones.
  numbers: {"1.4": "753.1", "1.5": "753.1"}
new-choices.trigger:
  digest: An object that is targeted by new choices triggers abilities for being chosen.
  numbers: {"1.4": "754", "1.5": "754"}
new-choices.cost-nothing:
  digest: Costs that new choices would add, such as Deflect, are not paid.
  numbers: {"1.4": "755", "1.5": "755"}
untargetable.meaning:
  digest: >-
    "Can't be chosen" stops the spells and abilities that it names from targeting the object.
  numbers: {"1.4": "757.1", "1.5": "757.1"}
untargetable.in-response:
  digest: A target that becomes untargetable before the resolution is illegal then.
  numbers: {"1.4": "758.1", "1.5": "758.1"}
untargetable.no-longer:
  digest: >-
    An object whose protection has stopped applying by the resolution is a legal target again.
  numbers: {"1.4": "758.2", "1.5": "758.2"}
naming.description:
  digest: A card can be named by its exact name or by a description that fits no other.
  numbers: {"1.4": "761", "1.5": "761"}
ignoring.inactive:
  digest: An ability that is ignored is inactive for that one procedure.
  numbers: {"1.4": "766", "1.5": "766"}
ignoring.only-there:
  digest: An ability is ignored only by the player, and for the procedure, that the effect names.
  numbers: {"1.4": "767", "1.5": "767"}
keyword.granted-for-good:
  digest: A keyword that is granted with no duration lasts while the object stays on the board.
  numbers: {"1.4": "801.3.a.3", "1.5": "801.3.a.3"}
accelerate.domain:
  digest: Accelerate's Power must be of one of the unit's domains, if it has any.
  numbers: {"1.4": "805.1.a.1", "1.5": "805.1.b.1"}
accelerate.only-while-playing:
  digest: Accelerate can be paid only as the unit is played.
  numbers: {"1.4": "805.2", "1.5": "805.2"}
accelerate.not-readying:
  digest: A unit with Accelerate paid enters ready, and so is not readied.
  numbers: {"1.4": "805.6", "1.5": "805.6"}
action.only-timing:
  digest: Action changes when a card can be played, and nothing else about it.
  numbers: {"1.4": "806.3", "1.5": "806.3"}
assault.duration:
  digest: Assault applies for as long as the unit is an attacker.
  numbers: {"1.4": "807.1.d.1", "1.5": "807.1.d.1"}
deathknell.needs-a-death:
  digest: Deathknell triggers only when its permanent is killed and goes to the trash.
  numbers: {"1.4": "808.1.d", "1.5": "808.1.d"}
deathknell.replaced-death:
  digest: Deathknell does not happen if the death is replaced.
  numbers: {"1.4": "808.1.d.1", "1.5": "808.1.d.1"}
deathknell.pending-first:
  digest: Deathknell goes on the chain just before its card goes to the trash.
  numbers: {"1.4": "808.1.d.2", "1.5": "808.1.d.2"}
deathknell.remembers:
  digest: Deathknell uses the location and details that its permanent had as it died.
  numbers: {"1.4": "808.1.d.3", "1.5": "808.1.d.3"}
deathknell.each-instance:
  digest: Each instance of Deathknell triggers separately.
  numbers: {"1.4": "808.2", "1.5": "808.2"}
deflect.any-domain:
  digest: Deflect can be paid with Power of any domain.
  numbers: {"1.4": "809.1.c.1", "1.5": "809.1.c.1"}
deflect.adds-up:
  digest: Several instances of Deflect add up.
  numbers: {"1.4": "809.2", "1.5": "809.2"}
ganking.no-extra-move:
  digest: Ganking gives a standard move more destinations, and gives no extra move.
  numbers: {"1.4": "810.1.c.3", "1.5": "810.1.c.3"}
hidden.not-playing:
  digest: Hiding a card is not playing it.
  numbers: {"1.4": "811.1.c.1", "1.5": "811.1.c.1"}
hidden.no-chain:
  digest: Hiding a card starts no chain.
  numbers: {"1.4": "811.1.c.2", "1.5": "811.1.c.2"}
hidden.needs-a-target:
  digest: A spell cannot be played from facedown if it has no legal target at that battlefield.
  numbers: {"1.4": "811.1.d", "1.5": "811.1.d"}
hidden.gear:
  digest: Gear that is played from facedown enters at that battlefield, not at base.
  numbers: {"1.4": "811.1.d.1.a", "1.5": "811.1.d.1.a"}
hidden.play-effect:
  digest: >-
    The play effect of a permanent played from facedown targets only at its battlefield, unless its
    wording rules that out.
  numbers: {"1.5": "811.1.d.3"}
hidden.each-target:
  digest: >-
    Whether a target must be at the facedown card's battlefield is decided for each target by
    itself.
  numbers: {"1.4": "811.1.d.2.a", "1.5": "811.1.d.4"}
hidden.plays-units-there:
  digest: A unit that a facedown card has you play must be played at that battlefield.
  numbers: {"1.4": "811.1.d.3", "1.5": "811.1.d.5"}
hidden.rest-is-unlimited:
  digest: What a facedown card does without targeting is not limited to its battlefield.
  numbers: {"1.4": "811.2", "1.5": "811.2"}
hidden.from-hand:
  digest: >-
    A card with Hidden can also be played from the hand, at its usual cost and timing and with no
    limit on its targets.
  numbers: {"1.4": "811.3", "1.5": "811.3"}
hidden.having-it:
  digest: Effects can check whether a card has Hidden.
  numbers: {"1.4": "811.5", "1.5": "811.5"}
hidden.facedown-has-no-keyword:
  digest: A facedown card does not count as a card with Hidden.
  numbers: {"1.5": "811.5.a"}
legion.one-card-for-all:
  digest: One other card turns on all of a player's Legion abilities.
  numbers: {"1.4": "812.2", "1.5": "812.2"}
temporary.once:
  digest: Several instances of Temporary trigger only once.
  numbers: {"1.4": "816.2.a", "1.5": "816.2.a"}
equip.targets:
  digest: Equip targets the unit.
  numbers: {"1.4": "818.1.b.1", "1.5": "818.1.b.1"}
repeat.once-each:
  digest: Each Repeat cost can be paid only once.
  numbers: {"1.4": "820.1.c.3", "1.5": "820.1.c.3"}
repeat.one-resolution:
  digest: >-
    A repeated spell is one chain item, whose instructions are carried out twice as it resolves.
  numbers: {"1.4": "820.1.d.1", "1.5": "820.1.d.1"}
repeat.choices-up-front:
  digest: The choices for every execution of a repeated spell are made as it is played.
  numbers: {"1.4": "820.2", "1.5": "820.2"}
repeat.different-choices:
  digest: >-
    Each execution of a repeated spell can have the same targets and modes or different ones.
  numbers: {"1.4": "820.2.a", "1.5": "820.2.a"}
repeat.played-once:
  digest: A repeated spell is played only once.
  numbers: {"1.4": "820.3.a", "1.5": "820.3.a"}
weaponmaster.does-not-choose-its-unit:
  digest: Weaponmaster does not activate the Equip ability, and does not choose its own unit.
  numbers: {"1.4": "821.1.c.6", "1.5": "821.1.c.6"}
ambush.as-a-verb:
  digest: To "Ambush" somewhere is to be played there with Ambush's permissions.
  numbers: {"1.4": "822.1.d", "1.5": "822.1.d"}
empower.own-discount:
  digest: Text in an Empower ability that changes its cost counts for every purpose.
  numbers: {"1.4": "827.1.c.3", "1.5": "827.1.c.3"}
flow.banished:
  digest: >-
    A spell played with Flow is banished however it leaves the chain, unless its own text moves it.
  numbers: {"1.4": "829.1.b.1", "1.5": "829.1.b.1"}
flow.timing:
  digest: Flow does not change when a spell can be played.
  numbers: {"1.4": "829.1.b.2", "1.5": "829.1.b.2"}
flow.replaces-the-cost:
  digest: A Flow cost is paid in place of the spell's base cost.
  numbers: {"1.4": "829.1.c.1", "1.5": "829.1.c.1"}
show-off.locked-in:
  digest: What was shown off is read as it was then, whatever happens to it afterwards.
  numbers: {"1.5": "832.1.d.1"}
targeting.group-when-chosen:
  digest: Any targets may be chosen as a group, so long as together they meet its requirement.
  numbers: {"1.4": "355.11.a", "1.5": "355.11.a"}
move.limits-of-an-effect:
  digest: An effect that moves a unit says for itself which destinations are allowed.
  numbers: {"1.4": "449.1", "1.5": "451.1"}
concede.items-countered:
  digest: When a player concedes, every spell and ability of theirs on the chain is countered.
  numbers: {"1.4": "652.4", "1.5": "652.4"}
concede.priority-moves-on:
  digest: If a player leaves the game while they have priority on a chain, the next player gets it.
  numbers: {"1.4": "652.5.c.1", "1.5": "652.5.c.1"}
cost.never-negative:
  digest: A discount stops at 0, for Energy and for Power alike.
  numbers: {"1.4": "356.6", "1.5": "356.6"}
