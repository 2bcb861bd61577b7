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
