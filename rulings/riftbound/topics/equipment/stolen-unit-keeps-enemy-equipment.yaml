id: stolen-unit-keeps-enemy-equipment
game: riftbound
question: I take an equipped enemy unit with Possession. Do I get the Equipment too?
asked_as:
  - what happens to equipment when I take control of the unit
  - do I get the gear on a stolen unit
  - who controls the gear on a stolen unit
answer: No. It stays attached and gives its bonus, but your opponent still controls it.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/mechanics/equipment#equipment-control-change
  date: 2026-02-07
  authority: community
restates: db19b54ac3e4d0cd
rules: {edition: "1.4", cites: [718.5.f, 719.5, 435.4.b, 457.1, 323.7, 718.5.b]}
tags: [take control, Possession, Weaponmaster]
board:
  A:
    hand: [Possession, Vengeance]
  B:
    hand: [Sentinel Adept as adept]
    left: [{might: 2, as: knight}, {card: Doran's Blade, as: blade, attached_to: knight}]
sequence:
  - do: [A plays Possession on knight, settle]
    expect:
      knight: {controller: A, might: 4}
      blade: {controller: B, attached_to: knight}
nuances:
  - text: They can take it back with Weaponmaster.
    sequence:
      - do: [A plays Possession on knight, settle, A ends the turn, B plays adept on blade, settle]
        expect:
          blade: {attached_to: adept}
          knight: {might: 2}
  - text: If the unit dies, the Equipment returns to their base.
    sequence:
      - do: [A plays Possession on knight, settle, A plays Vengeance on knight, settle]
        expect:
          blade: {at: base, controller: B}
          events: {gear_recalled: 1}
