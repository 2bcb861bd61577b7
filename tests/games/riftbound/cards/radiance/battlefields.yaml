Bandle Scouts' Academy:
  only hiding a card there makes Gold:
    battlefields: {left: Bandle Scouts' Academy}
    A: {hand: [Hidden Blade as one, Hidden Blade as two], left: [{might: 1}], right: [{might: 1}]}
    sequence:
      - do: [A hides one at right, A hides two at left, settle]
        expect: {A: {gear: 1}, Gold: {exhausted: true}}

Black Market:
  each player buys one card on their turn, whoever controls it:
    battlefields: {left: Black Market}
    A: {runes: [fury, calm, mind, body]}
    B: {left: [{might: 1}]}
    sequence:
      - do: [A activates Black Market, resolve]
        expect: {A: {hand: 1, runes: 2}, B: {hand: 0}}
      - refused: A activates Black Market
      - do: [A ends the turn, B activates Black Market, resolve]
        expect: {B: {hand: 2}}

Black Rose Sanctum:
  each player's first card to die there leaves them a Recruit:
    battlefields: {left: Black Rose Sanctum}
    A: {base: [Shipyard Skulker as one, Shipyard Skulker as two], hand: [Vengeance]}
    B: {left: [Recruit as token, Shipyard Skulker as foe, {might: 3}]}
    sequence:
      - do: [A plays Vengeance on token, settle]
        expect: {events: {token_played: 0}}
      - choices: A assigns 3 to foe
        do: [A moves one and two to left, settle]
        expect: {A: {units: 1}, B: {units: 1}, events: {token_played: 2}}

Cosmic Vista:
  the point needs the Rune Deck to be empty before you channel:
    battlefields: {left: Cosmic Vista}
    turn: B
    A: {left: [{might: 1}], runes: [fury], rune_deck: [fury]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {points: 1}}
      - do: [A ends the turn, B ends the turn, settle]
        expect: {A: {points: 3}}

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

Hunters' Circle:
  only the first play there is cheaper:
    battlefields: {left: Hunters' Circle}
    A:
      left: [{might: 1}]
      hand: [Shipyard Skulker as home, Shipyard Skulker as first, Shipyard Skulker as second]
      runes: [{card: chaos, count: 9}]
    sequence:
      - do: A plays home
        expect: {A: {ready_runes: 6}}
      - do: A plays first to left
        expect: {A: {ready_runes: 4}}
      - do: A plays second to left
        expect: {A: {ready_runes: 1}}
  it is no cheaper on the opponent's turn:
    battlefields: {left: Hunters' Circle}
    turn: B
    A: {left: [{might: 1}], hand: [Evelynn Consuming as evelynn], runes: [{card: body, count: 4}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays evelynn to left
        because: cost
  a unit that enters elsewhere has still been played there:
    battlefields: {left: Hunters' Circle}
    A:
      left: [{might: 1}]
      hand: [Baron Nashor as baron, Siren of the Shallows as siren]
      runes: [{card: chaos, count: 12}]
    sequence:
      - do: A plays baron to left
        expect: {baron: {at: middle}, A: {ready_runes: 3}}
      - do: [settle, A plays siren to left]
        expect: {A: {ready_runes: 1}}

Packed Amphitheater:
  only a champion there has more Might:
    battlefields: {left: Packed Amphitheater}
    A: {left: [Lulu Whimsical as star, {might: 3, as: extra}], right: [Lulu Whimsical as far]}
    sequence:
      - expect: {star: {might: 4}, extra: {might: 3}, far: {might: 3}}
  a token that a board makes a copy of a champion is one too:
    battlefields: {left: Packed Amphitheater}
    A: {left: [{card: Reflection, copy_of: Lulu Whimsical}]}
    sequence:
      - expect: {Reflection: {might: 4}}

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
