Apprentice Mage:
  it is empowered for its cost, and only once:
    A: {base: [Apprentice Mage as unit], runes: [{card: mind, count: 2}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 3}, A: {ready_runes: 0, runes: 2}}
      - do: resolve
        expect: {unit: {empowered: true, might: 4}}
      - do: settle
      - refused: A activates unit
        because: forbidden
  becoming Empowered predicts 2:
    A: {base: [Apprentice Mage], deck: [Gust, Cleave, blank]}
    sequence:
      - do: [A activates Apprentice Mage, settle]
        expect: {events: {card_looked_at: 2}}

Cloud Drake:
  it draws:
    A: {hand: [Cloud Drake]}
    sequence:
      - do: [A plays Cloud Drake, resolve]
        expect: {A: {hand: 1}}

Dredge Up:
  it draws from hand, then once more from the trash:
    A: {hand: [Dredge Up], runes: [{card: mind, count: 4}]}
    sequence:
      - do: [A plays Dredge Up, resolve]
        expect: {Dredge Up: {at: trash}, A: {hand: 1}}
      - do: [A plays Dredge Up with flow, resolve]
        expect: {Dredge Up: {at: banishment}, A: {hand: 2, ready_runes: 0}}
  countered, it is still banished:
    A: {trash: [Dredge Up]}
    B: {hand: [Defy]}
    sequence:
      - do: [A plays Dredge Up, A passes, B plays Defy on Dredge Up, settle]
        expect: {Dredge Up: {at: banishment}, A: {hand: 0}}
  Flow does not change its timing, and is not for a card in hand:
    A: {trash: [Dredge Up as old], hand: [Dredge Up as fresh]}
    sequence:
      - refused: A plays fresh with flow
        because: choice
      - do: A plays fresh
      - refused: A plays old
        because: timing
  Abandon cannot return it to hand:
    A: {trash: [Dredge Up]}
    B: {hand: [Abandon]}
    sequence:
      - do: [A plays Dredge Up, A passes, B plays Abandon on Dredge Up, settle]
        expect: {Dredge Up: {at: banishment}}

Grumpy Rockbear:
  with seven runes it costs 5:
    A: {base: [Grumpy Rockbear as unit], runes: [{card: mind, count: 7}]}
    sequence:
      - do: [A activates unit, resolve]
        expect: {unit: {empowered: true, might: 4}, A: {ready_runes: 2}}
  five runes are too few:
    A: {base: [Grumpy Rockbear as unit], runes: [{card: mind, count: 5}]}
    sequence:
      - refused: A activates unit
        because: cost
  Empowered, it has Deflect 1:
    A: {hand: [Cleave], runes: [{card: fury, count: 4}]}
    B: {base: [{card: Grumpy Rockbear, as: unit, empowered: true}]}
    sequence:
      - do: A plays Cleave on unit
        expect: {A: {runes: 3}}
  Empowered, it has Shield 3:
    A: {base: [{might: 1, as: foe}]}
    B: {left: [{card: Grumpy Rockbear, as: unit, empowered: true}]}
    sequence:
      - do: A moves foe to left
        expect: {unit: {might: 7}}

Iterative Design:
  it makes a Mech, and another from the trash:
    A: {hand: [Iterative Design]}
    sequence:
      - do: [A plays Iterative Design, settle, A plays Iterative Design, settle]
        expect: {A: {units: 2, banishment: 1}, new Mech: {might: 3}}

Mesmerize:
  in answer, it weakens an enemy or returns a friend:
    A: {hand: [Mesmerize as one, Mesmerize as two], base: [Cloud Drake as drake]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - refused: A plays one on foe with return
        because: target
      - do: [A plays one on foe with weaken, A plays two on drake with return, settle]
        expect: {foe: {might: 1}, drake: {at: hand}}

Otterpus:
  a second turn's conquer draws, and a third turn's hold scores:
    A: {base: [{might: 1, as: scout}], turns: 2}
    B: {base: [Otterpus]}
    sequence:
      - do: [A moves scout to left, settle]
        expect: {A: {points: 0, hand: 1}}
      - do: [A ends the turn, B ends the turn]
        expect: {A: {points: 1, turns: 3}}
  a second turn's hold draws:
    turn: B
    A: {left: [Otterpus], turns: 1}
    sequence:
      - do: B ends the turn
        expect: {A: {points: 0, hand: 2}}

Questionable Tome:
  it exhausts to be empowered:
    A: {base: [Questionable Tome as tome]}
    sequence:
      - refused: A activates tome with draw
        because: cost
      - do: [A activates tome with empower, resolve]
        expect: {tome: {empowered: true, exhausted: true}}
  it spends the status to draw:
    A: {base: [{card: Questionable Tome, as: tome, empowered: true}], runes: [mind]}
    sequence:
      - do: A activates tome
        expect: {tome: {empowered: false, exhausted: true}, A: {ready_runes: 0}}
      - do: resolve
        expect: {A: {hand: 1}}

Applied Researchers:
  Empowered, it makes Shock Blast free:
    A: {base: [Applied Researchers as team], hand: [Shock Blast], runes: [mind, mind, mind]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates team, resolve, A plays Shock Blast on foe]
        expect: {A: {runes: 3}}
  a spell still costs 1, though its Deflect is reduced:
    A: {base: [{card: Applied Researchers, empowered: true}], hand: [Cleave], runes: [fury]}
    B: {base: [Steel Paws as foe, {might: 1}]}
    sequence:
      - do: A plays Cleave on foe
        expect: {A: {runes: 1, ready_runes: 0}}

Clairvoyance:
  in answer, it predicts 5 and draws 2:
    A: {hand: [Dredge Up, Clairvoyance]}
    sequence:
      - do: [A plays Dredge Up, A plays Clairvoyance, resolve]
        expect: {events: {card_looked_at: 5}, A: {hand: 2}}

Covert Informant:
  it is empowered for its cost, and only once:
    A: {base: [Covert Informant as unit], runes: [{card: mind, count: 3}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 4}, A: {ready_runes: 0, runes: 3}}
      - do: resolve
        expect: {unit: {empowered: true, might: 4}}
      - refused: A activates unit
        because: forbidden
  only Empowered does it draw as it moves:
    A: {base: [Covert Informant as plain, {card: Covert Informant, as: spy, empowered: true}]}
    sequence:
      - do: [A moves plain to left, settle]
        expect: {A: {hand: 0}}
      - do: [A moves spy to left, settle]
        expect: {A: {hand: 1}}

Patched Porobot:
  it draws with three other gear, of which another Porobot is one:
    A:
      hand: [Patched Porobot as one, Patched Porobot as two]
      base: [{card: Seal of Rage, count: 2}]
      left: [{might: 1}]
    sequence:
      - do: [A plays one to left, settle]
        expect: {A: {hand: 1}, one: {at: left, exhausted: true}}
      - do: [A plays two, settle]
        expect: {A: {hand: 1}}
  what kills gear kills it:
    A: {hand: [Brittle Steel]}
    B: {left: [Patched Porobot as bot]}
    sequence:
      - do: [A plays Brittle Steel on bot, resolve]
        expect: {bot: {at: trash}}

Shock Blast:
  an Empowered legend makes it 2 cheaper:
    A:
      hand: [Shock Blast]
      legend: {card: Eye of Twilight, empowered: true}
      base: [{might: 1, as: scout}]
      runes: [mind]
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays Shock Blast on foe, resolve]
        expect: {foe: {damage: 4}}
  an Empowered enemy does not:
    A: {hand: [Shock Blast], runes: [mind, mind]}
    B: {left: [{might: 5, as: foe, empowered: true}]}
    sequence:
      - refused: A plays Shock Blast on foe
        because: cost

Sky Cruiser:
  it discards a gear to deal 4:
    A: {base: [Sky Cruiser], hand: [Gust, Seal of Rage]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates Sky Cruiser on foe, resolve]
        expect: {foe: {damage: 4}, Seal of Rage: {at: trash}}
  no other card will do:
    A: {base: [Sky Cruiser], hand: [Gust]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - refused: A activates Sky Cruiser on foe
        because: cost

Decree of Insight:
  in answer, it weakens a Body unit without paying Deflect:
    A: {hand: [Dredge Up, Decree of Insight as decree], runes: [mind, mind, mind]}
    B:
      base:
        - {card: Fretful Feline, as: foe}
        - {card: Hexdrinker, attached_to: foe}
        - Cloud Drake as drake
    sequence:
      - do: A plays Dredge Up
      - refused: A plays decree on drake
        because: target
      - do: [A plays decree on foe, resolve]
        expect: {foe: {might: 1}, A: {runes: 3}}

Hextech Formula:
  it enters exhausted:
    A: {hand: [Hextech Formula]}
    sequence:
      - do: A plays Hextech Formula
        expect: {Hextech Formula: {exhausted: true}}
  it empowers another gear:
    A: {base: [Hextech Formula as formula, Seal of Rage as seal]}
    sequence:
      - refused: A activates formula on formula
        because: target
      - do: [A activates formula on seal, resolve]
        expect: {seal: {empowered: true}}

Nasus, Guardian of Knowledge:
  two deaths beside him channel one rune, and a death elsewhere none:
    A: {base: [Nasus Guardian of Knowledge as nasus], hand: [Vengeance]}
    B: {left: [{might: 1, count: 2}], base: [{might: 1, as: away}]}
    sequence:
      - do: [A plays Vengeance on away, settle]
        expect: {A: {runes: 0}}
      - do: [A moves nasus to left, settle]
        expect: {A: {runes: 1, ready_runes: 0}}

Plaza Guardian:
  each friendly gear takes 1 off:
    A:
      hand: [Plaza Guardian]
      base: [{card: Seal of Rage, count: 3}]
      runes: [{card: mind, count: 8}]
    B: {base: [Seal of Rage]}
    sequence:
      - do: A plays Plaza Guardian
        expect: {A: {ready_runes: 1}}
  it has Deflect:
    A: {hand: [Cleave], runes: [fury]}
    B: {base: [Plaza Guardian]}
    sequence:
      - do: A plays Cleave on Plaza Guardian
        expect: {A: {runes: 0}}

Swain, Visionary:
  a unit that is also a gear and a spell earn the point:
    A: {base: [Swain Visionary as swain], hand: [Patched Porobot, Dredge Up]}
    sequence:
      - do: [A plays Patched Porobot, A plays Dredge Up, settle, A moves swain to left, settle]
        expect: {A: {points: 2}}
  a token is no unit for this:
    A: {base: [Swain Visionary as swain], hand: [Seal of Rage, Up from the Deep]}
    sequence:
      - do: [A plays Seal of Rage, A plays Up from the Deep, settle, A moves swain to left, settle]
        expect: {A: {points: 1}}
  he has Vision:
    A: {hand: [Swain Visionary as swain]}
    sequence:
      - do: [A plays swain, settle]
        expect: {events: {card_looked_at: 1}}

Temporal Breach:
  the unit comes back new, where it was:
    A: {hand: [Temporal Breach]}
    B: {left: [{card: Brutal Hunter, as: hunter, empowered: true, damage: 2}]}
    sequence:
      - do: [A plays Temporal Breach on hunter, settle]
        expect:
          hunter: {at: left, empowered: false, damage: 0, exhausted: true}
          left: {controller: B}
  a unit in its base comes back there:
    A: {hand: [Temporal Breach]}
    B: {base: [Cloud Drake as drake], left: [{might: 1}]}
    sequence:
      - do: [A plays Temporal Breach on drake, settle]
        expect: {drake: {at: base}, B: {hand: 1}}
  from facedown it reaches only that battlefield, and a token is lost:
    A: {hand: [Temporal Breach], left: [Tentacle], base: [Cloud Drake as drake]}
    sequence:
      - do: [A hides Temporal Breach at left, A ends the turn, B ends the turn]
      - refused: A plays Temporal Breach on drake
        because: target
      - do: [A plays Temporal Breach on Tentacle, settle]
        expect: {Tentacle: {at: gone}}
  a unit cannot come back to Rockfall Path:
    battlefields: {left: Rockfall Path}
    A: {hand: [Temporal Breach]}
    B: {left: [Cloud Drake as drake]}
    sequence:
      - do: [A plays Temporal Breach on drake, settle]
        expect: {drake: {at: banishment}}
  a stolen unit in its thief's base cannot be played there by its owner:
    A: {hand: [Possession, Temporal Breach]}
    B: {left: [Cloud Drake as drake]}
    sequence:
      - do: [A plays Possession on drake, settle, A plays Temporal Breach on drake, settle]
        expect: {drake: {at: banishment}}
  a mandatory cost that cannot be paid leaves it banished:
    A: {hand: [Temporal Breach]}
    B: {base: [Cruel Patron as patron]}
    sequence:
      - do: [A plays Temporal Breach on patron, settle]
        expect: {patron: {at: banishment}}

Bottled Constellation:
  three others buy a point:
    turn: B
    A: {base: [Bottled Constellation as bottle, Seal of Rage, {might: 1, count: 2}]}
    sequence:
      - choices: [A accepts for bottle]
        do: B ends the turn
        expect: {A: {units: 0, gear: 1, points: 0}}
      - do: settle
        expect: {A: {points: 1}}
  two are not enough:
    turn: B
    A: {base: [Bottled Constellation, {might: 1, count: 2}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {units: 2, points: 0}}

Jayce, Brilliant Inventor:
  he readies something as he is played, and for the first gear only:
    A:
      hand: [Jayce Brilliant Inventor as jayce, Seal of Rage as first, Seal of Rage as second]
      base: [{might: 1, as: one, exhausted: true}, {might: 1, as: two, exhausted: true}]
    sequence:
      - do: [A plays jayce on one, resolve]
        expect: {one: {exhausted: false}}
      - choices: [A accepts for jayce]
        do: [A plays first, resolve]
        expect: {two: {exhausted: false}, jayce: {exhausted: true}}
      - do: A plays second
        expect: {events: {ability_triggered: 0}}

Mel, Newly Awakened:
  she draws, and once Empowered deepens Stupefy, which cannot be countered:
    A: {hand: [Mel Newly Awakened as mel, Stupefy]}
    B: {base: [{might: 5, as: foe}], hand: [Defy]}
    sequence:
      - do: [A plays mel, resolve]
        expect: {A: {hand: 2}}
      - do:
          - A activates mel
          - resolve
          - A plays Stupefy on foe
          - A passes
          - B plays Defy on Stupefy
          - settle
        expect: {foe: {might: 3}}
  the minimum still holds:
    A: {base: [{card: Mel Newly Awakened, empowered: true}], hand: [Stupefy]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Stupefy on foe, settle]
        expect: {foe: {might: 1}}
  she does nothing while not Empowered:
    A: {base: [Mel Newly Awakened], hand: [Stupefy]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Stupefy on foe, settle]
        expect: {foe: {might: 4}}
  Abandon neither counters nor returns her side's spell:
    A: {base: [{card: Mel Newly Awakened, empowered: true}], hand: [Dredge Up]}
    B: {hand: [Abandon]}
    sequence:
      - do: [A plays Dredge Up, A passes, B plays Abandon on Dredge Up, settle]
        expect: {Dredge Up: {at: trash}, A: {hand: 1}}
  only the unit that Moonfall chooses loses more:
    A: {base: [{card: Mel Newly Awakened, empowered: true}], hand: [Moonfall], left: [{might: 1}]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Moonfall on left and foe, resolve]
        expect: {foe: {might: 2}}
