Abandoned Hall:
  the player of the spell gives their own unit Might:
    battlefields: {left: Abandoned Hall}
    A: {base: [{might: 2, as: pal}], hand: [Cleave]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [A moves pal to left, A plays Cleave on foe, resolve]
        expect: {game: {priority: A}}
      - do: resolve
        expect: {pal: {might: 3}, foe: {might: 2}}
  a replayed unit is there in time to be chosen:
    battlefields: {left: Abandoned Hall}
    A: {base: [{might: 2, as: pal}], hand: [Thrill of the Hunt as thrill]}
    sequence:
      - choices: [A accepts]
        do: [A plays thrill on pal to left, settle]
        expect: {pal: {might: 3}}

Altar of Blood:
  an attacker's controller pays 3 Power to save it:
    battlefields: {left: Altar of Blood}
    A: {base: [{might: 2, as: pal}], runes: [fury, calm, mind]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [A moves pal to left, settle]
        expect: {pal: {at: base, damage: 0, exhausted: true}, A: {runes: 0}}
  it does nothing outside combat:
    battlefields: {left: Altar of Blood}
    A: {hand: [Hextech Ray]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Hextech Ray on foe, settle]
        expect: {foe: {at: trash}}
  both players can use it in one combat:
    battlefields: {left: Altar of Blood}
    A: {base: [{might: 2, as: pal}]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - choices: [A accepts, B accepts]
        do: [A moves pal to left, settle]
        expect: {pal: {at: base}, foe: {at: base}}

Amateur Recital:
  holding sends a unit home:
    turn: B
    battlefields: {left: Amateur Recital}
    A: {left: [{might: 2, as: pal}]}
    B: {right: [{might: 2, as: foe}]}
    sequence:
      - choices: [A chooses foe]
        do: [B ends the turn, settle]
        expect: {foe: {at: base}}

Black Flame Altar:
  only Temporary units have Shield:
    battlefields: {left: Black Flame Altar}
    A: {base: [{might: 2, as: pal}]}
    B: {left: [Sprite, {might: 2, as: foe}]}
    sequence:
      - do: A moves pal to left
        expect: {Sprite: {might: 4}, foe: {might: 2}}

Dusk Rose Lab:
  killing the only unit draws, and loses the hold:
    turn: B
    battlefields: {left: Dusk Rose Lab}
    A: {left: [{might: 2, as: pal}]}
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle]
        expect: {pal: {at: trash}, A: {hand: 2, points: 0}}

Forbidding Waste:
  a lone defender is weaker:
    battlefields: {left: Forbidding Waste}
    A: {base: [{might: 3, as: pal}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: A moves pal to left
        expect: {foe: {might: 3}, pal: {might: 3}}
  two defenders are not:
    battlefields: {left: Forbidding Waste}
    A: {base: [{might: 3, as: pal}]}
    B: {left: [{might: 5, as: foe}, {might: 1, as: other}]}
    sequence:
      - do: A moves pal to left
        expect: {foe: {might: 5}}

Forgotten Library:
  only a spell that took 4 Energy predicts:
    battlefields: {left: Forgotten Library}
    A: {left: [{might: 2, as: pal}], hand: [Cleave, Vengeance]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Cleave on pal, settle]
        expect: {events: {card_looked_at: 0}}
      - do: [A plays Vengeance on foe, settle]
        expect: {events: {card_looked_at: 1}}

Frozen Fortress:
  it deals 1 on either player's turn:
    battlefields: {left: Frozen Fortress}
    A: {left: [{might: 2, as: pal}, {might: 1, as: runt}]}
    sequence:
      - do: [A ends the turn, settle]
        expect: {pal: {damage: 1}, runt: {at: trash}}

Gardens of Becoming:
  units here exhaust for XP:
    battlefields: {left: Gardens of Becoming}
    A: {left: [{might: 2, as: pal}], base: [{might: 2, as: idler}]}
    sequence:
      - refused: A activates idler
        because: choice
      - do: [A activates pal, settle]
        expect: {A: {xp: 1}, pal: {exhausted: true}}

Ripper's Bay:
  the unit's owner pays to channel:
    battlefields: {left: Ripper's Bay}
    A: {hand: [Gust]}
    B: {left: [{might: 2, as: foe}], runes: [fury]}
    sequence:
      - choices: [B accepts]
        do: [A plays Gust on foe, settle]
        expect: {B: {runes: 2, ready_runes: 0}}
  a unit elsewhere does not count:
    battlefields: {left: Ripper's Bay}
    A: {hand: [Gust]}
    B: {right: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Gust on foe, settle]
        expect: {events: {ability_triggered: 0}}

Star Spring:
  only the first unit sends another home:
    battlefields: {left: Star Spring}
    A: {left: [{might: 2, as: pal}], hand: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - choices: [A accepts]
        do: [A plays one to left, settle]
        expect: {pal: {at: base}, one: {at: left}}
      - do: A plays two to left
        expect: {game: {chain: 0}}

The Academy:
  only the next spell can be repeated:
    turn: B
    battlefields: {left: The Academy}
    A: {left: [{might: 1, as: pal}], hand: [Concentrate as one, Concentrate as two]}
    sequence:
      - do: [B ends the turn, settle, A plays one with repeat, settle]
        expect: {A: {hand: 6}}
      - refused: A plays two with repeat
        because: choice

Trapping Grounds:
  3 excess damage makes a Bird:
    battlefields: {left: Trapping Grounds}
    A: {base: [{might: 5, as: pal}]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves pal to left, settle]
        expect: {A: {units: 2}}
  2 does not:
    battlefields: {left: Trapping Grounds}
    A: {base: [{might: 4, as: pal}]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves pal to left, settle]
        expect: {A: {units: 1}}

Valley of Idols:
  a unit played here can be buffed:
    battlefields: {left: Valley of Idols}
    A: {left: [{might: 2, as: pal}], hand: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - choices: [A accepts]
        do: [A plays one to left, settle]
        expect: {one: {buffs: 1}}
      - do: A plays two
        expect: {game: {chain: 0}}

Vaults of Helia:
  holding makes units dearer:
    turn: B
    battlefields: {left: Vaults of Helia}
    A: {left: [{might: 2, as: pal}], hand: [Shipyard Skulker], runes: [fury, fury, fury]}
    sequence:
      - do: [B ends the turn, settle, A plays Shipyard Skulker]
        expect: {A: {ready_runes: 1}}
