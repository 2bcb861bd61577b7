id: gear-recalled-from-battlefield
game: riftbound
question: My equipped unit dies at a battlefield. What happens to the Equipment?
asked_as:
  - does equipment die with the unit
  - where does my gear go when the equipped unit dies
  - what happens to equipment when the unit is bounced
  - do I lose attached gear
  - does equipment go back to hand with the unit
  - what happens to attached gear when the unit is returned to hand
  - does equipment die with its unit
  - where does the equipment go when the unit is banished or bounced
answer: It goes back to your base. Unattached gear at a battlefield is recalled in the next cleanup.
source:
  name: Riftbound Core Rules, example to rule 457.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: [b895b80a5556526d, 5cff82a881e5c4a6]
rules: {edition: "1.4", cites: [457.1, 152.2, 323.7]}
tags: [equipment, gear, recall, wearer dies, location]
board:
  A:
    hand: [Vengeance]
  B:
    left: [{might: 3, as: wearer}, {card: Cull, attached_to: wearer}, {might: 1}]
sequence:
  - text: The wearer is killed, and Cull is recalled although B still has a unit there.
    do: [A plays Vengeance on wearer, resolve]
    expect:
      wearer: {at: trash}
      Cull: {at: base, attached_to: none}
      events: {gear_recalled: 1}
nuances:
  - text: >-
      Gear is played to base, and Equipment gets to a battlefield by being attached to a unit there.
    board:
      A:
        hand: [Cull]
        left: [{might: 3, as: wearer}]
    sequence:
      - refused: A plays Cull to left
        because: place
        do: A plays Cull
        expect:
          Cull: {at: base}
      - do: [A activates Cull on wearer, resolve]
        expect:
          Cull: {at: left, attached_to: wearer}
  - text: It goes to base when its wearer returns to hand, too.
    board:
      A:
        hand: [Retreat]
        left: [{might: 2, as: wearer}, {card: Long Sword, as: sword, attached_to: wearer}]
    sequence:
      - do: [A plays Retreat on wearer, resolve]
        expect:
          sword: {at: base, attached_to: none}
