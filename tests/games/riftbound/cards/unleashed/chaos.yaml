Bewitching Spirit:
  the opponent discards:
    A: {hand: [Bewitching Spirit as it, Cleave]}
    B: {hand: [Gust]}
    sequence:
      - choices: [A chooses opponent]
        do: [A plays it, settle]
        expect: {Gust: {at: trash}, Cleave: {at: hand}}
  you may choose yourself:
    A: {hand: [Bewitching Spirit as it, Cleave]}
    B: {hand: [Gust]}
    sequence:
      - choices: [A chooses self]
        do: [A plays it, settle]
        expect: {Gust: {at: hand}, Cleave: {at: trash}}

Evershade Stalker:
  it discards and then draws:
    A: {hand: [Evershade Stalker as it, Gust]}
    sequence:
      - do: [A plays it, settle]
        expect: {Gust: {at: trash}, A: {hand: 1}}

Lunar Boon:
  it discards and then draws 2:
    A: {hand: [Lunar Boon as it, Gust, Cleave], base: [{might: 1, as: scout}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it, resolve]
        expect: {Gust: {at: trash}, A: {hand: 2}}

Megatusk:
  3 XP lets units here gank:
    A: {xp: 3, left: [Megatusk as it, {might: 1, as: pal}]}
    sequence:
      - do: [A activates it, settle, A moves it and pal to right]
        expect: {pal: {at: right}, A: {xp: 0}}

Mister Root:
  moving to a battlefield gains XP:
    A: {base: [Mister Root as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 2}}
  moving home does not:
    A: {left: [Mister Root as it]}
    sequence:
      - do: [A moves it to base, settle]
        expect: {A: {xp: 0}}
  it has Accelerate:
    A: {hand: [Mister Root as it]}
    sequence:
      - do: A plays it with accelerate
        expect: {it: {exhausted: false}}

Vicious Snapjaws:
  only a friend's death gains XP:
    A: {base: [Vicious Snapjaws as it], left: [{might: 1, as: pal}], hand: [Falling Star]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Falling Star on pal and foe, settle]
        expect: {A: {xp: 1}}

Angler Beast:
  small units on both sides go back:
    A: {hand: [Angler Beast as it], base: [{might: 2, as: pal}]}
    B: {left: [{might: 2, as: foe}, {might: 3, as: big}]}
    sequence:
      - do: [A plays it, settle]
        expect: {pal: {at: hand}, foe: {at: hand}, big: {at: left}}

Existential Dread:
  once it stuns an attacker:
    turn: B
    A: {hand: [Existential Dread as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 2, as: foe}, {might: 1, as: idler}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it on idler
        because: target
      - do: [A plays it on foe, resolve]
        expect: {foe: {stunned: true, at: left}}
  repeated it returns the attacker:
    turn: B
    A: {hand: [Existential Dread as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays it on foe and foe with repeat, resolve]
        expect: {foe: {at: hand}}

Insightful Investigator:
  2 XP on resolution swaps a card:
    A: {xp: 2, hand: [Insightful Investigator as it]}
    B: {hand: [Gust, Charm]}
    sequence:
      - do: A plays it
        expect: {A: {xp: 2}}
      - choices: [A accepts, A chooses Gust]
        do: settle
        expect: {A: {xp: 0}, Gust: {at: trash}, B: {hand: 2}}
  without the XP it only looks:
    A: {xp: 1, hand: [Insightful Investigator as it]}
    B: {hand: [Gust]}
    sequence:
      - do: [A plays it, settle]
        expect: {Gust: {at: hand}, events: {card_revealed: 1}}

Scryer's Bloom:
  it enters exhausted:
    A: {hand: [Scryer's Bloom as it]}
    sequence:
      - do: A plays it
        expect: {it: {exhausted: true}}
  it reorders two cards and draws:
    A: {base: [Scryer's Bloom as it], deck: [Gust, Charm, blank]}
    sequence:
      - choices: [A chooses nothing, A orders Charm then Gust]
        do: [A activates it, settle]
        expect: {Charm: {at: hand}, it: {at: trash}, A: {xp: 1}}

Sinister Poro:
  it pays to send a defender home:
    A: {base: [Sinister Poro as it], runes: [chaos]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [A moves it to left, resolve]
        expect: {foe: {at: base}, A: {ready_runes: 0}}

Conscription:
  it takes a small unit:
    A: {xp: 5, hand: [Conscription as it]}
    B: {left: [{might: 3, as: foe}, {might: 4, as: big}]}
    sequence:
      - refused: A plays it on big
        because: target
      - do: [A plays it on foe, settle]
        expect: {foe: {controller: A, at: base, exhausted: true}, A: {xp: 5}}
  5 XP takes any:
    A: {xp: 5, hand: [Conscription as it]}
    B: {left: [{might: 9, as: big}]}
    sequence:
      - do: [A plays it on big with xp, settle]
        expect: {big: {controller: A}, A: {xp: 0}}

Evelynn, Entrancing:
  from facedown on your turn she lures:
    A: {left: [{might: 1, as: pal}, {card: Evelynn Entrancing as it, facedown: true}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays it on foe, resolve]
        expect: {foe: {at: left}}
  on the opponent's turn she does not:
    turn: B
    A: {left: [{might: 1, as: pal}, {card: Evelynn Entrancing as it, facedown: true}]}
    B: {base: [{might: 1, as: foe}, {might: 1, as: other}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays it]
        expect: {game: {chain: 0}}
  it has Hidden:
    A: {hand: [Evelynn Entrancing as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}
  it has Backline:
    turn: B
    A: {left: [Evelynn Entrancing as it, {might: 2, as: pal}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {it: {at: left}}

Kha'Zix, Mutating Horror:
  a lone enemy feeds him:
    A: {base: [Kha'Zix Mutating Horror as it]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A moves it to left, resolve]
        expect: {it: {might: 6}, A: {xp: 2}}
  two do not:
    A: {base: [Kha'Zix Mutating Horror as it]}
    B: {left: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - do: A moves it to left
        expect: {game: {chain: 0}}
  it has Ambush:
    turn: B
    A: {hand: [Kha'Zix Mutating Horror as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}

Syndra, Transcendent:
  in her showdown a spell can be repeated for Chaos:
    A: {base: [Syndra Transcendent as it], hand: [Hextech Ray], runes: [fury, chaos, calm]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - refused: A plays Hextech Ray on foe with repeat
        because: choice
      - do: [A moves it to left, A plays Hextech Ray on foe and foe with repeat, resolve]
        expect: {foe: {damage: 6}, A: {runes: 1}}

Diana, No Longer Human:
  a spell gives her Might:
    A: {base: [Diana No Longer Human as it], hand: [Cleave]}
    sequence:
      - do: [A plays Cleave on it, settle]
        expect: {it: {might: 5}}
  it has Ambush:
    turn: B
    A: {hand: [Diana No Longer Human as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}
