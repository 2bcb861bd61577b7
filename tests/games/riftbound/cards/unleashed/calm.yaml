Combat Experience:
  it gives 1:
    A:
      xp: 5
      hand: [Combat Experience as it, Cleave]
      base: [{might: 2, as: pal}, {might: 1, as: scout}]
    sequence:
      - do: [A plays Cleave on scout, A plays it on pal, resolve]
        expect: {pal: {might: 3}}
  it gives 3 at Level 6:
    A: {xp: 6, hand: [Combat Experience as it], base: [{might: 2, as: pal}]}
    sequence:
      - do: [A plays it on pal, resolve]
        expect: {pal: {might: 5}}

Frisky Hunter:
  a Bird joins it:
    A: {hand: [Frisky Hunter as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: [A plays it to left, settle]
        expect: {Bird: {at: left, might: 1}}

Herald of Spring:
  it gains 2 XP:
    A: {hand: [Herald of Spring as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {xp: 2}}
  it has Hunt:
    A: {base: [Herald of Spring as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 1}}

Monch:
  a stunned enemy makes it cheap and ready:
    A: {hand: [Monch as it], runes: [{card: calm, count: 6}]}
    B: {base: [{might: 1, as: foe, stunned: true}]}
    sequence:
      - do: A plays it
        expect: {it: {exhausted: false}, A: {ready_runes: 2}}
  a stunned friend does not:
    A:
      hand: [Monch as it]
      runes: [{card: calm, count: 6}]
      base: [{might: 1, as: pal, stunned: true}]
    sequence:
      - do: A plays it
        expect: {it: {exhausted: true}, A: {ready_runes: 0}}

Mutated Mouser:
  it has Shield 2:
    turn: B
    A: {left: [Mutated Mouser as it]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: B moves foe to left
        expect: {it: {might: 3}}
  it has Tank:
    turn: B
    A: {left: [Mutated Mouser as it, {might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {pal: {at: left}}

Skyward Strike:
  below Level 6 it has one target:
    A: {xp: 5, hand: [Skyward Strike as it]}
    B: {left: [{might: 1, as: foe}], base: [{might: 1, as: other}]}
    sequence:
      - refused: A plays it on foe and other to base
        because: target
      - do: [A plays it on foe to base, settle]
        expect: {foe: {at: base, stunned: false}}
  at Level 6 it stuns too:
    A: {xp: 6, hand: [Skyward Strike as it]}
    B: {left: [{might: 1, as: foe}], base: [{might: 1, as: other}]}
    sequence:
      - do: [A plays it on foe and other to base, settle]
        expect: {foe: {at: base}, other: {stunned: true}}

Soul Sword:
  it adds 1 more at Level 3:
    A: {xp: 2, base: [Soul Sword as it, {might: 2, as: pal}], hand: [Demacian Diplomat]}
    sequence:
      - do: [A activates it on pal, settle]
        expect: {pal: {might: 3}}
      - do: [A plays Demacian Diplomat, settle]
        expect: {pal: {might: 4}}

Wuju Apprentice:
  it draws at Level 6:
    A: {xp: 6, hand: [Wuju Apprentice as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {hand: 1}}
  it does not trigger before:
    A: {xp: 5, hand: [Wuju Apprentice as it]}
    sequence:
      - do: A plays it
        expect: {game: {chain: 0}}
  it has Hunt:
    A: {base: [Wuju Apprentice as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 1}}

Allay, Eager Admirer:
  friends at her battlefield have Deflect:
    turn: B
    A: {left: [Allay Eager Admirer as it, {might: 5, as: pal}]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on pal
        because: cost
  friends with her in base do not:
    turn: B
    A: {base: [Allay Eager Admirer as it, {might: 5, as: pal}]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - do: B plays Cleave on pal
        expect: {B: {runes: 1}}
  it has Deflect:
    turn: B
    A: {left: [Allay Eager Admirer as it]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on it
        because: cost

Enthusiastic Promoter:
  holding buffs everybody here:
    turn: B
    A: {left: [Enthusiastic Promoter as it, {might: 1, as: pal}], base: [{might: 1, as: idler}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {it: {buffs: 1}, pal: {buffs: 1}, idler: {buffs: 0}}
  it has Backline:
    turn: B
    A: {left: [Enthusiastic Promoter as it, {might: 2, as: pal}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {it: {at: left}}

Flurry of Feathers:
  it counters:
    A: {hand: [Flurry of Feathers as it, Cleave], base: [{might: 1, as: scout}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it on Cleave with counter, resolve]
        expect: {game: {chain: 0}, events: {item_countered: 1}}
  it makes four Birds:
    A: {hand: [Flurry of Feathers as it]}
    sequence:
      - do: [A plays it with birds, settle]
        expect: {A: {units: 4}}

Mosstomper:
  it grows on reaching Level 3:
    A: {xp: 1, base: [Mosstomper as it]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 3}}
      - do: settle
        expect: {it: {might: 4}}
  it has Hunt 2:
    A: {base: [Mosstomper as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 2}}

Trevor Snoozebottom:
  holding makes a Sprite:
    turn: B
    A: {left: [Trevor Snoozebottom as it]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {Sprite: {at: left, exhausted: false}}
  it has Shield:
    turn: B
    A: {left: [Trevor Snoozebottom as it]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: B moves foe to left
        expect: {it: {might: 4}}

Nami, Headstrong:
  paying stuns:
    A: {hand: [Nami Headstrong as it]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays it with calm, settle]
        expect: {foe: {stunned: true}}
  not paying does not:
    A: {hand: [Nami Headstrong as it]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays it, settle]
        expect: {foe: {stunned: false}}
  holding helps the next unit only:
    turn: B
    A: {left: [Nami Headstrong as it], hand: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - do: [B ends the turn, settle, A plays one, settle, A plays two, settle]
        expect: {one: {exhausted: false, buffs: 1}, two: {exhausted: true, buffs: 0}}

Tricksy Tentacles:
  up to 8 Might goes to one location:
    A: {hand: [Tricksy Tentacles as it]}
    B: {left: [{might: 4, as: one}, {might: 5, as: big}], right: [{might: 4, as: two}]}
    sequence:
      - refused: A plays it on one and big to base
        because: target
      - do: [A plays it on one and two to base, settle]
        expect: {one: {at: base}, two: {at: base}}

Yuumi, Magical Cat:
  a friend grows and takes the damage:
    A: {base: [Yuumi Magical Cat as it, {might: 2, as: pal}]}
    B: {left: [{might: 4, as: foe}]}
    sequence:
      - do: [A moves it and pal to left, settle]
        expect: {pal: {might: 5, at: left}, it: {at: left}}
