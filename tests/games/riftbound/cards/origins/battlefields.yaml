Aspirant's Climb:
  eight points do not win and nine do:
    turn: B
    battlefields: {left: Aspirant's Climb}
    A: {points: 7, left: [{might: 1}]}
    sequence:
      - do: B ends the turn
        expect: {A: {points: 8}, game: {winner: none}}
      - do: [A ends the turn, B ends the turn]
        expect: {A: {points: 9}, game: {winner: A}}

Fortified Position:
  the defender shields a unit for one combat:
    battlefields: {left: Fortified Position}
    A: {base: [{might: 3, as: first}, {might: 1, as: second}]}
    B: {left: [{might: 2, as: guard}], base: [{might: 1, as: spare}]}
    sequence:
      - choices: B chooses guard
        do: [A moves first to left, resolve]
        expect: {guard: {might: 4}}
      - do: settle
        expect: {guard: {at: left, might: 2}, first: {at: trash}}
      - choices: B chooses spare
        do: [A moves second to left, resolve]
        expect: {guard: {might: 2}, spare: {might: 1}}
  nobody is its "you" while it is uncontrolled:
    battlefields: {left: Fortified Position}
    A: {base: [{might: 3, as: mine}]}
    B: {base: [{might: 2, as: rider}], hand: [Ride the Wind]}
    sequence:
      - do: [A moves mine to left, A passes, B plays Ride the Wind on rider to left, resolve]
        expect: {rider: {role: defender, might: 2}, game: {chain: 0}}

Monastery of Hirana:
  the buff is spent before the card is drawn:
    battlefields: {left: Monastery of Hirana}
    A: {base: [{might: 2, as: monk, buffs: 1}]}
    sequence:
      - choices: A accepts
        do: [A moves monk to left, A passes, B passes]
        expect: {monk: {buffs: 0}, A: {hand: 0}, game: {chain: 1}}
      - do: resolve
        expect: {A: {hand: 1}}
  with no buff of your own there is no draw:
    battlefields: {left: Monastery of Hirana}
    A: {base: [{might: 2, as: monk}]}
    B: {base: [{might: 2, as: foe, buffs: 1}]}
    sequence:
      - do: [A moves monk to left, settle]
        expect: {A: {hand: 0, points: 1}, foe: {buffs: 1}}

Reaver's Row:
  a defender may fall back:
    battlefields: {left: Reaver's Row}
    A: {base: [{might: 5, as: raider}]}
    B: {left: [{might: 2, as: guard}], right: [{might: 2, as: far}]}
    sequence:
      - choices: B accepts
        do: [A moves raider to left, settle]
        expect: {guard: {at: base}, far: {at: right}, left: {controller: A}}
  or stay:
    battlefields: {left: Reaver's Row}
    A: {base: [{might: 5, as: raider}]}
    B: {left: [{might: 2, as: guard}]}
    sequence:
      - choices: B declines
        do: A moves raider to left
        expect: {guard: {role: defender}, game: {chain: 0}}

Sigil of the Storm:
  recycling a rune in answer does not dodge the loss:
    battlefields: {left: Sigil of the Storm}
    A: {base: [{might: 2, as: mine}], runes: [fury as spent, calm, calm]}
    B: {runes: [mind]}
    sequence:
      - do: [A moves mine to left, A passes, B passes, A activates spent with power, settle]
        expect: {A: {runes: 1}, B: {runes: 1}, events: {target_chosen: 0}}

Targon's Peak:
  two runes ready at the end of that turn only:
    battlefields: {left: Targon's Peak}
    A:
      base: [{might: 2, as: mine}]
      runes: [{card: calm, exhausted: true, count: 3}]
    sequence:
      - do: [A moves mine to left, settle]
        expect: {A: {ready_runes: 0}}
      - choices: A chooses calm and calm
        do: [A ends the turn, settle]
        expect: {A: {ready_runes: 2}, game: {turn: B}}
      - do: B ends the turn
        expect: {game: {turn: A, chain: 0}}
  one rune is enough:
    battlefields: {left: Targon's Peak}
    A: {base: [{might: 2, as: mine}], runes: [{card: calm, exhausted: true}]}
    sequence:
      - choices: A chooses calm
        do: [A moves mine to left, settle, A ends the turn, settle]
        expect: {A: {ready_runes: 1}}

The Dreaming Tree:
  only the first spell on your own unit there draws:
    battlefields: {left: The Dreaming Tree}
    A:
      left: [{might: 2, as: near}]
      base: [{might: 2, as: far}]
      hand: [Cleave as one, Cleave as two, Cleave as three]
    sequence:
      - do: [A plays one on far, settle]
        expect: {A: {hand: 2}}
      - do: [A plays two on near, resolve]
        expect: {A: {hand: 2}, game: {chain: [two]}}
      - do: [settle, A plays three on near, settle]
        expect: {A: {hand: 1}}
  each player has a first time:
    battlefields: {left: The Dreaming Tree}
    A: {base: [{might: 2, as: raider}], hand: [Cleave as mine]}
    B: {left: [{might: 2, as: guard}], hand: [Cleave as theirs]}
    sequence:
      - do: [A moves raider to left, A plays mine on raider, resolve, resolve]
        expect: {A: {hand: 1}, B: {hand: 1}}
      - do: [B plays theirs on guard, resolve, resolve]
        expect: {A: {hand: 1}, B: {hand: 1}}
  an enemy unit or an ability does not count:
    battlefields: {left: The Dreaming Tree}
    A: {left: [{might: 5, as: mine}], hand: [Pit Rookie]}
    B: {hand: [Hextech Ray]}
    sequence:
      - do: [A plays Pit Rookie on mine, settle]
        expect: {events: {card_drawn: 0}}
      - do: [A ends the turn]
      - do: [B plays Hextech Ray on mine, settle]
        expect: {events: {card_drawn: 0}}

Trifarian War Camp:
  both sides have more Might there:
    battlefields: {left: Trifarian War Camp}
    A: {base: [{might: 2, as: raider}]}
    B: {left: [{might: 3, as: guard}], right: [{might: 3, as: far}]}
    sequence:
      - expect: {raider: {might: 2}, guard: {might: 4}, far: {might: 3}}
      - do: A moves raider to left
        expect: {raider: {might: 3}}

Vilemaw's Lair:
  no move leads to base but a recall does:
    battlefields: {left: Vilemaw's Lair}
    A:
      left: [{might: 2, as: stuck}, Vi Destructive as vi]
      base: [Zhonya's Hourglass]
      hand: [Flash, Vengeance]
    sequence:
      - {refused: A moves stuck to base, because: forbidden}
      - do: [A plays Flash on stuck, settle, A moves vi to right, settle]
        expect: {stuck: {at: left}, vi: {at: right}}
      - do: [A plays Vengeance on stuck, settle]
        expect: {stuck: {at: base}}

Void Gate:
  only the units there take more:
    battlefields: {left: Void Gate}
    A: {hand: [Singularity], base: [Iron Ballista]}
    B: {left: [{might: 12, as: near}], right: [{might: 12, as: far}]}
    sequence:
      - do: [A plays Singularity on near and far, settle]
        expect: {near: {damage: 7}, far: {damage: 6}}
      - do: [A activates Iron Ballista on near, settle]
        expect: {near: {damage: 10}}
  damage that units deal gets no bonus:
    battlefields: {left: Void Gate}
    A: {hand: [Challenge], base: [{might: 3, as: mine}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Challenge on mine and foe, settle]
        expect: {foe: {damage: 3}}

Zaun Warrens:
  the conqueror discards and then draws:
    battlefields: {left: Zaun Warrens}
    A: {base: [{might: 2, as: mine}], hand: [Cleave], deck: [Gust, blank]}
    sequence:
      - do: [A moves mine to left, settle]
        expect: {Cleave: {at: trash}, Gust: {at: hand}}
  an empty hand still draws:
    battlefields: {left: Zaun Warrens}
    A: {base: [{might: 2, as: mine}, {might: 2, as: other}]}
    sequence:
      - do: [A moves other to right, settle]
        expect: {A: {hand: 0}}
      - do: [A moves mine to left, settle]
        expect: {A: {hand: 1, trash: 0}}
