id: weaponmaster-takes-attached-equipment
game: riftbound
question: Can Weaponmaster take Equipment that is attached to another of my units?
asked_as:
  - does Equipment have to be unattached for Weaponmaster
  - does Weaponmaster need the Equipment to be at the same location
  - how does weaponmaster work
  - is weaponmaster free
  - can Weaponmaster attach an Equipment from my hand
answer: >-
  Yes. It can take any Equipment that you control, anywhere on the board, for its Equip cost less 1
  Power.
source:
  name: Riftbound Core Rules, rule 821
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [821]}
board:
  A:
    runes: [body, body, body]
    hand: [Veteran Poro as poro]
    left: [{might: 3, as: guard}, {card: Boneshiver, attached_to: guard}]
sequence:
  - text: The Poro costs 2 Energy. Boneshiver's Equip still costs its Energy, but no Power.
    choices: [A chooses Boneshiver for poro]
    do: [A plays poro, settle]
    expect:
      Boneshiver: {attached_to: poro, at: base}
      guard: {might: 3}
      A: {runes: 3, ready_runes: 0}
nuances:
  - text: It cannot take an enemy's Equipment, or one in your hand.
    board:
      A: {hand: [Veteran Poro as poro, Doran's Blade]}
      B: {base: [B.F. Sword]}
    sequence:
      - do: [A plays poro, settle]
        expect:
          poro: {might: 2}
          events: {attached: 0}
