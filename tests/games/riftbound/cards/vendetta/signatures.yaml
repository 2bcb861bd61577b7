Shuriken Flip:
  it deals 2 and moves a friend:
    A: {hand: [Shuriken Flip], base: [{might: 2, as: ally}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Shuriken Flip on foe and ally to right, settle]
        expect: {foe: {damage: 2}, ally: {at: right}, Shuriken Flip: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Shuriken Flip], runes: [{card: calm, count: 3}], base: [{might: 2, as: ally}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: A plays Shuriken Flip on foe and ally to right
        expect: {A: {ready_runes: 0, runes: 2}}
      - do: settle
        expect: {Shuriken Flip: {at: banishment}}
  it needs no enemy:
    A: {hand: [Shuriken Flip], base: [{might: 2, as: ally}]}
    sequence:
      - do: [A plays Shuriken Flip to left, resolve]
        expect: {ally: {at: left}}
  a line may name only the friend:
    A: {hand: [Shuriken Flip], base: [{might: 2, as: ally}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Shuriken Flip on ally to right, resolve]
        expect: {ally: {at: right}, foe: {damage: 0}}

Dominus:
  it doubles Might, and lends a way to ready for the turn:
    A: {hand: [Dominus], base: [{might: 3, as: ally}]}
    sequence:
      - do: [A moves ally to left, A plays Dominus on ally, settle]
        expect: {ally: {might: 6, exhausted: true}}
      - do: [A activates ally, resolve]
        expect: {ally: {exhausted: false}}
      - do: [A ends the turn, B ends the turn]
      - refused: A activates ally
        because: choice

Death Mark:
  it burns 3 and makes a Shadow Clone:
    A: {hand: [Death Mark]}
    sequence:
      - do: [A plays Death Mark, settle]
        expect:
          A: {trash: 4, deck: 17}
          Shadow Clone: {at: base, might: 0}
          Death Mark: {at: trash}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Death Mark], runes: [{card: chaos, count: 2}]}
    sequence:
      - do: A plays Death Mark
        expect: {A: {ready_runes: 0, runes: 0}}
      - do: settle
        expect: {Death Mark: {at: banishment}}

Siphoning Strike:
  with seven runes it deals 7, and the death channels:
    A: {hand: [Siphoning Strike], runes: [{card: calm, count: 7}]}
    B: {left: [{might: 7, as: foe}]}
    sequence:
      - do: [A plays Siphoning Strike on foe, settle]
        expect: {foe: {at: trash}, A: {runes: 8, ready_runes: 3}}
  with fewer it deals 4, and a later death still channels:
    A: {hand: [Siphoning Strike, Vengeance]}
    B: {left: [{might: 7, as: foe}]}
    sequence:
      - do: [A plays Siphoning Strike on foe, settle]
        expect: {foe: {damage: 4}, A: {runes: 0}}
      - do: [A plays Vengeance on foe, settle]
        expect: {A: {runes: 1}}

Shadow Dash:
  it drags an enemy to a pair of friends, who get +1:
    A: {trash: [Shadow Dash], left: [{might: 1, as: one}, {might: 1, as: two}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - refused: A plays Shadow Dash on foe to right
        because: place
      - do: [A plays Shadow Dash on foe to left, resolve]
        expect: {foe: {at: left}, one: {might: 2}, two: {might: 2}}
  a lone friend gets nothing:
    A: {hand: [Shadow Dash], left: [{might: 1, as: one}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Shadow Dash on foe, resolve]
        expect: {foe: {at: left}, one: {might: 1}}

Acceleration Gate:
  it readies units, gear and runes:
    A:
      hand: [Acceleration Gate]
      base: [{might: 1, as: ally, exhausted: true}, {card: Seal of Rage, as: seal, exhausted: true}]
      runes: [mind, {card: fury, as: red}, calm]
    sequence:
      - do: [A plays Acceleration Gate on ally and seal and red, resolve]
        expect: {ally: {exhausted: false}, seal: {exhausted: false}, A: {ready_runes: 1}}

Rebuttal:
  unpaid, it counters:
    A: {hand: [Dredge Up]}
    B: {hand: [Rebuttal]}
    sequence:
      - choices: [B declines for Rebuttal]
        do: [A plays Dredge Up, A passes, B plays Rebuttal on Dredge Up, settle]
        expect: {A: {hand: 0}, B: {hand: 0}}
  paid for on resolution, it takes the spell and aims it anew:
    A: {hand: [Onslaught], base: [{might: 1, as: ally}]}
    B: {hand: [Rebuttal], base: [{might: 1, as: foe}], runes: [mind, mind]}
    sequence:
      - do: [A plays Onslaught on ally, A passes, B plays Rebuttal on Onslaught]
        expect: {B: {runes: 1}}
      - choices: [B accepts for Rebuttal, B accepts for Rebuttal, B chooses foe]
        do: settle
        expect: {foe: {might: 7}, ally: {might: 1}, B: {runes: 0}}
  a spell that costs 5 is no target:
    A: {hand: [Falling Comet]}
    B: {hand: [Rebuttal], left: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Falling Comet on foe, A passes]
      - refused: B plays Rebuttal on Falling Comet
        because: target
  the taken spell triggers its new controller's abilities, and leaves Legion with the old one:
    A: {hand: [Dredge Up, Noxus Hopeful], runes: [{card: fury, count: 4}]}
    B: {hand: [Rebuttal], base: [Ravenbloom Student as student]}
    sequence:
      - choices: [B accepts for Rebuttal]
        do: [A plays Dredge Up, A passes, B plays Rebuttal on Dredge Up, settle]
        expect: {student: {might: 4}, B: {hand: 1}}
      - do: A plays Noxus Hopeful
        expect: {A: {ready_runes: 0}}

Public Execution:
  it kills a smaller enemy:
    A: {hand: [Public Execution], base: [{might: 2, as: ally}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Public Execution on ally and foe, settle]
        expect: {foe: {at: trash}, Public Execution: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Public Execution], runes: [{card: order, count: 5}], base: [{might: 2, as: ally}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: A plays Public Execution on ally and foe
        expect: {A: {ready_runes: 0, runes: 3}}
      - do: settle
        expect: {Public Execution: {at: banishment}}
  an equal enemy is no target:
    A: {hand: [Public Execution], base: [{might: 2, as: ally}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - refused: A plays Public Execution on ally and foe
        because: target

Lightning Rush:
  it draws one of three and trashes the rest:
    A: {trash: [Lightning Rush], deck: [Gust, Cleave, Flash, blank]}
    sequence:
      - choices: [A chooses Cleave]
        do: [A plays Lightning Rush, resolve]
        expect: {Cleave: {at: hand}, A: {trash: 2, deck: 1, banishment: 1}}
