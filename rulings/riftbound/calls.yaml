# Judge calls as they are typed, by infraction. All are model-written. See docs/penalties.md.

# Phrases that mean much the same in a call. The `words` of signs.yaml count too.
words:
  more: >-
    extra, too many, too much, additional, twice, double, more, over, excess, again, a second time,
    one too, surplus, spare, too high, bonus, unnecessary, unneeded, didnt need, not need, needless,
    more than due
  fewer: >-
    too few, too little, only, fewer, less, short, not enough, insufficient, under, behind, too low,
    owed, owes, just one, just 1, down a, down one, less than due
  deliberate: >-
    on purpose, purposely, purposefully, intentional, deliberate, =knowingly, knew, cheat, cheater,
    malicious, sneak, snuck, sneaky, =willful, admitted, to gain an advantage, for an advantage, for
    advantage, to get an edge, to get an advantage, to benefit, for benefit, to gain, so that he
    could, so he could, so she could, so they could, looks away, wasnt looking, =hoping, palm,
    =secretly
  innocent: >-
    not on purpose, not intentional, not deliberate, not cheat, no intent, wasnt intentional, wasnt
    on purpose, wasnt deliberate, didnt know, honest mistake, accidentally, by accident,
    unintentional, seems accidental
  opponent: opponent, opp, oppo, op, opps, other player, enemy, other guy
  official: judge, hj, official, organizer, organiser, staff, scorekeeper, investigation, to me
  scoring: hold, conquer
  digging: >-
    predict, vision, scry, stacked deck, baited hook, called shot, top two, top three, top four, top
    five, top 2, top 3, top 4, top 5, top 6, dig, reinforce, promising future, resolving
  spilt: >-
    flip, knock, fell, fall, drop, spill, spilt, face up, faceup, turned over, flew, slip, bump,
    topple, scatter, slid, slide off, came off, popped
  paying: pay, payment, cost, spend, afford, tax, deflect, discount, for a spell, for a unit
  still exhausted: >-
    still exhausted, still tapped, stay exhausted, stay tapped, remain exhausted, remain tapped,
    still sideways, exhausted from last turn, tapped from last turn, exhausted since, tapped since
  shuffle: shuffle, riffle, mash, random, randomize, randomise, randomization, randomisation
  noticing: >-
    notice, catch, caught, spot, point out, point it out, pointed out, call a judge, call judge,
    call the judge, call it, called, speak up, spoke up, say anything, said anything, mention,
    correct, flag, report, realize, realise, stop, object, alert
  let it stand: >-
    let it go, let it slide, let it stand, let it happen, let that, let the, let an, let his, let
    her, let their, let opp, let opponent, let them, let him, said nothing, say nothing, stayed
    quiet, kept quiet, stayed silent, kept silent, went along, both missed, both players, neither,
    nobody, no one, allowed the, allowed an, allowed opp, allowed opponent, played on, kept playing,
    unnoticed, watched
  said: >-
    said, say, told, tell, state, claim, answer, announce, inform, information, info, gave, report,
    ask, quote, communicate, declare, describe, represent
  fact: >-
    might, hand size, cards in hand, how many, number, count, score, point, rune, energy, text,
    cost, trash, xp, damage, total, what it does, what the card, information, info, answer, board
  list: >-
    decklist, deck list, list, register, registration, reg, regged, submit, deck sheet, wrote,
    written
  result: >-
    concede, concession, scoop, win, winner, lose, loser, result, match, draw, id, drop, throw,
    forfeit, game, round, outcome, advance, tie
  reward: >-
    money, cash, dollar, buck, euro, quid, pack, booster, box, prize, credit, promo, lunch, dinner,
    drink, beer, pizza, foil, playmat, venmo, paypal, reward, half, split, in exchange, in return
  offer: >-
    offer, promise, propose, bought, buy, sell, sold, deal, in exchange, in return, accept, if
  chance: >-
    coin, coinflip, dice, die roll, roll, d20, d6, rock paper, rps, arm wrestle, high card, highest
    card, top card, top cards, cut for, draw straws, thumb war, different game, another game, other
    game, game of magic, chess, random, heads or tails, odds or evens, would have won
  settling: >-
    decide, determine, settle, winner, who win, for the win, for the match, result, tie, concede
  not done: >-
    forgot, forgotten, forget, miss, skip, never, didnt, did not, hasnt, havent, hadnt, wasnt,
    without, neglect, overlook, omit, fail to, no, nobody, unrecorded, unchanged, straight to,
    straight into, right to, remember, too late, still, w o, left off, left out
  too high: >-
    too many, too much, too high, extra, additional, one more, more than, more cards, more runes,
    ahead, twice, again, double, another, second time, stuck, together, over, surplus, excess,
    bonus, more than due, account for, too deep, too far
  too low: >-
    too few, too little, too low, short, low, light, fewer, less, behind, down, only, just, under,
    not enough, enough, less than due, missing
  needless: >-
    didnt need, not need, didnt have to, no power cost, has none, doesnt have it, didnt have it,
    free, own unit, full, in full, cheaper, reduction, discount, legion, rune back, needless, for
    nothing
  turn start: >-
    start of turn, start of the turn, start of his turn, start of her turn, beginning, for turn,
    main phase, last turn, this turn, awaken, upkeep
  game start: >-
    opening, opener, starting, to start, start of the game, start of game, before the game, pregame,
    first hand, initial, keep, kept
  turn order: >-
    going first, going second, went first, went second, first player, second player, on the play, on
    the draw, first turn, turn one, turn 1, turn 2, turn 3, turn 4, turn 5, turn count
  tally: >-
    point, pt, pts, score, dial, counter, tracker, marker, pad, scorepad, life pad, tally, total,
    went up, go up, tick, record, mark, written down, should be on, still on, still shows, hes on,
    shes on
  taking ground: >-
    hold, conquer, took the battlefield, took the bf, took a battlefield, won the showdown, control,
    both battlefields, cap
  gaining a card: >-
    draw, cantrip, card for turn, the card, a card, his card, her card, their card, in hand, to
    hand, hand count, hand size, dealt, pick up
  card effect: >-
    trigger, trig, ability, effect, proc, etb, deathknell, vision, hunt, temporary, when i, when
    you, go off, gone off, went off, fire, buff, pump, token, recruit, xp, loot, +1, +2, -1, legend,
    announce
  top cards: >-
    top, off the top, from the top, top three, top five, top 3, top 4, top 5, predict, vision, scry,
    stacked deck, hook, called shot, reinforce, promising future, dig, dug, fan, peel, look at
  seen: >-
    saw, see, seen, look, peek, glimpse, glance, sight, read, visible, show, expose, reveal, face
    up, flip, turned over, turn over, flash, lift, check
  theirs: >-
    opponent hand, opp hand, opps hand, opponent hidden, opp hidden, opps hidden, opponent facedown,
    opp facedown, opps facedown, opponent cards, opp cards, opps cards, my hand, my cards, my
    hidden, my facedown, guys hand, guy hand, player hand, player hidden, enemy hand, enemy hidden,
    enemy facedown, is holding, was holding, her hand, wrong hand, wrong facedown, wrong hidden,
    whose, i hid, opponent sideboard, opp sideboard, opps side
  putting back: >-
    mulligan, mull, mulled, sent back, send back, threw back, put back, bottomed, on the bottom,
    pitch, swap, replace, replacement, exchange, set aside, aside, redraw, redrew, ship, new hand,
    new four
  standing up: >-
    ready, readied, untap, awaken, wake, refresh, straighten, stand, sideways, turned back, still
    tapped, still exhausted, still turned, stayed tapped, stayed exhausted, left exhausted
  price: >-
    pay, cost, drop, spend, tap, recycle, energy, power, mana, pip, symbol, deflect, tax, afford,
    accelerate, equip cost, repeat, seal, gold, runes for, rune for, runes open
  rune supply: >-
    channel, channelled, channelling, ramp, put out, laid out, came out, runes out, rune count,
    runes on turn, rune deck, mobilize, obelisk
  play: >-
    move, attack, target, damage, combat, showdown, chain, resolve, kill, die, dead, lethal, heal,
    stun, tank, shield, ganking, gank, equip, counter, defy, defied, gust, spell, unit, action,
    reaction, in response, recall, banish, assign, enter, base, might
  other player: >-
    other player, other guy, nap, non active, non offending, neither, both, either, also, too, as
    well, nobody, no one, opponent get, unnoticed
  sitting by: >-
    notice, spot, catch, caught, point out, call, said anything, say anything, speak up, let it,
    allowed, watched, sat there, realise, realize, stop
  duration: >-
    minute, min, mins, seconds, ages, forever, long, slow, slowly, pace, speed up, hurry, time,
    clock, still thinking
  dithering: >-
    think, decide, decision, stare, staring, tank, reread, recount, agonise, agonize, deliberating,
    dither, make a play, making a play, not acting, every turn, each turn, per action, keeps, every
    card
  seat: >-
    table, seat, chair, sat, sit, seated, pairing, round, not here, isnt here, turned up, showed up,
    show up, arrive, walked in, came in, ran in, strolled, got there, got back, came back, no
    opponent, one player, alone at, wrong opponent, wrong person
  away: >-
    late, lunch, food, smoke, smoking, toilet, bathroom, restroom, overslept, traffic, parking,
    outside, after start, after the start, round start, round began, round started, timer, into the
    round
  paper: >-
    list, decklist, sheet, register, registration, reg, submit, wrote, write, written, illegible,
    handwriting, handed in, form
  construction: >-
    copies, banned, legal, domain, off colour, off color, signature, version, running, main and
    side, in main, 4 of, four of, 4x, doesnt match, fury, calm, mind, chaos
  stray: >-
    floor, under the mat, under the table, lost, found, box, deckbox, previous, last round, last
    match, last game, game 1, game 2, game one, game two, g1, g2, g3, side, sideboard, sideboarded,
    mixed in, shuffled in, shuffled into, in his deck, in her deck, in their deck, in the deck,
    champion, champ, 38, 39, 41, 42, present
  telling: >-
    said, told, tell, ask, answer, announce, explain, describe, misdescribe, misquote, info,
    information, disagree, dispute, misunderstand, misunderstanding, mixup, unclear, ambiguous,
    confusing, language, foreign, out loud, communicate, mess, messy, cant tell, cant see, piled up,
    cluttered, pass
  wear: >-
    sleeve, foil, bent, curl, warp, bow, crease, scratch, worn, wear, chip, nick, ding, dent, rip,
    torn, split, fade, shade, shiny, grimy, dirty, smudge, stain, corner, edge, backs, the back,
    thicker, brand, pattern, identify, pick out, upside down, inner
  mixing: >-
    shuffle, riffle, mash, overhand, pile, cut, weave, mix, random, randomise, randomize, sorted,
    same order, in order, handed over, handed it over, unshuffled
  helper: >-
    spectator, friend, mate, pal, buddy, bystander, onlooker, dad, mom, mum, parent, brother,
    sister, girlfriend, boyfriend, wife, husband, coach, teammate, rail, someone, next table, table
    next, next to, behind, walking past, crowd
  advising: >-
    advice, advise, hint, suggest, remind, whisper, signal, nod, gesture, comment, help, what to
    play, what to do, what to side, lethal, the line, told him, told her, telling, tip, guide, notes
  device: >-
    phone, smartwatch, his watch, her watch, app, text, message, notification, earbud, headphone,
    airpod, google, discord, tablet, laptop, online
  gamble: >-
    coin, toss, flip for, flip a, roll, dice, die roll, d20, d6, high roll, straws, scissors, poker,
    chess, thumb war, arm wrestle, odds or evens, guess, random number, highest, whoever, another
    game, different game
  outcome: >-
    winner, who wins, the win, a win, for it, the match, the result, decide, settle, would have won,
    wouldve won, at time, went to time, extra turns, avoid the draw, a draw, final, top 8, top 4
  giving up: >-
    concede, concession, scoop, drop, throw, lose, let me win, let him win, id, forfeit, gg
  value: >-
    money, cash, buck, dollar, euro, quid, fiver, tenner, 10, 20, 50, 100, pack, booster, prize,
    prizing, winnings, credit, promo, split, lunch, dinner, drink, entry fee, compensation, worth,
    venmo, paypal, generous, reward
  inducing: >-
    offer, promise, if you, ill give, give you, pay you, in exchange, in return, slip, hint, accept,
    trade, bribe, buy you, for a concession, to concede, to drop, overlook
  staking: >-
    bet, wager, gamble, stake, ante, odds, pool, sweepstake, riding, for keeps, playing for, loser,
    winner gets, winner takes, double or nothing, money on, on the match, on the game, on the final,
    on the result, on who, on himself, says i, put up
  taking: >-
    steal, theft, thief, rob, nick, swipe, pinch, pocket, lift, shoplift, taken, took, walked off,
    walked out, walked away, made off, leave with, left with, helped himself, helped herself, went
    missing, missing from, wasnt his, wasnt hers, without paying
  belongings: >-
    binder, bag, backpack, wallet, playmat, mat, deck box, vendor, shop, store, product, singles,
    promo, alt art, prize wall, prize packs, jacket
  rudeness: >-
    rude, insult, swear, curse, mock, taunt, gloat, sarcastic, snarky, snide, condescend, belittle,
    salty, rant, jerk, idiot, moron, noob, stupid, trash talk, shut up, f off, finger, called him,
    called her, called me, called opp, called his, name calling, making fun, remark, complain,
    argue, smell, stink, odour, odor, bo, hygiene, lewd, naked, sexual art, offensive,
    inappropriate, anime
  menace: >-
    threat, threaten, punch, hit, push, shove, slap, kick, grab, spat, spit, threw, slam, smash,
    ripped up, fight, scream, aggressive, anger, scared, intimidate, harass, stalk, followed, kill
    him, kill her, kill you, hurt, break his, waiting for him, find you, car park, collar, in his
    face, in her face, slur, racist, homophobic, transphobic, sexist, misgender, pronoun
  trickery: >-
    trick, fake, pretend, bait, fish, goad, lure, exploit, technicality, loophole, shark, distract,
    rush, as if, believe, think it, make opp, make them, make him, make her, get opp, gets opp, to
    get, so opp, so that opp, so they, so he would, then respond, then react, then reacts, then
    says, then tried, errata, old wording, vague, encourage
  intent: >-
    on purpose, deliberately, intentionally, =knowingly, knew, knows, admit, lie, lying, lied,
    story, deny, denies, falsify, false, secretly, sneak, palm, lap, from his pocket, looking away,
    looks away, wasnt looking, nobody was watching, hoping, advantage, benefit, because it helped,
    stall, run the clock, stacking, manipulate, rig, kept quiet, stayed quiet, cheat
  betting: >-
    bet, wager, gamble, ante, stakes, money match, bookie, loser pays, loser buys, loser gives,
    bucks says, dollars says, bucks on, dollars on, winner keeps, on the line
  misconduct: >-
    unsporting, unsportsmanlike, sportsmanship, profanity, cuss, disrespect, bully, toxic, reek,
    nsfw, explicit, obscene, vulgar, =suggestive, nude, bm, laugh at, tantrum, yell, shout, berate,
    nasty, f bomb, f word, foul language, you suck, terrible, garbage, dumb, demean, heckle,
    obnoxious
  violence: >-
    slur, racism, racial, bigot, hate speech, n word, deadname, violence, violent, choke,
    aggression, physical, fistfight, beat up, beat him, beat you, parking lot, meet outside, flipped
    the table, table flip, hurl, rage, weapon, knife, groped
  lateness: >-
    late, tardy, tardiness, no show, noshow, absent, isnt here, not here, wasnt here, never came,
    empty seat, wrong table, wrong seat, never showed, didnt show, mia, been waiting, still waiting
  marks: >-
    marked, =marking, pringle, scuff, tear, see through, transparent, distinguishable, tell apart,
    told apart, identifiable, stand out, stick out, damaged sleeve
  repeated: again, twice, second time, a second, double, already, reuse, repeat, same
  absence: >-
    doesnt have, didnt have, has no, had no, no reason, no effect, without an effect, nothing said,
    countered, defied, fizzled, didnt happen, didnt trigger, doesnt exist, entitled, didnt earn

# Semicolons part the calls. A card with a triggered ability is in brackets.
calls:
  missed-trigger: >-
    opponent missed their trigger; she never announced her conquer ability and wants it now; my
    opponent conquered with [kaisa] and moved on without drawing for her ability; forgot my
    deathknell two turns ago; he remembered his hold trigger after drawing; player didnt kill their
    temporary [sprite] at start of turn; my [Ahri] was supposed to give -1 on attack and we went
    straight to damage; he passed the turn and only now wants his end of turn effect; player never
    resolved the when you play me text on their unit; didn't put the conquer trigger on the chain;
    player forgot legend's trigger at start of turn; noticed a turn later that a deathknell never
    happened; conquered with [sett] and didnt buff him; [darius] was second card and never readied;
    [merchant] moved and no loot happened; he only remembered the legend's effect after drawing; can
    she still get her attack trigger, we are past damage; [sprite] should have died at start of turn
    but is still there; forgot to make the token when [drummer] moved; [ahri] held and he didnt take
    the bonus point from her ability; [zaun warrens] discard and draw skipped on conquer; passed
    turn without resolving end of turn effect; didnt do the vision when the poro came in; [student]
    should be 1 bigger from the spell, wasnt announced; we're in combat damage and he just
    remembered [mask of foresight]; [jinx] legend draw missed at start of turn; temporary unit
    stayed around an extra turn; play effect was never resolved; he played [watcher] and didnt apply
    the minus 3; battlefield hold effect got skipped; deathknell not put on the chain; forgot
    [viktor] makes a recruit; [kaisa] conquered last turn, she wants the card now; didnt gain xp
    from hunt; wants to go back for a when i move ability; [sona] didnt ready runes at end of turn;
    [irelia] was chosen and nobody added the +1; ability should have gone off when it died; [aurora]
    was skipped; is it too late to use my conquer effect; trig missed; opp forgot his detrimental
    trigger; player forgot their when i hold ability and has already drawn; he didnt put the legend
    trigger on the chain; forgot [darius] gets +2; didnt draw from [kaisa] when she conquered;
    missed the gold from [plundering poro]; [stellacorn] moved and he didnt draw, remembered later;
    nobody killed the [sprite] at the start of his turn; opp says i missed my [ahri] trigger; she
    didnt channel off [volibear] and wants to now; [yasuo] attacked and the damage ability never
    happened; [targons peak] runes werent readied at end of turn; forgot the extra point from
    [trinity force]; [lux] didnt get her +3; never acknowledged the defend ability; he moved on
    without resolving the enter the battlefield effect; mandatory ability not resolved last turn;
    player forgot to buff [cithria]; didnt recycle for [sigil of the storm] when he conquered;
    remembered his deathknell draw a turn later; is the trigger missed if he already played another
    card; ability that should have triggered didnt get done; forgot about the battlefield's ability
    when she conquered; [ravenbloom student] never got pumped after the spell, noticed 2 actions
    later; p1 passed turn w/o doing his [dazzling aurora]; [watchful sentry] died last turn and
    nobody remembered the deathknell; AP attacked with [yasuo], went straight to combat damage, now
    wants the attack ability; he attacked with [ahri] and we forgot the minus 2; opp wants his
    [watchful sentry] card from two turns back; conquer ability on the battlefield never used, its
    mandatory; she played [lecturing yordle] and didnt draw; unit has a when played ability and he
    just went on to his next card; she conquered with a unit that draws on conquer and only
    remembered on opps turn; the battlefield says when you hold channel a rune and it never
    happened; his guy died and he forgot it makes a token; end of turn ability didnt get done and
    now its the next turn; p2 says i should have gotten +1 when you cast that, 3 actions ago; attack
    ability never mentioned, combat is over; legend should have gone off at beginning phase, both
    moved on; remembered the on death effect way later; never said anything about his when i move
    effect and now wants it; forgot an ability that would have hurt him; start of turn effect
    skipped over
  forgetting-to-score: >-
    player forgot to score a point; he held two battlefields but didnt move his score; I held a
    battlefield but never ticked up my score; conquered last turn, forgot the point; score should be
    5 but tracker says 4, missed a hold; nobody gave him a point for conquering; she's been holding
    the left battlefield for two turns and her total hasn't changed; I won the fight and took the
    battlefield but did not add to my score; opp skipped their hold point; held two battlefields but
    only scored one; forgot to mark the point after winning the showdown; player didn't increase
    their score for holding; she controlled both battlefields at start of turn and only went up 1;
    score pad says 4 but he conquered 5 times; no point was added for the conquer; went to channel
    without scoring; he won the showdown and took the bf, tracker unchanged; score discrepancy,
    looks like a hold wasnt counted; thinks hes a point short; never ticked up for holding;
    unrecorded conquer; did not mark 2nd battlefield; life pad wasnt updated after conquer; was
    holding and didnt go up; he's on 2 but should be on 3; points dont add up, one hold is missing;
    forgot to move the score marker; started turn with a battlefield and no point recorded;
    conquered last turn, dice still shows 4; never took the point for the open battlefield; skipped
    scoring step; she realised she didnt count a hold two turns ago; should have won last turn from
    holding but didnt notice; counter not advanced; held both, scored one; can i still get my point
    from last turn; player held but the score wasnt changed; conquer happened and neither of them
    moved the tracker; hes at 3 and thinks he should be at 4; she forgot her point; score is one
    lower than it should be; didnt add the point for taking the battlefield; drew and channeled but
    never took the hold; counted back the turns and a point is missing; point for the second
    battlefield not recorded; passed the turn without marking the conquer; no score for hold; score
    says 5, should be 6; they forgot to count a battlefield; he never scored it; held a bf at start
    of turn but the dial is still on 3; took the battlefield last turn and never moved his counter
    up; players realise she should be on 5, conquer from turn 3 wasnt written down; didnt take his
    hold pt, already in main phase; had the left field all of opp's turn and didnt get his point;
    score should be 6-4 but its 5-4, missed hold; she conquered and went straight on to the next
    attack, no point marked; he was sitting on a battlefield when his turn began and the score didnt
    move; took an empty battlefield and neither wrote anything down; says she should have one more
    from last turn's battlefield; won combat, took control, left the dial alone; game is at 5-5 but
    retracing it he should have 6; had the bf through the start of turn, still on the same number;
    tracker wasnt bumped after she took the field; owed a point from earlier; points are off, we
    found a conquer that never got counted; had a unit there at the start of his turn and the score
    stayed the same; she controlled the battlefield in her beginning phase but is still on 4; sat on
    the battlefield all turn cycle and stayed at 2; should have gone to 5 at start of turn but
    stayed on 4; conquered a few turns ago and it was never added; took the battlefield earlier and
    never added the point
  forgetting-to-draw: >-
    my opponent forgot to draw; i think i skipped my card for the turn; player went to main phase
    and never drew; drew one card off a spell that says draw two; didn't take a card at start of
    turn; realised I haven't drawn this turn; we're mid combat and he realises he has no card for
    the turn; she channeled and went straight to playing units, no draw; resolved discipline and
    left out the draw; player skipped the draw step; only drew 1 from consult the past; started
    playing cards before drawing for turn and never did; hand count is one low; he's a card short,
    missed draw step probably; didnt pick up a card at start of turn; stupefy resolved with no
    cantrip; played his whole turn without the draw; only took 3 for opening hand; she thought first
    player skips the draw; drew 1 off a draw 2; i dont think i drew this turn; went right to main
    phase and skipped the card; skipped draw phase; no card taken this turn; count shows he's drawn
    one fewer than he should; didnt take the card off discipline; spell said draw and he didnt;
    opening hand was 3 cards; missed her draw two turns ago; never got his card; forgot the cantrip;
    channeled then played a unit without drawing; was at 7 and conquered but didnt take the card
    instead; hand is a card light; took one card when it says two; underdrew; doesnt think he drew
    for turn; forgot his card for the turn; she has one card fewer than she should; spell says draw
    1 and she didnt; didnt draw off hidden blade; only drew one from consult the past; drew 2 when
    it says draw 3; no draw on turn one; went past draw step; started the game with three cards;
    card count is one under; realised he hasnt drawn in two turns; did runes but not the draw;
    missed the draw from void seeker; channeled runes and went straight into playing units, no card
    for turn; resolved discipline but never took the card; NAP thinks he skipped his draw last turn,
    card count confirms; progress day says 4, she only picked up 3; I think I never took my card
    this turn; meditation resolved, he didnt draw; by my count he's drawn one less than he should;
    readied, channeled, started playing, deck never touched; hand is one smaller than it should be;
    spell had draw a card at the end and she skipped that part; he's been playing a card down since
    turn 2; asks if he can take the card he missed at the start of the turn; supposed to get 2 cards
    and only took 1; never picked up for the turn; started moving units before taking her card;
    counted cards and he is one under; began the game with 3 in hand; started with three cards
  looking-at-extra-cards: >-
    opponent looked at 4 cards with stacked deck; player saw one card too many while predicting;
    picked up four cards for stacked deck; looked at top 6 with baited hook; vision and he looked at
    two cards; was told to look at 3 and looked at 4; grabbed an additional card while resolving
    called shot; predict 2 but he picked up 3; she fanned out six cards when the effect says five;
    looked at two cards with a vision unit; saw 4 off the top when allowed 3; took too many cards
    off the deck while predicting; vision and lifted two; called shot, looked at 3 not 2; fanned out
    6 for reinforce; took one too many off the top for stacked deck; revealed 6 for [teemo] instead
    of 5; predict 2 but he saw 3; grabbed an additional card while resolving promising future;
    counted wrong when looking at the top five; sleeves stuck and she saw a fourth card with stacked
    deck; looked at 2 for a scry; picked up 5 for a look at 4; looked at one more than the card
    says; stacked deck and there are four in his hand pile; saw two on vision; hook, he pulled 6;
    dug too deep; peeled an extra one while looking at the top 3; top three turned into top four;
    [herald] looks at 3 and she took 5; an extra card came along when he was predicting; thought it
    was look at 5, its 3; too many cards revealed for the effect; holding 4 off stacked deck; player
    looked at 4 with stacked deck; picked up too many for baited hook; was supposed to look at one
    and took two; saw the 6th card while counting out five; an additional card stuck to the ones he
    was looking at; looked at more of the deck than the effect allows; vision but she picked up the
    top 2; took four cards for a look at three effect; miscounted and has an extra in the pile he's
    choosing from; predicted 3 instead of 2; stacked deck, picked up 4 cards; baited hook and he is
    holding six from the top; two cards came up together on a predict; was meant to see top 3 and
    saw top 5; resolving stacked deck he has 4 in front of him; she was to look at five and got six;
    two cards lifted for vision; effect lets him see 3 and he is holding 4; picked up a chunk off
    the top, one more than allowed; card says top two, she looked at three; while resolving a look
    at the top effect an extra came with them; dug five deep on a four card effect; scooped up too
    many to choose from; he fanned them out and there were 6 not 5; took an extra peek while
    predicting
  channeling-too-many-runes: >-
    opponent channeled three runes; my opp has one rune too many; channeled 3 on the first turn
    while going first; took three runes instead of two; player has 7 runes on turn 3 and should have
    6; channelled twice this turn; he's got 5 runes out on turn two going first; put an extra rune
    into play in channel phase; first player also took the bonus rune; channeled three runes on turn
    two; accidentally got an additional rune; channeled runes again after already doing it; 5 runes
    on his second turn on the play; put 3 runes into play in channel phase; both players took the
    extra rune; has one more rune than he should; channeled for turn then did it again; rune count
    is too high; flipped an additional rune by accident; took a rune off an effect that was
    countered; first player channeled three; she's a rune ahead and cant explain it; took three
    runes going first; 4 runes on turn one; has 9 runes on turn 4; runes stuck together and an extra
    came out; double channel; got the going second bonus twice; one rune too many on the board; laid
    out an extra rune; ramped 2 off a card that says 1; channeled on opponent's turn; too many runes
    for the turn count; brought in 3 instead of 2; player has an extra rune in play; channelled 3 on
    a normal turn; going first and took the bonus rune; 8 runes on turn 3; he channeled, forgot, and
    channeled again; more runes than turns allow; rune count is one over; she has 6 runes and should
    have 5; took runes twice; got a rune from a spell that was defied; accidentally put out a third
    rune; took 3 runes on his second turn too; player going first took 3 runes on turn one; has 7
    runes out on turn 3, should be 6; two runes stuck together so he put out three; turn 2 on the
    play with 5 runes; he put 4 runes out this turn; extra rune snuck in by accident last turn; its
    turn 3 and he somehow has 8 runes; flipped three off the rune deck in a normal turn; went first
    but still took the extra one; more runes on the table than she could have; put out his two runes
    then another two; resources dont add up, one extra rune; pulled an additional rune without any
    effect; rune deck is one thinner than it should be; channeled before the draw and then channeled
    again; took runes, drew, and took runes a second time; channeled once more after drawing for
    turn; did the channel again in the same turn
  channeling-too-few-runes: >-
    player forgot to channel last turn; opponent only took one rune at the start of turn; second
    player only channeled two on their first turn; never put out runes this turn; channeled 1
    instead of 2; player is a rune behind; i only flipped one rune this turn; skipped her channel
    phase completely; went second and missed the third rune; only channeled a single rune; forgot
    his runes for the turn; didn't get the extra rune for going second; went second and didnt get
    the third rune; rune count is one low; no runes added this turn; drew but skipped the runes;
    only flipped one rune; missed channel phase; he's 2 runes behind where he should be; [obelisk]
    rune wasnt taken; should be on 6 runes, has 5; didnt take runes for turn; just one rune this
    turn; forgot runes; second player has only 2 on first turn; never did channel step; rune deck
    has two more than it should; ramp spell resolved but no rune came out; down a rune; has 4 runes
    on turn 3; skipped channeling last turn; no bonus rune for going second; didnt get his rune from
    retreat; under channeled; player forgot to take runes; rune count is one under; she has 5 runes
    and should have 6; went second and channeled two; drew a card but didnt put runes out; one rune
    instead of two; he's missing a rune from last turn; never channeled off catalyst; fewer runes
    than he should have; no runes came out this turn; didnt get the additional rune on the draw;
    skipped his runes; on the draw and only took 2 runes first turn; turn 4 and she has 6 runes,
    nothing recycled, should have 8; played mobilize and didnt get the rune; second player started
    on 2 runes; shes a rune short, missed one in channel; he drew but forgot about runes; she's on
    the draw and only put out two; went from ready straight to draw, no new runes; he has the same
    number of runes as last turn; only one came off the rune deck; realised she never got her runes
    this turn; is a rune down from where he should be; effect said channel 1 and he didnt; resources
    are short because he skipped them last turn; went second and has only 4 runes on turn two; on
    the draw and on 2 runes after the first turn; second player should have 5 runes by now but has 4
  overpayment: >-
    player paid too much for a spell; i recycled a rune i didnt need to; tapped five runes for a
    four cost unit; recycled two runes when the spell only needs one; paid deflect on a unit that
    has no deflect; spent more energy than the card costs; exhausted 6 runes for a 5 drop; he
    recycled for power on a card with no power cost; paid full price even though legion made it
    cheaper; tapped an extra rune by mistake; paid 4 energy for a 3 cost unit; recycled one more
    rune than needed; tapped out for a 3 cost with 5 runes; recycled two when it needed one; didnt
    realise apprentice made it cheaper; paid accelerate on a unit that doesnt have it; paid the full
    cost for a card from hidden; spent an energy more than it costs; wants a rune back, he tapped
    one too many; paid power twice; recycled a rune he didnt have to; exhausted 4 for gust; paid 6,
    card costs 5; tapped an extra rune; recycled for power but the card has none; forgot his cost
    reduction and paid in full; paid deflect when the unit didnt have it; paid for a free spell; too
    much energy spent; used three runes for a two drop; put 2 runes under the deck for 1 power; paid
    equip cost on a quick draw; legion was on and he paid full; paid more than he needed to; spent a
    gold he didnt need to; tapped 5 runes and the spell is 4; paid 3 for a 2 cost; recycled a rune
    but the spell doesnt need power; paid deflect but the unit has no deflect; paid for hidden card
    when flipping it; spent more than the cost; exhausted one more rune than needed; didnt apply the
    discount and paid it all; card costs 2 and he paid 3; she paid for accelerate twice; recycled 2
    runes for a single power; can he untap the extra rune he paid; thought it cost 6 but its 5; paid
    energy for a card that was free; recycled a rune for a card with no power cost; paid 4 for noxus
    hopeful with legion active; exhausted six runes for a five drop; paid deflect on his own unit;
    he exhausted 7 for a 6 drop; she recycled for a spell that only costs energy; forgot about the
    reduction and overpaid; turned five runes sideways for something that costs four; sent a rune to
    the bottom for a card with no power symbol; forgot it was discounted and paid the printed cost;
    paid extra for deflect on a unit that had lost it; used more resources than the card needed and
    wants them back; she tapped everything for a 2 cost; spent 2 power where 1 was enough; misread
    the cost as higher and paid that; paid full price though the discount applied; paid the printed
    cost with legion active; didnt take the cost reduction and paid it all
  mispayment: >-
    player paid with the wrong rune; opponent didnt pay for deflect; played a unit without paying
    power; tapped 3 for a 4 cost spell; recycled a calm rune for a fury cost; cast a spell and
    forgot to recycle the rune; opp cast falling star with just one power; targeted my deflect unit
    without recycling anything; she came up one energy short on a unit last turn; didn't exhaust
    enough runes for the spell; used the wrong color of power; played a 6 cost with only 5 runes;
    played a 5 cost with 4 runes; no rune recycled for defy; recycled blue for a red power cost;
    didnt tap anything for the spell; hid a card without paying; accelerated without the power; paid
    with runes that were already exhausted; equip cost never paid; took the legion discount on his
    first card; short one energy on last turn's unit; repeat without paying the extra; used
    [kaisa]'s power on a unit; didnt have enough runes for that; only tapped 3 for a 4 drop; power
    cost skipped; wrong colour rune recycled; never paid for the equip; used a seal for energy;
    forgot [vex] tax; cast it with no runes open; didnt recycle; paid order for a chaos symbol;
    ignored deflect; additional cost not paid, didnt discard; applied a discount he doesnt have;
    didnt exhaust the legend to use it; underpaid by one; played two spells off the same runes; card
    costs 5 and he paid 4; played it with too few runes; didnt have the energy for it; couldnt
    actually afford the unit; no power paid; never recycled the rune for the spell; paid with the
    wrong domain; recycled a body rune for a mind cost; forgot the extra cost for deflect; used a
    discount that didnt apply; runes were already tapped when he paid; didnt pay to hide; forgot to
    tap runes for the unit; thought it cost 3 but its 4; spent the same energy twice; legion wasnt
    active but he paid the reduced cost; chose a deflect unit for free; used spell only energy for a
    gear; didnt kill a unit for the additional cost; cast falling star and recycled just one rune;
    used a calm rune for a fury pip; targeted pouty poro and no deflect was paid; 7 drop on the
    table with only 6 runes tapped; time warp with only 3 power paid; he recycled the wrong colour;
    played deadbloom with 7 runes, costs 8; didnt pay the 1 for hiding; unit is on the board but
    only 3 runes are turned and it costs 4; tapped the energy but skipped the recycle; put a green
    rune under for a card that needs purple; went after a deflect unit without the extra; realised
    he couldnt have afforded last turn's play; cast two things with runes enough for one; came in
    accelerated but the extra was never paid; paid one less than the cost; forgot the tax from opps
    unit; the rune she recycled was the wrong domain; chose a unit with deflect and paid no extra;
    didnt pay anything extra for deflect; used repeat and paid nothing more; no extra power was paid
    for the deflect unit; accelerated without the extra cost; took the additional cost effect but
    paid nothing extra; nothing extra spent to target it
  looking-at-secret-information: >-
    opponent flipped over top card of deck; a card fell off my deck face up; saw the bottom of the
    deck while shuffling; knocked over the top card when drawing; he peeked at his next card;
    accidentally revealed top card of opponents deck when cutting; top two cards slid off the deck
    and he saw them; player lifted the top card before realizing it wasn't his draw; dropped my deck
    and a few cards were visible; flipped a card over while shuffling; player saw the top of their
    deck; looked at the next rune in the rune deck; dropped the deck and saw a bunch of cards;
    flashed the bottom card while shuffling; top card got revealed when his sleeve caught it; looked
    at the next rune; accidentally turned over opp's top card; checked the top of deck for no
    reason; card flew out mid shuffle face up; knocked over her library; he saw what he'd draw next;
    picked up his deck and looked through it thinking it was the trash; top card flipped while
    drawing; saw a card while cutting; deck toppled and some cards showed; bottom card was visible
    when he recycled; looked at top card without an effect; turned over a rune from the rune deck;
    dropped a card from opp's deck while shuffling it; caught sight of the next card; started
    resolving stacked deck but it was countered, saw the cards; sleeve caught and exposed the top of
    the library; thought he had predict and looked; searched the wrong pile and saw his deck;
    revealed top card by mistake; player accidentally saw the top card of their deck; knocked the
    top two cards off the deck; a card flipped over while shuffling; saw the next card while
    drawing; deck fell over; looked at the bottom of the deck; lifted the top card when he wasnt
    supposed to; nearly drew an extra and saw it but it didnt touch his hand; exposed one of
    opponent's cards while cutting; looked at the rune deck order; predicted without having an
    effect; card slid off the deck and both saw it; card fell off the top of his library face up;
    saw the bottom of opps deck when cutting; went to draw and the second card flipped over; peeked
    at top card thinking he had vision, he didnt; bumped the deck and top card turned over; while
    shuffling he saw the bottom few; she looked at her top card too early; sleeve snagged and the
    next card turned face up; dropped half the deck while shuffling mid game and saw several; lifted
    the deck and saw the bottom; was drawing and the card under it flipped; knows his next card
    because it fell off; elbowed the deck and the top card showed; checked the top card with nothing
    letting him; saw the top of opponent's deck while reaching over; turned the top card over
    instead of a rune; flipped over the top rune of the rune deck; saw the next rune by mistake;
    rune deck got knocked and a rune showed
  looking-at-private-information: >-
    opponent looked at my hidden card; player accidentally saw their opponents hand; picked up
    opponent's hand thinking it was mine; flipped over the opponents hidden card by mistake; leaned
    over and caught a glimpse of opponent's cards in hand; checked the wrong facedown card, it was
    the opponent's; he looked at my face down card thinking it was his; resolved sabotage wrong and
    saw my whole hand when it was countered; player could see opponent's hand in a reflection and
    looked; glanced at opponent's hand; turned over opponent's facedown card; player saw cards in
    the other player's hand by accident; she looked at the wrong facedown, it was his; saw opponents
    cards when he stood up; picked up opps hand by mistake; flipped the other player's hidden card;
    opp revealed hand because he thought sabotage resolved, but it was countered; caught a glimpse
    of what the opponent is holding; looked through opponent's sideboard; knocked opp's hidden card
    face up; lifted my facedown card to read it; peeked at what I hid; saw what opp was holding;
    read the opponent's facedown; took the wrong hand off the table; looked at opp's hidden by
    mistake; could see her hand in a reflection and looked; mixed up whose hidden card it was and
    looked; glanced at his neighbour opponent's cards in hand; flipped over my hidden card; resolved
    [mindsplitter] too early and saw the hand; looked at opps side deck; turned the enemy's facedown
    over; he looked at my cards; player saw the opponent's hand by accident; turned over opp's
    facedown thinking it was his own; picked up her opponent's cards in hand; looked at the enemy
    hidden card; he checked a facedown that belongs to the opponent; saw my hand; accidentally
    revealed opponent's hidden card; walked behind opp and saw their hand; mistook opp's hand for
    his own; got a peek at the other player's cards; picked up the hidden card at the bf thinking it
    was his, it was the opponent's; leaned over and got a look at the other guys hand; grabbed opp's
    hand off the table thinking it was the trash; turned over enemy facedown card before the
    showdown was over; he flipped opp's hidden thinking its a token; accidentally saw all of
    opponent's hand; picked up the wrong pile and it was her opponent's hand; reached for his own
    facedown and looked at the other one; she saw the other player's cards when she leaned to read
    something; opp put his hand down and player picked it up; lifted the opponent's hidden card
    thinking it was a token; accidentally got a look at what opp has in hand; turned opp's hidden
    card over to see what it was, thought he could; now knows what the opponent hid; grabbed the
    wrong stack and saw their hand
  drawing-extra-cards: >-
    opponent drew two instead of one; player started with five cards in hand; drew two cards in draw
    phase; drew for turn twice; drew a card off a countered spell; has one more card in hand than he
    should; took 2 for turn; opening hand had 5 cards; she drew off [kaisa] when she didn't conquer;
    drew 3 from a draw 2; two cards stuck together when he drew; drew a card on the opponent's turn
    for no reason; two cards came off for the draw; 6 card opening hand; drew on opponent's turn for
    no reason; drew off a countered spell; has more cards in hand than possible; put a card in hand
    instead of recycling it; drew instead of channeling; he took two for turn; drew from [dreaming
    tree] a second time this turn; picked up two for turn; started with 5 in hand; one more card in
    hand than there should be; drew before the spell resolved and it got defied; double draw; drew
    from main deck instead of rune deck; took a card he wasnt entitled to; forgot he had drawn and
    drew again; added the looked at cards to hand; drew off a trigger that didnt happen; hand size
    is one too high; drew 2 off discipline; extra card in hand; drew at end of turn thinking it was
    his turn; player drew twice this turn; she drew two instead of one; drew a card when nothing
    said to; hand has one too many; drew though the spell was countered; drew for an ability that
    didnt trigger; took 5 cards at the start; cards stuck and he drew both; drew on the wrong turn;
    put the vision card in his hand; drew from the main deck when he meant to channel; he's up a
    card; drew for turn a second time; took two from stacked deck into hand; count shows one more
    card than he should have; drew too early; drew for turn, got distracted, drew again; 8 cards in
    hand and we can only account for 7; took a card off hidden blade even though the target was
    gone; dealt himself 5 to start; drew for turn twice by accident; he has 6 cards, should have 5;
    took a card for a spell that got countered; has 7 in hand and should have 6; two came off
    together and both are in his hand; took her turn card, then took it again after channeling; the
    spell draws one and he took two; drew off an effect that wasnt there; extra card is already
    mixed into the hand; began the game holding five; card count shows he is one up; picked up a
    card for a target that had fizzled; put all three looked at cards in hand; began the game with 5
    in hand; started with six cards; began with five cards instead of four; player going first drew
    on their first turn in free for all; first player took a draw on turn 1 of a team game; drew on
    the first turn in multiplayer when they should skip it; opened on five
  facedown-card-error: >-
    opponent hid a card that doesnt have hidden; player put their facedown card back in their hand;
    the facedown card turned out not to have hidden; hid a second card at the same battlefield;
    picked his hidden card up into his hand; hid a card at a battlefield she doesn't control;
    flipped the hidden card and it's a spell with no Hidden keyword; he swapped his facedown card
    with one from hand; put a regular unit face down at the battlefield; card hidden at battlefield
    doesn't have the hidden keyword; returned a hidden card to hand without an effect; two facedown
    cards at one battlefield; the card he hid is just a normal unit; hid a second card there; took
    back his hidden card; hid during opponent's turn; facedown card got mixed into hand; hid a card
    in base; lost the bf but left the card face down there; swapped the facedown with a card from
    hand; end of game reveal shows the facedown had no hidden keyword; moved a hidden card to the
    other battlefield; put a non hidden card face down; second facedown at one battlefield; hid at
    an uncontrolled battlefield; picked the hidden card back up; facedown wasnt trashed when he lost
    control; hid two cards stuck together; meant to hide zhonyas and hid a different card; shuffled
    his facedown in without revealing; hid a card in response to a spell; hidden card ended up in
    the trash by mistake; card under the battlefield isnt a hidden card; switched his two facedown
    cards; player hid a card that doesnt have hidden; revealed facedown is not a hidden card; hid
    where he had no control; two hidden cards on one battlefield; returned his facedown to hand with
    no effect; hid the wrong card by mistake; facedown stayed after he lost the battlefield; put a
    card face down on opp's turn; facedown got shuffled into the deck; illegally hid a unit;
    replaced his hidden card with another; flipped his hidden card and it doesnt have hidden; two
    cards facedown at the same bf; hid a card at a battlefield she doesnt control; scooped his
    facedown card back up into his hand; that facedown turned out to be a gust; hid a second card on
    the same field; she put her hidden card back with her hand; the thing he put face down is an
    ordinary spell; tucked a card under a battlefield that already had one; she took the card back
    from under the battlefield; placed a card face down where he has no units; at the end of the
    game the facedown turned out not to be hideable; slid the wrong card from hand face down; face
    down card was swept up into the deck; card was hidden on the other player's turn
  mulligan-procedure-error: >-
    player mulliganed three cards; opponent took a second mulligan; put back three cards from
    opening hand; shuffled mulligan cards into the deck; mulled after seeing the first draw; drew 3
    after mulliganing 2; sent back his whole opening hand; recycled the mulligan cards to the top
    instead of the bottom; wants to mulligan again after already keeping; mulliganed all four cards;
    took mulligan out of order; drew replacement cards before setting any aside in the mulligan; put
    3 on the bottom and drew 3; took a second mulligan; drew replacements before setting cards
    aside; shuffled after mull; did a magic style mulligan; mulliganed out of order; replaced all
    four starting cards; recycled first then drew for the mull; pitched two from opening hand but
    drew three back; wants to mull after keeping; swapped 3 at the start of the game; mull to a full
    new hand; shuffled the set aside cards back; took two mulligans; put the mulligan cards on top;
    second player mulled first; bottomed two and drew three before the game; redrew his whole
    opener; put mulled cards in the trash; exchanged too many cards from his first hand; changed his
    mind after drawing the replacements; player mulliganed 3 cards; put back four and drew four;
    shuffled his hand back in for a mulligan; drew first and then chose what to put back; did the
    mulligan wrong; set aside three; mulligan cards got shuffled in; redrew twice before the game;
    bottomed 3 from the opening hand; mulliganed after the game started; sent back 3 cards from his
    opener; shuffled the mulliganed cards in before drawing; mulled, didnt like it, mulled again;
    threw back the entire starting hand and drew a new four; he swapped his whole hand; mulliganed 2
    then 2 more; put the mulligan cards back and shuffled; put three of the first four back; didnt
    like the new cards and swapped again; shuffled everything back and took a fresh hand; drew the
    new ones before choosing which to get rid of; cards he sent away at the start went on top of the
    deck; before turn one she exchanged more than two; took replacements but kept the old cards too;
    reshuffled the deck after swapping opening cards; threw back the whole hand; sent back all 4
    cards
  forgetting-to-ready: >-
    opponent forgot to untap; my runes were never readied this turn; left my legend tapped at the
    start of my turn; unit is still exhausted from last turn; didnt untap runes; skipped awaken; my
    gear is still sideways from last turn and I already drew; player overlooked readying two of
    their units; half his runes stayed exhausted through awaken; didn't ready my units at the start
    of turn; runes left tapped after awaken phase; player never untapped their legend; runes still
    tapped in main phase; didnt untap; left a unit exhausted through awaken; noticed on opp's turn
    that his seal was never turned back; no ready step; started the turn and everything is still
    turned; missed readying the legend; unit should have readied this turn but didnt; forgot to
    stand his units up; awaken phase missed; never straightened his runes; units still tapped from
    his last turn; missed untap; seal wasnt readied; went to draw with everything still exhausted;
    legend stayed tapped all turn; left two runes sideways at start of turn; didnt refresh his
    board; can i ready this, i forgot in awaken; did not wake up units; one unit got missed when
    readying; player forgot to ready their runes; didnt ready at the start of turn; unit is still
    exhausted and should be ready; forgot to unexhaust the legend; he never turned his cards back
    upright; gear left tapped from the previous turn; skipped readying; realised mid turn that his
    runes were never untapped; stuff didnt get readied; runes stayed exhausted through his awaken
    phase; legend is still sideways from last turn and he wants to use it; drew and channeled but
    never untapped; her gear didnt get readied at start of turn; half his runes are still turned
    from last turn; never readied her legend; he passed the turn and his units were never readied;
    its his main phase and last turn's runes are still sideways; went right to channel and left
    everything tapped; unit that attacked last turn was never turned upright; wants to use her
    legend but it is still exhausted from last turn; didnt stand anything back up; realised on opps
    turn that his runes never got reset; gear was overlooked when she untapped; board never got
    refreshed at the start of turn
  general-error: >-
    opponent played a spell on an illegal target; a unit should have died two turns ago; moved an
    exhausted unit; played an action spell in response to a trigger; unit entered ready without
    accelerate; took a point for a battlefield he already scored; a unit moved battlefield to
    battlefield without ganking; we healed units in the middle of the showdown; he gusted a 5 might
    unit and we both played on for a turn; played a unit to a battlefield they don't control;
    assigned combat damage ignoring tank; cast a spell with no legal target; played an action in
    response to a spell; unit with lethal damage stayed on board; played a unit straight to an open
    battlefield; took the 8th point off one conquer; scored same bf twice in a turn; used a legend
    ability during a showdown; chose a unit in base with hextech ray; defied a 5 cost spell; put a
    dead unit in the deck instead of trash; flipped a hidden card the turn he hid it; two buffs on
    one unit; stunned unit dealt damage; units didnt heal after combat and one died; resolved the
    chain in the wrong order; targeted ruin runner; unit entered ready when it shouldnt; attacked
    with a unit played this turn; spell had no legal target; wrong amount of damage dealt; equipped
    during a showdown; played a non action spell in combat; gave himself a point he didnt earn;
    forgot to discard for a spell; didnt recall attackers; token put at the wrong location; ignored
    tank; forgot shield so the unit died; spell went to trash instead of banish; hidden blade hit
    the other battlefield; moved out of vilemaws lair; played a card under [brynhir]; miscounted
    might in combat; played the pre errata text; used a once per turn ability twice; readied runes
    on opponent's turn; champion went back to champion zone when it died; won the game on a conquer
    at 7 without both; kept the buff after bounce; recycled to the top of deck; countered an ability
    with defy; skipped the showdown; player moved a unit illegally; played a spell at the wrong
    speed; unit should have died but didnt; unit died when it shouldnt have; scored a point he
    shouldnt have; took a point for a battlefield already scored; took the final point without
    scoring both; score is one too high; targeted a unit that cant be chosen; hidden spell targeted
    the wrong battlefield; played a hidden card the same turn it was hidden; resolved a spell
    incorrectly; damage was assigned wrong; skipped the tank when assigning; activated an ability on
    the opponent's turn; used a gear in a showdown; unit was played to a battlefield he doesnt
    control; readied something he shouldnt have; killed a unit in base with a battlefield only
    spell; forgot to heal after combat; buffed a unit twice; applied a trigger that doesnt exist;
    resolved a trigger twice; didnt discard when he had to; wrong unit went to trash; played an
    action on the chain; ganked without ganking; card put in the wrong zone; they did combat wrong;
    countered something defy cant counter; might was calculated wrong and a unit died; used the
    ability of an exhausted legend; moved bf to bf with a unit that has no ganking; gusted a 4 might
    unit and it resolved; unit came in ready without accelerate and attacked; assigned combat damage
    past the tank; he flashed an enemy unit; played a unit in a showdown without reaction; dead unit
    has been on board for a turn; took 2 points for one battlefield; moved with a unit that was
    exhausted; unit walked from one battlefield to the other and cant do that; a 3 might unit took 3
    and is still there; spell needed a unit at a battlefield and he picked one in base; played a
    slow spell in the middle of a showdown; unit came into play ready and it shouldnt have; card
    that should be banished is in the trash; they resolved the bottom of the chain first; unit was
    played this turn and moved right away; he got a point for a battlefield he had already scored;
    did the effect wrong and we only noticed now; killed a unit that had enough might to live;
    stunned unit hit back in combat; dropped a unit onto a battlefield he doesnt hold; misread the
    card and resolved it wrong; played a card he wasnt allowed to play; unit entered ready when it
    should be exhausted; played a unit upright and attacked with it; unit came in untapped without
    accelerate
  failure-to-maintain-game-state: >-
    neither player noticed the mistake; player didnt point out the opponents error; opponent watched
    the illegal play and said nothing; both players missed that the unit should be dead; i didnt
    catch my opponents mistake until later; the other player let it happen without calling a judge;
    what does the opponent get for not noticing the wrong damage; opponent saw nothing wrong with
    the illegal move until two turns later; neither of them caught the missed hold; opponent allowed
    the illegal play to happen; neither player caught it for three turns; player failed to point out
    opponent's wrong might; opp didnt catch it for two turns; what about the other player who let it
    happen; penalty for the non offending player; she watched him misplay it and didnt call us;
    opponent also missed it; nobody noticed until 3 turns later; does NAP get anything for not
    calling it; he didnt stop his opponent's illegal play; other player failed to notice; the
    opponent didnt notice either; and the other guy?; what do i give the player who didnt make the
    mistake; opp allowed the illegal play; both forgot the unit had tank; it went unnoticed by the
    opponent; non active player missed it too; should the opponent get a warning too; opponent
    waited a turn before calling, didnt realise; she didnt point out his error; watched opp underpay
    and didnt spot it; opp failed to call a judge; opponent didnt notice the mistake at the time;
    what penalty does the other player get; both players overlooked it; the opponent let it go by
    without realising; player didnt catch their opponent's illegal play; nobody called a judge when
    it happened; his opponent should have caught it; opp was not paying attention and missed the
    error; the one who didnt make the error; neither of them noticed the wrong score; didnt tell opp
    they forgot their hold point, didnt see it; what does the opponent get for not spotting the
    illegal move; NAP sat there while AP resolved it wrong, didnt realise either; error was 2 turns
    ago and the other player never said anything; neither player caught it; and what about the
    opponent who missed it too; the other player didnt notice for 3 turns; opp never said anything
    about the wrong play; the player across from him never noticed the illegal move; error sat on
    the board for 2 turns and the opponent missed it as well; do i also penalise the one who just
    watched; opp didnt make the mistake but didnt catch it; she saw nothing wrong at the time and
    let him continue; what about his opponent, who didnt spot the underpayment; innocent player
    didnt call a judge right away; neither noticed that the point wasnt taken, what for the opponent
  slow-play: >-
    opponent is playing too slowly; my opponent has been thinking for three minutes; takes five
    minutes every turn; opponent is stuck in the tank; sideboarding is taking forever; keeps
    rereading the trash and wont make a play; she needs like two minutes for every priority pass;
    his pace of play is awful; spent 6 minutes deciding on a block; opponent takes way too long on
    each decision; player is thinking for ages; very long sideboarding between games; table 5 is
    still in game 1 at 40 mins, one player very slow; taking 2 minutes per action; reads every card
    three times; shuffling for 4 minutes; been asked twice to make a play; not playing at a
    reasonable pace; long tank on mulligan; thinking forever; opponent wants me to watch for pace;
    staring at his hand for minutes; takes way too much time; 5 minute turns; hasnt done anything in
    2 mins; keeps recounting might and not acting; took 8 mins to sideboard; very slow; pile
    shuffles three times between every game; needs to speed up; told him to make a decision and he's
    still thinking; agonising over every pass; they are only on turn 4 after 25 minutes; keeps
    rereading the trash; deliberating too long; takes a minute to pass priority; player is taking
    too long to act; opp has been thinking for 3 minutes; playing really slowly; needs to play
    faster; took five minutes to mulligan; spends ages shuffling; keeps checking the trash and
    counting again; second time ive asked him to hurry; eating up the round clock, doesnt seem
    deliberate; long pauses before every play; wont make a decision; 3 mins on a single decision
    with no change in board; keeps going through both trashes and not making a play; still
    sideboarding 6 minutes after game 1; opp complains he is taking ages every turn; he's been on
    this turn for 6 minutes; she takes forever to pass; very slow pace, warned once already; been
    watching for two minutes and he hasnt made a move; picks up and reads the same cards over and
    over; game 1 still going with 10 minutes left because of one player; every decision takes her a
    minute or more; opp is worried they wont finish; goes into the tank on every priority pass;
    still shuffling and siding 7 minutes later; not on purpose but the pace is glacial
  decklist-error: >-
    player registered only 39 cards; players deck doesnt match their list; list has 4 copies of
    defy; forgot to write battlefields on the decklist; playing a banned card; deck check found
    cards that are not on the list; submitted list only has 11 runes; deck sheet says Cleave but
    he's playing Incinerate; legend on the registration doesn't match the champion; decklist is
    missing a card; wrong card name written on the list; registered an illegal card; only 11 runes
    listed; forgot to write battlefields on the list; registered 4 copies; playing a banned
    battlefield; cards in deck arent the ones he submitted; no legend on decklist; champion doesnt
    match legend; sideboard has 12 listed; ambiguous card name on reg sheet; changed a card after
    submitting; deck has a card that isnt legal yet; 3 in main plus 1 in side of the same card; list
    adds up to 41; left the runes off his list; didnt list a chosen champion; deck doesnt match what
    was registered; wrote the wrong version of [ahri]; four of a card across main and side; off
    domain card in deck; has a banned card; registered the wrong legend; illegible decklist; only
    two battlefields written down; too many signature cards; submitted an old list; listed 2 but
    playing 3; no list handed in; decklist has 39 cards; list is missing the battlefields; deck
    check shows different cards from the list; he registered an illegal deck; four copies in the
    deck; card outside his legend's domains; playing a card thats banned; wrote down the wrong card;
    rune split on the list is 6 6 but he plays 7 5; forgot to list the sideboard; name on list is
    ambiguous; chosen champion isnt the legend's champion; sideboard is too big on the list; list
    has 39 main; wrote just "[Jinx]" on the sheet, could be two different cards; deck check found 3
    defy but 2 are registered; running an order card in a fury mind deck; list shows 38 main; deck
    check, he has a card he didnt register; four copies of gust; counted the sheet and it only comes
    to 39; what he wrote down isnt what he's playing; a card in the deck is on the ban list;
    registered three but there are four in the deck; abbreviated a name and it could be two cards;
    rune section left blank; deck has a card that doesnt fit the legend's colours; swapped a card
    this morning and didnt update the list
  deck-presentation-error: >-
    opponent still has sideboard cards in game 1; player used the same battlefield again in game
    two; found last round opponent's card in my deck; chosen champion was shuffled into main deck;
    presented a 39 card deck; drew a sideboard card in game 1; never took his side cards out after
    last match; one of her cards turned up under the mat during game 2; picked the battlefield he
    already won on; still sideboarded from the previous round; deck has 41 cards at the start of the
    game but the list is fine; forgot to take the chosen champion out of the deck; still sideboarded
    from last round; counted 39 when pile shuffling opp's deck; chosen champ turned up in his draws;
    card was left in the deck box; extra playable cards stored with the sideboard; left a card at
    the previous table; opponent's gear is in his deck from game 1; rune shuffled into main deck;
    presented with 11 runes; picked a battlefield he already used; banished card from last game
    never got shuffled back; found a card under the mat; didnt side out after last match; main deck
    is 38, two in the box; champion never put in the zone; has previous opponent's card; a card was
    on the floor the whole game; token shuffled into deck; sideboard mixed in for game 1; repeated a
    battlefield; other cards in deckbox in same sleeves; a unit was in the rune deck; 41 after
    sideboarding; lost a rune between rounds; found his card in opponent's deck; forgot to put the
    trash back in for game 2; started game with no champion out; forgot to take sideboard cards out;
    found a sideboard card in his opening hand game 1; chosen champion is in the main deck; one of
    his cards is in the last opponent's deck; deck is a card short, it was in the box; used the same
    battlefield again; loose cards in the deck box; main deck card found in the rune deck; a card
    was left in banishment from last game; has someone else's card in his deck; rune deck only has
    11; dropped a card before the game and played without it; presented too many cards after siding;
    drew a side card in g1; found one of his cards on the floor mid game; round 2 opponent's unit
    got shuffled in with his deck; using the same battlefield in game 2 as game 1; still had side
    cards in for g1; champion was shuffled in; her card was in last round's opponent's deck; first
    game and he drew something from his side; counted opp's deck at 39, last card was in the box;
    sleeves match and he has one of his last opponent's cards; champion zone is empty, she found it
    in the deck; brought out the battlefield he used in game one; spare cards in the box that could
    go in the deck; a card was sitting under the playmat all game; never swapped back after last
    round; list is fine but the deck he handed over is short
  communication-violation: >-
    opponent told me the wrong might; player gave the wrong number of cards in hand; said he had two
    cards in hand but had three; told me the unit was 3 might when it was 4; wouldn't tell me how
    many cards are in hand; misread the card text out loud to opponent; asked how many ready runes
    and got the wrong number; he leaves recycled runes off to the side to track energy; claimed the
    unit had no tank but it does; gave an incorrect answer about his score; player misstated what
    their card does; refused to say how many cards were in hand; gave the wrong score when asked;
    said he had no runes open but had two; misdescribed what his card does; wouldnt tell opp how
    many cards in trash; didnt announce the point; board is a mess and opp cant tell whats
    exhausted; dispute over whether priority was passed; hid a unit under another card by accident;
    players disagree on what was said; told her it had 3 might and it had 5; ambiguous about which
    target; foreign card and he explained it wrong; told opp the wrong number of cards in hand; said
    it had no deflect but it does; wrong answer about xp; refuses to tell the score; unclear if he
    was passing focus or ending turn; language barrier, misunderstanding on targets; runes stacked
    under each other so cant be counted; misquoted his card; said go and then wanted to play
    something; he said she said about attack declaration; not announcing what he plays; keeps trash
    face down so opp cant see; gave bad info on might; didnt say score out loud; cards laid out
    confusingly; mixup about what was communicated; player gave wrong info about the board; said the
    unit was 3 might but its 4; told opp he had 2 cards in hand when he had 3; wont answer a
    question about public information; players disagree about what was declared; unclear whether he
    passed; didnt announce his score change; explained his card incorrectly; board layout is
    confusing; opp couldnt see how many runes were ready; misunderstanding about a shortcut;
    misspoke about the score; said it was exhausted and it wasnt; he thought she passed, she says
    she didnt; asked cards in hand, he said 2, had 3; told opp the unit was 4 might, forgot about
    the buff; runes are piled up so opp cant tell how many are ready; they disagree on whether he
    passed, he just said ok; he told me 4 might and it was 6; opp wont say how many cards he has;
    they dont agree on whether she said pass; opp asked how big the unit was and got the wrong
    number; said two cards in hand, actually three, honest mistake; one thinks the turn was passed
    and the other doesnt; keeps his runes in one stack so you cant count; described the card wrong
    and opp made a play on that; wont say what his score is; never says anything when he scores;
    mumbled and opp thought he had passed; told opp nothing in trash had flow, it did
  marked-cards: >-
    player has bent foils; opponents sleeves are scratched up; all his foils are curved; one sleeve
    has a corner crease; runes are in different colored sleeves; you can see the card through the
    sleeve; three sleeves are noticeably more worn than the rest; her champion copies are the only
    foils and they bow; there's a pen mark on the back of one sleeve; sleeves are dirty and some are
    split; a few cards have bent corners; foils are warped and can be cut to; sleeves are chipped on
    the edges; can see the card backs through the sleeves; one sleeve is upside down; champion is in
    a different sleeve; fingernail marks on some cards; foil cards bowed; mixed two brands of
    sleeves; sleeve ripped; can pick out a card from the side of the deck; sleeves are grimy and
    some are shinier; sleeves are worn unevenly; crease on one card; foils warp so he can cut to
    them; a few sleeves are newer than the rest; clear sleeves and scratched backs; some cards face
    the other way; dot on the back of a sleeve; dinged corners; sleeves different lengths; one card
    is noticeably thicker; can identify cards from the back; faded sleeves; split sleeves; only some
    have inner sleeves; player's sleeves are marked; some sleeves are damaged; cards are warped; you
    can tell the foils apart; sleeves arent all the same colour; nicks on the top of several
    sleeves; a few cards are upside down in the deck; sleeves are see through; one card has a bent
    corner; old sleeves with scuffs; the runes and some main deck cards stand out from the back; all
    the foils are curling and you can see them in the deck; three sleeves are a slightly different
    shade; corner wear on a handful of sleeves, no pattern; some cards are double sleeved and some
    aren't; a bunch of sleeves are bent at the corner; foils are pringled; two sleeves are darker;
    you can spot the foils from the side; a handful of sleeves have thumbnail dents; his key cards
    are in newer sleeves; backs are scuffed so some stand out; a few are rotated 180; sleeves came
    from two packs and differ; one card is visibly bent in the deck; can read the card through the
    sleeve; shuffle wear, no pattern
  insufficient-randomization: >-
    opponent didnt shuffle; player just pile shuffled and presented; one quick overhand shuffle then
    presented; didnt shuffle rune deck; opponent mana weaves; deck was presented unshuffled;
    searched the deck then gave it two riffles; dealt the deck into piles and handed it over; he
    only cut it once, no real shuffling; player barely shuffled; only pile shuffled before game two;
    presented the deck without shuffling; two overhand shuffles and done; only cut the deck; mana
    weaved; didnt shuffle after searching; sorted deck and did one mash; not shuffling properly;
    runes are in the same order as last game; presented straight out of the box; shuffled for like 3
    seconds; pile counted and nothing else; didnt shuffle between games; just piled; a couple of
    cuts only; not randomised; barely mixed the deck; one quick mash; never shuffled runes; deck
    still sorted by cost after deck check; forgot to shuffle trash after burn out; weak shuffle;
    spread his units evenly then one riffle; handed over deck unshuffled; shuffle looked inadequate;
    player didnt shuffle enough; only did a pile shuffle; shuffled once; presented without
    shuffling; deck wasnt randomized; just cut it a few times; opp says he barely shuffled; didnt
    shuffle the rune deck; put the cards back and didnt reshuffle; quick overhand and presented;
    deck is clumped in the order he sorted it; one riffle and presented; dealt into piles and handed
    it over; put his cards back on top after game 1 and just cut; rune deck wasnt shuffled; he did
    two cuts and presented; only pile shuffling; didnt shuffle after sideboarding; laid the deck
    into 5 stacks, picked them up and presented; gave it one cut and said good; scooped up last
    game's cards and hardly shuffled; two lazy overhands; just sorted it for the deck check and
    shuffled once; rune deck went down without a shuffle; opp doesnt think the deck is random; put
    the searched deck back without mixing it
  late-to-match: >-
    opponent showed up late; my opponent isnt here and the round started; arrived 4 minutes after
    round start; opponent still not at the table; came back from lunch after the round began; sat at
    the wrong table and played the wrong person; table 12 has been waiting 8 minutes for player; she
    walked in right after the clock started; my round 3 opponent never turned up; player is 5
    minutes late; nobody is sitting across from me and the round began; opponent no-showed; opponent
    hasnt turned up; 10 minutes and no opponent; sat at table 21 instead of 12; was outside smoking
    when round started; missed the pairings; came to the table 2 min after the clock started; empty
    chair on table 3; was buying cards and got there after start; im alone at my table; didnt hear
    the round announcement; no opponent at table 7; player missing at round start; walked in at 6
    minutes; in the toilet when the round began; went to the wrong table; opp still not here; hasnt
    sat down yet; came back from food after timer started; turned up 12 mins in; only one player
    seated; overslept and missed the start of round 1; sat across from the wrong person; ran in just
    after the clock; seat is empty; player arrived 3 minutes late; opponent isnt here; round started
    and he's not at the table; she was at the wrong table; showed up after 10 minutes; came in late
    from the break; still waiting for my opponent; no show on table 9; he got to his seat after the
    round was called; left before the round and came back late; table 14 has one player, 4 min into
    the round; got back from lunch after the round began; played the wrong opponent, was meant to be
    at table 12; strolled in 8 mins after start; 5 min in and no opponent; he sat at the wrong table
    and started playing; she arrived after the round had begun; clock has been running 4 minutes and
    the seat is empty; rushed in after the round was under way; was at the vendor when the round
    began; went to 31 when he was paired at 13; opponent nowhere to be found; got back from the
    restroom 2 minutes after start; never came to the match; pairings went up and she didnt see
    them, sat down 7 min in
  outside-assistance: >-
    player was using their phone; a spectator told him what to play; friend pointed at a card during
    the match; checking discord between games; his dad told him to attack; asked a bystander what he
    should do; someone on the rail said don't forget your trigger; reading a sideboard guide on his
    phone mid match; teammate at the next table whispered a play; spectator suggested a play; player
    looked at their phone during the game; friend signalled from behind; spectator pointed out a
    missed trigger to the player; looking up a sideboard guide on phone; wearing earbuds; teammate
    told him to attack; someone from the rail said dont do that; got a text about opponent's deck
    during game; guy next to them suggested a line; reading notes from a friend mid game; girlfriend
    is nodding at cards; asked the table next to him what to do; friend told her to hold the defy;
    spectator said he has lethal; on his phone mid game; smartwatch notifications during match;
    bystander reminded him to score; mom is helping him; asked a spectator for advice; headphones
    in; mate whispered something about the hidden card; googled the matchup between games; onlooker
    commented on the best play; getting signals from someone behind opp; player at the next table
    told him the line; using an app during play; spectator told him what to do; a friend gave advice
    during the match; player is using their phone; someone watching pointed out lethal; coach is
    signalling; was reading strategy on his phone between games; asked his buddy if he should
    mulligan; spectator reminded her of a trigger; people watching are discussing the plays out
    loud; received help from outside the match; parent keeps prompting the child; his mate said "you
    have lethal" while walking past; checking messages on his watch mid match; dad is standing
    behind telling the kid what to play; asked a friend what to side in between games; his friend is
    telling him plays; texting during the game; spectator blurted out that he had lethal; guy
    watching said dont forget your legend; friend behind her is shaking his head at plays; looked
    something up on his phone mid match; his teammate from another table came over and told him what
    to keep; has an earpiece in; asked the crowd what he should do; spectator told him what's in
    opp's hand; got a message with advice between games; parent pointed at a card to play
  improperly-determining-a-winner: >-
    players rolled a die for the win; they flipped a coin to decide the match; lets roll for it
    since time is up; offered to decide the match by high card; revealed top cards to see who would
    have won; rock paper scissors for the match; they want to flip a coin instead of taking the
    draw; highest cost card off the top wins, they both agreed; settled game 3 with a d20; rolled
    dice to pick the winner at time; asked opponent to flip a coin for the match; decided who wins
    with arm wrestling; rolled a d20 to see who concedes; suggested flipping a coin; agreed highest
    cost top card wins; rock paper scissors at time; offered to roll for it; played a different game
    for the result; looked at top of decks to pick the winner; whoever has more cards in hand wins
    they agreed; decided the match by a dice roll; drew straws; high roll for the match; coin toss
    to avoid the draw; flip for it?; lets just roll for who wins; compared top cards to decide;
    checked who would have drawn the out and conceded on that; settled it with thumb war; played a
    game of magic for it; odds or evens for the win; used a random number app to decide the result;
    whoever guesses the card gets the win; asked to dice for it at time; players rolled a die to
    decide the match; flipped a coin for the winner; offered to decide it randomly; time was called
    so they cut for high card; looked at their next draws to decide who would win; played rock paper
    scissors for the result; proposed rolling off rather than drawing; they decided the winner with
    a different game; used dice to break the tie; went to time and they high rolled for it; lets
    flip for it so we dont both get a draw; revealed next few cards after extra turns to see who
    wouldve won; played a hand of poker to settle the match; they rolled to see who takes the win;
    asked to coin flip at time; peeked at the decks to decide who'd have won; its going to be a draw
    so they rolled for it; said lets let the dice decide; both flipped their top card and higher
    cost takes the match; played rock paper scissors instead of game 3; looked at what they would
    have drawn and filled in the slip from that; proposed a coin toss when time ran out; agreed
    whoever rolls lower concedes; settled it with a round of another card game
  unsporting-minor: >-
    opponent is being rude; player keeps cursing and insulting people; called his opponent an idiot;
    playmat has explicit art; player smells really bad; mocking the opponent after winning; keeps
    telling his opponent she's terrible; dropping f bombs at the table; sleeves have a half naked
    character on them; player swore at their opponent; being disrespectful to the judge; made fun of
    opponent's deck; swearing loudly at his opp; told opponent he's trash; sleeves have sexual art;
    really bad body odour; being a jerk to a new player; arguing with the judge and being rude; left
    trash all over the table and told staff to shut up; taunting; eye rolling and insulting
    comments; called me an idiot; cursing; called opp a noob; rude to staff; stinks; lewd playmat;
    gloating and trash talking; told opp to f off; belittling a kid; sarcastic and condescending all
    match; offensive shirt; salty rant at opponent; making fun of how she plays; gave the finger;
    name calling; wont stop complaining loudly that opp is lucky; player is being rude; insulted his
    opponent; swearing at the table; told opp they suck; inappropriate playmat art; complaint about
    hygiene; being disrespectful to staff; laughing at opp's misplays; yelled at his opponent; said
    opp is terrible and only won by luck; bad sportsmanship; obnoxious behaviour; slammed his cards
    down and stormed off muttering; called his opp a lucksack moron; playmat has a half naked anime
    girl; neighbours complaining about a player's BO; keeps making snarky remarks about how bad the
    opponent is; he called her stupid; f bombs at the opponent; offensive picture on sleeves; told
    his opponent she only wins by luck and is awful; keeps swearing after each draw; people nearby
    are complaining about the smell; sleeves show something not ok for kids; mocked opp's deck the
    whole match; refused to stop making snide comments; was rude to the scorekeeper; called the
    judge clueless; threw a bit of a tantrum and insulted opp; needling and taunting his opponent
  unsporting-major: >-
    player threatened his opponent; someone used a racial slur; said he would beat him up outside;
    threw his deck box at the opponent; shoved another player; homophobic remarks; he got in my face
    and screamed at me; kicked a chair across the room after losing; keeps using the wrong pronouns
    on purpose; player hit another player; threatening a judge; used a sexist slur; used the n word;
    threatened to hit him; threw his deck at the opponent; pushed a judge; homophobic comment;
    flipped the table; got in his face screaming; sexually harassing another player; slammed fist on
    table and scared opp; said he would kill him; spat at someone; racist remark; punched the wall;
    threatening messages to a player; shoved opp; threw a chair; said ill find you in the car park;
    transphobic comments; repeatedly misgendering; grabbed his arm; ripped up opponent's card in
    anger; screaming at the judge aggressively; fight broke out; followed her around after being
    told to stop; said he'd break his legs; slapped the cards out of opp's hand; player used a slur;
    threatened his opponent; hit another player; threw his deck box across the room; made a sexist
    comment; got physical; said he would beat him up; aggressively squared up to a judge; harassing
    a player; deliberately using the wrong pronouns; knocked the table over in a rage; hate speech;
    told her he knows where she lives; said he'd be waiting for him outside after; kicked a chair
    over after losing; keeps calling her "he" after being corrected, on purpose; grabbed opponent by
    the collar; he threatened to punch me; racial slur; threw a bottle at his opponent; told opp
    he'd see him in the parking lot; used a racial insult; hurled his deck at the wall; stood over
    her shouting and she felt unsafe; laid hands on another player; anti gay slur at the table;
    keeps using the wrong pronoun after being asked to stop; swept opp's cards off the table and
    squared up; said he would hurt him; made sexual comments to his opponent
  angle-shooting: >-
    opponent pretended to concede; player keeps rushing so i cant respond; asked for my choice and
    only then reacted; said he would scoop to see my hand and then kept playing; tried to bait me
    into a rules violation; talks constantly to distract me from my triggers; he mumbles his plays
    so I miss my window; said good game to make me pick up my cards; told me the old card text
    hoping i wouldn't know the errata; faked a concession; rushed through so opponent couldn't
    react; trying to get opponent a penalty on a technicality; pretended to scoop to see opp's hand;
    plays super fast so opp cant react; trying to get opp to commit a penalty; says he will concede
    if opp shows hand then doesnt; keeps distracting opp during their triggers; uses vague wording
    to trick opp into passing; fishing for a game loss on a technicality; baits opp into drawing
    early; waits for opp to name the card and then says he responds; deliberately sloppy board to
    hide a unit; fake scoop; extended hand as if conceding to trick opp; rushes past the reaction
    window; asks are you done to trick opp into ending turn; talking nonstop so opp forgets
    triggers; calls judge on every tiny thing to get opp a game loss; tried to hold opp to a
    misspoken word; gets opp to reveal their choice then reacts; lets opp believe the old wording;
    encouraged opp to draw then called a judge; exploiting a technicality; picks up pen to fake
    recording a result; sharking a new player; player faked conceding; rushing opp so they miss
    their chance to respond; tried to trick opp into a penalty; asks for the target then decides to
    react; rules lawyering to get a free win; distracting opp on purpose so they forget; promised to
    concede and then didnt; misleading opp about the errata; being deliberately vague to gain an
    edge; baited opp into revealing their hand; technically legal but clearly meant to trick; acts
    like the game is over so opp picks up their cards; said "gg" and reached for his cards so opp
    would scoop, then kept playing; asked what card they name then tried to respond; chats at the
    opponent to make them miss triggers; showed the pre errata card to make opp think it works that
    way; pretended to concede; speeding through so I cant respond; trying to bait me into a misdraw
    to call a judge; starts packing up so opp thinks he conceded, then says he didnt; blitzes
    through his plays so there's no time to react; got opp to say what they'd pick and then
    responded; keeps chatting right when opp has triggers; nudged opp into making an error and
    called a judge at once; showed the old printing knowing it has errata; says i'll scoop if you
    show me, then plays on; twisting opp's words to claim they passed; keeps his board messy so opp
    overlooks a unit
  bribery: >-
    opponent offered me packs to concede; player says he will pay for the win; ill give you half my
    prizes if you concede; offered 20 bucks for a draw; tried to pay the judge; buy you dinner if
    you scoop; wants me to scoop in return for store credit; they agreed one would concede for half
    the box; offered the scorekeeper cash to change a result; offered prize packs for the win; asked
    for money to concede; proposed a split if opponent drops; offered half his prize for a
    concession; asked what its worth to you if i concede; paid opponent to drop; gave him a card in
    return for the win; i'll buy you lunch if you let me win; offered store credit to ID; slipped
    the judge 50; wants boosters in exchange for scooping; promised to split winnings if opp
    concedes; venmo for a win; ill split if you scoop; cash for a concession; offered boosters to
    draw; asked for the promo in exchange for conceding; said he'd make it worth his while to lose;
    pay you 10 to drop; wants compensation to concede; offered the HJ money; gave opp prizes for
    giving him the win; will trade the win for a card; accepted packs to throw the match; 50 if you
    let me have this one; offered money for a concession; said he'd share the packs if opp concedes;
    asked for something in return for scooping; offered a prize split for the win; gave him 20 to
    lose; offered cards for an intentional draw; will concede for half the prizes; opp offered me
    store credit to drop; bought the win; ill give you my packs if you scoop; 20 bucks for the win;
    hinted he'd be generous with prizes if he got the concession; offered the judge a promo to
    overlook the deck check; offered me 3 packs to scoop; said he'd pay for the win; will you
    concede if I split prizes; said there's 20 in it for you if i win; half my packs if you give me
    this one; asked what opp would give him to concede; offered to cover his entry if he drops; told
    the judge he'd make it worth it; will hand over the promo for the match win; dangled a card for
    a draw; you can have the prizes if i get the invite and you scoop
  wagering: >-
    players bet money on the match; they are playing for twenty dollars; spectators betting on the
    final; loser buys lunch; put ten dollars on the match; side bet on who wins game three; five
    bucks says I win this game; they each put up a foil, winner keeps both; people are taking odds
    on the top 8; bet 10 dollars on the game; playing for each other's cards; gambling on match
    results; bet 5 on game 3; playing for ante; side bets on the top table; put money on his friend
    to win; winner gets the loser's foil; staked a box on the match; taking odds on the finals; $10
    says i win this; they have cash riding on it; spectators betting; bet on the match; fiver on the
    game; loser pays entry fee; playing for keeps; winner takes both players' packs; spectators
    gambling on top 4; put 20 on himself; double or nothing; betting a card on game 2; organising a
    sweepstake; wager between two friends; bet drinks on who wins; players bet on their match;
    betting money on the outcome; spectators made a bet; they're playing for 10 dollars; loser gives
    the winner a pack; wagered a card; money on who wins the event; made a side bet on the next
    game; has a bet with a friend on his record; two spectators have a tenner on the final; loser
    buys dinner; running a pool on who makes top 8; they put their signature cards up on the result;
    they bet $20 on this; playing for each other's foils; spectators have money on the match; they
    each put a tenner on the table for the winner; whoever loses buys the drinks; people on the rail
    are putting money on the finals; staked his foil against hers; collecting bets on who takes the
    event; agreed loser hands over a booster; has 50 riding on his mate; made it interesting with 5
    each; playing their round for five bucks; the two of them are playing for money; they put twenty
    dollars on their own match; loser pays the winner ten
  theft: >-
    someone stole a deck; player took cards from another players bag; walked off with opponent's
    playmat; took a binder that wasnt his; pocketed a card from the vendor; caught stealing sleeves;
    my deck box vanished and another player had it in his bag; slipped a booster into his pocket at
    the counter; kept my card on purpose after the match; stole a card from the opponent; took
    someone's deck and left; shoplifted from the store; deck stolen from table; took opp's dice and
    left; caught putting vendor's singles in his bag; someone nicked a playmat; kept opponent's card
    and denies it; swiped a promo from the judge station; bag taken; tried to leave with someone
    elses deck box; stole packs; card missing from trade binder after he looked through it; took a
    card that wasnt his and kept it; stolen binder; pocketed prize packs; walked away with opp's
    deck; lifted sleeves from the shop; caught going through someone's bag and taking cards; my deck
    got taken; robbed the vendor; slid opp's foil into his own box; took product without paying;
    made off with a mat; player stole a card; someone took his deck; caught stealing from the store;
    took another player's playmat home; cards were taken from her bag; pocketed an opponent's card;
    walked off with prize support; grabbed a box from behind the counter and left; his binder was
    stolen; binder went missing and was found in another players backpack; walked out with the
    store's playmat; pocketed opp's alt art after the match; helped himself to packs from the prize
    wall; he stole my dice; took a card from my binder and walked off; caught with the shop's
    sleeves in his pocket; opp's card left the table in his deck box and he wont give it back; seen
    taking a deck that isnt his; packs disappeared from the prize table and he was seen with them;
    went into someone's backpack; left with a vendor's card without paying; her playmat was taken
    and found in his bag; slipped a card from a trade binder into his pocket; helped herself to
    another player's dice
  cheating: >-
    opponent lied to the judge; player drew extra cards on purpose; knowingly paid less for a spell;
    lied about his score to the head judge; stalling to run out the clock; deliberately stacked the
    deck; saw he drew an extra card and kept quiet to benefit; has been adding points when opponent
    looks away; changed his story when the judge asked; intentionally drew an extra card; lied
    during an investigation; marked his cards on purpose; drew extra on purpose; lied to me about
    what happened; stacking opp's deck while shuffling; had a card hidden in his lap; noticed his
    own error and kept quiet because it helped; marked his runes so he knows whats coming;
    intentionally skipped a bad trigger; added a point when opp wasnt looking; stalling to win on
    time; admits he knew it was illegal; swapped cards from sideboard mid game secretly; falsified
    the match slip; knowingly underpaid; lying about the score; palmed a card; slow playing
    deliberately to get the draw; peeks at deck when opp looks away; manipulating the shuffle; saw
    opp's mistake and stayed quiet to benefit; gave false info on purpose; changed his dice when
    nobody was watching; sneaks an extra rune every game; story doesnt add up, i think he's lying;
    brought a card in from his pocket; marked sleeves in a pattern on his best cards; he knew and
    did it anyway; admitted doing it for advantage; reported a win when he lost; player is cheating;
    lied to the judge; did it on purpose for an advantage; deliberately drew extra; knew the play
    was illegal and hoped opp wouldnt notice; stacked his deck; intentionally gave the wrong score;
    is stalling on purpose; hid cards under the mat to use later; moved his points up when opp
    turned around; noticed he underpaid and said nothing; looked at the top card on purpose; his
    story doesnt match what the spectators saw; purposely missed his own bad trigger; knew he
    couldnt pay and played it anyway hoping opp wouldnt see; bumped his score up while opp was
    looking away; story changed three times when HJ asked; up a game and is playing slow to run the
    clock; he lied about his score to me; drew extra deliberately; she knew it was wrong and did it
    anyway; saw that he'd drawn two and kept both without saying; ticks up an extra point whenever
    opp looks down; told me one thing and then admitted another; shuffles so his best card ends on
    top; knew the unit should be dead and left it there; is ahead and burning clock on purpose;
    pulled a card from his lap; underpays whenever he thinks he can get away with it; gave the judge
    a false account; skipped his bad trigger and admits he remembered; sneaking looks at opp's deck
    while shuffling it; knew it was illegal and did it anyway hoping to get away with it; admitted
    he noticed his own illegal play and kept quiet because it helped; she knew she underpaid and
    hoped nobody saw
  none: >-
    unit died in combat deathknell order; spell countered legion; target removed in response; killed
    in response to trigger; stunned unit attacked; damaged unit might reduced; hidden card played on
    opponent turn; attacker recalled after combat; token returned to hand; opponent moved to open
    battlefield who attacks; equipped unit bounced; player priority after chain resolved; unit
    banished and replayed keeps buff; repeat spell countered; conquered both battlefields final
    point; he attacked and i stunned his unit; opponent played a unit react; zhonya saved unit keeps
    damage; deflect paid twice; opponent charmed my unit score; exhausted unit defends; two units
    died at the same time; opponent passed focus; held battlefield then conquered; spell targeted
    unit moved to base; copied unit play effect; stolen unit dies owner; discarded card trigger;
    recycled rune floating energy; opponent turn reaction timing; cost reduced defy printed cost;
    empty deck burn out; both players pass showdown ends; each player kills a unit; revealed card
    from deck; opponent hidden card targets; buffed unit buffed again; played from trash enters
    exhausted; something about energy or power; first player draws turn one; opponent controls
    battlefield play unit; healed after combat; unit moved by spell stays ready; my opponent gusted
    my unit in response; deal 2 to a unit at a battlefield; give a unit +2 might this turn; when you
    play me give an enemy unit -1 might this turn; at the end of your turn ready your runes; i cost
    2 less to play; spells you play cost 1 less to a minimum of 1; when i win a combat gain 1 xp; if
    an opponent controls more runes than you i enter ready; kill a unit, its controller draws 2;
    play a unit from your trash ignoring its cost; when you use an ability give me +1 this turn;
    choose an enemy unit, we deal damage to each other; hidden only at that battlefield; tank still
    takes damage first; exhausted unit still defends; conquer twice same turn; max three copies
    only; stunned unit no damage
