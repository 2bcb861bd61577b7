# The rules that the engine cites, by stable name, each with our own digest.

# The thirteen numbered rules of the help screen.
game.start:
  digest: >-
    Each player starts with 10 HP, no energy, 5 XP and half of the shuffled deck, four cards of it
    in hand.
  numbers: {help: "1"}
turn.income:
  digest: A turn brings its player 2 energy and 2 XP, and what the supply gives besides.
  numbers: {help: "2"}
turn.supply:
  digest: >-
    The supply moves on by one face a round, gives both players the same, and shows its next face.
  numbers: {help: "3"}
hand.summon:
  digest: A player may summon any number of cards from their hand, paying each one's cost in XP.
  numbers: {help: "4"}
hand.trade:
  digest: Once in a turn, a player may remove cards in their hand from the game to draw as many.
  numbers: {help: "5"}
hand.refill:
  digest: >-
    A hand is refilled to four from the pile only as its player's turn starts, while the pile lasts.
  numbers: {help: "6"}
attack.energy:
  digest: An attack costs its bolts in energy, and a player may make as many as they can pay for.
  numbers: {help: "7"}
attack.shielded:
  digest: A player with a monster on their side cannot be hit, except by an attack that says so.
  numbers: {help: "8"}
card.wins:
  digest: >-
    Where a card and these rules disagree, the card is right. Its italic line counts, and works by
    itself.
  numbers: {help: "9"}
attack.opening:
  digest: In their first turn, a player may not hit the other player.
  numbers: {help: "10"}
attack.players-tougher:
  digest: An instant kill does not kill a player, who loses only the damage that an attack lists.
  numbers: {help: "11"}
game.nothing-left:
  digest: >-
    A player without monsters, hand or pile loses as soon as the opponent has a monster in play.
  numbers: {help: "12"}
game.win:
  digest: A player wins when the opponent reaches 0 HP or loses for want of cards.
  numbers: {help: "13"}

# What its sample cards do. It does not number these; rule 9 gives them force.
card.heal:
  digest: A healing attack restores HP to one ally, or to all of them.
card.all-opponents:
  digest: An attack on all opponents hits each enemy monster, or the enemy player if there is none.
card.instant-kill:
  digest: An attack marked with the infinity sign destroys a monster of any HP.
card.drown:
  digest: Drowning destroys a monster of any HP, but does nothing to one that cannot be drowned.
card.poison:
  digest: A poisoned or burning monster loses HP each round, and neither wears off.
card.freeze:
  digest: Some monsters freeze the enemy side for a round as they arrive.
card.stop:
  digest: Some attacks also keep their victim from attacking in the next round.
card.wall:
  digest: A wall cannot attack, and the monsters behind it cannot be targeted until it is gone.
card.over-the-top:
  digest: Some attacks can hit a player who still has monsters.
card.grow:
  digest: A growing attack deals more with each use, for the rest of its monster's life.
card.pair:
  digest: Some attacks deal double damage while a named ally is present.
card.income:
  digest: Some monsters have no attack, and pay XP and energy each round instead.
card.seduce:
  digest: Seduction moves an enemy monster to your side without healing it.
card.untouchable:
  digest: Some monsters list names that cannot touch them.
card.revive:
  digest: >-
    Necromancing returns a destroyed monster of your own, never the opponent's, with all its HP.
card.rout:
  digest: A monster that routs sends the cheap enemy monsters to their owners' hands as it arrives.
card.fire:
  digest: Fire-shy monsters of either player do not stay near a fire bearer.
card.once-a-round:
  digest: A free attack needs no energy, and can be used once in a round.
card.blast:
  digest: A blast damages the monsters of both sides, and its user then dies.
card.either-or:
  digest: Some attacks heal the allies of one kind or, when there are none, take enemy lives.
card.lifespan:
  digest: >-
    A monster with a lifespan dies when that runs out, and so do the monsters that it converted.

# Our readings, where it is silent or unclear.
assumed.sample-cards:
  digest: >-
    A sample card has the HP, bolts, amounts, tags and lists that we gave it. Arwen is Princess
    Arwen.
  assumption: true
assumed.sample-cost:
  digest: >-
    The unlabelled number on a sample card is its XP cost, even on the one that is called free.
  assumption: true
assumed.blank-supply:
  digest: Where the board gives no faces, the supply gives nothing.
  assumption: true
assumed.carry-over:
  digest: Unspent energy and XP are kept, without limit.
  assumption: true
assumed.round:
  digest: A round is one turn for each player, and a player acts only in their own turn.
  assumption: true
assumed.first-turn-income:
  digest: A player's first turn has income like any other.
  assumption: true
assumed.turn-order:
  digest: A turn starts with income, then the refill, then poison and burning.
  assumption: true
assumed.trade-needs-pile:
  digest: A trade is refused if the pile cannot replace every card.
  assumption: true
assumed.full-hand:
  digest: A hand keeps any cards beyond four, and is refilled only up to four.
  assumption: true
assumed.new-monsters-attack:
  digest: A monster may attack in the turn in which it joins a side.
  assumption: true
assumed.repeat-attacks:
  digest: One monster may attack several times in a turn.
  assumption: true
assumed.targets:
  digest: Harm is aimed only at enemies, and healing only at allied monsters.
  assumption: true
assumed.damage:
  digest: >-
    Damage stays on a monster, which dies at 0 HP. Nothing strikes back, and no excess spills over.
  assumption: true
assumed.healing-cap:
  digest: Healing stops at the printed HP.
  assumption: true
assumed.heals-others:
  digest: A monster is not its own ally, so it never heals itself.
  assumption: true
assumed.opening:
  digest: >-
    The ban on hitting a player in the first turn also binds attacks on all opponents and over the
    top.
  assumption: true
assumed.kill-on-player:
  digest: >-
    An instant kill may be aimed at a player. It costs its energy, and deals any damage that it
    lists.
  assumption: true
assumed.listed-damage:
  digest: >-
    Growth counts as listed damage. Doubling, poison, burning and stopping do not apply to a player.
  assumption: true
assumed.sweep-spares-player:
  digest: >-
    An attack on all opponents that kills the last enemy monster does not go on to hit the player.
  assumption: true
assumed.poison-timing:
  digest: Poison and burning take their HP as the turn of the victim's controller starts.
  assumption: true
assumed.no-stacking:
  digest: A second dose of poison, or of burning, does not add to the first. The stronger one stays.
  assumption: true
assumed.freeze:
  digest: >-
    Freezing bars the monsters that are there from attacking until their controller's turn ends.
  assumption: true
assumed.next-round:
  digest: A stopped monster sits out its controller's next turn, even if that is in the same round.
  assumption: true
assumed.no-positions:
  digest: >-
    Monsters have no positions. A wall or a shield keeps its whole side from being targeted, and
    every ally is beside every other.
  assumption: true
assumed.wall-limits:
  digest: >-
    A wall or a shield stops only an attack aimed at one monster, and never protects another wall or
    shield.
  assumption: true
assumed.doubling:
  digest: Doubling applies once, however many partners there are, and after growth.
  assumption: true
assumed.payout-timing:
  digest: A monster pays as its controller's turn starts, with the other income.
  assumption: true
assumed.untouchable:
  digest: >-
    A listed name cannot target an untouchable monster, whom its sweeps, routs and freezes also
    miss.
  assumption: true
assumed.seduction:
  digest: >-
    A seduced monster keeps its statuses, growth and age, stays when its seducer leaves, and is
    bound only to its latest seducer.
  assumption: true
assumed.back-to-owner:
  digest: A seduced monster that dies or returns to a hand goes to its first owner.
  assumption: true
assumed.arrival:
  digest: Only a summoning sets off an arrival effect. Revival and seduction do not.
  assumption: true
assumed.leaving-resets:
  digest: >-
    A monster that leaves the battlefield loses its damage, statuses, growth and age, and may use a
    once-a-round attack again.
  assumption: true
assumed.rout-limit:
  digest: A rout includes the monsters that cost exactly its limit.
  assumption: true
assumed.fire-shy:
  digest: >-
    While a fire bearer is in play, the fire-shy go to their owners' hands and cannot be summoned.
  assumption: true
assumed.enemy-lives:
  digest: >-
    Enemy lives are monsters of the attacker's choice, as many as there are up to the number. This
    is a weak guess.
  assumption: true
assumed.lifespan:
  digest: >-
    A lifespan counts the ends of the controller's turns, from the turn of arrival. If the monster
    leaves early, its converts live.
  assumption: true
assumed.whole-attack:
  digest: An attack finishes, with its user's fall, before anybody loses for want of cards.
  assumption: true
assumed.hp-floor:
  digest: A player's HP does not go below 0.
  assumption: true
assumed.draw:
  digest: If neither player has a card left to play with, the game is a draw.
  assumption: true
