Mysterious Chronomancer:
  it predicts 2:
    A: {hand: [Mysterious Chronomancer], deck: [Cleave, Gust, blank]}
    sequence:
      - choices: A chooses Gust
        do: [A plays Mysterious Chronomancer, resolve]
        expect: {Gust: {from_bottom: 1}, Cleave: {from_bottom: 3}}
  it disarms by 2, with no minimum:
    A: {base: [Mysterious Chronomancer as mage]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves mage to left, resolve]
        expect: {foe: {might: 0, at: left}}

Resource Extractor:
  only the one at your own battlefield makes Gold:
    A: {hand: [Resource Extractor as idle, Resource Extractor as working], left: [{might: 1}]}
    sequence:
      - do: [A plays idle to right, A plays working to left, A ends the turn, settle]
        expect: {A: {gear: 3}, Gold: {at: base, exhausted: true}}
      - do: B ends the turn
        expect: {A: {gear: 3}}

Trinket Peddler:
  it weakens one enemy there for the turn:
    A: {base: [Trinket Peddler as peddler]}
    B: {left: [{might: 5, as: foe}, {might: 4, as: other}]}
    sequence:
      - choices: [A chooses foe, A assigns 3 to foe]
        do: [A moves peddler to left, settle]
        expect: {foe: {might: 4}, other: {might: 4}}
      - do: A ends the turn
        expect: {foe: {might: 5}}
  it does nothing on defence:
    A: {base: [{might: 3, as: mine}]}
    B: {left: [Trinket Peddler]}
    sequence:
      - do: A moves mine to left
        expect: {game: {chain: 0}}

Clanging Sentry:
  two of them give each Mech one trigger of 2:
    A: {base: [Clanging Sentry as one, Clanging Sentry as two, {might: 1, as: plain}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: A moves one and plain to left
        expect: {game: {chain: 1}}
      - do: resolve
        expect: {foe: {might: 3}}

Riptide Mage:
  it takes 3 Might from an enemy:
    A: {hand: [Riptide Mage as mage], base: [{might: 1, as: pal}]}
    B: {base: [{might: 4, as: foe}]}
    sequence:
      - refused: A plays mage on pal
        do: [A plays mage on foe with accelerate, resolve]
        expect: {foe: {might: 1}, mage: {exhausted: false}}

Supernova:
  it deals 10 and draws 2:
    A: {hand: [Supernova]}
    B: {base: [{might: 11, as: foe}]}
    sequence:
      - do: [A plays Supernova on foe, resolve]
        expect: {foe: {damage: 10}, A: {hand: 2}}
