id: weaponmaster-works-once
game: riftbound
question: Does Weaponmaster go on working after the unit has been played?
asked_as:
  - does Weaponmaster make later Equip costs cheaper
  - can Weaponmaster attach two Equipment
answer: >-
  No. It triggers once, as the unit is played, for one Equipment that is already on the board. It
  takes only 1 Power off that Equip cost.
source:
  name: Riftbound Core Rules, rule 821
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [821]}
board:
  A:
    runes: [body, body, body, body, body]
    hand: [Veteran Poro as poro, Doran's Blade as blade]
sequence:
  - do: [A plays poro, settle, A plays blade, settle]
    expect:
      blade: {at: base, attached_to: none}
      A: {runes: 5}
  - text: Equipping the Poro now costs the usual Power.
    do: [A equips blade to poro, settle]
    expect:
      blade: {attached_to: poro}
      A: {runes: 4}
nuances:
  - text: >-
      With two Equipment on the board, it attaches only one, and moving the unit does not trigger it
      again.
    board:
      A:
        hand: [Veteran Poro as poro, Ride the Wind]
        base: [Doran's Blade as blade, B.F. Sword as sword]
    sequence:
      - choices: [A chooses blade for poro]
        do: [A plays poro, settle, A plays Ride the Wind on poro to left, settle]
        expect:
          blade: {attached_to: poro}
          sword: {attached_to: none}
  - text: The Energy in an Equip cost is still paid.
    board:
      A: {runes: [body, body, body], hand: [Veteran Poro as poro], base: [Boneshiver]}
    sequence:
      - choices: [A chooses Boneshiver for poro]
        do: [A plays poro, settle]
        expect:
          Boneshiver: {attached_to: poro}
          A: {runes: 3, ready_runes: 0}
