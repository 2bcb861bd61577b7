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

Mageseeker Investigator:
  each unit beyond the first costs Power:
    turn: B
    A: {left: [Mageseeker Investigator as it]}
    B: {base: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}], runes: [fury]}
    sequence:
      - refused: B moves one and two and three to left
        because: cost
      - do: B moves one and two to left
        expect: {B: {runes: 0}}
  other battlefields are free:
    turn: B
    A: {left: [Mageseeker Investigator as it]}
    B: {base: [{might: 1, as: one}, {might: 1, as: two}], runes: []}
    sequence:
      - do: B moves one and two to right
        expect: {one: {at: right}}
  one unit moves free:
    turn: B
    A: {left: [Mageseeker Investigator as it]}
    B: {base: [{might: 1, as: one}], runes: []}
    sequence:
      - do: B moves one to left
        expect: {one: {at: left}}

Safety Inspector:
  each player kills a unit:
    A: {hand: [Safety Inspector as it]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays it, settle]
        expect: {it: {at: trash}, foe: {at: trash}}
  3 XP spares yours:
    A: {xp: 3, hand: [Safety Inspector as it]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays it with xp, settle]
        expect: {it: {at: base}, foe: {at: trash}, A: {xp: 0}}

Shadow's Call:
  it dooms a unit to draw 2:
    A: {hand: [Shadow's Call as it], base: [{might: 1, as: pal}, Sprite]}
    sequence:
      - refused: A plays it on Sprite
        because: target
      - do: [A plays it on pal, settle]
        expect: {A: {hand: 2}}
      - do: [A ends the turn, settle, B ends the turn, settle]
        expect: {pal: {at: trash}}

Stalking Wolf:
  it can Ambush to where its prey was:
    turn: B
    A: {hand: [Stalking Wolf as it], left: [Bird]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays it to left]
        expect: {it: {at: left}, Bird: {at: gone}}
  it needs prey:
    A: {hand: [Stalking Wolf as it], base: [{might: 1, as: pal}]}
    sequence:
      - refused: A plays it
        because: cost
  prey in base opens no battlefield:
    turn: B
    A: {hand: [Stalking Wolf as it], base: [Bird]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it to left
        because: place
      - refused: A plays it
        because: timing

Starhound:
  it fetches a Poro:
    A: {hand: [Starhound as it], trash: [Stalwart Poro as poro, {might: 1, as: other}]}
    sequence:
      - do: [A plays it, settle]
        expect: {poro: {at: hand}, other: {at: trash}}

Undying Loyalty:
  only a pet makes it cheaper:
    A:
      hand: [Undying Loyalty as it]
      trash: [Stalwart Poro as poro, Watchful Sentry as sentry, Loyal Poro as dear]
      runes: [order]
    sequence:
      - refused: A plays it on sentry
        because: cost
      - refused: A plays it on dear
        because: target
      - do: [A plays it on poro, settle]
        expect: {poro: {at: base}}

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

Atakhan:
  a victim's cost comes off his:
    A: {hand: [Atakhan as it], base: [Starhound as victim], runes: [{card: order, count: 6}]}
    sequence:
      - refused: A plays it
        because: cost
      - do: A plays it with victim
        expect: {victim: {at: trash}, A: {runes: 4, ready_runes: 1}}
  the defender kills a unit here:
    A: {base: [Atakhan as it]}
    B: {left: [{might: 1, as: one}, {might: 1, as: two}], base: [{might: 1, as: idler}]}
    sequence:
      - choices: [B chooses two]
        do: [A moves it to left, resolve]
        expect: {two: {at: trash}, one: {at: left}}
  it has Ganking:
    A: {left: [Atakhan as it]}
    sequence:
      - do: A moves it to right
        expect: {it: {at: right}}

Galio, Indefatigable:
  he deals no combat damage:
    A: {base: [Galio Indefatigable as it]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {foe: {at: left}, it: {at: base}}
  it has Deflect:
    turn: B
    A: {left: [Galio Indefatigable as it]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on it
        because: cost
  it has Tank:
    turn: B
    A: {left: [Galio Indefatigable as it, {might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {pal: {at: left}}

LeBlanc, Fragmented:
  dying draws 1:
    A: {base: [LeBlanc Fragmented as it], hand: [Vengeance]}
    sequence:
      - do: [A plays Vengeance on it, settle]
        expect: {A: {hand: 1}}
  dying in your Beginning Phase draws 2:
    turn: B
    battlefields: {left: Dusk Rose Lab}
    A: {left: [LeBlanc Fragmented as it]}
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle]
        expect: {A: {hand: 4}}
  it has Assault:
    A: {base: [LeBlanc Fragmented as it]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 4}}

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

Shard of Undoing:
  only the first death costs the opponent:
    turn: B
    A: {base: [Shard of Undoing as it, {card: Sprite, count: 2}]}
    B: {base: [{might: 1, count: 2}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {B: {units: 1}}
  a death in the Main Phase does not:
    A: {base: [Shard of Undoing as it, {might: 1, as: pal}], hand: [Vengeance]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Vengeance on pal, settle]
        expect: {foe: {at: base}}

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

Ivern, Friend to All:
  his tag completes the four:
    A: {hand: [Ivern Friend to All as it, Upstage Comedy], base: [Bird, Stalwart Poro, Starhound]}
    sequence:
      - choices: [A chooses Cat]
        do: A plays it
      - do: [A plays Upstage Comedy on it, settle, A moves it to left, settle]
        expect: {A: {points: 2}}
  a repeated tag does not:
    A: {base: [{card: Ivern Friend to All as it, named: Dog}, Bird, Stalwart Poro, Starhound]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {points: 1}}

Poppy, Defender of the Meek:
  3 XP saves 3 Energy:
    A: {xp: 3, hand: [Poppy Defender of the Meek as it], runes: [order, order, order]}
    sequence:
      - refused: A plays it
        because: cost
      - do: A plays it with xp
        expect: {it: {at: base}, A: {xp: 0}}
  it has Ambush:
    turn: B
    A: {hand: [Poppy Defender of the Meek as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}
  it has Tank:
    turn: B
    A: {left: [Poppy Defender of the Meek as it, {might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {pal: {at: left}}

Rift Herald:
  it finds a unit, and dying plays it:
    A: {base: [Rift Herald as it], deck: [Gust, Playful Phantom as pal, Charm], runes: []}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - choices: [A chooses pal]
        do: [A moves it to left, resolve]
        expect: {pal: {at: hand}}
      - choices: [A chooses pal]
        do: settle
        expect: {pal: {at: base}}

The Ruination:
  every unit dies:
    A: {hand: [The Ruination as it], base: [{might: 1, as: pal}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {units: 0}, B: {units: 0}}
