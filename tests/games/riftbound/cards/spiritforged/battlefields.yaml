Emperor's Dais:
  the last unit is traded for a soldier, and the battlefield kept:
    battlefields: {left: Emperor's Dais}
    A: {base: [Shipyard Skulker as ally], runes: [fury]}
    sequence:
      - choices: A accepts
        do: [A moves ally to left, settle]
        expect:
          ally: {at: hand}
          Sand Soldier: {at: left}
          left: {controller: A}
          A: {ready_runes: 0}

Forge of the Fluft:
  its controller's legend attaches Equipment:
    battlefields: {left: Forge of the Fluft}
    A:
      legend: Mechanized Menace as mine
      left: [{might: 1, as: ally}]
      base: [Doran's Blade as blade]
    sequence:
      - do: [A activates mine on blade and ally, resolve]
        expect: {blade: {attached_to: ally}, mine: {exhausted: true}}
  the other legend cannot:
    battlefields: {left: Forge of the Fluft}
    A: {legend: Mechanized Menace as mine, base: [{might: 1, as: ally}, Doran's Blade as blade]}
    B: {left: [{might: 1}]}
    sequence:
      - {refused: A activates mine on blade and ally, because: choice}

Forgotten Monument:
  on a second turn it is taken but not conquered, and on the third it is held:
    battlefields: {left: Forgotten Monument}
    A: {turns: 2, base: [Plundering Poro as ally]}
    B: {turns: 1}
    sequence:
      - do: [A moves ally to left, settle]
        expect: {left: {controller: A}, A: {points: 0, gear: 0}}
      - {do: [A ends the turn, B ends the turn], expect: {A: {points: 1}}}
  a second turn does not hold it:
    turn: B
    battlefields: {left: Forgotten Monument}
    A: {turns: 1, left: [{might: 1}], right: [{might: 1}]}
    B: {turns: 1}
    sequence:
      - {do: B ends the turn, expect: {A: {points: 1}}}

Hall of Legends:
  conquering readies your legend for 1:
    battlefields: {left: Hall of Legends}
    A:
      legend: {card: Mechanized Menace, exhausted: true}
      base: [{might: 1, as: ally}]
      runes: [fury]
    sequence:
      - choices: A accepts
        do: [A moves ally to left, settle]
        expect: {Mechanized Menace: {exhausted: false}, A: {ready_runes: 0}}

Marai Spire:
  its controller's Repeat costs 1 less:
    battlefields: {left: Marai Spire}
    A:
      left: [{might: 1}]
      hand: [Desert's Call as one, Desert's Call as two]
      runes: [{card: calm, count: 6}]
    sequence:
      - {do: [A plays one to base with repeat, settle], expect: {A: {ready_runes: 3}}}
      - {do: A plays two, expect: {A: {ready_runes: 1}}}
  the other player's does not:
    battlefields: {left: Marai Spire}
    A: {hand: [Desert's Call as one], runes: [calm, calm, calm]}
    B: {left: [{might: 1}]}
    sequence:
      - {refused: A plays one with repeat, because: cost}

Minefield:
  conquering loses the top two cards:
    battlefields: {left: Minefield}
    A: {base: [{might: 1, as: ally}], deck: [Cleave, Gust, blank]}
    sequence:
      - {do: [A moves ally to left, settle], expect: {A: {trash: 2, deck: 1}}}

Ornn's Forge:
  only the first gear card costs less:
    battlefields: {left: Ornn's Forge}
    A:
      left: [{might: 1}]
      base: [Treasure Hunter as hunter]
      hand: [Doran's Blade as one, Doran's Blade as two]
      runes: [{card: body, count: 4}]
    sequence:
      - {do: [A moves hunter to left, settle, A plays one], expect: {A: {ready_runes: 3}}}
      - {do: A plays two, expect: {A: {ready_runes: 1}}}

Power Nexus:
  four Power buys a point:
    turn: B
    battlefields: {left: Power Nexus}
    A: {left: [{might: 1}], runes: [fury, fury, calm, calm]}
    sequence:
      - choices: A accepts
        do: [B ends the turn, settle]
        expect: {A: {points: 2}, events: {rune_recycled: 4}}
  three does not:
    turn: B
    battlefields: {left: Power Nexus}
    A: {left: [{might: 1}], runes: [fury, fury, calm]}
    sequence:
      - {do: [B ends the turn, settle], expect: {A: {points: 1}}}

Ravenbloom Conservatory:
  a spell goes to the defender's hand without being drawn:
    turn: B
    battlefields: {left: Ravenbloom Conservatory}
    A: {left: [{might: 1}], deck: [Cleave, blank]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: [B moves foe to left, resolve], expect: {Cleave: {at: hand}, events: {card_drawn: 0}}}
  anything else is recycled:
    turn: B
    battlefields: {left: Ravenbloom Conservatory}
    A: {left: [{might: 1}], deck: [Mega-Mech, blank]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: [B moves foe to left, resolve], expect: {Mega-Mech: {from_bottom: 1}}}

Rockfall Path:
  no unit can be played here, but one can move in:
    battlefields: {left: Rockfall Path}
    A: {left: [{might: 1}], base: [Corina Veraza as corina], hand: [Mega-Mech]}
    sequence:
      - {refused: A plays Mega-Mech to left, because: forbidden}
      - {do: [A moves corina to left, settle], expect: {corina: {at: left}, A: {units: 2}}}

Seat of Power:
  another battlefield draws a card:
    battlefields: {left: Seat of Power}
    A: {base: [{might: 1, as: ally}], right: [{might: 1}]}
    sequence:
      - {do: [A moves ally to left, settle], expect: {A: {hand: 1}}}
  the opponent's does not:
    battlefields: {left: Seat of Power}
    A: {base: [{might: 1, as: ally}]}
    B: {right: [{might: 1}]}
    sequence:
      - {do: [A moves ally to left, settle], expect: {A: {hand: 0}}}

Sunken Temple:
  two Mighty units draw one card:
    battlefields: {left: Sunken Temple}
    A: {base: [{might: 5, as: one}, {might: 5, as: two}]}
    sequence:
      - {choices: A accepts, do: [A moves one and two to left, settle], expect: {A: {hand: 1}}}
  Assault still counts:
    battlefields: {left: Sunken Temple}
    A: {base: [Laurent Duelist as ally]}
    B: {left: [{might: 1}]}
    sequence:
      - {choices: A accepts, do: [A moves ally to left, settle], expect: {A: {hand: 1}}}
  without one it does not trigger:
    battlefields: {left: Sunken Temple}
    A: {base: [{might: 4, as: ally}]}
    sequence:
      - {do: [A moves ally to left, settle], expect: {events: {ability_triggered: 0}}}

The Papertree:
  holding gives each player an exhausted rune:
    turn: B
    battlefields: {left: The Papertree}
    A: {left: [{might: 1}], runes: []}
    B: {runes: []}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {runes: 3, ready_runes: 2}, B: {runes: 1, ready_runes: 0}}

Treasure Hoard:
  conquering buys a Gold for 1:
    battlefields: {left: Treasure Hoard}
    A: {base: [{might: 1, as: ally}], runes: [fury]}
    sequence:
      - choices: A accepts
        do: [A moves ally to left, settle]
        expect: {Gold: {exhausted: true}, A: {ready_runes: 0}}

Veiled Temple:
  it readies a gear:
    battlefields: {left: Veiled Temple}
    A: {base: [{might: 1, as: ally}, {card: Gold, exhausted: true}]}
    sequence:
      - {choices: A accepts, do: [A moves ally to left, settle], expect: {Gold: {exhausted: false}}}
  Equipment may be detached, though it was ready:
    battlefields: {left: Veiled Temple}
    A: {base: [{might: 1, as: ally}, {card: Doran's Blade, as: blade, attached_to: ally}]}
    sequence:
      - choices: [A accepts, A accepts]
        do: [A moves ally to left, settle]
        expect: {blade: {attached_to: none, at: base}}
