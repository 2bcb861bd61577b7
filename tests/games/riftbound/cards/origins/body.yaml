Cannon Barrage:
  it hits only enemies in the combat:
    A: {base: [{might: 5, as: raider}, {might: 5, as: home}], hand: [Cleave]}
    B: {left: [{might: 5, as: guard}], hand: [Cannon Barrage]}
    sequence:
      - do: [A moves raider to left, A plays Cleave on raider, A passes]
      - do: [B plays Cannon Barrage, resolve]
        expect: {raider: {damage: 2}, home: {damage: 0}, guard: {damage: 0}}
  a showdown without a combat has nobody to hit:
    A: {base: [{might: 5, as: scout}]}
    B: {hand: [Cannon Barrage]}
    sequence:
      - do: [A moves scout to left, A passes, B plays Cannon Barrage, resolve]
        expect: {scout: {damage: 0}}

Challenge:
  each deals its Might to the other:
    A: {base: [{might: 5, as: mine}], hand: [Challenge]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - do: A moves mine to left
      - {refused: A plays Challenge on foe and mine, because: target}
      - do: [A plays Challenge on mine and foe, resolve]
        expect: {mine: {damage: 3}, foe: {at: trash}}
  with one of them gone neither is hurt:
    A: {base: [{might: 5, as: mine}], hand: [Challenge]}
    B: {base: [{might: 3, as: foe}], hand: [Retreat]}
    sequence:
      - do: [A plays Challenge on mine and foe, A passes, B plays Retreat on foe, settle]
        expect: {events: {damage_dealt: 0}}

Crackshot Corsair:
  attacking deals 1 to an enemy there:
    A: {base: [Crackshot Corsair as corsair]}
    B: {left: [{might: 2, as: guard}], base: [{might: 2, as: far}]}
    sequence:
      - do: [A moves corsair to left, resolve]
        expect: {guard: {damage: 1}, far: {damage: 0}}
  defending does not:
    A: {base: [{might: 2, as: raider}]}
    B: {left: [Crackshot Corsair]}
    sequence:
      - do: A moves raider to left
        expect: {game: {chain: 0, combat: left}}

Dazzling Aurora:
  the first unit is played free and the cards above it are recycled:
    A:
      base: [Dazzling Aurora]
      runes: []
      deck: [Cleave, Yasuo Remorseful as yasuo, Shipyard Skulker as next, blank]
    sequence:
      - do: [A ends the turn, settle]
        expect: {yasuo: {at: base}, Cleave: {from_bottom: 1}, next: {from_bottom: 3}}
      - do: B ends the turn
        expect: {A: {units: 1}, game: {turn: A, chain: 0}}
  a unit that cannot be played stays banished:
    A: {base: [Dazzling Aurora], deck: [Cruel Patron, Shipyard Skulker]}
    sequence:
      - do: [A ends the turn, settle]
        expect: {Cruel Patron: {at: banishment}, Shipyard Skulker: {at: deck}}
  a deck with no unit loses nothing:
    A: {base: [Dazzling Aurora], deck: [Cleave, Gust]}
    sequence:
      - do: [A ends the turn, settle]
        expect: {A: {deck: 2, banishment: 0}, events: {burned_out: 0}}

Deadbloom Predator:
  it can be played straight into an attack:
    A: {hand: [Deadbloom Predator as predator]}
    B: {left: [{might: 2, as: guard}]}
    sequence:
      - {refused: A plays predator to right, because: place}
      - do: A plays predator to left
        expect: {predator: {at: left, role: attacker}}
  an opponent pays 1 Power to choose it:
    A: {hand: [Cleave], runes: [fury, fury]}
    B: {base: [Deadbloom Predator as predator]}
    sequence:
      - do: A plays Cleave on predator
        expect: {A: {runes: 1}}

Doran's Blade:
  it equips for 1 Body Power and adds 2 Might:
    A: {base: [Doran's Blade as blade], left: [{might: 2, as: mine}], runes: [body, fury]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - {refused: A activates blade on foe, because: target}
      - do: [A activates blade on mine, settle]
        expect: {blade: {attached_to: mine, at: left}, mine: {might: 4}, body: {at: deck}}

Dune Drake:
  a ready enemy gives it 2 Might for the turn:
    A: {base: [Dune Drake as drake]}
    B: {left: [{might: 1}]}
    sequence:
      - do: [A moves drake to left, settle]
        expect: {drake: {might: 7}}
      - do: A ends the turn
        expect: {drake: {might: 5}}
  it triggers but gains nothing against exhausted enemies:
    A: {base: [Dune Drake as drake]}
    B: {left: [{might: 1, exhausted: true}], base: [{might: 1}]}
    sequence:
      - do: A moves drake to left
        expect: {game: {chain: [drake]}}
      - do: resolve
        expect: {drake: {might: 5}}

Kinkou Monk:
  he buffs two others:
    A: {hand: [Kinkou Monk as monk], base: [{might: 1, as: one}], left: [{might: 1, as: two}]}
    sequence:
      - do: [A plays monk on one and two, settle]
        expect: {one: {buffs: 1}, two: {buffs: 1}, monk: {buffs: 0}}
  or just one:
    A: {hand: [Kinkou Monk as monk], base: [{might: 1, as: one}]}
    sequence:
      - do: [A plays monk on one, settle]
        expect: {one: {buffs: 1}}

Pit Rookie:
  the buff can go only to another friendly unit:
    A: {hand: [Pit Rookie as rookie], base: [{might: 1, as: friend}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays rookie, settle]
        expect: {friend: {buffs: 1, might: 2}, rookie: {buffs: 0}, foe: {buffs: 0}}

Sabotage:
  a card that is not a unit goes under its owner's deck:
    A: {hand: [Sabotage]}
    B: {hand: [Shipyard Skulker, Iron Ballista]}
    sequence:
      - do: [A plays Sabotage, settle]
        expect:
          Iron Ballista: {from_bottom: 1}
          B: {hand: 1, deck: 21}
          events: {card_revealed: 2}

Sett, Brawler:
  he is buffed when played and spends it for 4 Might:
    A: {hand: [Sett Brawler as sett]}
    sequence:
      - do: [A plays sett, settle]
        expect: {sett: {buffs: 1, might: 5}}
      - do: [A activates sett, settle]
        expect: {sett: {buffs: 0, might: 8}}
      - {refused: A activates sett, because: cost}
      - do: A ends the turn
        expect: {sett: {might: 4}}
  he is buffed only by a conquer that he is at:
    A: {base: [Sett Brawler as sett, {might: 1, as: other}]}
    sequence:
      - do: [A moves other to right, settle]
        expect: {sett: {buffs: 0}}
      - do: [A moves sett to left, settle]
        expect: {sett: {buffs: 1}}

Udyr, Wildman:
  each mode works once a turn and costs his buff:
    A:
      left: [{card: Udyr Wildman, as: udyr, buffs: 1, exhausted: true}]
      hand: [Pit Rookie as one, Pit Rookie as two, Pit Rookie as three, Pit Rookie as four]
    B: {right: [{might: 3, as: foe}], base: [{might: 3, as: home}]}
    sequence:
      - {refused: A activates udyr on home with damage, because: target}
      - do: [A activates udyr on foe with damage, settle]
        expect: {foe: {damage: 2}, udyr: {buffs: 0}}
      - {refused: A activates udyr with ready, because: cost}
      - do: [A plays one on udyr, settle]
      - {refused: A activates udyr on foe with damage, because: choice}
      - do: [A activates udyr on foe with stun, settle, A plays two on udyr, settle]
        expect: {foe: {stunned: true}}
      - do: [A activates udyr with ready, settle, A plays three on udyr, settle]
        expect: {udyr: {exhausted: false}}
      - {refused: A moves udyr to right, because: place}
      - do: [A activates udyr with ganking, settle, A plays four on udyr, settle]
      - {refused: A activates udyr, because: choice}
      - do: [A moves udyr to right, settle]
        expect: {udyr: {at: right, buffs: 1}}
  a mode comes back next turn, and each copy counts its own:
    A:
      base: [{card: Udyr Wildman, as: udyr, buffs: 1}, {card: Udyr Wildman, as: twin, buffs: 1}]
      hand: [Pit Rookie]
    B: {right: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates udyr on foe with damage, settle]
      - do: [A activates twin on foe with damage, settle]
        expect: {foe: {damage: 4}}
      - do: [A plays Pit Rookie on udyr, settle, A ends the turn, B ends the turn]
      - do: [A activates udyr on foe with damage, settle]
        expect: {foe: {damage: 2}}

Unyielding Spirit:
  it stops spells and abilities for the turn but not units:
    A:
      base: [Iron Ballista, {might: 3, as: mine}]
      hand: [Hextech Ray, Challenge]
    B: {left: [{might: 9, as: foe}], hand: [Unyielding Spirit, Void Seeker]}
    sequence:
      - do: [A plays Hextech Ray on foe, A passes, B plays Unyielding Spirit, settle]
      - do: [A activates Iron Ballista on foe, settle]
        expect: {foe: {damage: 0}}
      - do: [A plays Challenge on mine and foe, settle]
        expect: {foe: {damage: 3}, mine: {at: trash}}
      - do: [A ends the turn, B plays Void Seeker on foe, settle]
        expect: {foe: {damage: 4}}
