Altar to Unity:
  holding it plays a Recruit to base:
    turn: B
    battlefields: {left: Altar to Unity}
    A: {left: [{might: 2, as: guard}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {Recruit: {at: base, controller: A, exhausted: true}}
  holding the other battlefield plays nothing:
    turn: B
    battlefields: {left: Altar to Unity}
    A: {right: [{might: 2, as: guard}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {units: 1}}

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

Back-Alley Bar:
  each unit that leaves gets Might for the turn, and one that arrives does not:
    battlefields: {left: Back-Alley Bar}
    A: {left: [{might: 2, as: one}, {might: 3, as: two}], base: [{might: 1, as: late}]}
    sequence:
      - do: [A moves late to left, settle]
        expect: {late: {might: 1}}
      - do: [A moves one and two to base, settle]
        expect: {one: {might: 3}, two: {might: 4}}
      - do: A ends the turn
        expect: {one: {might: 2}}
  a recall is not a move:
    battlefields: {left: Back-Alley Bar}
    A: {base: [{might: 2, as: grunt}]}
    B: {left: [{might: 5, as: foe, stunned: true}]}
    sequence:
      - do: [A moves grunt to left, settle]
        expect: {grunt: {at: base, might: 2}}

Bandle Tree:
  it holds two facedown cards, and no more:
    battlefields: {left: Bandle Tree}
    A: {left: [{might: 2, as: guard}], hand: [Pakaa Cub, Hidden Blade, Facebreaker]}
    sequence:
      - do: [A hides Pakaa Cub at left, A hides Hidden Blade at left]
        expect: {Hidden Blade: {facedown: true}}
      - {refused: A hides Facebreaker at left, because: place}
  the other battlefield still holds one:
    battlefields: {left: Bandle Tree}
    A: {right: [{might: 2, as: guard}, {card: Pakaa Cub, facedown: true}], hand: [Hidden Blade]}
    sequence:
      - {refused: A hides Hidden Blade at right, because: place}
      - do: A ends the turn
        expect: {Pakaa Cub: {facedown: true}}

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

Grove of the God-Willow:
  holding it draws:
    turn: B
    battlefields: {left: Grove of the God-Willow}
    A: {left: [{might: 2, as: guard}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {hand: 2}}
  conquering it does not:
    battlefields: {left: Grove of the God-Willow}
    A: {base: [{might: 2, as: guard}]}
    sequence:
      - do: [A moves guard to left, settle]
        expect: {A: {hand: 0, points: 1}}

Hallowed Tomb:
  holding it returns the Chosen Champion, and no other champion:
    turn: B
    battlefields: {left: Hallowed Tomb}
    A:
      left: [{might: 2, as: guard}]
      trash: [{card: Jinx Rebel, as: jinx, chosen: true}, Jinx Demolitionist]
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle]
        expect: {jinx: {at: champion}, A: {trash: 1}}
  a copy cannot go to a zone that is taken:
    turn: B
    battlefields: {left: Hallowed Tomb}
    A: {left: [{might: 2, as: guard}], champion: Jinx Rebel as first, trash: [Jinx Rebel as copy]}
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle]
        expect: {copy: {at: trash}}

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

Navori Fighting Pit:
  holding it buffs a unit there:
    turn: B
    battlefields: {left: Navori Fighting Pit}
    A: {left: [{might: 2, as: guard}], base: [{might: 2, as: idler}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {guard: {buffs: 1}, idler: {buffs: 0}}

Obelisk of Power:
  each player channels one more rune in their first turn only:
    start: mulligan
    battlefields: {left: Obelisk of Power}
    sequence:
      - do: settle
        expect: {A: {runes: 3}, B: {runes: 0}}
      - do: [A ends the turn, settle]
        expect: {B: {runes: 4}}
      - do: B ends the turn
        expect: {A: {runes: 5}, game: {chain: 0}}
      - do: A ends the turn
        expect: {B: {runes: 6}, game: {chain: 0}}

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

Reckoner's Arena:
  holding it sets off the conquer effects of units there only:
    turn: B
    battlefields: {left: Reckoner's Arena}
    A: {left: [Kai'Sa Survivor], right: [Qiyana Victorious], legend: {card: The Boss}}
    sequence:
      - do: [B ends the turn, settle]
        expect:
          A: {hand: 2, points: 2, runes: 2}
          events: {ability_triggered: 2, battlefield_conquered: 0}
  the rest of a trigger's condition must still be met:
    turn: B
    battlefields: {left: Reckoner's Arena}
    A: {left: [Tryndamere Barbarian]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {points: 1}}

Sigil of the Storm:
  recycling a rune in answer does not dodge the loss:
    battlefields: {left: Sigil of the Storm}
    A: {base: [{might: 2, as: mine}], runes: [fury as spent, calm, calm]}
    B: {runes: [mind]}
    sequence:
      - do: [A moves mine to left, A passes, B passes, A activates spent with power, settle]
        expect: {A: {runes: 1}, B: {runes: 1}, events: {target_chosen: 0}}

Startipped Peak:
  holding it may channel a rune exhausted:
    turn: B
    battlefields: {left: Startipped Peak}
    A: {left: [{might: 2, as: guard}]}
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle]
        expect: {A: {runes: 3, ready_runes: 2}}
      - choices: [A declines]
        do: [A ends the turn, B ends the turn, settle]
        expect: {A: {runes: 5}}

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

The Arena's Greatest:
  a player's first turn gives them a point, and later ones do not:
    start: mulligan
    battlefields: {left: The Arena's Greatest}
    sequence:
      - do: settle
        expect: {A: {points: 1}, B: {points: 0}}
      - do: A ends the turn
        expect: {game: {chain: 1, priority: B}}
      - do: settle
        expect: {B: {points: 1}, A: {points: 1}}
      - do: [B ends the turn, A ends the turn]
        expect: {B: {points: 1}, A: {points: 1}}

The Candlelit Sanctum:
  conquering it recycles one of the top two:
    battlefields: {left: The Candlelit Sanctum}
    A: {base: [{might: 2, as: scout}], deck: [Cleave, Gust, blank]}
    sequence:
      - choices: [A chooses Cleave]
        do: [A moves scout to left, settle]
        expect: {Cleave: {from_bottom: 1}, Gust: {from_bottom: 3}}
  those that are kept go back in any order:
    battlefields: {left: The Candlelit Sanctum}
    A: {base: [{might: 2, as: scout}], deck: [Cleave, Gust, blank]}
    sequence:
      - choices: [A chooses none, A orders Gust then Cleave]
        do: [A moves scout to left, settle]
        expect: {Cleave: {from_bottom: 2}, Gust: {from_bottom: 3}}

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

The Grand Plaza:
  holding it with seven units wins:
    turn: B
    battlefields: {left: The Grand Plaza}
    A: {left: [{card: Recruit, count: 7}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {game: {winner: A}}
  six there and one elsewhere do not:
    turn: B
    battlefields: {left: The Grand Plaza}
    A: {left: [{card: Recruit, count: 6}], base: [{might: 2, as: idler}]}
    sequence:
      - do: B ends the turn
        expect: {game: {winner: none, chain: 0}}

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

Windswept Hillock:
  units can leave it for another battlefield, but not come from one:
    battlefields: {left: Windswept Hillock}
    A: {left: [{might: 2, as: one}], right: [{might: 2, as: two}]}
    sequence:
      - {refused: A moves two to left, because: place}
      - do: A moves one to right
        expect: {one: {at: right}}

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
