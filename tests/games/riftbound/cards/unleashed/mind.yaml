Downstage Dramatics:
  repeated it draws 2:
    A: {hand: [Downstage Dramatics as it, Cleave], base: [{might: 1, as: scout}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it with repeat, resolve]
        expect: {A: {hand: 2}}

Dramatic Visionary:
  dying predicts 2:
    A: {base: [Dramatic Visionary as it], hand: [Vengeance], deck: [Gust, Charm, blank]}
    sequence:
      - choices: [A chooses Charm]
        do: [A plays Vengeance on it, settle]
        expect: {Charm: {from_bottom: 1}, Gust: {from_bottom: 3}}

Eclipse:
  it weakens and predicts:
    A: {hand: [Eclipse as it, Cleave], base: [{might: 1, as: scout}]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it on foe, resolve]
        expect: {foe: {might: 1}, events: {card_looked_at: 1}}

Fate Weaver:
  it finds only a dear spell:
    A: {hand: [Fate Weaver as it], deck: [Gust, Back Off, Playful Phantom, Vengeance, Charm]}
    sequence:
      - choices: [A accepts]
        do: [A plays it, settle]
        expect: {Vengeance: {at: hand}, Charm: {from_bottom: 4}}

Icevale Archer:
  it pays to weaken:
    A: {base: [Icevale Archer as it], runes: [mind]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - choices: [A chooses foe]
        do: [A moves it to left, resolve]
        expect: {foe: {might: 4}, A: {ready_runes: 0}}

Moonlight Affliction:
  it takes 10 Might:
    A: {hand: [Moonlight Affliction as it, Cleave], base: [{might: 1, as: scout}]}
    B: {base: [{might: 12, as: foe}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it on foe, resolve]
        expect: {foe: {might: 2}}

Ruined Rex:
  its damage comes after the combat heals:
    A: {base: [Ruined Rex as it]}
    B: {left: [{might: 7, as: foe}]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {foe: {at: left, damage: 4}}

Spectral Centaur:
  only a friend's death gives Might:
    A: {base: [Spectral Centaur as it, {might: 1, as: pal}], hand: [Falling Star]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Falling Star on pal and foe, settle]
        expect: {it: {might: 7}}

Sprite Burst:
  it makes two ready Sprites:
    A: {hand: [Sprite Burst as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {units: 2}, new Sprite: {exhausted: false}}

Turn to Dust:
  even attached Equipment dies:
    A: {hand: [Turn to Dust as it]}
    B: {base: [{might: 1, as: foe}, {card: Soul Sword as sword, attached_to: foe}]}
    sequence:
      - do: [A plays it on sword, settle, A ends the turn, settle]
        expect: {sword: {at: trash}}

Chakram Dancer:
  the others here get Shield:
    turn: B
    A: {hand: [Chakram Dancer as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays it to left, resolve]
        expect: {pal: {might: 2}, it: {might: 3}}
  it has Ambush:
    turn: B
    A: {hand: [Chakram Dancer as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}

Crescent Strike:
  it deals 4 and splashes 1:
    A: {hand: [Crescent Strike as it], base: [{might: 1, as: scout}]}
    B: {left: [{might: 9, as: foe}, {might: 9, as: other}], base: [{might: 9, as: idler}]}
    sequence:
      - do: [A moves scout to right, A plays it on left and foe, resolve]
        expect: {foe: {damage: 4}, other: {damage: 1}, idler: {damage: 0}}

Deadly Flourish:
  a kill pays Gold:
    A: {hand: [Deadly Flourish as it]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - do: [A plays it on foe, settle]
        expect: {Gold: {controller: A, exhausted: true}}
  so does a later death:
    A: {hand: [Deadly Flourish as it, Vengeance]}
    B: {base: [{might: 4, as: foe}]}
    sequence:
      - do: [A plays it on foe, settle]
        expect: {A: {gear: 0}}
      - do: [A plays Vengeance on foe, settle]
        expect: {A: {gear: 1}}

Frigid Jewel:
  only the second card counts:
    A:
      base: [Frigid Jewel as it, {might: 1, as: pal}]
      hand: [Concentrate as one, Concentrate as two]
    sequence:
      - do: [A plays one, settle, A plays two, settle]
        expect: {pal: {might: 3}}

Gustwalker:
  it ganks at Level 3:
    A: {xp: 3, left: [Gustwalker as it]}
    sequence:
      - do: A moves it to right
        expect: {it: {at: right, might: 4}}
  it has Hunt 2:
    A: {base: [Gustwalker as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 2}}

Petal Pixie:
  Temporary friends count only at its battlefield:
    A: {base: [Petal Pixie as it, Sprite as one], left: [Sprite as two, Sprite as three]}
    sequence:
      - expect: {it: {might: 2}}
      - do: A moves it to left
        expect: {it: {might: 4}}

Soul Shepherd:
  only your tokens grow:
    A: {base: [Soul Shepherd as it, Bird]}
    B: {base: [Sprite]}
    sequence:
      - expect: {it: {might: 3}, Bird: {might: 2}, Sprite: {might: 3}}

Sprite Fountain:
  it makes a Sprite coming and going:
    A: {hand: [Sprite Fountain as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {units: 1}}
      - do: [A ends the turn, settle, B ends the turn, settle]
        expect: {it: {at: trash}, new Sprite 1: {at: gone}, new Sprite 2: {at: base}}

Diana, Lunari:
  she pays up front and draws a spell:
    A: {base: [Diana Lunari as it], runes: [mind], deck: [{might: 1, as: pal}, Gust]}
    sequence:
      - choices: [A accepts]
        do: A moves it to left
        expect: {A: {ready_runes: 0}, game: {chain: 1}}
      - choices: [A accepts]
        do: resolve
        expect: {Gust: {at: hand}}
  a unit stays on top:
    A: {base: [Diana Lunari as it], deck: [{might: 1, as: pal}, Gust]}
    sequence:
      - choices: [A accepts, A declines]
        do: [A moves it to left, resolve]
        expect: {A: {hand: 0}}
  her trigger resolves after an attack trigger:
    A: {base: [Diana Lunari as it, Dune Drake as drake]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: A moves it and drake to left
        expect: {game: {chain: [drake, it]}}

Hwei, Brooding Painter:
  a spell draws:
    A: {left: [Hwei Brooding Painter as it], deck: [Gust, blank]}
    sequence:
      - do: [A moves it to base, settle]
        expect: {A: {hand: 1}, it: {might: 5}}
  a gear readies runes:
    A:
      left: [Hwei Brooding Painter as it]
      deck: [Honeyfruit]
      runes: [{card: mind as one, exhausted: true}, {card: mind as two, exhausted: true}]
    sequence:
      - choices: [A chooses one and two]
        do: [A moves it to base, settle]
        expect: {A: {hand: 0, ready_runes: 2}}
  a unit gives Might:
    A: {left: [Hwei Brooding Painter as it], deck: [{might: 1, as: pal}]}
    sequence:
      - do: [A moves it to base, settle]
        expect: {it: {might: 8}}

Keeper of Masks:
  the copies make no more, and are Temporary too:
    A: {hand: [Keeper of Masks as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {units: 3}, new Reflection: {might: 1}}
      - do: [A ends the turn, settle, B ends the turn, settle]
        expect: {A: {units: 0}}
  it has Hidden:
    A: {hand: [Keeper of Masks as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}

Lillia, Fae Fawn:
  a Sprite keeps the battlefield that she left:
    A: {left: [Lillia Fae Fawn as it]}
    sequence:
      - do: [A moves it to base, settle]
        expect: {Sprite: {at: left, exhausted: true}, left: {controller: A}, A: {points: 0}}
  it has Accelerate:
    A: {hand: [Lillia Fae Fawn as it]}
    sequence:
      - do: A plays it with accelerate
        expect: {it: {exhausted: false}}

Smoke and Mirrors:
  it swaps with a Temporary unit:
    A:
      hand: [Smoke and Mirrors as it]
      base: [{might: 1, as: pal}, {might: 1, as: scout}]
      left: [Sprite]
    sequence:
      - do: [A moves scout to right, A plays it on pal and Sprite, resolve]
        expect: {pal: {at: left}, Sprite: {at: base}, A: {hand: 1}}
  without one it only draws:
    A:
      hand: [Smoke and Mirrors as it]
      base: [{might: 1, as: pal}, {might: 1, as: idler}]
      left: [{might: 1, as: mate}]
    sequence:
      - refused: A plays it on pal and idler
        because: target
      - do: [A plays it on pal and mate, resolve]
        expect: {pal: {at: base}, A: {hand: 1}}
  from facedown the second unit is elsewhere:
    A:
      base: [{might: 1, as: pal}]
      left: [Sprite, {card: Smoke and Mirrors as it, facedown: true}]
    sequence:
      - do: [A plays it on Sprite and pal, resolve]
        expect: {pal: {at: left}}
  it has Hidden:
    A: {hand: [Smoke and Mirrors as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}

Sprite Queen:
  a new Sprite comes each turn:
    A: {hand: [Sprite Queen as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {units: 2}}
      - do: [A ends the turn, settle, B ends the turn, settle]
        expect: {new Sprite 1: {at: gone}, new Sprite 2: {at: base}}

Sumpworks Map:
  it comes in before a conquer, draws, and dies:
    turn: B
    A: {hand: [Sumpworks Map as it]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays it, settle]
        expect: {A: {hand: 1}}
      - do: [B ends the turn, settle]
        expect: {it: {at: trash}}

Zilean, Time Mage:
  once a turn a token is doubled:
    A: {left: [Zilean Time Mage as it], hand: [Frisky Hunter as one, Frisky Hunter as two]}
    sequence:
      - choices: [A accepts]
        do: [A plays one, settle]
        expect: {A: {units: 4}}
      - do: [A plays two, settle]
        expect: {A: {units: 6}}
  both Reflections become copies:
    A: {left: [Zilean Time Mage as it], hand: [Mirror Image]}
    sequence:
      - choices: [A accepts]
        do: [A plays Mirror Image on it, settle]
        expect:
          A: {units: 3}
          new Reflection 1: {might: 5}
          new Reflection 2: {might: 5, exhausted: false}
  in base he does nothing:
    A: {base: [Zilean Time Mage as it], hand: [Frisky Hunter]}
    sequence:
      - do: [A plays Frisky Hunter, settle]
        expect: {A: {units: 3}}
  Deceiver makes two of him and no more:
    A: {legend: Deceiver, hand: [Gust], base: [Zilean Time Mage as it]}
    sequence:
      - choices: [A accepts for Deceiver, A accepts for it]
        do: [A moves it to left, settle]
        expect: {A: {units: 3}, new Reflection 1: {might: 5}, new Reflection 2: {might: 5}}
  declining leaves it for a later token:
    A: {left: [Zilean Time Mage as it], hand: [Sprite Burst]}
    sequence:
      - choices: [A declines, A accepts]
        do: [A plays Sprite Burst, settle]
        expect: {A: {units: 4}}

Blue Sentinel:
  its own hold effect triggers twice:
    turn: B
    A: {left: [Blue Sentinel as it]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {power: 2, points: 1}}
  it has Shield 2:
    turn: B
    A: {left: [Blue Sentinel as it]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: B moves foe to left
        expect: {it: {might: 6}}

Gutter Palace:
  four cards and four units win:
    turn: B
    A: {base: [Gutter Palace as it], hand: [{card: blank, count: 4}], left: [{might: 1, count: 4}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {game: {winner: A}}
  five cards do not:
    turn: B
    A: {base: [Gutter Palace as it], hand: [{card: blank, count: 5}], left: [{might: 1, count: 4}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {game: {winner: none}}
  a discard makes a Bird:
    A: {base: [Gutter Palace as it], hand: [Gust]}
    sequence:
      - do: [A activates it, settle]
        expect: {Bird: {at: base}, Gust: {at: trash}}

Jhin, Meticulous Killer:
  after a dear spell he costs 1 Power:
    A: {hand: [Jhin Meticulous Killer as it, Concentrate], runes: [{card: mind, count: 5}]}
    sequence:
      - refused: A plays it with alternative cost
        because: choice
      - do: [A plays Concentrate, settle, A plays it with alternative cost, settle]
        expect: {it: {at: base}, A: {runes: 4}, events: {card_looked_at: 1}}
  a countered spell was still paid for:
    A: {hand: [Jhin Meticulous Killer as it, Concentrate]}
    B: {hand: [Abandon]}
    sequence:
      - do:
          - A plays Concentrate
          - A passes
          - B plays Abandon on Concentrate
          - settle
          - A plays it with alternative cost
        expect: {it: {at: base}}

LeBlanc, Everywhere at Once:
  Temporary units with her survive:
    turn: B
    A: {left: [LeBlanc Everywhere at Once as it, Sprite as near], right: [Sprite as far]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {near: {at: left}, far: {at: gone}}
  in base they do not:
    turn: B
    A: {base: [LeBlanc Everywhere at Once as it, Sprite]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {Sprite: {at: gone}}
  it has Backline:
    turn: B
    A: {left: [LeBlanc Everywhere at Once as it, {might: 4, as: pal}]}
    B: {base: [{might: 4, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {it: {at: left}}
