Bandle Soldier:
  it enters ready at Level 3:
    A: {xp: 3, hand: [Bandle Soldier as it]}
    sequence:
      - do: A plays it
        expect: {it: {exhausted: false}}
  it does not before:
    A: {xp: 2, hand: [Bandle Soldier as it]}
    sequence:
      - do: A plays it
        expect: {it: {exhausted: true}}

Black Rose Dignitary:
  dying channels:
    A: {base: [Black Rose Dignitary as it], hand: [Vengeance]}
    sequence:
      - do: [A plays Vengeance on it, settle]
        expect: {A: {runes: 1, ready_runes: 0}}
  it has Assault:
    A: {base: [Black Rose Dignitary as it]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 3}}

Carrion Dredger:
  dying leaves a Bird in base:
    A: {left: [Carrion Dredger as it, {might: 1, as: pal}], hand: [Vengeance]}
    sequence:
      - do: [A plays Vengeance on it, settle]
        expect: {Bird: {at: base}}

Crimson Pigeons:
  it grows when attacking in company:
    A: {base: [Crimson Pigeons as it, {might: 1, as: pal}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: A moves it and pal to left
        expect: {it: {might: 5}}
  it does not alone:
    A: {base: [Crimson Pigeons as it, {might: 1, as: pal}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 3}}

Heroic Charge:
  the enemy must be beside the friend:
    A: {hand: [Heroic Charge as it], base: [{might: 1, as: pal}]}
    B: {left: [{might: 9, as: foe}], base: [{might: 1, as: idler}]}
    sequence:
      - do: A moves pal to left
      - refused: A plays it on pal and idler
        because: target
      - do: [A plays it on pal and foe, resolve]
        expect: {pal: {might: 2}, foe: {stunned: true}}

Loyal Poro:
  dying in company draws:
    A: {left: [Loyal Poro as it, {might: 1, as: pal}], hand: [Vengeance]}
    sequence:
      - do: [A plays Vengeance on it, settle]
        expect: {A: {hand: 1}}
  dying alone does not:
    A: {left: [Loyal Poro as it], hand: [Vengeance]}
    sequence:
      - do: [A plays Vengeance on it, settle]
        expect: {A: {hand: 0}}

Scrutinizing Sergeant:
  it counts itself:
    A: {hand: [Scrutinizing Sergeant as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {xp: 2}}

Shepherd's Heirloom:
  it earns the XP that equips it:
    A: {hand: [Shepherd's Heirloom as it], base: [{might: 1, as: pal}]}
    sequence:
      - do: [A plays it, settle, A activates it on pal, settle]
        expect: {it: {attached_to: pal}, A: {xp: 0}}

Soul Harvest:
  it kills a small unit:
    A: {hand: [Soul Harvest as it]}
    B: {left: [{might: 3, as: foe}, {might: 4, as: big}]}
    sequence:
      - refused: A plays it on big
        because: target
      - do: [A plays it on foe, settle]
        expect: {foe: {at: trash}}

Ultrasoft Poro:
  at a battlefield it makes two Birds:
    A: {left: [Ultrasoft Poro as it]}
    sequence:
      - do: [A activates it, settle]
        expect: {A: {units: 3}}
  in base it cannot:
    A: {base: [Ultrasoft Poro as it]}
    sequence:
      - refused: A activates it
        because: forbidden

Divining Shells:
  it predicts, and dies for Might in a showdown:
    A: {hand: [Divining Shells as it], base: [{might: 1, as: pal}]}
    sequence:
      - do: [A plays it, settle]
        expect: {events: {card_looked_at: 1}}
      - do: [A moves pal to left, A activates it on pal, resolve]
        expect: {pal: {might: 3}, it: {at: trash}}

Enthralling Protector:
  a buff costs 2 XP:
    A: {xp: 2, base: [Enthralling Protector as it]}
    sequence:
      - do: [A activates it, settle]
        expect: {it: {buffs: 1}, A: {xp: 0}}
  it has Hunt:
    A: {base: [Enthralling Protector as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 1}}

Ashe, Focused:
  the card comes back on a hold, even without her:
    A: {hand: [Ashe Focused as it, Vengeance]}
    B: {hand: [Gust, Charm], left: [{might: 1, as: foe}]}
    sequence:
      - choices: [A chooses Gust]
        do: [A plays it, settle]
        expect: {Gust: {at: banishment}}
      - do: [A plays Vengeance on it, settle, A ends the turn, settle]
        expect: {Gust: {at: hand}}

Sacrifice:
  a Mighty unit pays:
    A: {hand: [Sacrifice as it, Cleave], base: [{might: 5, as: pal}, {might: 1, as: scout}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it]
        expect: {pal: {at: trash}}
      - do: resolve
        expect: {A: {hand: 2, runes: 1, ready_runes: 0}}
  a smaller one cannot:
    A: {hand: [Sacrifice as it], base: [{might: 4, as: pal}]}
    sequence:
      - refused: A plays it
        because: cost

Tactical Retreat:
  it saves the unit once:
    A: {hand: [Tactical Retreat as it, Hextech Ray, Vengeance], left: [{might: 2, as: pal}]}
    sequence:
      - do: [A plays Hextech Ray on pal, A plays it on pal, settle]
        expect: {pal: {at: base, damage: 0, exhausted: true}}
      - do: [A plays Vengeance on pal, settle]
        expect: {pal: {at: trash}}

Vi, Peacekeeper:
  attacking stuns:
    A: {base: [Vi Peacekeeper as it]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves it to left, resolve]
        expect: {foe: {stunned: true}}
  it has Ambush:
    turn: B
    A: {hand: [Vi Peacekeeper as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}

The Ruination:
  every unit dies:
    A: {hand: [The Ruination as it], base: [{might: 1, as: pal}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {units: 0}, B: {units: 0}}
