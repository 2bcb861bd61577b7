Concentrate:
  it costs 3 at Level 6:
    A: {xp: 10, hand: [Concentrate as it], runes: [{card: body, count: 5}]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {hand: 2, ready_runes: 2}}
  it costs 1 at Level 11:
    A: {xp: 11, hand: [Concentrate as it], runes: [{card: body, count: 5}]}
    sequence:
      - do: A plays it
        expect: {A: {ready_runes: 4}}
  it costs 5 below Level 6:
    A: {xp: 5, hand: [Concentrate as it], runes: [{card: body, count: 5}]}
    sequence:
      - do: A plays it
        expect: {A: {ready_runes: 0}}

Demacian Diplomat:
  it gains 1 XP:
    A: {hand: [Demacian Diplomat as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {xp: 1}}

Dragonsoul Sage:
  it adds Energy on a chain:
    A: {base: [Dragonsoul Sage as it, {might: 1, as: scout}], hand: [Cleave]}
    sequence:
      - do: [A plays Cleave on scout, A activates it]
        expect: {A: {energy: 1}, it: {exhausted: true}}

Gemhand Hunter:
  it grows on reaching Level 6:
    A: {xp: 5, base: [Gemhand Hunter as it]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 2}}
      - do: settle
        expect: {it: {might: 3}}
  it has Hunt:
    A: {base: [Gemhand Hunter as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 1}}

Grim Resolve:
  the unit earns XP by winning:
    A: {hand: [Grim Resolve as it], base: [{might: 2, as: pal}]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A moves pal to left, A plays it on pal, settle]
        expect: {pal: {might: 5}, A: {xp: 2}}
  it earns none by losing:
    A: {hand: [Grim Resolve as it], base: [{might: 2, as: pal}]}
    B: {left: [{might: 6, as: foe}]}
    sequence:
      - do: [A moves pal to left, A plays it on pal, settle]
        expect: {A: {xp: 0}}

Hunter's Machete:
  its Hunt adds to the wearer's in one trigger:
    A: {base: [Hunter's Machete as it, Voracious Gromp as gromp]}
    sequence:
      - do: [A activates it on gromp, settle]
      - do: [A moves gromp to left, settle]
        expect: {A: {xp: 4}, events: {ability_triggered: 1}}

Kinkou Initiate:
  5 Might among the others draws:
    A: {hand: [Kinkou Initiate as it], base: [{might: 2, as: one}, {might: 3, as: two}]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {hand: 1}}
  its own Might does not count:
    A: {hand: [Kinkou Initiate as it], base: [{might: 4, as: one}]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {hand: 0}}

Targonian Visionary:
  it grows on reaching Level 11:
    A: {xp: 10, base: [Targonian Visionary as it], hand: [Demacian Diplomat]}
    sequence:
      - do: A plays Demacian Diplomat
        expect: {it: {might: 6}}
      - do: settle
        expect: {it: {might: 10}}

Towering Combatant:
  it has Shield 2:
    turn: B
    A: {left: [Towering Combatant as it]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: B moves foe to left
        expect: {it: {might: 5}}
  it has Tank:
    turn: B
    A: {left: [Towering Combatant as it, {might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {pal: {at: left}}

Voracious Gromp:
  it hunts by holding too:
    turn: B
    A: {left: [Voracious Gromp as it]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {xp: 3}}
  Hunt is a conquer effect as well as a hold effect:
    turn: B
    battlefields: {left: Reckoner's Arena}
    A: {left: [Voracious Gromp as it]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {xp: 6}}
  it has Hunt 3:
    A: {base: [Voracious Gromp as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 3}}

Call to Battle:
  the opponent must send a unit, and attacks:
    A: {hand: [Call to Battle as it], base: [{might: 2, as: pal}], left: [{might: 1, as: guard}]}
    B: {base: [{might: 1, as: foe}, {might: 1, as: other}]}
    sequence:
      - refused: A plays it on guard
        because: place
      - choices: [B chooses foe]
        do: [A plays it on pal, resolve]
        expect: {pal: {at: left}, foe: {at: left, role: attacker}, other: {at: base}}
  the opponent needs no unit:
    A: {hand: [Call to Battle as it], base: [{might: 2, as: pal}], left: [{might: 1, as: guard}]}
    sequence:
      - do: [A plays it on pal, settle]
        expect: {pal: {at: left}}

Crowd Favorite:
  a buff costs 2 XP:
    A: {xp: 3, base: [Crowd Favorite as it]}
    sequence:
      - do: [A activates it, settle]
        expect: {it: {buffs: 1}, A: {xp: 1}}
      - refused: A activates it
        because: cost
  it has Hunt:
    A: {base: [Crowd Favorite as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 1}}

Disposal Order:
  it recycles from the opponent's trash:
    A: {hand: [Disposal Order as it], trash: [Cleave]}
    B: {trash: [Gust, Charm]}
    sequence:
      - refused: A plays it on Cleave with recycle
        because: target
      - do: [A plays it on Gust and Charm with recycle, settle]
        expect: {B: {trash: 0, deck: 22}}
  it draws:
    A: {hand: [Disposal Order as it, Cleave], base: [{might: 1, as: scout}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it with draw, resolve]
        expect: {A: {hand: 1}}

Gentle Gemdragon:
  it readies runes for itself and for another Dragon:
    A: {hand: [Gentle Gemdragon as it, Dune Drake], runes: [{card: body, count: 11}]}
    sequence:
      - do: [A plays it on body and body, settle]
        expect: {A: {ready_runes: 5}}
      - do: A plays Dune Drake
        expect: {game: {chain: [it]}}

Imposing Challenger:
  only a weaker enemy is pushed aside:
    A: {base: [Imposing Challenger as it]}
    B: {left: [{might: 4, as: foe}, {might: 5, as: peer}]}
    sequence:
      - choices: [A accepts]
        do: [A moves it to left, resolve]
        expect: {foe: {at: right}, peer: {at: left}}

Repulse:
  it counters a spell that targets one friend:
    turn: B
    A: {hand: [Repulse as it], left: [{might: 2, as: pal}, {might: 2, as: mate}]}
    B: {hand: [Hextech Ray as ray]}
    sequence:
      - do: [B plays ray on pal, B passes]
      - refused: A plays it on mate and ray
        because: target
      - do: [A plays it on pal and ray, settle]
        expect: {pal: {at: left}}
  it counters an ability:
    turn: B
    A: {hand: [Repulse as it], left: [{might: 2, as: pal}]}
    B: {right: [Xerath Freed as xerath]}
    sequence:
      - do: [B activates xerath on pal, B passes, A plays it, settle]
        expect: {pal: {at: left}}
  a second friend counts even after fleeing:
    turn: B
    A: {hand: [Repulse as it, Flash], left: [{might: 2, as: pal}, {might: 2, as: mate}]}
    B: {hand: [Alpha Strike as strike], base: [{might: 4, as: foe}]}
    sequence:
      - do:
          - B plays strike on foe and pal and mate
          - B passes
          - A plays Flash on mate
          - resolve
          - B passes
      - refused: A plays it on pal and strike
        because: target

Stare Down:
  weaker enemies go home:
    A: {hand: [Stare Down as it], base: [{might: 3, as: pal}]}
    B: {left: [{might: 2, as: foe}, {might: 3, as: peer}], right: [{might: 1, as: other}]}
    sequence:
      - do: [A plays it on pal and left, settle]
        expect: {foe: {at: base}, peer: {at: left}, other: {at: right}, A: {xp: 1}}

Wily Newtfish:
  it needs XP gained this turn:
    A: {xp: 4, left: [Wily Newtfish as it], hand: [Demacian Diplomat]}
    sequence:
      - refused: A moves it to right
        because: place
      - do: [A plays Demacian Diplomat, settle, A moves it to right]
        expect: {it: {might: 5, at: right}}

Blood Rose:
  a unit earns the XP that readies it:
    A: {xp: 2, base: [Blood Rose as it], hand: [{might: 2, as: pal}]}
    sequence:
      - choices: [A accepts]
        do: [A plays pal, settle]
        expect: {A: {xp: 3}}
      - do: [A activates it on pal, settle]
        expect: {pal: {exhausted: false}, A: {xp: 0}}

Clash of Giants:
  any two units trade damage:
    A: {hand: [Clash of Giants as it]}
    B: {base: [{might: 2, as: one}, {might: 5, as: two}]}
    sequence:
      - refused: A plays it on one and one
        because: target
      - do: [A plays it on one and two, settle]
        expect: {one: {at: trash}, two: {damage: 2}}

Determined Sentry:
  it cannot go home:
    A: {left: [Determined Sentry as it]}
    sequence:
      - refused: A moves it to base
        because: forbidden

Irresistible Faefolk:
  the unit that it pulls defends:
    A: {base: [Irresistible Faefolk as it]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [A moves it to left, resolve]
        expect: {foe: {at: left, role: defender}}
  moving home pulls nothing:
    A: {left: [Irresistible Faefolk as it]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: A moves it to base
        expect: {game: {chain: 0}}
  the enemy still comes if it has left:
    A: {base: [Irresistible Faefolk as it]}
    B: {base: [{might: 2, as: foe}], hand: [Gust]}
    sequence:
      - choices: [A accepts]
        do: [A moves it to left, A passes, B plays Gust on it, resolve, resolve]
        expect: {foe: {at: left}}

Master Yi, Tempered:
  he ganks at Level 6:
    A: {xp: 6, left: [Master Yi Tempered as it]}
    sequence:
      - do: A moves it to right
        expect: {it: {at: right}}
  he does not before:
    A: {xp: 5, left: [Master Yi Tempered as it]}
    sequence:
      - refused: A moves it to right
        because: place
  it has Hunt 2:
    A: {base: [Master Yi Tempered as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 2}}

Nidalee, Cat Form:
  winning a combat draws:
    A: {base: [Nidalee Cat Form as it]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {hand: 1}}
  it has Ambush:
    turn: B
    A: {hand: [Nidalee Cat Form as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}

Nilah, Joyful Ascetic:
  moving gains XP:
    A: {left: [Nilah Joyful Ascetic as it]}
    sequence:
      - do: [A moves it to base, settle]
        expect: {A: {xp: 1}}
  it has Accelerate:
    A: {hand: [Nilah Joyful Ascetic as it]}
    sequence:
      - do: A plays it with accelerate
        expect: {it: {exhausted: false}}
  it has Ganking:
    A: {left: [Nilah Joyful Ascetic as it]}
    sequence:
      - do: A moves it to right
        expect: {it: {at: right}}

Poppy, Paragon:
  an opponent on 5 points readies her:
    A: {hand: [Poppy Paragon as it]}
    B: {points: 5}
    sequence:
      - do: [A plays it, settle]
        expect: {it: {exhausted: false}, A: {xp: 3}}
  one on 4 does not:
    A: {hand: [Poppy Paragon as it]}
    B: {points: 4}
    sequence:
      - do: [A plays it, settle]
        expect: {it: {exhausted: true}, A: {xp: 0}}
  it has Deflect:
    turn: B
    A: {left: [Poppy Paragon as it]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on it
        because: cost

Arachnoid Horror:
  it falls on a lone enemy:
    A: {hand: [Arachnoid Horror as it]}
    B: {left: [{might: 1, as: foe}], right: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - refused: A plays it to right
        because: place
      - do: A plays it to left
        expect: {it: {role: attacker}}
  so do its friends:
    A: {base: [Arachnoid Horror as it], hand: [{might: 2, as: pal}]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: A plays pal to left
        expect: {pal: {role: attacker}}
  it has Hunt 2:
    A: {base: [Arachnoid Horror as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 2}}

Elder Dragon:
  one enemy at each location dies:
    A: {hand: [Elder Dragon as it]}
    B: {left: [{might: 5, as: one}, {might: 5, as: two}], base: [{might: 5, as: three}]}
    sequence:
      - refused: A plays it on one and two
        because: target
      - do: [A plays it on one and three, settle]
        expect: {one: {at: trash}, three: {at: trash}, two: {at: left}}
  a target that changes location is safe:
    A: {hand: [Elder Dragon as it]}
    B: {left: [{might: 5, as: one}], hand: [Flash]}
    sequence:
      - do: [A plays it on one, A passes, B plays Flash on one, settle]
        expect: {one: {at: base, damage: 0}}
  1 combat damage each is enough:
    A: {base: [Elder Dragon as it, {might: 2, as: pal}]}
    B: {left: [{might: 5, as: one}, {might: 5, as: two}]}
    sequence:
      - do: [A moves pal to left, settle]
        expect: {one: {at: trash}, two: {at: trash}}
  earlier damage counts only if it is yours:
    A: {hand: [Elder Dragon as it, Hextech Ray as ray]}
    B: {left: [{might: 5, as: one}, {might: 5, as: two}], hand: [Hextech Ray as theirs]}
    turn: A
    sequence:
      - do: [A plays ray on one, settle, A plays it on nothing, settle]
        expect: {one: {at: trash}, two: {at: left}}
  prevented damage kills nothing:
    A: {hand: [Elder Dragon as it]}
    B: {left: [{might: 5, as: foe}], hand: [Counter Strike as strike]}
    sequence:
      - do: [A plays it on foe, A passes, B plays strike on foe, settle]
        expect: {foe: {at: left}}
  damage that the opponent marked is not lethal:
    turn: B
    A: {base: [Elder Dragon as it]}
    B: {left: [{might: 5, as: foe}], hand: [Hextech Ray]}
    sequence:
      - do: [B plays Hextech Ray on foe, settle]
        expect: {foe: {at: left, damage: 3}}

Kha'Zix, Evolving Hunter:
  3 XP deals his Might:
    A: {xp: 3, base: [Kha'Zix Evolving Hunter as it]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: A moves it to left
        expect: {A: {xp: 0}}
      - do: resolve
        expect: {foe: {damage: 5}}
  it has Hunt:
    A: {base: [Kha'Zix Evolving Hunter as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 1}}

Rengar, Trophy Hunter:
  he can Ambush to enemies alone:
    turn: B
    A: {hand: [Rengar Trophy Hunter as it]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it to right
        because: place
      - do: A plays it to left
        expect: {it: {role: defender}}
  it has Ambush:
    turn: B
    A: {hand: [Rengar Trophy Hunter as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}
