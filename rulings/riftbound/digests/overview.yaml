# What judges look up: one short entry for each part of the game, action, keyword and mode of play,
# under the number of its heading. Keywords that the engine cites whole are in ../rules.yaml.
deck.building:
  digest: >-
    A deck is a legend, a Main Deck of at least 40 cards that includes the Chosen Champion, 12 runes
    and 3 different battlefields. Every card must fit the legend's domains. At a tournament the Main
    Deck is exactly 40.
  numbers: {"1.4": "103", "1.5": "103"}
  asked_as:
    - What are the deck building rules?
    - What does a deck need?
    - How many battlefields are in a deck?
overview.chosen-champion:
  digest: >-
    The Chosen Champion is a champion unit that shares its tag with your legend. It is one of the
    Main Deck's 40 cards, starts the game in the Champion Zone, and is played from there as usual.
  numbers: {"1.4": "103.2.a", "1.5": "103.3.a"}
  asked_as:
    - What is a Chosen Champion?
    - Does my champion have to match my legend?
    - What is the Champion Zone?
    - Difference between a champion and a legend
    - Can a signature spell or gear go in my Champion Zone?
deck.copies:
  digest: >-
    A deck may have up to 3 copies of a card, counting the Chosen Champion as one. Two versions of a
    champion with different titles are different cards.
  numbers: {"1.4": "103.2.b", "1.5": "103.3.b"}
  asked_as:
    - How many copies of a card can I play?
    - Can I run four copies of a card?
    - Does my Chosen Champion count toward the three copies?
    - Can I run three of each version of a champion?
deck.signature-cards:
  digest: >-
    A deck may have 3 signature cards in all, and each must share its legend's champion tag. A
    signature unit cannot be the Chosen Champion.
  numbers: {"1.4": "103.2.d", "1.5": "103.3.d"}
  asked_as:
    - How many signature cards can I run?
    - Can I use another champion's signature spell in my deck?
deck.domain-identity:
  digest: >-
    The legend's domains are the deck's domain identity. A card with two domains needs both, and a
    card with none fits any deck.
  numbers: {"1.4": "103.1.b", "1.5": "103.2.b"}
  asked_as:
    - Which colors can my deck have?
    - Can I put off color cards in my deck?
    - Can I run three domains?
    - What is domain identity?
overview.setup:
  digest: >-
    A game is set up in this order: put out your legend and Chosen Champion, reveal a battlefield,
    shuffle both decks, and decide who goes first. Then each player draws 4 and, in turn order, may
    mulligan up to 2, once.
  numbers: {"1.4": "110", "1.5": "110"}
  asked_as:
    - How do we set up a game?
    - How many cards do I start with?
    - What is the starting hand size?
    - What is the order of setup?
    - Are battlefields picked before turn order, or who plays or draws, is chosen?
overview.privacy:
  digest: >-
    Decks are secret, so nobody may look. A hand or a facedown card is private to its player. The
    board, the chain, trashes and banishments are public, as is the size of a hand or Main Deck.
  numbers: {"1.4": "128", "1.5": "128"}
  asked_as:
    - Is the trash public information?
    - Can I look at my opponent's trash?
    - Can I look through banished cards?
    - Can I look at my own facedown card?
    - Can I look through my deck?
    - Can I count my opponent's deck?
    - Which zones are public, private or secret?
    - Is hand size public?
    - Can I look at my Rune Deck?
overview.units:
  digest: >-
    A unit is played to your base or a battlefield that you control, and enters exhausted. Its Might
    is both the damage that it deals in combat and the damage that kills it.
  numbers: {"1.4": "140", "1.5": "140"}
overview.gear:
  digest: >-
    Gear is played to your base and enters ready, so its abilities can be used at once. Loose gear
    at a battlefield is recalled unless it has Deploy. It is paid for once, and you may have any
    number.
  numbers: {"1.4": "147", "1.5": "147"}
  asked_as:
    - How does gear work?
    - Is there a limit or cap on how much gear I can have on the board?
overview.runes:
  digest: >-
    A rune can be exhausted for 1 Energy and recycled for 1 Power of its domain, and one rune can do
    both. Neither can be reacted to. Runes are not permanents.
  numbers: {"1.4": "160", "1.5": "160"}
  asked_as:
    - Difference between Energy and Power
    - How do I pay for a card?
    - How do runes work?
overview.battlefields:
  digest: >-
    A battlefield is occupied if a unit is there, uncontrolled if nobody controls it, and open if it
    is both empty and uncontrolled. There is no limit to the units at one.
  numbers: {"1.4": "169", "1.5": "169"}
  asked_as:
    - How many units can be at a battlefield?
    - Is there a limit to the units at a battlefield?
    - What is an occupied or uncontrolled battlefield?
overview.legends:
  digest: >-
    A legend stays in its zone all game, and cannot be killed or moved. It is no unit or permanent,
    but it can be targeted, exhausted and readied.
  numbers: {"1.4": "173", "1.5": "173"}
overview.tokens:
  digest: >-
    A token follows the rules of its type, and can be played, but is not a card. It has no domain,
    counts as costing 0, and stops existing as it leaves the board.
  numbers: {"1.4": "179", "1.5": "179"}
overview.control:
  digest: >-
    You gain control of a battlefield by being the only player with units there when a showdown or
    combat ends. You lose it once you have no units there, but not during a chain or during a
    showdown there.
  numbers: {"1.4": "190", "1.5": "190"}
overview.winning:
  digest: >-
    You win with 8 points and more than any opponent. Points come from conquering, holding, card
    effects and an opponent's burn out. A conquer gives the last point only if you scored every
    battlefield that turn.
  numbers: {"1.4": "194", "1.5": "194"}
  asked_as:
    - How do I win?
    - How many points do I need to win?
overview.turn-phases:
  digest: >-
    The phases of a turn, in order: Awaken (ready everything), Beginning (start-of-turn effects,
    then score what you hold), Channel (2 runes), Draw (1 card), Main (play, move and fight in any
    order), and Ending (end-of-turn effects, heal, then effects expire).
  numbers: {"1.4": "301", "1.5": "301"}
  asked_as:
    - How does a turn work?
    - What are the phases of a turn?
    - What is the turn?
    - What happens at the start of a turn?
overview.timing:
  digest: >-
    With no chain or showdown, the turn player may do anything in their Main Phase, and nobody else
    may act. A showdown allows only Actions and Reactions. A chain allows only Reactions.
  numbers: {"1.4": "307", "1.5": "307"}
  asked_as:
    - Difference between Action and Reaction
    - What are open and closed states?
    - What is a closed state?
    - What is an open state?
    - What is a neutral state?
    - What are the spell speeds?
overview.priority-and-focus:
  digest: >-
    Priority is the right to act now. Focus is the right to start the next chain in a showdown.
    Passing priority on a chain does not give up focus.
  numbers: {"1.4": "311", "1.5": "311"}
  asked_as:
    - Difference between priority and focus
overview.end-of-turn:
  digest: >-
    At the end of a turn, end-of-turn abilities trigger and can be reacted to. Then all units heal,
    effects for this turn and stuns end, and unspent resources are lost. There is no hand limit to
    discard to.
  numbers: {"1.4": "317", "1.5": "317"}
  asked_as:
    - What happens at the end of a turn?
    - Is there a maximum hand size?
    - Do I discard down at the end of my turn?
overview.cleanup:
  digest: >-
    A cleanup follows every move, every change of the chain and every change on the board, but never
    interrupts a resolution. It checks for a win, kills units with lethal damage, updates control,
    recalls stray gear and opens showdowns.
  numbers: {"1.4": "318", "1.5": "318"}
overview.chain:
  digest: >-
    The chain holds cards and abilities that wait to resolve, and the newest resolves first. Whoever
    adds an item gets priority first. When all players pass in a row, one item resolves, and then
    Reactions can be played again.
  numbers: {"1.4": "327", "1.5": "327"}
overview.fepr:
  digest: >-
    FEPR is the order in which a chain is handled: Finalize what is pending, Execute (whoever has
    priority adds something or passes), Pass, and Resolve the newest item. HOT, before it, means
    handling outstanding tasks such as a cleanup.
  numbers: {"1.4": "334", "1.5": "334"}
  asked_as:
    - What is the FEPR process?
    - What does HOT FEPR stand for?
overview.showdown:
  digest: >-
    A showdown opens when a battlefield is contested. The player who moved in, the attacker, goes
    first with focus. Players take turns to play an Action or Reaction or to pass, and it ends when
    all pass in a row.
  numbers: {"1.4": "341", "1.5": "341"}
  asked_as:
    - Difference between a showdown and a combat
overview.playing-a-card:
  digest: >-
    To play a card: put it on the chain, make its choices and targets, work out its cost, pay, and
    check that it is legal. A unit or gear then enters at once, so a counterspell cannot stop it. A
    spell waits for Reactions, and goes to the trash after it resolves.
  numbers: {"1.4": "353", "1.5": "353"}
  asked_as:
    - What are the steps of playing a card?
    - When does a spell go to the trash?
    - Do cards that counter spells work on units and champions?
overview.targeting:
  digest: >-
    Targeting is choosing a particular object, player or zone in a public place as a spell or
    ability is played. Costs, cards in a hand, "all" or "each", and another player's picks are not
    targets.
  numbers: {"1.4": "355.6", "1.5": "355.6"}
overview.passive-abilities:
  digest: >-
    A passive ability states a fact, and applies for as long as it is true. It uses no chain and
    cannot be reacted to.
  numbers: {"1.4": "363", "1.5": "363"}
overview.replacement-effects:
  digest: >-
    A replacement effect says "would", "instead" or "as". It changes an event before it happens,
    uses no chain and cannot be reacted to.
  numbers: {"1.4": "367", "1.5": "367"}
overview.activated-abilities:
  digest: >-
    An activated ability is a cost, a colon and an effect. It uses the chain, and needs your own
    Main Phase with no chain or showdown unless it has Action or Reaction.
  numbers: {"1.4": "376", "1.5": "376"}
overview.triggered-abilities:
  digest: >-
    A triggered ability says "when", "at" or "the first time". It goes on the chain on anybody's
    turn, can be reacted to, and resolves even if its source has gone.
  numbers: {"1.4": "382", "1.5": "382"}
  asked_as:
    - Difference between a triggered and an activated ability
glossary.draw:
  digest: >-
    Draw takes the top card of your Main Deck into your hand. If the deck is empty, you burn out
    first and then draw.
  numbers: {"1.4": "413", "1.5": "414"}
glossary.exhaust:
  digest: >-
    Exhaust turns an object sideways. An exhausted unit cannot make a standard move or pay an
    exhaust cost, but it still defends, deals combat damage and holds.
  numbers: {"1.4": "414", "1.5": "415"}
  asked_as:
    - Can exhausted units defend?
    - Do exhausted units deal combat damage?
    - Can an exhausted unit hold?
glossary.ready:
  digest: >-
    Ready turns an exhausted object upright. Everything of yours readies at the start of your turn.
    Entering ready is not being readied.
  numbers: {"1.4": "415", "1.5": "416"}
glossary.recycle:
  digest: >-
    Recycle puts a card on the bottom of its owner's Main Deck, or a rune on the bottom of their
    Rune Deck. Several cards go in a random order, and several runes in the order that their owner
    likes.
  numbers: {"1.4": "416", "1.5": "417"}
glossary.deal-damage:
  digest: >-
    Deal marks damage on a unit. Damage does not lower Might, adds up until the unit heals, and
    kills once it equals the unit's Might.
  numbers: {"1.4": "417", "1.5": "418"}
glossary.heal:
  digest: >-
    Heal clears the damage from a unit. All units everywhere heal after each combat's damage and at
    the end of each turn, but not after a showdown with no combat.
  numbers: {"1.4": "418", "1.5": "419"}
glossary.play:
  digest: >-
    Play puts a card on the chain, normally from your hand or champion zone. It counts for Legion
    once finalized, and for "when you play" once it has resolved.
  numbers: {"1.4": "419", "1.5": "420"}
glossary.move:
  digest: >-
    Move takes a permanent from one location to another. It uses no chain. A standard move exhausts
    the unit, while a move by an effect does not.
  numbers: {"1.4": "420", "1.5": "421"}
glossary.hide:
  digest: >-
    Hide puts a card with Hidden facedown at a battlefield that you control, for 1 Power of any
    domain. It is not playing a card and cannot be reacted to.
  numbers: {"1.4": "421", "1.5": "422"}
glossary.discard:
  digest: >-
    Discard puts a card from your hand into your trash, and you pick which. A cost needs the full
    number, while an effect takes as many as you have.
  numbers: {"1.4": "422", "1.5": "423"}
glossary.stun:
  digest: >-
    Stun makes a unit deal no combat damage for the rest of the turn. A stunned unit keeps its
    Might, takes as much damage to kill, and can still move, use abilities, conquer and hold.
  numbers: {"1.4": "423", "1.5": "424"}
glossary.reveal:
  digest: >-
    Reveal shows a card to every player, and leaves it in its zone. Showing a card of your own
    accord is not revealing it.
  numbers: {"1.4": "424", "1.5": "425"}
glossary.counter:
  digest: >-
    Counter removes a spell or ability from the chain with no effect. A countered card goes to the
    trash, nothing is refunded, and "when you play" abilities do not trigger.
  numbers: {"1.4": "425", "1.5": "426"}
glossary.buff:
  digest: >-
    Buff puts a counter worth +1 Might on a unit, which lasts until it is spent or the unit leaves
    the board. A unit can have only one. Other Might bonuses are not buffs.
  numbers: {"1.4": "426", "1.5": "427"}
glossary.banish:
  digest: >-
    Banish puts a card into its owner's banishment. It is neither a death nor a discard, and a burn
    out does not bring the card back.
  numbers: {"1.4": "427", "1.5": "428"}
  asked_as:
    - Difference between banish and kill
    - Difference between banishment and trash
glossary.kill:
  digest: >-
    Kill puts a permanent from the board into its owner's trash, by an instruction, a cost or lethal
    damage. That is what it means to die.
  numbers: {"1.4": "428", "1.5": "429"}
glossary.add:
  digest: >-
    Add puts Energy or Power into your rune pool. An ability that adds resolves at once and cannot
    be reacted to. What is unspent is lost as a Main Phase starts and as a turn ends.
  numbers: {"1.4": "429", "1.5": "430"}
glossary.channel:
  digest: >-
    Channel puts the top rune of your Rune Deck onto the board, ready unless the effect says
    exhausted. With an empty Rune Deck nothing happens.
  numbers: {"1.4": "430", "1.5": "431"}
glossary.burn-out:
  digest: >-
    Burn out happens when you must draw or burn from an empty Main Deck: shuffle your trash into it,
    give an opponent 1 point, and carry on. Running out of cards does not lose the game by itself.
  numbers: {"1.4": "431", "1.5": "432"}
glossary.double:
  digest: >-
    Double raises a value by what it is at that moment. The increase is then fixed, whatever later
    happens to the value.
  numbers: {"1.4": "432", "1.5": "433"}
glossary.swap:
  digest: >-
    Swap gives the lower value a fixed increase, and the higher a fixed decrease, of the difference
    between them.
  numbers: {"1.4": "433", "1.5": "434"}
glossary.attach:
  digest: >-
    Attach links a card to another, which gains its Might bonus and effect text. The attached card's
    own rules text is off, but it is still on the board and can be targeted.
  numbers: {"1.4": "434", "1.5": "435"}
glossary.detach:
  digest: >-
    Detach unlinks an attached card, whose own rules text works again. Gear that is left at a
    battlefield is recalled to base.
  numbers: {"1.4": "435", "1.5": "436"}
glossary.predict:
  digest: >-
    Predict lets you look at the top card of your Main Deck and recycle it or leave it. With a
    number, look at that many, recycle any and order the rest.
  numbers: {"1.4": "436", "1.5": "437"}
glossary.prevent:
  digest: >-
    Prevent lowers the next damage that a unit would take, Bonus Damage included. In combat it
    raises how much must be assigned to be lethal.
  numbers: {"1.4": "437", "1.5": "438"}
glossary.replace:
  digest: >-
    Replace puts a token in the place of a card, with the same statuses. The card waits in
    banishment, without counting as banished, until it is swapped back.
  numbers: {"1.4": "438", "1.5": "439"}
glossary.create:
  digest: >-
    Create brings a new object into the game, directly in its zone. Whoever creates it owns it.
  numbers: {"1.4": "439", "1.5": "440"}
glossary.burn:
  digest: >-
    Burn puts that many cards from the top of a Main Deck into its trash. It is no discard, and it
    can cause a burn out.
  numbers: {"1.4": "440", "1.5": "441"}
glossary.empowering:
  digest: >-
    To empower an object gives it the Empowered status, which lasts until it is disempowered or
    leaves the board. It does nothing by itself, and does not stack unless a card says so.
  numbers: {"1.4": "441", "1.5": "442"}
glossary.disempower:
  digest: >-
    Disempower removes one Empowered status, after which the object's Empower ability can be used
    again.
  numbers: {"1.4": "442", "1.5": "443"}
glossary.skip:
  digest: Skip replaces an event, step, phase or turn with nothing, so nothing triggers from it.
  numbers: {"1.4": "443", "1.5": "444"}
glossary.pay:
  digest: >-
    Pay removes Energy or Power from your rune pool. You may add resources at that moment, and you
    may always refuse and go without what the payment buys.
  numbers: {"1.4": "444", "1.5": "445"}
glossary.copy:
  digest: >-
    Copy gives an object the printed traits of another, such as name, cost, Might and text. Damage,
    buffs, Equipment, statuses and other changes are not copied.
  numbers: {"1.5": "446"}
glossary.recall:
  digest: >-
    Recall sends a permanent to its base without a move. Move triggers and limits on moving do not
    apply, and it stays as ready or exhausted as it was.
  numbers: {"1.4": "454", "1.5": "456"}
  asked_as:
    - Difference between recall and move
overview.attacking:
  digest: >-
    You attack by bringing units to a battlefield where an opponent has some, as a rule with a
    standard move. There is no attack phase: in your Main Phase you can do so as often as you have
    ready units, whenever there is no chain or showdown.
  numbers: {"1.4": "461", "1.5": "463"}
  asked_as:
    - When can I attack?
    - When am I allowed to attack?
    - How do I attack or start a combat?
    - How many times can I attack in a turn?
overview.combat:
  digest: >-
    The steps of combat: attack and defend triggers, a showdown, then both sides deal damage equal
    to their total Might at once. The dead go, all units heal, attackers are recalled if a defender
    is left, and whoever remains takes control.
  numbers: {"1.4": "463", "1.5": "465"}
  asked_as:
    - What are the steps of combat?
    - How does a fight or battle work?
    - What is the order of combat?
overview.combat-damage:
  digest: >-
    In the combat damage step each side adds up its Might and assigns that much to the other's
    units, attacker first. One unit must get lethal damage before the next gets any. It is all dealt
    at once, with no chance to react.
  numbers: {"1.4": "465", "1.5": "467"}
  asked_as:
    - Who assigns damage first?
    - Is combat damage simultaneous?
overview.scoring:
  digest: >-
    Scoring is conquering a battlefield, by gaining control of it, or holding it in your Beginning
    Phase. Each gives 1 point, and you can score each battlefield once in a turn, on anybody's turn.
  numbers: {"1.4": "467", "1.5": "469"}
  asked_as:
    - Difference between conquer and hold
    - How do I score points?
overview.layers:
  digest: >-
    Continuous effects apply in layers: copies, then traits such as type and base Might, then
    abilities, then arithmetic, with increases before decreases.
  numbers: {"1.4": "473", "1.5": "475"}
mode.modes-of-play:
  digest: >-
    The modes of play are Duel and Match (1v1), Skirmish (three players), War (four players) and
    Magma Chamber (2v2). All are played to 8 points, except 2v2, which is played to 11.
  numbers: {"1.4": "481", "1.5": "483"}
  asked_as:
    - What are the game modes?
    - Modes
    - How many players can play?
    - How does multiplayer work?
    - How does free for all work?
mode.duel:
  digest: >-
    A Duel is one 1v1 game to 8 points. Each player brings one of their three battlefields at
    random, and the player going second channels an extra rune on their first turn.
  numbers: {"1.4": "485", "1.5": "487"}
  asked_as:
    - How does 1v1 work?
    - How are battlefields picked in a single game?
mode.match:
  digest: >-
    A Match is a best of three 1v1 games to 8 points. Each player chooses a battlefield for each
    game, and cannot use it again once a game with it has been won or lost.
  numbers: {"1.4": "486", "1.5": "488"}
  asked_as:
    - Can I use the same battlefield in game 2?
    - Can I reuse a battlefield in a match?
    - How are battlefields chosen in best of three?
    - Do I have to change battlefields between games?
    - Can I pick the same battlefield again in the next game?
mode.skirmish:
  digest: >-
    Skirmish is a free-for-all for three players, to 8 points, on three battlefields. The first
    player skips their first draw, and the last channels an extra rune.
  numbers: {"1.4": "487", "1.5": "489"}
  asked_as:
    - How does a 3 player game work?
    - Rules for three players
    - FFA3
    - 3 player
    - Three player
mode.war:
  digest: >-
    War is a free-for-all for four players, to 8 points, on three battlefields: the first player
    brings none. The first player skips their first draw, and the last channels an extra rune.
  numbers: {"1.4": "488", "1.5": "490"}
  asked_as:
    - How does a 4 player game work?
    - Rules for four players
    - FFA4
    - 4 player
    - Four player
mode.2v2:
  digest: >-
    2v2, or Magma Chamber, is played to 11 shared points on three battlefields, with turns
    alternating between the teams. The first player skips their first draw, and the last channels an
    extra rune.
  numbers: {"1.4": "489", "1.5": "491"}
  asked_as:
    - How does 2v2 work?
    - How many points to win in 2v2?
    - What is the turn order in 2v2?
mode.2v2-teammates:
  digest: >-
    In 2v2 a teammate's objects are friendly, but you do not control them. You may play on a
    teammate's turn when they invite you, and may show them your hand. Teammates need different
    legends and battlefields.
  numbers: {"1.4": "489.8", "1.5": "491.8"}
mode.2v2-final-point:
  digest: >-
    In 2v2, a conquer on your team's turn gives the final point only if you scored every battlefield
    that turn, apart from those that your teammate occupied as holds were scored.
  numbers: {"1.4": "489.8.g", "1.5": "491.8.g"}
mode.combat-has-two-players:
  digest: >-
    A combat is between exactly two players. Others may play spells in its showdown, but cannot move
    or play units there.
  numbers: {"1.4": "462", "1.5": "464"}
overview.conceding:
  digest: >-
    A player may concede at any time, and their teammate loses with them. If the game goes on, their
    cards leave it and their battlefield becomes a blank one.
  numbers: {"1.4": "649", "1.5": "649"}
  asked_as:
    - When can I concede?
    - Can I concede during a chain or showdown?
glossary.bonus-damage:
  digest: >-
    Bonus Damage raises each instance of damage that it applies to, for every target. It is added
    once to damage that is split, and never to no damage.
  numbers: {"1.4": "712", "1.5": "712"}
glossary.xp:
  digest: >-
    XP is a public count that a player gains and spends. It has no limit, lasts from turn to turn,
    and is not shared with a teammate.
  numbers: {"1.4": "728", "1.5": "728"}
glossary.friendly-and-enemy:
  digest: >-
    Friendly means controlled by you or a teammate. Enemy means controlled by an opponent. Ownership
    does not matter.
  numbers: {"1.4": "740.1", "1.5": "740.1"}
glossary.alone:
  digest: >-
    A unit is alone when no other friendly unit is at its location. Enemy units there do not matter.
  numbers: {"1.4": "740.2.a", "1.5": "740.2.a"}
glossary.one-on-one:
  digest: A unit is one on one when it and a single enemy are the only units at their location.
  numbers: {"1.4": "740.2.b", "1.5": "740.2.b"}
glossary.in-combat:
  digest: >-
    A unit is in combat while it is an attacker or defender at the battlefield where a combat is
    running.
  numbers: {"1.4": "740.2.c", "1.5": "740.2.c"}
glossary.tie:
  digest: A tie is a combat in which both sides still have units there after its damage.
  numbers: {"1.4": "740.3.a", "1.5": "740.3.a"}
glossary.deathknell:
  digest: >-
    Deathknell means "when I die, get this effect". It goes on the chain and can be reacted to. It
    does not trigger if the death is replaced, or if the permanent is banished or returned to a
    hand.
  numbers: {"1.4": "808", "1.5": "808"}
glossary.hidden:
  digest: >-
    Hidden lets you pay 1 Power on your turn to put the card facedown at a battlefield that you
    control. From the next turn you may play it as a Reaction for no base cost, with its targets
    there. It is trashed if you lose the battlefield.
  numbers: {"1.4": "811", "1.5": "811"}
glossary.temporary:
  digest: >-
    Temporary kills the permanent at the start of its controller's Beginning Phase, before scoring,
    so it cannot hold. It is a trigger, and can be reacted to.
  numbers: {"1.4": "816", "1.5": "816"}
glossary.vision:
  digest: >-
    Vision means that when the permanent is played, you look at the top card of your Main Deck and
    may recycle it. Each instance triggers separately.
  numbers: {"1.4": "817", "1.5": "817"}
glossary.level:
  digest: >-
    Level turns on the text after it for as long as you have at least that much XP. It spends none,
    and turns off if your XP drops.
  numbers: {"1.4": "824", "1.5": "824"}
glossary.empower:
  digest: >-
    Empower is an activated ability: pay its cost to make its source Empowered, if it is not
    already. It uses the chain, targets nothing, and has the usual timing of an ability.
  numbers: {"1.4": "827", "1.5": "827"}
glossary.empowered:
  digest: Empowered turns on the text after it for as long as the object has the Empowered status.
  numbers: {"1.4": "828", "1.5": "828"}
glossary.flow:
  digest: >-
    Flow lets you play a spell from your trash for its Flow cost, at its usual timing. It is then
    banished, even if it is countered.
  numbers: {"1.4": "829", "1.5": "829"}
glossary.deploy:
  digest: >-
    Deploy gear is played to any battlefield, even an enemy's, and never to base. It is not
    recalled, and is killed when an opponent holds there.
  numbers: {"1.5": "830"}
glossary.disarm:
  digest: >-
    Disarm means that when the unit attacks, an enemy unit there gets that much less Might this
    turn. Several instances add up to one trigger.
  numbers: {"1.5": "831"}
glossary.show-off:
  digest: >-
    Show Off lets you reveal a matching card from your hand, or pick a matching friendly object on
    the board, as you play the card. Its traits are noted then, and later changes do not matter.
  numbers: {"1.5": "832"}
