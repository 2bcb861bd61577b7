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

Double Trouble:
  it digs twice for units:
    A:
      hand: [Double Trouble as it]
      deck: [Gust, {might: 1, as: one}, Charm, {might: 1, as: two}, Cleave, Flash, blank]
    sequence:
      - choices: [A chooses one, A chooses two]
        do: [A plays it with repeat, settle]
        expect: {one: {at: hand}, two: {at: hand}, A: {deck: 5}}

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

Shadow Watcher:
  a death in your Beginning Phase readies it:
    turn: B
    A: {hand: [Shadow Watcher as it], base: [Sprite]}
    sequence:
      - do: [B ends the turn, settle, A plays it]
        expect: {it: {exhausted: false}}
  a later death does not:
    A: {hand: [Shadow Watcher as it, Vengeance], base: [{might: 1, as: pal}]}
    sequence:
      - do: [A plays Vengeance on pal, settle, A plays it]
        expect: {it: {exhausted: true}}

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
  the moved unit is not stunned for free:
    A: {xp: 5, hand: [Skyward Strike as it]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays it on foe to base, settle]
        expect: {foe: {stunned: false}}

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

Back Off:
  from hand it draws:
    A: {hand: [Back Off as it], base: [{might: 1, as: scout}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays it on foe, resolve]
        expect: {foe: {stunned: true}, A: {hand: 1}}
  from facedown it does not:
    A: {left: [{might: 1, as: pal}, {card: Back Off as it, facedown: true}]}
    sequence:
      - do: [A plays it on pal, resolve]
        expect: {pal: {stunned: true}, A: {hand: 0}}
  it has Hidden:
    A: {hand: [Back Off as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}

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

Forgotten Signpost:
  a unit joins the one that was exhausted:
    A:
      base: [Forgotten Signpost as it, {might: 2, as: pal}, {might: 1, as: scout}]
      left: [{might: 1, as: guide}]
    sequence:
      - do: A moves scout to right
      - refused: A activates it on guide with guide
        because: target
      - do: [A activates it on pal with guide, resolve]
        expect: {pal: {at: left, exhausted: false}, guide: {exhausted: true}, it: {exhausted: true}}

Friendship:
  each tag counts once:
    A:
      hand: [Friendship as it, Cleave]
      base: [{might: 2, as: pal}, {card: Bird, count: 2}, Stalwart Poro, {might: 1, as: scout}]
    B: {base: [Mutated Mouser]}
    sequence:
      - do: [A plays Cleave on scout, A plays it on pal, resolve]
        expect: {pal: {might: 4}}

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

Honeyfruit:
  it enters exhausted:
    A: {hand: [Honeyfruit as it]}
    sequence:
      - do: A plays it
        expect: {it: {exhausted: true}}
  below Level 6 it adds only Power:
    A: {xp: 5, base: [Honeyfruit as it]}
    sequence:
      - do: A activates it
        expect: {A: {power: 1, energy: 0}}
  at Level 6 it pays Energy too:
    A: {xp: 6, base: [Honeyfruit as it], hand: [Hextech Ray], runes: []}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: A plays Hextech Ray on foe paying with it
        expect: {game: {chain: 1}}

Iascylla:
  an enemy is pulled in as the Main Phase starts:
    turn: B
    A: {left: [Iascylla as it]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, resolve]
        expect: {A: {hand: 1}, foe: {at: base}, game: {chain: 1}}
      - do: resolve
        expect: {foe: {at: left, role: attacker}}

Ivern, Nurturer:
  finding a Poro buffs:
    A: {hand: [Ivern Nurturer as it], deck: [Gust, Stalwart Poro as poro, Charm, blank]}
    sequence:
      - choices: [A chooses poro]
        do: [A plays it, settle]
        expect: {poro: {at: hand}, it: {buffs: 1}}
  finding another unit does not:
    turn: B
    A: {left: [Ivern Nurturer as it], deck: [{might: 1, as: pal}, Stalwart Poro, Charm, blank]}
    sequence:
      - choices: [A chooses pal]
        do: [B ends the turn, settle]
        expect: {pal: {at: hand}, it: {buffs: 0}}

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

Scuttle Crab:
  it draws, and dying shows the opponent's cards:
    A: {hand: [Scuttle Crab as it, Vengeance]}
    B: {hand: [Gust], left: [{might: 1, as: foe}, {card: Back Off, facedown: true}]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {hand: 2}, it: {at: base}}
      - do: [A plays Vengeance on it, settle]
        expect: {A: {xp: 1}, events: {card_revealed: 1, card_looked_at: 1}}

Tricksy Tentacles:
  up to 8 Might goes to one location:
    A: {hand: [Tricksy Tentacles as it]}
    B: {left: [{might: 4, as: one}, {might: 5, as: big}], right: [{might: 4, as: two}]}
    sequence:
      - refused: A plays it on one and big to base
        because: target
      - do: [A plays it on one and two to base, settle]
        expect: {one: {at: base}, two: {at: base}}
  it may move nothing:
    A: {hand: [Tricksy Tentacles as it]}
    sequence:
      - do: [A plays it on nothing, settle]
        expect: {it: {at: trash}}

Vex, Mocking:
  she follows a stun to a battlefield:
    A: {base: [Vex Mocking as it], hand: [Back Off]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [A plays Back Off on foe, resolve, resolve]
        expect: {it: {at: left}}
  a stun in base does not call her:
    A: {base: [Vex Mocking as it], hand: [Back Off]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Back Off on foe, resolve]
        expect: {game: {chain: 0}}
  it has Shield:
    turn: B
    A: {left: [Vex Mocking as it]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: B moves foe to left
        expect: {it: {might: 6}}
  it has Tank:
    turn: B
    A: {left: [Vex Mocking as it, {might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {pal: {at: left}}

Yuumi, Magical Cat:
  a friend grows and takes the damage:
    A: {base: [Yuumi Magical Cat as it, {might: 2, as: pal}]}
    B: {left: [{might: 4, as: foe}]}
    sequence:
      - do: [A moves it and pal to left, settle]
        expect: {pal: {might: 5, at: left}, it: {at: left}}

Alpha Wildclaw:
  only weaker friends here are safe:
    turn: B
    A: {left: [Alpha Wildclaw as it, {might: 6, as: pal}, {might: 7, as: peer}]}
    B: {hand: [Cleave]}
    sequence:
      - refused: B plays Cleave on pal
        because: target
      - do: B plays Cleave on peer
        expect: {game: {chain: 1}}
  a target that becomes safe is missed:
    turn: B
    A: {left: [Alpha Wildclaw as it, {might: 7, as: peer}], hand: [Combat Experience as trick]}
    B: {hand: [Hextech Ray]}
    sequence:
      - do: [B plays Hextech Ray on peer, B passes, A plays trick on it, settle]
        expect: {peer: {damage: 0}}
  it has Tank:
    turn: B
    A: {left: [Alpha Wildclaw as it, {might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {pal: {at: left}}

Lillia, Protector of Dreams:
  only tokens make her grow:
    A: {base: [Lillia Protector of Dreams as it], hand: [Frisky Hunter]}
    sequence:
      - do: [A plays Frisky Hunter, settle]
        expect: {it: {might: 5}}
  tokens have Tank:
    turn: B
    A: {base: [Lillia Protector of Dreams as it], left: [Bird, {might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {Bird: {at: gone}}

Master Yi, Unstoppable:
  he costs 10 and 2 at Level 3:
    A: {xp: 3, hand: [Master Yi Unstoppable as it], runes: [{card: calm, count: 12}]}
    sequence:
      - do: A plays it
        expect: {A: {runes: 10, ready_runes: 2}}
  he costs 6 at Level 11:
    A: {xp: 11, hand: [Master Yi Unstoppable as it], runes: [{card: calm, count: 12}]}
    sequence:
      - do: A plays it
        expect: {A: {runes: 12, ready_runes: 6}}
  he cannot be chosen at Level 16:
    turn: B
    A: {xp: 16, base: [Master Yi Unstoppable as it]}
    B: {hand: [Cleave]}
    sequence:
      - refused: B plays Cleave on it
        because: target

Vilemaw:
  weaker enemies deal no combat damage:
    A: {base: [Vilemaw as it]}
    B: {left: [{might: 7, as: one}, {might: 7, as: two}]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {it: {at: base}}
  an equal one does:
    A: {base: [Vilemaw as it]}
    B: {left: [{might: 8, as: peer}]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {it: {at: trash}}
  holding draws:
    turn: B
    A: {left: [Vilemaw as it]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {hand: 2}}
  it has Ambush:
    turn: B
    A: {hand: [Vilemaw as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}
