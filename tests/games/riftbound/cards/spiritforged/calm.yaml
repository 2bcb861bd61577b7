Desert's Call:
  it plays a soldier:
    A: {hand: [Desert's Call], left: [{might: 1}]}
    sequence:
      - do: [A plays Desert's Call to left, settle]
        expect: {Sand Soldier: {at: left, might: 2, exhausted: true}}
  repeated, it plays two:
    A: {hand: [Desert's Call]}
    sequence:
      - {do: [A plays Desert's Call with repeat, settle], expect: {A: {units: 2}}}

Disarming Rake:
  it may kill a gear:
    A: {hand: [Disarming Rake]}
    B: {base: [Gold]}
    sequence:
      - {do: [A plays Disarming Rake on Gold, resolve], expect: {B: {gear: 0}}}
  or spare your own:
    A: {hand: [Disarming Rake as it], base: [Gold]}
    sequence:
      - {choices: A declines for it, do: [A plays it, settle], expect: {A: {gear: 1}}}

Doran's Shield:
  the wearer is assigned damage first:
    turn: A
    A: {base: [Doran's Shield as shield, {might: 3, as: wall}, {might: 1, as: small}]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A activates shield on wall, resolve, A moves wall and small to left, settle]
        expect: {small: {at: left}, wall: {at: left, might: 4}}

Emperor's Divide:
  it can be hidden:
    A: {hand: [Emperor's Divide as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  it moves units from one battlefield:
    A:
      hand: [Emperor's Divide]
      base: [{might: 1, as: one}, {might: 1, as: two}]
      right: [{might: 1, as: far}]
    sequence:
      - {do: A moves one and two to left}
      - {refused: A plays Emperor's Divide on one and far, because: target}
      - do: [A plays Emperor's Divide on one and two, resolve]
        expect: {one: {at: base}, two: {at: base}, far: {at: right}}

Feral Strength:
  it answers a spell, once if not repeated:
    A: {hand: [Feral Strength, Hextech Ray], left: [{might: 2, as: ally}]}
    sequence:
      - do: [A plays Hextech Ray on ally, A plays Feral Strength on ally, settle]
        expect: {ally: {might: 4}}
  repeated, it is one spell with two targets:
    A:
      hand: [Feral Strength]
      base: [{might: 2, as: one}, {might: 2, as: two}]
      runes: [{card: calm, count: 5}]
    sequence:
      - do: A plays Feral Strength on one and two with repeat
        expect: {game: {chain: 1}, A: {ready_runes: 1}}
      - do: resolve
        expect: {one: {might: 4}, two: {might: 4}, events: {card_played: 1, item_repeated: 1}}
  Deflect is owed for each execution:
    A: {hand: [Feral Strength], runes: [{card: calm, count: 4}]}
    B: {base: [Pouty Poro as poro]}
    sequence:
      - do: [A plays Feral Strength on poro then poro with repeat, resolve]
        expect: {poro: {might: 6}, A: {runes: 2}}
  a second target needs the Repeat, which needs paying:
    A: {hand: [Feral Strength], base: [{might: 2, as: ally}], runes: [calm, calm, calm]}
    sequence:
      - {refused: A plays Feral Strength on ally then ally, because: target}
      - {refused: A plays Feral Strength on ally and ally with repeat, because: cost}
  a target that the line omits is a decision:
    A: {hand: [Feral Strength], base: [{might: 2, as: one}, {might: 2, as: two}]}
    sequence:
      - choices: A chooses two
        do: [A plays Feral Strength on one with repeat, resolve]
        expect: {one: {might: 4}, two: {might: 4}}
  a counter stops both executions:
    A: {hand: [Feral Strength], base: [{might: 2, as: ally}]}
    B: {hand: [Defy]}
    sequence:
      - do:
          - A plays Feral Strength on ally then ally with repeat
          - A passes
          - B plays Defy on Feral Strength
          - settle
        expect: {ally: {might: 2}}

Guardian of the Passage:
  holding brings back a gear, but no spell:
    turn: B
    A: {left: [Guardian of the Passage as it], trash: [Cleave, Doran's Blade as blade]}
    sequence:
      - {choices: A accepts for it, do: [B ends the turn, settle], expect: {blade: {at: hand}}}

Heart of Dark Ice:
  it gives 3 for the turn:
    A: {base: [Heart of Dark Ice as it, {might: 2, as: ally}]}
    sequence:
      - {do: [A activates it on ally, resolve], expect: {ally: {might: 5}, it: {exhausted: true}}}
      - {do: A ends the turn, expect: {ally: {might: 2}}}

Navori Scout:
  Deflect costs the opponent 1 more Power:
    turn: B
    A: {left: [Navori Scout as it]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}

Poro Snax:
  it draws coming and going:
    A: {hand: [Poro Snax as it]}
    sequence:
      - {do: [A plays it, resolve], expect: {A: {hand: 1}}}
      - {do: A activates it, expect: {it: {at: trash}}}
      - {do: resolve, expect: {A: {hand: 2}}}

Ribbon Dancer:
  moving to a battlefield helps another:
    A: {base: [Ribbon Dancer as it, {might: 2, as: ally}]}
    sequence:
      - {do: [A moves it to left, resolve], expect: {ally: {might: 3}, it: {might: 3}}}
  moving to base does not:
    A: {left: [Ribbon Dancer as it, {might: 2, as: ally}]}
    sequence:
      - {do: A moves it to base, expect: {game: {chain: 0}}}

Stellacorn Herder:
  any move draws:
    A: {left: [Stellacorn Herder as it]}
    sequence:
      - {do: [A moves it to base, resolve], expect: {A: {hand: 1}}}

Sterak's Gage:
  Quick-Draw attaches it during a showdown:
    A: {hand: [Sterak's Gage as it], base: [{might: 2, as: ally}]}
    sequence:
      - {do: [A moves ally to left, A plays it on ally, resolve], expect: {it: {attached_to: ally}}}
  Equip takes its cost and adds 3 Might:
    A: {base: [Sterak's Gage as it, {might: 2, as: ally}], runes: [calm]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 5}, A: {runes: 0, ready_runes: 0}}
