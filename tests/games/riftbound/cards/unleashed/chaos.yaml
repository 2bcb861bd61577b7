Bewitching Spirit:
  the opponent discards:
    A: {hand: [Bewitching Spirit as it, Cleave]}
    B: {hand: [Gust]}
    sequence:
      - do: [A plays it on B, settle]
        expect: {Gust: {at: trash}, Cleave: {at: hand}}
  you may choose yourself:
    A: {hand: [Bewitching Spirit as it, Cleave]}
    B: {hand: [Gust]}
    sequence:
      - do: [A plays it on A, settle]
        expect: {Gust: {at: hand}, Cleave: {at: trash}}

Crescent Guardian:
  after a spell it can pay to enter ready:
    A: {hand: [Crescent Guardian as it, Cleave], base: [{might: 1, as: pal}]}
    sequence:
      - refused: A plays it with chaos
        because: choice
      - do: [A plays Cleave on pal, settle, A plays it with chaos]
        expect: {it: {exhausted: false}}
  a countered spell counts:
    A: {hand: [Crescent Guardian as it, Concentrate]}
    B: {hand: [Abandon]}
    sequence:
      - do:
          - A plays Concentrate
          - A passes
          - B plays Abandon on Concentrate
          - settle
          - A plays it with chaos
        expect: {it: {exhausted: false}}

Evershade Stalker:
  it discards and then draws:
    A: {hand: [Evershade Stalker as it, Gust]}
    sequence:
      - do: [A plays it, settle]
        expect: {Gust: {at: trash}, A: {hand: 1}}

Isolate:
  leaving one enemy alone draws:
    A: {hand: [Isolate as it]}
    B: {left: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - do: [A plays it on one, settle]
        expect: {one: {at: base}, A: {hand: 1}}
  leaving none does not:
    A: {hand: [Isolate as it]}
    B: {left: [{might: 1, as: one}], right: [{might: 1, as: two}]}
    sequence:
      - do: [A plays it on one, settle]
        expect: {A: {hand: 0}}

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

Star-Crossed:
  one of each side goes back:
    A: {hand: [Star-Crossed as it, Cleave], base: [{might: 1, as: pal}, {might: 1, as: scout}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it on pal and foe, resolve]
        expect: {pal: {at: hand}, foe: {at: hand}}
  it needs both targets:
    A: {hand: [Star-Crossed as it]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - refused: A plays it
        because: target
  losing one target does not save the other:
    A: {hand: [Star-Crossed as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 9, as: foe}], hand: [Gust]}
    sequence:
      - do: [A plays it on pal and foe, A passes, B plays Gust on pal, settle]
        expect: {foe: {at: hand}}

Vicious Snapjaws:
  only a friend's death gains XP:
    A: {base: [Vicious Snapjaws as it], left: [{might: 1, as: pal}], hand: [Falling Star]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Falling Star on pal and foe, settle]
        expect: {A: {xp: 1}}

Walking Roost:
  the opponent gets the Bird:
    A: {hand: [Walking Roost as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {Bird: {controller: B, at: base}}
  it has Deflect:
    turn: B
    A: {left: [Walking Roost as it]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on it
        because: cost

Abandon:
  the spell goes back to hand:
    A: {hand: [Abandon as it, Cleave], base: [{might: 1, as: scout}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it on Cleave, resolve]
        expect: {Cleave: {at: hand}, events: {item_countered: 1, card_looked_at: 1}}

Angler Beast:
  small units on both sides go back:
    A: {hand: [Angler Beast as it], base: [{might: 2, as: pal}]}
    B: {left: [{might: 2, as: foe}, {might: 3, as: big}]}
    sequence:
      - do: [A plays it, settle]
        expect: {pal: {at: hand}, foe: {at: hand}, big: {at: left}}

Blast Cone:
  it moves an enemy and exhausts to stun it:
    A: {hand: [Blast Cone as it]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - choices: [A accepts, A chooses base, A accepts]
        do: [A plays it, settle]
        expect: {foe: {at: base, stunned: true}, it: {exhausted: true}}
  the opponent's own move does not count:
    turn: B
    A: {base: [Blast Cone as it]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: B moves foe to base
        expect: {game: {chain: 0}}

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

The List:
  only the named tag can be weakened:
    A: {hand: [The List as it]}
    B: {base: [Stalwart Poro as foe, Dune Drake as drake]}
    sequence:
      - choices: [A chooses Dragon]
        do: A plays it
      - refused: A activates it on foe
        because: target
      - do: [A activates it on drake, settle]
        expect: {drake: {might: 3}}

Bone Skewer:
  the unit arrives stunned, with no cost paid:
    A: {hand: [Bone Skewer as it], left: [{might: 9, as: pal}]}
    B: {hand: [Cruel Patron as patron], base: [{might: 1, as: foe}], runes: []}
    sequence:
      - choices: [A chooses patron]
        do: [A plays it on left, resolve, resolve]
        expect: {patron: {at: left, stunned: true, controller: B}, foe: {at: base}}
  an optional cost is free and still counts:
    A: {hand: [Bone Skewer as it], left: [{might: 9, as: pal}]}
    B: {hand: [Nami Headstrong as nami], runes: []}
    sequence:
      - choices: [A chooses nami, B accepts]
        do: [A plays it on right, settle]
        expect: {nami: {at: right, stunned: true}, pal: {stunned: true}}
  it has Hidden:
    A: {hand: [Bone Skewer as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}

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

Heedless Resurrection:
  a unit that costs no more comes back:
    A:
      hand: [Heedless Resurrection as it, Cleave]
      base: [Vanguard Sergeant as victim, {might: 1, as: scout}]
      trash: [Shipyard Skulker as cheap, Playful Phantom as dear]
    sequence:
      - do: A plays Cleave on scout
      - refused: A plays it on dear with victim
        because: target
      - refused: A plays it on victim with victim
        because: target
      - do: [A plays it on cheap with victim, resolve]
        expect: {victim: {at: trash}, cheap: {at: base}}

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

Maduli the Gatekeeper:
  he never readies:
    turn: B
    A: {base: [{card: Maduli the Gatekeeper as it, exhausted: true}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {it: {exhausted: true}}
  a spell cannot ready him:
    A: {base: [{card: Maduli the Gatekeeper as it, exhausted: true}], hand: [Upstage Comedy]}
    sequence:
      - do: [A plays Upstage Comedy on it, settle]
        expect: {it: {exhausted: true}}
  he moves only against less Might:
    A: {base: [Maduli the Gatekeeper as it]}
    B: {left: [{might: 3, as: one}, {might: 3, as: two}], right: [{might: 5, as: foe}]}
    sequence:
      - do: [A activates it to left, resolve]
        expect: {it: {at: base}}
      - do: [A activates it to right, resolve]
        expect: {it: {at: right}}

Pyke, Returned:
  two deaths give one Gold:
    A: {left: [Pyke Returned as it], hand: [Falling Star]}
    B: {base: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - do: [A plays Falling Star on one and two, settle]
        expect: {A: {gear: 1}, Gold: {exhausted: true}}
  in base he gets none:
    A: {base: [Pyke Returned as it], hand: [Vengeance]}
    B: {base: [{might: 1, as: one}]}
    sequence:
      - do: [A plays Vengeance on one, settle]
        expect: {A: {gear: 0}}
  it has Hidden:
    A: {hand: [Pyke Returned as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}
  it has Backline:
    turn: B
    A: {left: [Pyke Returned as it, {might: 3, as: pal}]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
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

Baron Nashor:
  he brings the Pit and conquers it:
    A: {hand: [Baron Nashor as it], base: [{might: 1, as: pal}]}
    sequence:
      - do: A plays it
        expect:
          it: {at: middle, might: 12}
          pal: {might: 3}
          game: {showdown: middle}
          events: {unit_moved: 0}
      - do: settle
        expect: {Baron Pit: {controller: A}, A: {points: 1}}
  with the Pit there he enters as usual:
    battlefields: {middle: Baron Pit}
    A: {hand: [Baron Nashor as it]}
    sequence:
      - do: A plays it
        expect: {it: {at: base}}
  enemies cannot choose him:
    turn: B
    A: {base: [Baron Nashor as it]}
    B: {hand: [Cleave]}
    sequence:
      - refused: B plays Cleave on it
        because: target
  the final point needs the Pit scored too:
    battlefields: {middle: Baron Pit}
    A: {points: 6, base: [Baron Nashor as it, {might: 1, as: pal}]}
    sequence:
      - do: [A moves pal to left, settle, A moves it to right, settle]
        expect: {A: {points: 7, hand: 1}}
  a friend survives damage that his death makes lethal:
    A: {base: [Baron Nashor as it, {might: 2, as: pal}]}
    B: {left: [{might: 14, as: foe}]}
    sequence:
      - choices: [B assigns 12 to it and 2 to pal]
        do: [A moves it and pal to left, settle]
        expect: {it: {at: trash}, pal: {at: left}}
  the Pit overrides a limit on where he is played:
    A: {hand: [Baron Nashor as it]}
    B: {left: [Mageseeker Warden]}
    sequence:
      - do: A plays it
        expect: {it: {at: middle}}

Cursed Sarcophagus:
  it banishes units and plays one at full cost:
    A:
      hand: [Cursed Sarcophagus as it]
      trash: [Shipyard Skulker as pal, Gust]
      banishment: [{might: 1, as: other}]
      runes: [{card: chaos, count: 8}]
    sequence:
      - do: [A plays it, settle]
        expect: {pal: {at: banishment}, Gust: {at: trash}}
      - refused: A activates it on other
        because: target
      - do: [A activates it on pal, settle]
        expect: {pal: {at: base}, A: {ready_runes: 1}}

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

Vex, Apathetic:
  a new enemy is stunned and stuck:
    turn: B
    A: {left: [Vex Apathetic as it]}
    B: {hand: [Sharkling as foe]}
    sequence:
      - do: [B plays foe with accelerate, settle]
        expect: {foe: {stunned: true}}
      - refused: B moves foe to right
        because: forbidden
  in base she does nothing:
    turn: B
    A: {base: [Vex Apathetic as it]}
    B: {hand: [{might: 1, as: foe}]}
    sequence:
      - do: B plays foe
        expect: {game: {chain: 0}}
  she does not target it:
    turn: B
    A: {left: [Vex Apathetic as it]}
    B: {hand: [Baron Nashor as baron]}
    sequence:
      - do: [B plays baron, resolve]
        expect: {baron: {stunned: true}}
  it has Deflect:
    turn: B
    A: {left: [Vex Apathetic as it]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on it
        because: cost
