Baccai Sandspinner:
  with four runes it costs 2, and gives Assault 2:
    A: {base: [Baccai Sandspinner as unit], runes: [{card: fury, count: 4}]}
    B: {left: [{might: 1}]}
    sequence:
      - do: [A activates unit, resolve, A moves unit to left]
        expect: {A: {ready_runes: 2}, unit: {might: 8}}
  with five it costs 5:
    A: {base: [Baccai Sandspinner as unit], runes: [{card: fury, count: 5}]}
    sequence:
      - do: A activates unit
        expect: {A: {ready_runes: 0}}

Blade Twirler:
  its first move makes either player burn, and its second does not:
    A: {base: [Blade Twirler as one, Blade Twirler as two], hand: [Ride the Wind]}
    sequence:
      - choices: [A chooses B]
        do: [A moves one to left, settle]
        expect: {B: {trash: 1}, A: {trash: 0}}
      - choices: [A chooses A]
        do: [A moves two to left, settle]
        expect: {B: {trash: 1}, A: {trash: 1}}
      - do: [A plays Ride the Wind on one to base, settle]
        expect: {events: {card_burned: 0}}

Brittle Steel:
  it kills a gear:
    A: {hand: [Brittle Steel]}
    B: {base: [Seal of Rage as seal]}
    sequence:
      - do: [A plays Brittle Steel on seal, settle]
        expect: {seal: {at: trash}, Brittle Steel: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Brittle Steel], runes: [{card: fury, count: 4}]}
    B: {base: [Seal of Rage as seal]}
    sequence:
      - do: A plays Brittle Steel on seal
        expect: {A: {ready_runes: 0, runes: 3}}
      - do: settle
        expect: {Brittle Steel: {at: banishment}}

Dune Surfer:
  its side may pass over a Tank:
    A: {base: [Dune Surfer]}
    B: {left: [Horns of the Dragon, {might: 3, as: small}]}
    sequence:
      - choices: [A assigns 3 to small]
        do: [A moves Dune Surfer to left, settle]
        expect: {small: {at: trash}}
  from elsewhere it does not help:
    A: {base: [Dune Surfer, {might: 3, as: ally}]}
    B: {left: [Horns of the Dragon, {might: 3, as: small}]}
    sequence:
      - do: [A moves ally to left, settle]
        expect: {small: {at: left}}

Forsaken Baccai:
  behind on runes before channeling, it gets +1:
    turn: B
    A: {base: [Forsaken Baccai as baccai], runes: [fury]}
    B: {runes: [calm, calm]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {baccai: {might: 3}}
  level on runes, it does not trigger:
    turn: B
    A: {base: [Forsaken Baccai as baccai], runes: [fury]}
    B: {runes: [calm]}
    sequence:
      - do: B ends the turn
        expect: {baccai: {might: 2}, events: {ability_triggered: 0}}

Oasis Raider:
  behind on runes, it gets +2 and Ganking:
    turn: B
    A: {left: [Oasis Raider as raider], runes: [fury]}
    B: {runes: [calm, calm]}
    sequence:
      - do: [B ends the turn, settle, A moves raider to right]
        expect: {raider: {might: 6, at: right}}
  level on runes, it gets nothing:
    turn: B
    A: {left: [Oasis Raider as raider], runes: [fury]}
    B: {runes: [calm]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {raider: {might: 4}}

Punching Poro:
  a discard empowers it:
    A: {base: [Punching Poro as poro], hand: [Gust]}
    sequence:
      - do: [A activates poro, resolve]
        expect: {poro: {might: 3}, Gust: {at: trash}}
  an empty hand cannot pay:
    A: {base: [Punching Poro as poro]}
    sequence:
      - refused: A activates poro
        because: cost

Ruthless Strike:
  it deals 3, or 5 with a discard:
    A: {hand: [Ruthless Strike as one, Ruthless Strike as two, Gust], base: [{might: 1, as: scout}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays one on foe, resolve]
        expect: {foe: {damage: 3}}
      - do: [A moves scout to right, A plays two on foe with Gust, resolve]
        expect: {foe: {damage: 8}, Gust: {at: trash}}

Baccai Reaper:
  a Fury Power buys Assault 2:
    A: {base: [Baccai Reaper as reaper], runes: [fury]}
    B: {left: [{might: 1}]}
    sequence:
      - choices: [A accepts for reaper]
        do: A moves reaper to left
        expect: {A: {runes: 0}}
      - do: resolve
        expect: {reaper: {might: 6}}

Consuming Curse:
  each copy in its own trash adds 1:
    A:
      hand: [Consuming Curse as curse]
      trash: [{card: Consuming Curse, count: 2}, Gust]
      base: [{might: 1, as: scout}]
    B: {left: [{might: 9, as: foe}], trash: [Consuming Curse]}
    sequence:
      - do: [A moves scout to right, A plays curse on foe, resolve]
        expect: {foe: {damage: 4}}

Pendulum Blade:
  its wearer gets +2 for a move to a battlefield, not to base:
    A: {base: [Pendulum Blade as blade, {might: 2, as: ally}], hand: [Ride the Wind]}
    sequence:
      - do: [A activates blade on ally, resolve, A moves ally to left, settle]
        expect: {ally: {might: 5}}
      - do: [A plays Ride the Wind on ally to base, settle]
        expect: {ally: {might: 5}}

Perfect Execution:
  it readies a unit and gives Assault 3:
    A: {hand: [Perfect Execution], base: [{might: 2, as: ally, exhausted: true}]}
    B: {left: [{might: 9}]}
    sequence:
      - do: [A plays Perfect Execution on ally, resolve, A moves ally to left]
        expect: {ally: {might: 5}}
      - do: [A passes, settle]
        expect: {ally: {at: trash}, Perfect Execution: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A:
      trash: [Perfect Execution]
      runes: [{card: fury, count: 3}]
      base: [{might: 2, as: ally, exhausted: true}]
    B: {left: [{might: 9}]}
    sequence:
      - do: A plays Perfect Execution on ally
        expect: {A: {ready_runes: 0, runes: 2}}
      - do: settle
        expect: {Perfect Execution: {at: banishment}}

Shadow Assassin:
  it enters ready with a copy in the trash:
    A: {hand: [Shadow Assassin as assassin], trash: [Shadow Assassin]}
    sequence:
      - do: A plays assassin
        expect: {assassin: {exhausted: false}}
  played from the trash, it does not count itself:
    A: {base: [Endless Riches], trash: [Shadow Assassin as assassin, Gust]}
    sequence:
      - do: A plays assassin
        expect: {assassin: {exhausted: true}}

Shadow Fiend:
  it is empowered for its cost, and only once:
    A: {base: [Shadow Fiend as unit], runes: [{card: fury, count: 2}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 2}, A: {ready_runes: 0, runes: 1}}
      - do: resolve
        expect: {unit: {empowered: true, might: 2}}
      - refused: A activates unit
        because: forbidden
  Empowered, it has Assault 3:
    A: {base: [{card: Shadow Fiend, as: unit, empowered: true}]}
    B: {left: [{might: 1}]}
    sequence:
      - do: A moves unit to left
        expect: {unit: {might: 5}}

Decree of Rage:
  it hits only a Calm unit, through a counter:
    A: {hand: [Decree of Rage as decree], base: [{might: 1, as: scout}]}
    B: {base: [Serene Ascetic as monk, Cloud Drake as drake], hand: [Defy]}
    sequence:
      - do: A moves scout to left
      - refused: A plays decree on drake
        because: target
      - do: [A plays decree on monk, A passes, B plays Defy on decree, settle]
        expect: {monk: {at: trash}}

Eclipse Dragon:
  accelerated, it moves and draws with few runes:
    A: {hand: [Eclipse Dragon as dragon]}
    sequence:
      - do: [A plays dragon with accelerate, A moves dragon to left, settle]
        expect: {A: {hand: 1}}
  five runes are too many:
    A: {base: [Eclipse Dragon as dragon], runes: [{card: fury, count: 5}]}
    sequence:
      - do: [A moves dragon to left, settle]
        expect: {A: {hand: 0}}

Morgana, Vindictive:
  she ambushes, and doubles the damage on a unit:
    A: {hand: [Morgana Vindictive as morgana], base: [{might: 1, as: scout}]}
    B: {left: [{might: 9, as: foe, damage: 3}]}
    sequence:
      - do: [A moves scout to left, A plays morgana on foe to left, resolve]
        expect: {foe: {damage: 6}}

Rage Amplifier:
  friendly units have +1, or +2 once it is Empowered:
    A: {base: [Rage Amplifier, {might: 2, as: ally}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: A activates Rage Amplifier
        expect: {ally: {might: 3}}
      - do: resolve
        expect: {ally: {might: 4}, foe: {might: 2}}

Renekton, Rage Fueled:
  accelerated, he attacks and hits the enemies there:
    A: {hand: [Renekton Rage Fueled as renekton]}
    B: {left: [{might: 3, as: one}, {might: 3, as: two}], base: [{might: 3, as: home}]}
    sequence:
      - do: [A plays renekton with accelerate, A moves renekton to left, resolve]
        expect: {one: {damage: 2}, two: {damage: 2}, home: {damage: 0}}
  five runes are too many:
    A: {base: [Renekton Rage Fueled as renekton], runes: [{card: fury, count: 5}]}
    B: {left: [{might: 3}]}
    sequence:
      - do: A moves renekton to left
        expect: {game: {chain: 0}}

Twilight Reveler:
  attacking readies another friend:
    A: {base: [Twilight Reveler as reveler, {might: 1, as: ally, exhausted: true}]}
    B: {left: [{might: 1}]}
    sequence:
      - do: [A moves reveler to left, resolve]
        expect: {ally: {exhausted: false}, reveler: {exhausted: true}}

Akali, Deadly Weapon:
  Empowered, she deals 2 where she arrives:
    A: {base: [Akali Deadly Weapon as akali]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - choices: [A chooses foe]
        do: [A activates akali, resolve, A moves akali to left, resolve]
        expect: {foe: {damage: 2}, akali: {might: 4}}
  she deals 1 where she left:
    A: {left: [Akali Deadly Weapon as akali, {might: 5, as: ally}], base: [{might: 1}]}
    sequence:
      - choices: [A accepts for akali]
        do: [A moves akali to base, resolve]
        expect: {ally: {damage: 1}}
  the damage does not need her on the board:
    A: {base: [Akali Deadly Weapon as akali]}
    B: {left: [{might: 9, as: foe}], hand: [Gust]}
    sequence:
      - choices: [A chooses foe]
        do: [A moves akali to left, A passes, B plays Gust on akali, resolve, resolve]
        expect: {akali: {at: hand}, foe: {damage: 1}}

Endless Riches:
  it banishes hand and trash, burns 7, and stops the draw:
    A: {hand: [Endless Riches, Gust], trash: [Cleave]}
    sequence:
      - do: [A plays Endless Riches, resolve]
        expect: {A: {hand: 0, banishment: 2, trash: 7}}
      - do: [A ends the turn, B ends the turn]
        expect: {A: {hand: 0}, B: {hand: 1}}
  cards are played from the trash, and never go back:
    A: {base: [Endless Riches, Watchful Sentry as sentry], trash: [Vengeance]}
    sequence:
      - do: [A plays Vengeance on sentry, settle]
        expect: {Vengeance: {at: banishment}, sentry: {at: banishment}, A: {hand: 0}}
  a spell with Flow may be played for its usual cost, and nothing is hidden from the trash:
    A:
      base: [Endless Riches]
      left: [{might: 1, as: ally}]
      trash: [Twilight Step, Spiderling]
      runes: [chaos, chaos]
    sequence:
      - refused: A hides Spiderling at left
        because: place
      - do: [A plays Twilight Step on ally to base, settle]
        expect: {ally: {at: base}}
  a discard is banished, and still pays a cost:
    A: {base: [Endless Riches, Punching Poro as poro], hand: [Gust]}
    sequence:
      - do: [A activates poro, settle]
        expect: {Gust: {at: banishment}, poro: {empowered: true}}
  a spell that would be recycled still is:
    A: {base: [Endless Riches], hand: [Fizz Trickster as fizz], trash: [Dredge Up]}
    sequence:
      - do: [A plays fizz on Dredge Up, settle]
        expect: {Dredge Up: {at: deck}}

Zed, From the Shadows:
  only a discard brings a Shadow Clone:
    A: {hand: [Zed From the Shadows as one, Zed From the Shadows as two, Gust]}
    sequence:
      - do: [A plays one, settle]
        expect: {A: {units: 1}}
      - do: [A plays two with discard, settle]
        expect: {A: {units: 3}, Gust: {at: trash}}
