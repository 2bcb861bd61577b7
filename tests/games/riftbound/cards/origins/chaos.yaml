Acceptable Losses:
  each player kills a gear of their own:
    A: {hand: [Acceptable Losses], base: [{might: 1, as: scout}, Arena Bar]}
    B: {base: [Mistfall, Orb of Regret]}
    sequence:
      - choices: [B chooses Mistfall]
        do: [A moves scout to left, A plays Acceptable Losses, resolve]
        expect: {Arena Bar: {at: trash}, Mistfall: {at: trash}, B: {gear: 1}}

Annie, Stubborn:
  playing her returns a spell from your trash:
    A: {hand: [Annie Stubborn], trash: [Cleave, Petty Officer]}
    B: {trash: [Gust]}
    sequence:
      - do: [A plays Annie Stubborn, resolve]
        expect: {Cleave: {at: hand}}

Cemetery Attendant:
  playing it returns a unit from your trash:
    A: {hand: [Cemetery Attendant], trash: [Petty Officer, Cleave]}
    B: {trash: [Zephyr Sage]}
    sequence:
      - do: [A plays Cemetery Attendant, resolve]
        expect: {Petty Officer: {at: hand}}

Ember Monk:
  a card from facedown gives it Might, and one with Hidden from hand does not:
    A:
      base: [Ember Monk as monk]
      left: [{might: 2, as: guard}, {card: Pakaa Cub, facedown: true}]
      hand: [Consult the Past]
    sequence:
      - do: [A plays Consult the Past, settle]
        expect: {monk: {might: 4}}
      - do: [A plays Pakaa Cub, settle]
        expect: {monk: {might: 6}}

Fading Memories:
  a unit at a battlefield or a gear dies on its controller's turn:
    A: {hand: [Fading Memories as one, Fading Memories as two]}
    B: {left: [{might: 5, as: out}], base: [{might: 5, as: home}, Iron Ballista as gear]}
    sequence:
      - {refused: A plays one on home, because: target}
      - do: [A plays one on out, settle, A plays two on gear, settle]
        expect: {out: {at: left}, gear: {at: base}}
      - do: [A ends the turn, settle]
        expect: {out: {at: trash}, gear: {at: trash}, B: {points: 0}}

Fight or Flight:
  a unit at a battlefield goes to its own base:
    A: {base: [{might: 2, as: raider}, {might: 2, as: home}], hand: [Fight or Flight]}
    B: {left: [{might: 5, as: guard}]}
    sequence:
      - do: A moves raider to left
      - {refused: A plays Fight or Flight on home, because: target}
      - do: [A plays Fight or Flight on guard, settle]
        expect: {guard: {at: base, controller: B}, left: {controller: A}}
  it can be hidden:
    A: {left: [{might: 1}], hand: [Fight or Flight as card]}
    sequence:
      - {do: A hides card at left, expect: {card: {facedown: true}}}

Flash:
  two friendly units go to base, ready:
    A: {hand: [Hextech Ray], right: [{might: 1, as: mine}]}
    B: {left: [{might: 2, as: one}, {might: 2, as: two}, {might: 2, as: three}], hand: [Flash]}
    sequence:
      - do: [A plays Hextech Ray on one, A passes]
      - {refused: [B plays Flash on mine, B plays Flash on one and two and three], because: target}
      - do: [B plays Flash on one and two, settle]
        expect: {one: {at: base, damage: 0, exhausted: false}, two: {at: base}}
  a unit already in base is a legal target:
    A: {base: [Traveling Merchant], hand: [Flash]}
    sequence:
      - do: [A plays Flash on Traveling Merchant, settle]
        expect: {events: {target_chosen: 1, unit_moved: 0, card_drawn: 0}}

Gust:
  it takes a unit at a battlefield with 3 Might or less now:
    A: {hand: [Gust, Stupefy, Cleave]}
    B: {left: [{might: 4, as: foe}], base: [{might: 1, as: home}]}
    sequence:
      - {refused: [A plays Gust on foe, A plays Gust on home], because: target}
      - do: [A plays Stupefy on foe, settle, A plays Cleave on home, A plays Gust on foe, settle]
        expect: {foe: {at: hand}, B: {hand: 1}}
  a unit that grows in answer stays:
    A: {hand: [Gust]}
    B: {left: [{might: 3, as: foe}], hand: [Discipline]}
    sequence:
      - do: [A plays Gust on foe, A passes, B plays Discipline on foe, settle]
        expect: {foe: {at: left}}

Invert Timelines:
  each player discards everything and draws 4:
    A: {hand: [Invert Timelines]}
    B: {hand: [Cleave, Gust]}
    sequence:
      - do: [A plays Invert Timelines, resolve]
        expect: {A: {hand: 4, trash: 1}, B: {hand: 4, trash: 2}}

Jinx, Rebel:
  discarding two at once readies her and gives 1 Might:
    A:
      base: [{card: Jinx Rebel, as: rebel, exhausted: true}]
      hand: [Jinx Demolitionist, {card: blank, count: 2}]
    B: {base: [Jinx Rebel as rival]}
    sequence:
      - do: [A plays Jinx Demolitionist, settle]
        expect: {rebel: {exhausted: false, might: 6}, rival: {might: 5}}

Kayn, Unleashed:
  after two moves he takes no damage for the rest of the turn:
    A: {base: [Kayn Unleashed as kayn], hand: [Wallop, Incinerate as one, Incinerate as two]}
    B: {right: [{might: 9, as: foe}], hand: [Incinerate as late]}
    sequence:
      - do: [A moves kayn to left, settle, A plays one on kayn, resolve]
        expect: {kayn: {damage: 2}}
      - do: [A plays Wallop on kayn, resolve, A moves kayn to right, A plays two on kayn, resolve]
        expect: {kayn: {damage: 2}}
      - do: settle
        expect: {kayn: {at: base}, foe: {at: right}}
      - do: [A ends the turn, B ends the turn, A moves kayn to right, settle]
        expect: {kayn: {at: trash}}
  combat damage passes him over:
    A:
      base: [Kayn Unleashed as kayn]
      left: [{might: 3, as: ally}]
      hand: [Wallop]
      legend: Bounty Hunter
    B: {right: [{might: 3, as: foe}]}
    sequence:
      - do:
          - A activates Bounty Hunter on ally
          - resolve
          - A moves kayn to left
          - A plays Wallop on kayn
          - resolve
      - do: [A moves kayn and ally to right, settle]
        expect: {ally: {at: trash}, kayn: {at: right}}

Kog'Maw, Caustic:
  his death hits both sides there after combat has healed them:
    A: {base: [{might: 6, as: raider}, {might: 4, as: small}, {might: 1, as: home}]}
    B: {left: [Kog'Maw Caustic]}
    sequence:
      - do: [A moves raider and small to left, A passes, B passes, resolve]
        expect: {raider: {damage: 4}, small: {at: trash}, home: {damage: 0}}
  friends are hit too, but nobody in a base:
    A: {hand: [Vengeance as one, Vengeance as two]}
    B:
      left: [Kog'Maw Caustic as out, {might: 5, as: near}]
      base: [Kog'Maw Caustic as in, {might: 5, as: home}]
    sequence:
      - do: [A plays one on out, settle, A plays two on in, settle]
        expect: {near: {damage: 4}, home: {damage: 0}}

Maddened Marauder:
  playing him moves a unit from a battlefield to its base:
    A: {hand: [Maddened Marauder]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Maddened Marauder on foe, resolve]
        expect: {foe: {at: base}, events: {unit_moved: 1}}
  he takes combat damage first:
    A: {base: [{might: 2, as: grunt}]}
    B: {left: [Maddened Marauder, {might: 1, as: ward}]}
    sequence:
      - do: [A moves grunt to left, settle]
        expect: {ward: {at: left}}

Mindsplitter:
  you pick the card, and it is the opponent who discards it:
    A: {hand: [Mindsplitter]}
    B: {hand: [Cleave, Gust], base: [Jinx Rebel as jinx]}
    sequence:
      - {refused: A plays Mindsplitter on A, because: target}
      - choices: [A chooses Gust]
        do: [A plays Mindsplitter on B, settle]
        expect: {Gust: {at: trash}, B: {hand: 1}, jinx: {might: 6}}

Miss Fortune, Buccaneer:
  she opens empty battlefields to herself and then to her side:
    A: {hand: [Miss Fortune Buccaneer as fortune, Shipyard Skulker as skulker]}
    sequence:
      - {refused: A plays skulker to right, because: place}
      - do: [A plays fortune to left, settle, A plays skulker to right, settle]
        expect: {fortune: {at: left}, skulker: {at: right}, A: {points: 2}}
  not occupied ones, and not to the enemy:
    A: {hand: [Miss Fortune Buccaneer as fortune, Shipyard Skulker as skulker]}
    B: {left: [Miss Fortune Buccaneer as theirs]}
    sequence:
      - {refused: [A plays fortune to left, A plays skulker to right], because: place}

Morbid Return:
  it returns a unit from your trash:
    A: {hand: [Morbid Return], base: [{might: 1, as: scout}], trash: [Petty Officer, Cleave]}
    sequence:
      - do: A moves scout to left
      - {refused: A plays Morbid Return on Cleave, because: target}
      - do: [A plays Morbid Return on Petty Officer, resolve]
        expect: {Petty Officer: {at: hand}}

Mystic Poro:
  playing it may recycle the top card:
    A: {hand: [Mystic Poro], deck: [Cleave, Gust]}
    sequence:
      - choices: A accepts
        do: [A plays Mystic Poro, settle]
        expect: {Cleave: {from_bottom: 1}}

Nocturne, Horrifying:
  looked at, he is played for 1 Power of any domain:
    A: {hand: [Mystic Poro], runes: [fury, fury], deck: [Nocturne Horrifying as nocturne, blank]}
    sequence:
      - choices: [A accepts for nocturne, A accepts for nocturne]
        do: [A plays Mystic Poro, settle]
        expect: {nocturne: {at: base, exhausted: true}, A: {runes: 1, deck: 1}}
  he may be banished and left there:
    A: {hand: [Mystic Poro], deck: [Nocturne Horrifying as nocturne, blank]}
    sequence:
      - choices: [A accepts for nocturne, A declines for nocturne]
        do: [A plays Mystic Poro, settle]
        expect: {nocturne: {at: banishment}}
  with no Power to pay he stays banished:
    A:
      base: [Dazzling Aurora]
      runes: []
      deck: [Nocturne Horrifying as nocturne, Shipyard Skulker]
    sequence:
      - choices: A accepts for nocturne
        do: [A ends the turn, settle]
        expect: {nocturne: {at: banishment}, Shipyard Skulker: {at: deck}}
  a reveal counts, and Dazzling Aurora stops at him:
    A:
      base: [Dazzling Aurora]
      runes: [fury]
      deck: [Nocturne Horrifying as nocturne, Shipyard Skulker]
    sequence:
      - choices: [A accepts for nocturne, A accepts for nocturne]
        do: [A ends the turn, settle]
        expect: {nocturne: {at: base}, Shipyard Skulker: {at: deck}, A: {runes: 0}}
  left alone, Dazzling Aurora plays him free:
    A: {base: [Dazzling Aurora], runes: [fury], deck: [Nocturne Horrifying as nocturne, blank]}
    sequence:
      - choices: A declines for nocturne
        do: [A ends the turn, settle]
        expect: {nocturne: {at: base}, A: {runes: 1}}
  two copies come on top of the card that the effect plays:
    A:
      hand: [Reinforce]
      deck: [Nocturne Horrifying as one, Nocturne Horrifying as two, Shipyard Skulker, blank]
    sequence:
      - choices: [A accepts for one, A accepts for one, A accepts for two, A accepts for two]
      - choices: A accepts for Reinforce
        do: [A plays Reinforce, settle]
        expect: {A: {units: 3, deck: 1}}
  drawing him is not looking:
    A: {hand: [Discipline], base: [{might: 1}], deck: [Nocturne Horrifying as nocturne, blank]}
    sequence:
      - do: [A plays Discipline, settle]
        expect: {nocturne: {at: hand}}
  he has Ganking:
    A: {left: [Nocturne Horrifying as nocturne]}
    sequence:
      - {do: A moves nocturne to right, expect: {nocturne: {at: right}}}
  a revealed hand is not the top of a deck:
    A: {hand: [Sabotage]}
    B: {hand: [Nocturne Horrifying as nocturne]}
    sequence:
      - {do: [A plays Sabotage, settle], expect: {nocturne: {at: hand}}}
  Teemo's reveal brings him into the defence:
    A: {base: [{might: 9, as: raider}]}
    B: {left: [Teemo Strategist], deck: [Nocturne Horrifying as nocturne, Block]}
    sequence:
      - choices: [B accepts for nocturne, B accepts for nocturne, B chooses left]
        do: [A moves raider to left, resolve]
        expect: {nocturne: {role: defender}, raider: {damage: 1}, B: {deck: 1}}

Pack of Wonders:
  it returns another friendly gear, unit or facedown card:
    A:
      base: [Pack of Wonders as one, Pack of Wonders as two, Pack of Wonders as three]
      left: [{might: 2, as: mine}, {card: Block, facedown: true}]
      trash: [Hidden Blade]
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - refused: [A activates one on one, A activates one on foe, A activates one on Hidden Blade]
        because: target
      - do: [A activates one on Block, settle, A activates two on mine, settle]
        expect: {Block: {at: hand}, mine: {at: hand}, one: {exhausted: true}}
      - do: [A activates three on one, settle]
        expect: {one: {at: hand}}

Possession:
  the unit changes sides as it is, without moving:
    A: {hand: [Possession, Vengeance], base: [{might: 1, as: scout}]}
    B: {left: [Traveling Merchant as merchant], base: [{might: 2, as: home}]}
    sequence:
      - do: A moves scout to right
      - {refused: A plays Possession on home, because: target}
      - do: [A plays Possession on merchant, settle]
        expect: {merchant: {at: base, controller: A, exhausted: false}, events: {card_drawn: 0}}
      - do: [A ends the turn, B ends the turn]
        expect: {merchant: {controller: A}}
      - do: [A plays Vengeance on merchant, settle]
        expect: {B: {trash: 1}}

Rebuke:
  any unit at a battlefield returns to hand:
    A: {base: [{might: 2, as: raider}], hand: [Rebuke]}
    B: {left: [Mountain Drake], base: [{might: 1, as: home}]}
    sequence:
      - do: A moves raider to left
      - {refused: A plays Rebuke on home, because: target}
      - do: [A plays Rebuke on Mountain Drake, settle]
        expect: {Mountain Drake: {at: hand}, B: {hand: 1}}

Rhasa the Sunderer:
  each card in your own trash saves an Energy:
    A:
      hand: [Rhasa the Sunderer]
      trash: [{card: blank, count: 7}]
      runes: [{card: chaos, count: 4}]
    B: {trash: [{card: blank, count: 2}]}
    sequence:
      - do: A plays Rhasa the Sunderer
        expect: {A: {ready_runes: 1, runes: 3}}

Ride the Wind:
  a friendly unit moves and readies:
    A: {base: [{might: 2, as: scout}], hand: [Ride the Wind]}
    sequence:
      - do: [A moves scout to left, A plays Ride the Wind on scout to right, resolve]
        expect: {scout: {at: right, exhausted: false}}
  it readies even when the move is impossible:
    battlefields: {left: Vilemaw's Lair}
    A: {left: [{might: 2, as: stuck, exhausted: true}], hand: [Ride the Wind]}
    sequence:
      - do: [A plays Ride the Wind on stuck to base, settle]
        expect: {stuck: {at: left, exhausted: false}}

Sai Scout:
  it can be played to an open battlefield, and has Vision:
    A: {hand: [Sai Scout as scout], deck: [Cleave, blank]}
    sequence:
      - choices: [A accepts]
        do: [A plays scout to left, settle]
        expect: {left: {controller: A}, Cleave: {from_bottom: 1}}

Scrapheap:
  playing it and killing it each draw:
    A: {hand: [Scrapheap, Thermo Beam]}
    sequence:
      - do: [A plays Scrapheap, resolve]
        expect: {A: {hand: 2}}
      - do: [A plays Thermo Beam, settle]
        expect: {A: {hand: 2}, events: {card_drawn: 1}}
  discarding it draws:
    A: {hand: [Scrapheap, Chemtech Enforcer]}
    sequence:
      - do: [A plays Chemtech Enforcer, settle]
        expect: {Scrapheap: {at: trash}, A: {hand: 1}}

Seal of Discord:
  it adds Chaos Power while you pay:
    A: {base: [Seal of Discord as seal], hand: [Whirlwind], runes: [{card: fury, count: 6}]}
    sequence:
      - {refused: A plays Whirlwind, because: cost}
      - do: A plays Whirlwind paying with seal
        expect: {seal: {exhausted: true}, A: {runes: 6}}

Sneaky Deckhand:
  it can be played to an open battlefield, but not to an enemy's:
    A: {hand: [Sneaky Deckhand as deckhand]}
    B: {right: [{might: 2, as: foe}]}
    sequence:
      - {refused: A plays deckhand to right, because: place}
      - do: [A plays deckhand to left, settle]
        expect: {A: {points: 1}}

Soulgorger:
  it plays a unit from your trash for just its Power:
    A: {hand: [Soulgorger], trash: [Garen Rugged as garen], runes: [{card: chaos, count: 7}, body]}
    sequence:
      - do: [A plays Soulgorger on garen, settle]
        expect: {garen: {at: base}, A: {runes: 5}}

Stacked Deck:
  one of the top three is taken without a draw, and the others go under:
    A: {hand: [Stacked Deck], base: [{might: 1, as: scout}], deck: [Cleave, Gust, Charm, Flash]}
    sequence:
      - choices: [A chooses Gust]
        do: [A moves scout to left, A plays Stacked Deck, resolve]
        expect: {Gust: {at: hand}, Flash: {from_bottom: 3}, events: {card_drawn: 0}}

Stealthy Pursuer:
  it may follow a friend from its location, even exhausted, in time for the combat:
    A: {base: [{card: Stealthy Pursuer, as: pursuer, exhausted: true}, {might: 2, as: leader}]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [A moves leader to left, resolve]
        expect: {pursuer: {at: left, role: attacker}}
  a friend that moves from elsewhere is not followed:
    A: {base: [Stealthy Pursuer], left: [{might: 2, as: leader}]}
    sequence:
      - do: A moves leader to base
        expect: {events: {ability_triggered: 0}}

Teemo, Scout:
  played from facedown he has 3 more Might for the turn:
    A: {left: [{might: 2, as: guard}], hand: [Teemo Scout as teemo]}
    sequence:
      - do: [A hides teemo at left, A ends the turn, B ends the turn, A plays teemo, resolve]
        expect: {teemo: {at: left, might: 4}}
      - do: A ends the turn
        expect: {teemo: {might: 1}}

The Harrowing:
  a unit of your own comes back for its Power alone:
    A:
      hand: [The Harrowing]
      trash: [Yasuo Remorseful as yasuo]
      runes: [{card: chaos, count: 4}, calm, calm]
    B: {trash: [Shipyard Skulker]}
    sequence:
      - {refused: A plays The Harrowing on Shipyard Skulker, because: target}
      - do: [A plays The Harrowing on yasuo, settle]
        expect: {yasuo: {at: base, exhausted: true}, A: {runes: 2}}
  without that Power it stays in the trash:
    A: {hand: [The Harrowing], trash: [Yasuo Remorseful as yasuo], runes: [{card: chaos, count: 6}]}
    sequence:
      - do: [A plays The Harrowing on yasuo, settle]
        expect: {yasuo: {at: trash}}

The Syren:
  for 1 Energy a friendly unit comes home:
    A: {base: [The Syren, {might: 2, as: home}], left: [{might: 2, as: out}], runes: [fury]}
    B: {right: [{might: 2, as: foe}]}
    sequence:
      - {refused: [A activates The Syren on foe, A activates The Syren on home], because: target}
      - do: [A activates The Syren on out, settle]
        expect: {out: {at: base}, The Syren: {exhausted: true}, A: {ready_runes: 0}}

Tideturner:
  from facedown it swaps with a unit elsewhere:
    A: {left: [{might: 2, as: near}], base: [{might: 2, as: far}], hand: [Tideturner]}
    sequence:
      - do: [A hides Tideturner at left, A ends the turn, B ends the turn]
      - choices: A accepts
        do: [A plays Tideturner, settle]
        expect: {Tideturner: {at: base}, far: {at: left}, near: {at: left}}
  the swap is optional:
    A: {left: [{might: 2, as: far}], hand: [Tideturner]}
    sequence:
      - choices: A declines
        do: A plays Tideturner
        expect: {Tideturner: {at: base}, game: {chain: 0}}
  with its target gone it stays:
    A: {left: [{might: 2, as: far}], hand: [Tideturner]}
    B: {hand: [Gust]}
    sequence:
      - do: [A plays Tideturner on far, A passes, B plays Gust on far, settle]
        expect: {Tideturner: {at: base}}

Traveling Merchant:
  any move discards and then draws:
    A: {base: [Traveling Merchant as merchant], hand: [Cleave], deck: [Flash, Gust, blank]}
    sequence:
      - do: [A moves merchant to left, settle]
        expect: {Cleave: {at: trash}, Flash: {at: hand}}
      - do: [A plays Flash on merchant, settle]
        expect: {Gust: {at: hand}, A: {hand: 1}}

Treasure Trove:
  it can kill itself to draw and channel:
    A: {base: [Treasure Trove as trove], runes: [chaos]}
    sequence:
      - do: [A activates trove, settle]
        expect: {trove: {at: trash}, A: {hand: 1, runes: 1, ready_runes: 0}}
  going back to hand is leaving the board, but a discard is not:
    A: {base: [Treasure Trove as trove, Pack of Wonders], hand: [Chemtech Enforcer]}
    sequence:
      - do: [A activates Pack of Wonders on trove, settle]
        expect: {A: {hand: 3, runes: 1}}
      - choices: [A chooses trove]
        do: [A plays Chemtech Enforcer, settle]
        expect: {A: {hand: 1, runes: 1}}

Twisted Fate, Gambler:
  a Fury rune deals 2 and 1, by a second trigger:
    A: {base: [Twisted Fate Gambler as gambler], rune_deck: [fury as top, mind]}
    B: {left: [{might: 5, as: one}, {might: 5, as: two}], base: [{might: 5, as: far}]}
    sequence:
      - choices: [A chooses one]
        do: [A moves gambler to left, resolve]
        expect: {top: {from_bottom: 1}, one: {damage: 0}, game: {chain: 1}}
      - do: resolve
        expect: {one: {damage: 2}, two: {damage: 1}, far: {damage: 0}, A: {hand: 0}}
  a Mind rune draws:
    A: {base: [Twisted Fate Gambler as gambler], rune_deck: [mind]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves gambler to left, resolve, resolve]
        expect: {A: {hand: 1}, foe: {damage: 0, stunned: false}}
  an Order rune stuns an enemy anywhere:
    A: {base: [Twisted Fate Gambler as gambler], rune_deck: [order]}
    B: {left: [{might: 5, as: foe}], base: [{might: 5, as: far}]}
    sequence:
      - choices: [A chooses far]
        do: [A moves gambler to left, resolve, resolve]
        expect: {far: {stunned: true}}
  any other rune does nothing:
    A: {base: [Twisted Fate Gambler as gambler], rune_deck: [chaos]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves gambler to left, resolve]
        expect: {game: {chain: 0}, events: {rune_recycled: 1}}

Undercover Agent:
  dying discards two and draws two:
    A: {hand: [Vengeance]}
    B: {base: [Undercover Agent], hand: [{card: blank, count: 3}]}
    sequence:
      - do: [A plays Vengeance, settle]
        expect: {B: {hand: 3, trash: 3, deck: 18}}
  a short hand still draws two:
    A: {hand: [Vengeance]}
    B: {base: [Undercover Agent], hand: [blank]}
    sequence:
      - do: [A plays Vengeance, settle]
        expect: {B: {hand: 2, trash: 2}}

Whirlwind:
  each player may return any unit, with no Deflect owed:
    A: {hand: [Whirlwind], base: [Petty Officer], runes: [{card: chaos, count: 3}]}
    B: {base: [Pouty Poro]}
    sequence:
      - choices: [B chooses Petty Officer, A chooses Pouty Poro]
        do: [A plays Whirlwind, resolve]
        expect: {Petty Officer: {at: hand}, Pouty Poro: {at: hand}, A: {runes: 2}}
  a player may decline:
    A: {hand: [Whirlwind], base: [Petty Officer]}
    sequence:
      - choices: [B declines, A declines]
        do: [A plays Whirlwind, resolve]
        expect: {Petty Officer: {at: base}}

Yasuo, Windrider:
  his third move of a turn gives a point:
    A:
      left: [Yasuo Windrider as yasuo, {might: 1, as: one}]
      right: [{might: 1, as: two}]
      hand: [{card: Wallop, count: 3}]
    sequence:
      - do: [A moves yasuo to right, A plays Wallop 1 on yasuo, resolve, A moves yasuo to left]
        expect: {game: {chain: 0}}
      - do: [A plays Wallop 2 on yasuo, resolve, A moves yasuo to base, resolve]
        expect: {A: {points: 1}}
      - do: [A plays Wallop 3 on yasuo, resolve, A moves yasuo to left]
        expect: {game: {chain: 0}}

Zaunite Bouncer:
  playing it returns another unit from a battlefield:
    A: {hand: [Zaunite Bouncer], right: [{might: 2, as: guard}]}
    B: {left: [Petty Officer], base: [Zephyr Sage]}
    sequence:
      - {refused: A plays Zaunite Bouncer on Zephyr Sage, because: target}
      - do: [A plays Zaunite Bouncer on Petty Officer, resolve]
        expect: {Petty Officer: {at: hand}}
