Explosimian:
  all three Bombs go to one battlefield:
    turn: B
    A: {left: [Explosimian]}
    sequence:
      - choices: A chooses right
        do: [B ends the turn, settle]
        expect: {A: {gear: 3}, new Bomb 1: {at: right}, new Bomb 3: {at: right}}

Satchel Charge:
  the unit leaves and the Bomb goes to a battlefield of its own:
    A: {hand: [Satchel Charge], base: [{might: 1, as: scout}]}
    B: {left: [{might: 3}]}
    sequence:
      - choices: A chooses left
        do: [A moves scout to left, A plays Satchel Charge on scout to base, resolve]
        expect: {scout: {at: base}, Bomb: {at: left}}

Siren of the Shallows:
  it ganks and disarms:
    A: {right: [Siren of the Shallows as siren]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves siren to left, resolve]
        expect: {foe: {might: 1}}

Suave Negotiator:
  both players draw:
    A: {hand: [Suave Negotiator]}
    sequence:
      - do: [A plays Suave Negotiator, resolve]
        expect: {A: {hand: 1}, B: {hand: 1}}

Gutter Guardian:
  from facedown it shows off a card with Hidden:
    A: {hand: [Gutter Guardian as guardian, Hidden Blade as blade], left: [{might: 1}]}
    sequence:
      - do: [A hides guardian at left, A ends the turn, B ends the turn]
      - do: A plays guardian with blade
        expect: {A: {power: 1}, game: {chain: 0}}
  a facedown card cannot be shown off:
    A:
      hand: [Gutter Guardian as guardian]
      left: [{might: 1}, {card: Hidden Blade, as: blade, facedown: true}]
    sequence:
      - refused: [A plays guardian with blade, A plays guardian with show off]
        do: A plays guardian
        expect: {A: {power: 0}}

Pitiless Stalker:
  it exhausts to stun an enemy:
    A: {base: [Pitiless Stalker as stalker]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - refused: A activates stalker on stalker
        do: [A activates stalker on foe, resolve]
        expect: {foe: {stunned: true}, stalker: {exhausted: true}}

The Good Stuff:
  it discards and draws, and comes back on a hold:
    A: {hand: [The Good Stuff as stuff, Cleave], left: [{might: 1}]}
    sequence:
      - do: [A plays stuff to left, resolve]
        expect: {Cleave: {at: trash}, A: {hand: 3}, stuff: {at: left}}
      - do: [A ends the turn, B ends the turn, settle]
        expect: {stuff: {at: hand}}

Evelynn, In Control:
  only a facedown card at her battlefield gives the further point:
    turn: B
    A:
      left: [Evelynn In Control as with, {card: Hidden Blade, facedown: true}]
      right: [Evelynn In Control as without]
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {points: 3}}
  she disarms:
    A: {base: [Evelynn In Control as evelynn]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves evelynn to left, resolve]
        expect: {foe: {might: 1}}

Ziggs, Explosive:
  he lays a Bomb, and sets it off as he defends:
    A: {left: [Ziggs Explosive as ziggs]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [A activates ziggs to left, resolve]
        expect: {Bomb: {at: left}, ziggs: {exhausted: true}}
      - choices: A accepts
        do: [A ends the turn, B moves foe to left, resolve, resolve]
        expect: {Bomb: {at: gone}, ziggs: {might: 6}, foe: {damage: 2}}

Transpositionist:
  the new unit needs less Might than the old one had:
    A:
      base: [Transpositionist as mage, {might: 3, buffs: 1, as: old}]
      hand: [Shipyard Skulker as three, Vanguard Sergeant as four]
      runes: [chaos]
    sequence:
      - do: A activates mage on old
      - refused: A chooses four
        choices: A chooses three
        do: settle
        expect: {old: {at: hand}, three: {at: base}, four: {at: hand}, A: {runes: 0}}
