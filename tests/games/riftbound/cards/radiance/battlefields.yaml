Durand Memorial:
  the defender makes a unit take the damage first:
    battlefields: {left: Durand Memorial}
    A: {base: [{might: 2, as: mine}]}
    B: {left: [{might: 5, as: big}, {might: 1, as: small}]}
    sequence:
      - choices: B chooses big
        do: [A moves mine to left, settle]
        expect: {small: {at: left}}

Firelights' Hideout:
  only the next unit has Accelerate:
    battlefields: {left: Firelights' Hideout}
    A: {base: [{might: 1, as: pal}], hand: [Shipyard Skulker as first, Vanguard Sergeant as second]}
    sequence:
      - do: [A moves pal to left, settle, A plays first with accelerate]
        expect: {first: {exhausted: false}}
      - refused: A plays second with accelerate

Rakelstake:
  only the first play there predicts, even for a player who does not control it:
    battlefields: {left: Rakelstake}
    A:
      hand: [Banner of Conquest as far, Banner of Conquest as one, Banner of Conquest as two]
      deck: [Cleave, blank]
    B: {left: [{might: 1}]}
    sequence:
      - do: A plays far to right
        expect: {game: {chain: 0}}
      - choices: A accepts
        do: [A plays one to left, settle]
        expect: {Cleave: {from_bottom: 1}}
      - do: A plays two to left
        expect: {game: {chain: 0}}

Ruined Monastery:
  it discards and channels:
    battlefields: {left: Ruined Monastery}
    A: {base: [{might: 1, as: pal}], hand: [Cleave]}
    sequence:
      - choices: A accepts
        do: [A moves pal to left, settle]
        expect: {Cleave: {at: trash}, A: {runes: 1, ready_runes: 0}}
  the discard is no cost, so an empty hand still channels:
    battlefields: {left: Ruined Monastery}
    A: {base: [{might: 1, as: pal}]}
    sequence:
      - choices: A accepts
        do: [A moves pal to left, settle]
        expect: {A: {runes: 1}}
