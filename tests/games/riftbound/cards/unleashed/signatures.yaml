Curtain Call:
  three Repeats give all four modes:
    A: {hand: [Curtain Call as it]}
    B: {left: [{might: 9, as: foe}], base: [{might: 9, as: idler}]}
    sequence:
      - do: [A plays it with repeat and second repeat and third repeat, settle]
        expect: {A: {hand: 1}, foe: {damage: 2, might: 5}, idler: {damage: 3}}
  no mode is taken twice:
    A: {hand: [Curtain Call as it]}
    sequence:
      - refused: A plays it with repeat and draw and draw
        because: choice

Thrill of the Hunt:
  the unit comes back at any battlefield:
    A:
      hand: [Thrill of the Hunt as it, Cleave]
      base: [{might: 5, as: pal, damage: 2}, {might: 1, as: scout}]
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it on pal to left, resolve]
        expect: {pal: {at: left, damage: 0}}

Death from Below:
  a small victim lets it be played again:
    A: {hand: [Death from Below as it]}
    B: {left: [{might: 3, as: foe}, {might: 4, as: big}]}
    sequence:
      - choices: [A accepts]
        do: [A plays it on foe, settle]
        expect: {foe: {at: trash}, big: {at: trash}, it: {at: trash}, events: {card_played: 2}}
  a bigger victim does not:
    A: {hand: [Death from Below as it]}
    B: {left: [{might: 3, as: foe}, {might: 4, as: big}]}
    sequence:
      - do: [A plays it on big, resolve]
        expect: {big: {at: trash}, game: {chain: 0}}

Hextech Gauntlets:
  Might pays the Energy, and excess damage draws:
    A: {base: [Hextech Gauntlets as it, {might: 2, as: pal}], runes: [calm, calm]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A activates it on pal, settle]
        expect: {A: {runes: 1, ready_runes: 1}}
      - do: [A moves pal to left, settle]
        expect: {A: {hand: 1}}
  only the Mightier unit is affordable:
    A:
      base: [Hextech Gauntlets as it, {might: 1, as: runt}, {might: 3, as: pal}]
      runes: [{card: calm, exhausted: true}]
    sequence:
      - do: [A activates it, settle]
        expect: {it: {attached_to: pal}}
  Weaponmaster takes off the Power and Might the Energy:
    A: {base: [Hextech Gauntlets as it], hand: [Veteran Poro as poro], runes: [body, body, body]}
    sequence:
      - do: [A plays poro on it, settle]
        expect: {it: {attached_to: poro}, A: {runes: 3, ready_runes: 0}}

Lilting Lullaby:
  the player can play units but no spells:
    turn: B
    A: {hand: [Lilting Lullaby as it]}
    B: {hand: [Cleave, Concentrate, {might: 1, as: other}], base: [{might: 1, as: foe}]}
    sequence:
      - do: [B plays Cleave on foe, B passes, A plays it on Cleave, settle]
        expect: {events: {item_countered: 1}}
      - refused: B plays Concentrate
        because: forbidden
      - do: B plays other
        expect: {other: {at: base}}
  with its target gone it forbids nothing:
    turn: B
    A: {hand: [Lilting Lullaby as it]}
    B: {hand: [Cleave, Abandon, Concentrate], base: [{might: 1, as: foe}]}
    sequence:
      - do:
          - B plays Cleave on foe
          - B passes
          - A plays it on Cleave
          - A passes
          - B plays Abandon on Cleave
          - settle
          - B plays Concentrate
        expect: {game: {chain: 1}}

Alpha Strike:
  each kill gains XP:
    A: {hand: [Alpha Strike as it], base: [{might: 4, as: pal}, {might: 1, as: scout}]}
    B: {left: [{might: 1, as: one}, {might: 2, as: two}, {might: 5, as: big}]}
    sequence:
      - choices: [A assigns 1 to one and 2 to two and 1 to big]
        do: [A moves scout to right, A plays it on pal and one and two and big, settle]
        expect: {big: {damage: 1}, B: {units: 1}, A: {xp: 2}}
  it has no more targets than Might:
    A: {hand: [Alpha Strike as it], base: [{might: 1, as: pal}]}
    B: {left: [{might: 1, as: one}, {might: 2, as: two}]}
    sequence:
      - refused: A plays it on pal and one and two
        because: target
  a weakened striker drops only as many targets as it must:
    A: {hand: [Alpha Strike as it], base: [{might: 3, as: pal}]}
    B: {left: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}], hand: [Stupefy]}
    sequence:
      - do: [A plays it on pal and one and two and three, A passes, B plays Stupefy on pal, settle]
        expect: {B: {units: 1}, A: {xp: 2}}
  its damage is the unit's, and gets no Bonus Damage:
    battlefields: {left: Void Gate}
    A: {hand: [Alpha Strike as it], base: [{might: 3, as: pal}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays it on pal and foe, settle]
        expect: {foe: {damage: 3}}

Shadow:
  at a battlefield it is ready to stun an attacker:
    A: {hand: [Shadow as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do:
          - A plays it to left
          - A ends the turn
          - settle
          - B moves foe to left
          - B passes
          - A activates it on foe
          - resolve
        expect: {foe: {stunned: true}}
  in base it enters exhausted:
    A: {hand: [Shadow as it]}
    sequence:
      - do: A plays it
        expect: {it: {exhausted: true}}

Daisy!:
  all four tags make her cheap and stunning:
    A:
      hand: [Daisy as it]
      base: [Bird, Stalwart Poro, Starhound, Mutated Mouser]
      runes: [{card: calm, count: 5}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays it, A moves it to left, resolve]
        expect: {foe: {stunned: true}}
  three do not stun:
    A: {base: [Daisy as it, Bird, Stalwart Poro, Starhound]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: A moves it to left
        expect: {game: {chain: 0}}

Moonfall:
  it pulls an enemy in and weakens it:
    A: {hand: [Moonfall as it], base: [{might: 1, as: scout}]}
    B: {left: [{might: 5, as: foe}, {might: 5, as: other}]}
    sequence:
      - do: A moves scout to right
      - refused: A plays it on left and foe
        because: target
      - do: [A plays it on right and foe, resolve]
        expect: {foe: {at: right, might: 3}, other: {might: 5}}

Mirror Image:
  the copy has the text but not the buff or play effect:
    A: {hand: [Mirror Image as it]}
    B: {base: [{card: Herald of Spring as herald, buffs: 1}]}
    sequence:
      - do: [A plays it on herald, settle]
        expect: {Reflection: {might: 4, exhausted: false, controller: A}, A: {xp: 0}}
      - do: [A moves Reflection to left, settle]
        expect: {A: {xp: 1}}
      - do: [A ends the turn, settle, B ends the turn, settle]
        expect: {Reflection: {at: gone}}
  a copy of a copy has the copied traits:
    A: {hand: [Mirror Image as it], base: [{card: Reflection as first, copy_of: Playful Phantom}]}
    sequence:
      - do: [A plays it on first, settle]
        expect: {new Reflection: {might: 5}}
  with its original gone the token stays blank:
    A: {hand: [Mirror Image as it]}
    B: {left: [{might: 3, as: foe}], hand: [Gust]}
    sequence:
      - do: [A plays it on foe, resolve, A passes, B plays Gust on foe, settle]
        expect: {Reflection: {might: 0, at: base}}
  a copy has the original's Deathknell and cost:
    A:
      hand: [Mirror Image as it, Heedless Resurrection as heedless]
      base: [Ruined Rex as rex]
      trash: [Playful Phantom as phantom]
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays it on rex, settle, A plays heedless on phantom with Reflection, settle]
        expect: {foe: {damage: 4}, phantom: {at: base}}

Void Assault:
  each unit has its own destination, and you attack:
    A: {hand: [Void Assault as it], base: [{might: 2, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - choices: [A chooses right]
        do: [A plays it on pal and foe to right, resolve]
        expect: {pal: {at: right, role: attacker}, foe: {at: right}}

Keeper's Verdict:
  the owner may choose the top:
    A: {hand: [Keeper's Verdict as it], base: [{might: 1, as: scout}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - choices: [B chooses top]
        do: [A moves scout to right, A plays it on foe, resolve]
        expect: {foe: {from_bottom: 21}}
  or the bottom, which is no recycle:
    A: {hand: [Keeper's Verdict as it]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - choices: [B chooses bottom]
        do: [A plays it on foe, resolve]
        expect: {foe: {from_bottom: 1}, events: {card_recycled: 0}}
