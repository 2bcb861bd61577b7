Blind Monk:
  it buffs a friendly unit for 1 Energy:
    A: {legend: Blind Monk as monk, base: [{might: 2, as: grunt}], runes: [calm]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - {refused: A activates monk on foe, because: target}
      - do: [A activates monk on grunt, resolve]
        expect: {grunt: {buffs: 1}, monk: {exhausted: true}, A: {ready_runes: 0}}

Bounty Hunter:
  it gives Ganking for the turn:
    A: {legend: Bounty Hunter, left: [{might: 2, as: grunt}]}
    sequence:
      - do: [A activates Bounty Hunter on grunt, resolve, A moves grunt to right, settle]
        expect: {grunt: {at: right}}
      - do: [A ends the turn, B ends the turn]
      - {refused: A moves grunt to left, because: place}

Dark Child - Starter:
  two runes ready at the end of your turn only:
    A: {legend: Dark Child - Starter, runes: [{card: fury, exhausted: true, count: 3}]}
    sequence:
      - choices: A chooses fury and fury
        do: [A ends the turn, settle]
        expect: {A: {ready_runes: 2}}
      - {do: B ends the turn, expect: {game: {turn: A, chain: 0}}}
  one rune is enough:
    A: {legend: Dark Child - Starter, runes: [{card: fury, exhausted: true}]}
    sequence:
      - choices: A chooses fury
        do: [A ends the turn, settle]
        expect: {A: {ready_runes: 1}}

Daughter of the Void:
  her Power pays for a spell, but not for a unit or for hiding:
    A:
      legend: Daughter of the Void as kaisa
      hand: [Hextech Ray, Jinx Demolitionist, Pakaa Cub]
      left: [{might: 9, as: guard}]
      runes: [{card: calm, count: 3}]
    sequence:
      - {refused: A plays Jinx Demolitionist paying with kaisa, because: cost}
      - {refused: A hides Pakaa Cub at left paying with kaisa, because: cost}
      - do: A plays Hextech Ray on guard paying with kaisa
        expect: {A: {runes: 3, power: 0}, kaisa: {exhausted: true}}
  it keeps that limit while it floats:
    A:
      legend: Daughter of the Void as kaisa
      hand: [Hextech Ray, Jinx Demolitionist]
      left: [{might: 9, as: guard}]
      runes: [{card: calm, count: 3}]
    sequence:
      - do: A activates kaisa
        expect: {A: {power: 1}}
      - {refused: A plays Jinx Demolitionist, because: cost}
      - do: A plays Hextech Ray on guard
        expect: {A: {power: 0}}

Hand of Noxus:
  it adds Energy once you have played a card:
    A: {legend: Hand of Noxus as darius, hand: [Progress Day]}
    sequence:
      - {refused: A activates darius, because: forbidden}
      - do: [A plays Progress Day, A activates darius]
        expect: {A: {energy: 1}}

Herald of the Arcane:
  it plays a Recruit for 1 Energy:
    A: {legend: Herald of the Arcane as viktor, left: [{might: 2, as: guard}], runes: [mind]}
    sequence:
      - do: [A activates viktor to left, resolve]
        expect: {Recruit: {at: left}, viktor: {exhausted: true}, A: {ready_runes: 0}}

Lady of Luminosity - Starter:
  a spell that costs 5 or more draws:
    A: {legend: Lady of Luminosity Starter, hand: [Thermo Beam, Consult the Past]}
    sequence:
      - do: [A plays Thermo Beam, settle]
        expect: {events: {card_drawn: 1}}
      - do: [A plays Consult the Past, settle]
        expect: {events: {card_drawn: 2}}

Loose Cannon:
  it always triggers, and draws only for a hand of one or none:
    turn: B
    A: {legend: Loose Cannon, hand: [blank]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {hand: 3}}
      - do: [A ends the turn, B ends the turn]
        expect: {game: {chain: 1}}
      - do: settle
        expect: {A: {hand: 4}}

Might of Demacia - Starter:
  conquering with four units there draws 2, and with fewer nothing:
    A:
      legend: Might of Demacia Starter
      base: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}, {might: 1, as: four}, {might: 1, as: five}]
    sequence:
      - do: [A moves five to right, settle]
        expect: {A: {hand: 0}}
      - do: [A moves one and two and three and four to left, settle]
        expect: {A: {hand: 2}}

Nine-Tailed Fox:
  each attacker loses 1 Might, down to 1, and Deflect is not owed:
    A: {base: [Pouty Poro as poro, {might: 1, as: small}]}
    B: {legend: Nine-Tailed Fox, left: [{might: 9, as: guard}], runes: []}
    sequence:
      - do: [A moves poro and small to left, resolve, resolve]
        expect: {poro: {might: 1}, small: {might: 1}, guard: {might: 9}}
  a battlefield that you do not control is not covered:
    A: {base: [{might: 3, as: scout}]}
    B: {legend: Nine-Tailed Fox, base: [{might: 2, as: rider}], hand: [Ride the Wind]}
    sequence:
      - do: [A moves scout to left, A passes, B plays Ride the Wind on rider to left, resolve]
        expect: {scout: {role: attacker, might: 3}, game: {chain: 0}}

Radiant Dawn:
  stunning an enemy buffs a friend, and stunning a friend does not:
    A:
      legend: Radiant Dawn
      base: [{might: 2, as: grunt}]
      hand: [Rune Prison as one, Rune Prison as two]
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays one on grunt, settle]
        expect: {grunt: {buffs: 0}}
      - do: [A plays two on foe, settle]
        expect: {grunt: {buffs: 1}}

Relentless Storm:
  playing a Mighty unit lets you channel a rune exhausted:
    A: {legend: Relentless Storm as storm, hand: [Petty Officer, Pakaa Cub]}
    sequence:
      - do: A plays Pakaa Cub
        expect: {game: {chain: 0}}
      - choices: [A accepts]
        do: [A plays Petty Officer, resolve]
        expect: {A: {runes: 1, ready_runes: 0}, storm: {exhausted: true}}

Swift Scout:
  hiding may cost an Energy instead of a Power:
    A:
      legend: Swift Scout
      hand: [Pakaa Cub, Facebreaker]
      left: [{might: 1, as: one}]
      right: [{might: 1, as: two}]
      runes: [mind]
    sequence:
      - do: A hides Pakaa Cub at left with energy
        expect: {A: {runes: 1, ready_runes: 0}}
      - do: A hides Facebreaker at right
        expect: {A: {runes: 0}}
  it takes a Teemo that you own from the Champion Zone or the board, but not the trash:
    A:
      legend: Swift Scout
      champion: Teemo Scout as waiting
      base: [Teemo Strategist as out]
      trash: [Teemo Scout as dead]
    B: {base: [Teemo Scout as rival]}
    sequence:
      - {refused: A activates Swift Scout on rival, because: target}
      - {refused: A activates Swift Scout on dead, because: target}
      - do: [A activates Swift Scout on waiting, resolve]
        expect: {waiting: {at: hand}}
      - do: [A ends the turn, B ends the turn, A activates Swift Scout on out, resolve]
        expect: {out: {at: hand}}

The Boss:
  a buffed unit is saved for 1 Power, the legend and its buff, and a conquer readies him:
    A:
      legend: The Boss
      left: [{might: 1, as: saved, buffs: 1}]
      base: [Iron Ballista, {might: 1, as: scout}]
      runes: [body]
    sequence:
      - choices: A accepts
        do: [A activates Iron Ballista on saved, resolve]
        expect:
          saved: {at: base, damage: 0, exhausted: true, buffs: 0}
          The Boss: {exhausted: true}
          A: {runes: 0}
          game: {chain: 0}
      - {do: [A moves scout to right, settle], expect: {The Boss: {exhausted: false}}}
  a unit with no buff is not:
    A: {hand: [Vengeance]}
    B: {legend: The Boss, base: [{might: 2, as: plain}, {might: 2, buffs: 1}]}
    sequence:
      - {do: [A plays Vengeance on plain, settle], expect: {plain: {at: trash}}}
  nor is any while he is exhausted:
    A: {hand: [Vengeance]}
    B: {legend: {card: The Boss, exhausted: true}, base: [{might: 2, as: foe, buffs: 1}]}
    sequence:
      - {do: [A plays Vengeance on foe, settle], expect: {foe: {at: trash}}}
  he saves only one of two that die together:
    A: {hand: [Singularity]}
    B: {legend: The Boss, base: [{might: 2, as: one, buffs: 1}, {might: 2, as: two, buffs: 1}]}
    sequence:
      - choices: B accepts
        do: [A plays Singularity on one and two, settle]
        expect: {B: {units: 1}}

Unforgiven:
  for 2 Energy a friendly unit moves to base, but not sideways:
    A: {legend: Unforgiven, left: [{might: 2, as: mine}], runes: [calm, calm]}
    sequence:
      - {refused: A activates Unforgiven on mine to right, because: place}
      - do: [A activates Unforgiven on mine to base, settle]
        expect: {mine: {at: base}, Unforgiven: {exhausted: true}, A: {ready_runes: 0}}
  or from base, even exhausted:
    A: {legend: Unforgiven, base: [{might: 2, as: mine, exhausted: true}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - {refused: A activates Unforgiven on foe to left, because: target}
      - {do: [A activates Unforgiven on mine to left, settle], expect: {mine: {at: left}}}

Wuju Bladesman - Starter:
  a lone defender has 2 more Might for as long as it is alone, and a lone attacker does not:
    A: {legend: Wuju Bladesman Starter, base: [{might: 2, as: grunt}]}
    B:
      legend: Wuju Bladesman Starter
      left: [{might: 2, as: guard}, {card: Pakaa Cub, facedown: true}]
    sequence:
      - do: A moves grunt to left
        expect: {guard: {might: 4}, grunt: {might: 2}}
      - do: [A passes, B plays Pakaa Cub]
        expect: {guard: {might: 2}}
