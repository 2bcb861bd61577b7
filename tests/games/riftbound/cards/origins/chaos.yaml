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
