# Tournament procedure. An edition goes by its date, which tells it from the Core Rules.
# Section 700 is in ../penalties.yaml.
tournament.precedence:
  digest: >-
    At a competition the Tournament Rules override the Core Rules, and an event's addenda override
    both. The English text overrides a translation.
  numbers: {"2026-10-09": "104.1"}
  asked_as:
    - Do the Tournament Rules override the Core Rules?
    - Which wins, the English text or a translation?
    - Does an event addendum change the rules?
tournament.head-judge:
  digest: >-
    The head judge has the last word on rules and policy at an event, and decides whatever the
    documents leave unclear.
  numbers: {"2026-10-09": "204.4"}
  asked_as:
    - Who has the final say at an event?
    - What does the head judge do?
    - Can the head judge overrule a floor judge?
tournament.questions-to-a-judge:
  digest: >-
    A judge answers questions about rules, interactions and card wordings. At high OPL they may not
    say what would come of a play not yet made, so the player must ask about the rule.
  numbers: {"2026-10-09": "204.5.a"}
  asked_as:
    - What can I ask a judge?
    - Can I ask a judge what would happen if I make a play?
    - Can a judge give strategy advice?
    - Can a judge answer a hypothetical question?
    - Can I ask a judge a question away from the table?
    - Is a judge allowed to tell me the best play?
tournament.when-a-judge-intervenes:
  digest: >-
    A judge steps in after an error and not to prevent one, unless conduct is at stake. They do not
    step in for a missed trigger.
  numbers: {"2026-10-09": "204.5.c"}
  asked_as:
    - When should a judge step in?
    - Should a judge intervene to prevent a mistake?
    - Does a judge point out a missed trigger?
    - Should I stop a game when I see an illegal play?
tournament.spectators:
  digest: >-
    Spectators stay silent, give no advice and tell a judge, not the players, of an error. They may
    ask the players to pause while they do, except at Professional OPL.
  numbers: {"2026-10-09": "204.8"}
  asked_as:
    - Can a spectator stop or pause the game?
    - Can spectators talk during a match?
    - What should a spectator do on seeing a mistake?
    - Can my friend watch my match?
    - Can a spectator call a judge?
    - Can someone watching point out an error?
tournament.organized-play-levels:
  digest: >-
    The Organized Play Level (OPL) sets how strict an event is. Casual is low OPL and aims to teach.
    Competitive and Professional are high OPL.
  numbers: {"2026-10-09": "205"}
  asked_as:
    - What is OPL?
    - What are the organized play levels?
    - Difference between casual, competitive and professional
    - What is low OPL or high OPL?
    - Rules enforcement level, REL
tournament.judge-playing:
  digest: An event in which one of its judges or other officials plays must be run at Casual OPL.
  numbers: {"2026-10-09": "303"}
  asked_as:
    - Can a judge play in the event?
    - Can the organizer play in their own tournament?
    - Can I judge and play at the same time?
    - Can store staff play in the event that they run?
tournament.decklists:
  digest: >-
    Decklists are required at high OPL, with legend, battlefields, Main Deck, Chosen Champion, runes
    and sideboard. A list cannot be changed once handed in. Even without lists, you keep one deck
    for a constructed event.
  numbers: {"2026-10-09": "401"}
  asked_as:
    - Do I need a decklist?
    - Are deck lists required?
    - Can I change my decklist after submitting it?
    - Can I change or switch decks between rounds?
    - What goes on a decklist?
    - Do I have to register my deck?
    - Deck registration
    - Can I edit my list after round 1 starts?
tournament.open-decklists:
  digest: >-
    Decklists are private unless the head judge makes them open. You may then read your opponent's
    before the match and between games, but not during a game.
  numbers: {"2026-10-09": "401.5"}
  asked_as:
    - Can I see my opponent's decklist?
    - Are decklists open or public?
    - Can I look at a decklist during a game?
    - Open decklists
tournament.deck-size:
  digest: >-
    A constructed tournament deck has exactly 40 cards in its Main Deck, counting the Chosen
    Champion, with 1 legend, 12 runes and 3 differently named battlefields.
  numbers: {"2026-10-09": "402.1"}
  asked_as:
    - How many cards in a tournament deck?
    - Can I play 41 cards?
    - Can my deck have more than 40 cards?
    - Must the deck be exactly 40?
    - Does the Chosen Champion count toward the 40?
    - How many battlefields do I bring or register?
    - Are 42, 45 or 50 cards legal in constructed?
tournament.sideboard-size:
  digest: >-
    A constructed sideboard has up to 10 cards, all of them Main Deck cards. The limit of 3 copies
    counts the deck and the sideboard together.
  numbers: {"2026-10-09": "601.1.c"}
  asked_as:
    - How many cards in a sideboard?
    - Sideboard size
    - Can my sideboard have fewer than 10 cards?
    - Can I have a fourth copy in my sideboard?
    - Is the sideboard 8 or 10 cards?
    - Can runes, legends or battlefields go in the sideboard?
    - Do I need a sideboard?
tournament.sideboarding:
  digest: >-
    Sideboard between games by swapping cards one for one. You may change your Chosen Champion, but
    in constructed never your legend, runes or battlefields.
  numbers: {"2026-10-09": "403.4"}
  asked_as:
    - How does sideboarding work?
    - Can I change my runes between games?
    - Can I swap my legend between games?
    - Can I change my Chosen Champion between games?
    - Do I have to sideboard one for one?
    - Can I side in more cards than I take out?
    - Can I switch champions for game 2?
tournament.no-sideboarding-in-game-one:
  digest: There is no sideboarding for the first game of a match.
  numbers: {"2026-10-09": "403.5"}
  asked_as:
    - Can I sideboard before game 1?
    - Can I sideboard for the first game?
    - Can I start the match already sideboarded?
tournament.counting-a-sideboard:
  digest: You may count the cards in an opponent's sideboard at any time.
  numbers: {"2026-07-16": "403.6"}
  asked_as:
    - Can I count my opponent's sideboard?
    - Can I ask how many cards are in their sideboard?
    - Can I see my opponent's sideboard?
tournament.looking-at-a-sideboard:
  digest: >-
    You may look at your own sideboard at any time, if you keep it apart from your other cards.
  numbers: {"2026-10-09": "403.7"}
  asked_as:
    - Can I look at my sideboard during a game?
    - Can I check my side deck mid game?
tournament.resetting-a-sideboard:
  digest: Put your deck and sideboard back as registered before each new match.
  numbers: {"2026-10-09": "403.8"}
  asked_as:
    - Do I have to desideboard between rounds?
    - Must I reset my deck after a match?
    - Can I keep my sideboard changes for the next match?
tournament.no-sideboarding-after-a-draw:
  digest: Nobody may sideboard after a drawn game.
  numbers: {"2026-10-09": "403.10"}
  asked_as:
    - Can I sideboard after a drawn game?
    - Can we sideboard after a tie?
tournament.match:
  digest: >-
    Most matches are best of three: the first to win two games. Drawn games do not count. If time
    runs out, whoever has won more games wins the match, and otherwise it is a draw.
  numbers: {"2026-10-09": "404"}
  asked_as:
    - Is a match best of three?
    - How many games are in a match?
    - Does a drawn game count toward the match?
    - How many games do I need to win a match?
    - Bo3
    - Can there be a fourth game?
tournament.start-of-game:
  digest: >-
    Before each game, shuffle both decks and present them with your sideboard. Your opponent may
    shuffle them, and at Professional OPL must. After a drawn game the same battlefields are used
    again.
  numbers: {"2026-10-09": "406.1"}
  asked_as:
    - Do I have to present my deck?
    - Can I shuffle or cut my opponent's deck?
    - Must I let my opponent cut or shuffle?
    - Which battlefields do we use after a drawn game?
    - Start of game procedure
tournament.best-of-one:
  digest: >-
    In a best-of-one event the head judge may let players sideboard before the game, once legends,
    random battlefields and the first player are known.
  numbers: {"2026-10-09": "406.1.h"}
  asked_as:
    - Can I sideboard in best of one?
    - How does a best of 1 event work?
    - Bo1
tournament.who-plays-first:
  digest: >-
    For game one, a player picked at random chooses whether to go first or second. In later games
    the loser of the last game chooses, and after a draw the order stays. In high OPL playoffs the
    higher seed chooses for game one.
  numbers: {"2026-10-09": "407"}
  asked_as:
    - Who goes first?
    - Who starts game 2 or game 3?
    - Does the loser go first?
    - Does the loser choose who starts the next game?
    - Can I choose to go second?
    - How do we decide who goes first?
    - Does the higher seed go first in top cut?
    - Does the winner of the die roll choose?
    - Who goes first after a draw?
tournament.time-is-called:
  digest: >-
    When time is called at the end of a round, finish the current turn and play three extra turns. A
    lead of 2 or more points then wins the game, and anything less is a draw. No new game is started
    after time.
  numbers: {"2026-10-09": "408.2"}
  asked_as:
    - What happens when time is called?
    - How many turns after time?
    - How many extra turns in overtime?
    - Who wins at time?
    - Is a one point lead enough at time?
    - How big a lead do I need to win in overtime?
    - End of round procedure
    - The round timer or clock ran out
    - Do we start game 3 after time is called?
    - Is the current turn turn zero?
    - Points are tied after the extra turns
    - Do we finish the turn when time runs out?
    - Time is called between games
    - The round ended and I am ahead on points
    - How many additional turns when the clock runs down?
    - Are the extra turns timed?
    - Are extra turns played when time expires?
tournament.match-result-at-time:
  digest: >-
    If nobody has won two games after time and the extra turns, the player with more game wins takes
    the match. With equal wins it is a draw.
  numbers: {"2026-10-09": "408.3"}
  asked_as:
    - Who wins the match if game 2 is unfinished at time?
    - I am up one game to zero at time, do I win the match?
    - Is the match a draw at one game each?
    - Can a match end in a draw or tie?
tournament.time-in-single-elimination:
  digest: >-
    Single elimination should be untimed. If it is timed, play three extra turns, after which any
    lead in points wins the game. With points and games both level, the next point wins. A deciding
    game begun after time gets five extra turns.
  numbers: {"2026-10-09": "408.4"}
  asked_as:
    - What happens at time in top cut?
    - Is top 8 timed?
    - Can a playoff match end in a draw?
    - Sudden death
    - Time is called in single elimination or the finals
    - Is there a timer in the finals?
tournament.tiebreakers:
  digest: >-
    Tiebreakers in standings are, in order: opponents' match win percentage, your game win
    percentage, opponents' game win percentage, and then chance.
  numbers: {"2026-10-09": "409"}
  asked_as:
    - How do tiebreakers work?
    - How are standings decided?
    - What is OMW?
    - Who ranks higher with the same record?
    - What are breakers?
tournament.concessions-and-intentional-draws:
  digest: >-
    Players may concede, or agree to an intentional draw, until the game or match is over. They may
    not do it in return for anything, or go and look at other results first.
  numbers: {"2026-10-09": "410"}
  asked_as:
    - Can players agree to a draw?
    - Can we ID?
    - Are intentional draws allowed?
    - Can I concede a match?
    - Can I ask my opponent to concede or scoop?
    - Can we check the standings or other results before drawing?
    - Can we draw into top cut?
tournament.deck-checks:
  digest: >-
    At high OPL judges check at least a tenth of the decks, usually after they are presented and
    before hands are drawn. The match gets a time extension.
  numbers: {"2026-10-09": "411"}
  asked_as:
    - How do deck checks work?
    - How many decks should be checked?
    - When is a deck check done?
    - Do we get extra time after a deck check?
tournament.judge-calls:
  digest: >-
    A player may pause a match to call a judge at any time. A call that takes over a minute earns a
    time extension.
  numbers: {"2026-10-09": "412"}
  asked_as:
    - When can I call a judge?
    - Do we get a time extension for a judge call?
    - Do we get extra time for a long ruling?
    - How do time extensions work?
    - Can I pause the match?
    - How much extra time is given after a judge call?
tournament.appeals:
  digest: >-
    A player may appeal a ruling to the head judge, once the floor judge has given it in full. The
    ruling of the head judge or an appeals judge is final.
  numbers: {"2026-10-09": "413"}
  asked_as:
    - How do I appeal a ruling?
    - Can I appeal the head judge?
    - I disagree with the judge's ruling
    - Can I get a second opinion on a ruling?
    - Is a floor judge's ruling final?
    - What if I don't agree with a ruling?
    - Can I dispute or challenge a judge's call?
tournament.dropping:
  digest: >-
    A player may drop at any time, by telling the scorekeeper before the next pairings. A no-show is
    dropped. The head judge may let a player back in, but not after a top cut.
  numbers: {"2026-10-09": "414"}
  asked_as:
    - How do I drop?
    - Can I leave the tournament early?
    - Can I rejoin or re-enter after dropping?
    - Can I drop from top cut?
    - Can I withdraw from the event?
    - Can I leave or go home after this round?
tournament.tracking-score:
  digest: >-
    Every player tracks all the scores and announces each change: in writing at high OPL, while dice
    or a device will do at low OPL. XP and floating resources must be shown clearly.
  numbers: {"2026-10-09": "415"}
  asked_as:
    - How do I track the score?
    - Can I use dice to track points?
    - Do I need to write down the score?
    - Do I need pen and paper?
    - Can I use an app or phone to track points?
    - Do I have to announce my points?
    - How do I track XP or floating Energy?
    - Who keeps score?
    - Is a point tracker or dial allowed?
    - Can I keep score with a d20, counters or beads?
tournament.notes:
  digest: >-
    You may take notes during a match, starting from a blank sheet, and need not show them to your
    opponent. Outside notes, such as a sideboard guide, may be read between games only, until
    opening hands are drawn.
  numbers: {"2026-10-09": "416"}
  asked_as:
    - Can I take notes?
    - Can I use a sideboard guide?
    - Can I read outside notes between games?
    - Can I write down my opponent's hand?
    - Do I have to show my notes?
    - Can I bring a cheat sheet?
    - Can I look at notes during a game?
tournament.electronic-devices:
  digest: >-
    Phones and other electronic devices may not be used during a match, except that at low OPL one
    may stand in for a note sheet. The head judge may loosen or tighten this.
  numbers: {"2026-10-09": "417"}
  asked_as:
    - Can I use my phone during a match?
    - Are headphones or a smartwatch allowed?
    - Can I look up a card on my phone?
    - Can I take notes on a tablet?
    - Are electronic devices allowed?
    - Can I listen to music or wear earbuds?
    - Can I text or take a call during a match?
tournament.proxies-and-alters:
  digest: >-
    Proxies are not allowed at any level, unless the head judge issues one for an unusable card. An
    altered card must keep its name, cost and Might visible and its art recognizable, with no
    strategy advice or offence.
  numbers: {"2026-10-09": "419"}
  asked_as:
    - Are proxies allowed?
    - Can I play altered or painted cards?
    - Are signed cards legal?
    - Can a judge issue a proxy for a damaged card?
    - Can I use printed or fake cards?
    - Are alters legal?
tournament.card-language:
  digest: >-
    Official cards in any language may be played. A player may ask a judge for a card's official
    wording at any time.
  numbers: {"2026-10-09": "420"}
  asked_as:
    - Can I use Chinese cards?
    - Are foreign language cards legal?
    - Can I mix languages in my deck?
    - Can I ask for a translation or the official wording of a card?
    - Do my cards have to be in English?
    - Are Japanese, Korean or French cards allowed?
tournament.shuffling:
  digest: >-
    A deck must be shuffled until nobody can know where any card is, and then presented to the
    opponent. Pile shuffling alone is not enough. Cards recycled together are shuffled in the same
    way.
  numbers: {"2026-10-09": "421"}
  asked_as:
    - How do I have to shuffle?
    - Is pile shuffling allowed?
    - How much shuffling is enough?
    - What counts as randomized?
    - Does a pile shuffle count?
tournament.sleeves:
  digest: >-
    Sleeves must be opaque and identical within a deck, and are required at high OPL. The Chosen
    Champion may have its own sleeve, which must be changed if it goes to the hand or deck.
  numbers: {"2026-10-09": "422"}
  asked_as:
    - Do I need sleeves?
    - Are clear or transparent sleeves legal?
    - Can I play unsleeved?
    - Can my champion have a different sleeve?
    - Do runes and battlefields need sleeves?
    - Must all my sleeves match?
    - Can I double sleeve?
    - Are art sleeves allowed?
tournament.marked-cards:
  digest: >-
    A card or sleeve is marked if the card can be told without seeing its face. Players must keep
    theirs unmarked, and a judge may have sleeves replaced at any time.
  numbers: {"2026-10-09": "423"}
  asked_as:
    - What counts as a marked card?
    - Are curled or bent foils marked?
    - Can a judge make me resleeve?
tournament.showing-your-hand:
  digest: A player may show their own hand or other private information.
  numbers: {"2026-10-09": "424.3"}
  asked_as:
    - Can I show my hand to my opponent?
    - Can I play with my hand revealed?
    - Can I show my facedown card?
tournament.communication:
  digest: >-
    Players must be honest with opponents about the game state, and honest and complete with
    officials. They need not help an opponent to play.
  numbers: {"2026-10-09": "501"}
  asked_as:
    - Do I have to help my opponent?
    - Do I have to be honest with a judge?
    - Do I have to explain what my cards do?
    - Communication policy
tournament.information:
  digest: >-
    Questions about public information, such as scores, resources, the chain and a unit's current
    state, must be answered honestly. You need not work out derived information for an opponent, but
    may not misstate it. You may bluff about private information.
  numbers: {"2026-10-09": "502"}
  asked_as:
    - What do I have to tell my opponent?
    - Do I have to tell my opponent how many cards are in my hand?
    - Can I lie about my hand?
    - Is bluffing allowed?
    - Do I have to answer how much Might my unit has?
    - What is public information?
    - Must I say how many runes or how much Energy I have?
    - Can I refuse to answer a question?
    - Can I lie about my hidden card?
    - Do I have to do the combat math for my opponent?
tournament.derived-information:
  digest: >-
    Derived information includes which public cards were recycled, the order of a Rune Deck, and
    what would follow from a future play.
  numbers: {"2026-10-09": "502.5"}
  asked_as:
    - What is derived information?
    - Do I have to say which cards I recycled?
    - Do I have to tell the order of my Rune Deck?
    - Can I ask what my opponent recycled?
tournament.shortcuts:
  digest: >-
    A shortcut skips steps in a way that both players understand. A new one must be announced, and
    either player may interrupt it by saying where they will act.
  numbers: {"2026-10-09": "503"}
  asked_as:
    - What is a shortcut?
    - Can we skip steps to save time?
    - Can I interrupt a shortcut?
    - Do we have to announce every phase or pass?
tournament.shortcut-beginning-phase:
  digest: >-
    A player who channels or draws for the turn is taken to have passed their Beginning Phase.
  numbers: {"2026-10-09": "503.9.a"}
  asked_as:
    - I already drew, can I go back to my Beginning Phase?
    - Does channeling mean that I passed the Beginning Phase?
tournament.shortcut-holding-priority:
  digest: >-
    A player who plays a spell or ability is taken to pass priority, unless they say that they hold
    it.
  numbers: {"2026-10-09": "503.9.b"}
  asked_as:
    - Do I have to say that I am holding priority?
    - Is priority passed automatically when I play a spell?
    - Do I have to announce that I retain priority?
tournament.shortcut-early-choices:
  digest: >-
    A player who announces a choice early, which belongs to the resolution, is held to it unless an
    opponent reacts.
  numbers: {"2026-10-09": "503.9.c"}
  asked_as:
    - Am I held to a choice that I announced early?
    - Can I change a choice that I named too early?
tournament.out-of-order-sequencing:
  digest: >-
    Actions may be done out of order, such as drawing before channeling, if the result is legal and
    clear and gives no early information. An opponent may ask for the proper order, so as to react.
  numbers: {"2026-10-09": "504"}
  asked_as:
    - Can I draw before channeling?
    - Can I do things out of order?
    - What is out of order sequencing?
    - Is it wrong to draw first and then channel or ready?
tournament.recycling-at-once:
  digest: >-
    A recycled card or rune goes under its deck at once. It may not stay on the table to track
    Energy.
  numbers: {"2026-10-09": "504.4"}
  asked_as:
    - Can I leave recycled runes face down on the table?
    - Can I flip a recycled rune over to track floating Energy?
    - Do I have to put a recycled rune under the deck immediately?
tournament.loops:
  digest: >-
    A loop of identical, certain actions may be shortcut by naming a number of repeats, which an
    opponent may cut short. A loop that nobody maintains or breaks draws the game. Looping to stall
    is cheating.
  numbers: {"2026-10-09": "505"}
  asked_as:
    - How do infinite loops work?
    - Can I shortcut an infinite combo?
    - Does a mandatory loop draw the game?
tournament.opponents-triggers:
  digest: You need not point out an opponent's triggers, though you may.
  numbers: {"2026-10-09": "506.2"}
  asked_as:
    - Do I have to remind my opponent of their triggers?
    - Must I point out an opponent's missed trigger?
    - Can I stay quiet when my opponent forgets a trigger?
    - Do I have to tell my opponent about a trigger that they missed?
tournament.acknowledging-triggers:
  digest: >-
    You must acknowledge your own trigger by the time that it would visibly affect the game. If play
    goes on without that, it is forgotten and never goes on the chain.
  numbers: {"2026-10-09": "506.3"}
  asked_as:
    - Do I have to announce my triggers?
    - When is a trigger considered missed or forgotten?
    - How late can I declare a trigger?
    - Who is responsible for remembering triggers?
    - Do I lose a trigger if I don't say it?
    - Must I call out or mention my own triggers?
tournament.layout:
  digest: >-
    At high OPL, runes go nearest to their player, the Main Deck and trash on one side and the Rune
    Deck on the other. Tokens must be card-like enough to show whether they are exhausted.
  numbers: {"2026-10-09": "508"}
  asked_as:
    - How do I lay out my cards on the table?
    - Where do runes go on the table?
    - Can I use dice as tokens?
    - What can I use to represent a token?
    - Can my runes be in front of my units?
    - Board layout
    - Which side does my deck go on?
    - Can I use a coin or a scrap of paper for a token?
    - Can I use beads or glass stones as tokens?
tournament.takebacks:
  digest: >-
    You may take back your last action if nobody has acted since: freely at low OPL, and at high OPL
    only at once, and not because of something that the opponent has revealed. The runes that paid
    for it are restored.
  numbers: {"2026-10-09": "509"}
  asked_as:
    - Can I take back a move?
    - Can I undo a play?
    - Are takebacks allowed?
    - Can I change my mind after playing a card?
    - Can I change which runes I tapped?
    - Can my opponent take back an attack?
    - Can I go back on something that I just did?
    - Can I redo or reverse my last action?
tournament.card-legality:
  digest: >-
    A card is legal if it, or a card of the same name, is in a legal set and is not banned. At low
    OPL an unchanged preconstructed deck may be played even with banned cards in it.
  numbers: {"2026-10-09": "601.2"}
  asked_as:
    - Can I play a precon with banned cards?
    - Is an unmodified starter or champion deck legal?
    - Are reprints or promos legal?
    - Can I use an older printing of a card?
tournament.bans-in-limited:
  digest: A card that is banned in constructed may be played in sealed or draft, unless it is banned there too.
  numbers: {"2026-07-16": "602.1.b"}
  asked_as:
    - Are banned cards legal in sealed?
    - Can I play a banned card in draft?
    - Does the ban list apply to limited or a prerelease?
tournament.standard-format:
  digest: >-
    Standard has the sets of this year and last. They are Proving Grounds, Origins, Spiritforged,
    Unleashed, Vendetta and, from 23 October 2026, Radiance.
  numbers: {"2026-10-09": "601.3"}
  asked_as:
    - Which sets are legal in Standard?
    - What is Standard?
    - Is Radiance legal?
    - Is Origins still legal?
    - When do sets rotate?
    - Are Proving Grounds cards legal?
    - Is Vendetta legal?
    - Is Spiritforged legal?
    - Is Unleashed legal?
    - Rotation
    - Which sets can I play?
tournament.sealed:
  digest: >-
    Sealed uses 6 packs, for a deck of at least 25 cards in up to three domains, with no limit on
    copies. A deck that lacks a legend or a Chosen Champion draws one extra card on its first turn.
  numbers: {"2026-10-09": "602.4.a"}
  asked_as:
    - How does sealed work?
    - Minimum deck size in sealed
    - How many packs in sealed?
    - How many domains or colors can I play in sealed?
    - Do I need a legend in sealed?
    - Can I play more than 3 copies in sealed?
    - Prerelease deck building
tournament.draft:
  digest: >-
    Draft uses 3 packs each, passed left, right and left, for a deck of at least 20 cards in up to
    three domains, with no limit on copies.
  numbers: {"2026-10-09": "602.4.b"}
  asked_as:
    - How does draft work?
    - Minimum deck size in draft
    - How many packs in draft?
    - Which way do we pass packs?
    - How many domains or colors can I play in draft?
tournament.2v2-events:
  digest: >-
    A 2v2 team enters, drops and is disqualified as one. Teammates sit side by side in their
    registered order, and turns alternate between the teams.
  numbers: {"2026-10-09": "603"}
  asked_as:
    - How does a 2v2 tournament work?
    - Where do teammates sit?
    - What if my teammate drops or is disqualified?
tournament.round-length:
  digest: A Swiss round should last 60 minutes. Single elimination rounds should be untimed.
  numbers: {"2026-10-09": "604"}
  asked_as:
    - How long is a round?
    - What is the time limit for a match?
    - How many minutes do we get?
    - Round timer length
