id: effect-move-stays-ready
game: riftbound
question: A spell moves my ready unit. Does that exhaust it?
asked_as:
  - does being moved by a spell exhaust a unit
  - does a swapped unit get exhausted
  - is a unit tapped when an ability moves it
  - does a pulled unit stay ready
  - does being moved or swapped by an ability exhaust a unit
answer: No. A ready unit that an effect moves stays ready, unless the card says otherwise.
source: {name: RiftJudge FAQ, authority: community}
restates: [4f4a80c4fd6767e3, 67ae5d34b88c13c0]
rules: {edition: "1.4", cites: [144.2, 449]}
tags: [move, ready, exhaust, standard move]
board:
  A:
    hand: [Charm]
  B:
    left: [Vanguard Sergeant as sergeant]
sequence:
  - text: Charm moves a ready enemy unit to its base, where it is still ready.
    do: [A plays Charm on sergeant to base, resolve]
    expect:
      sergeant: {at: base, exhausted: false}
      events: {unit_moved: 1, exhausted: 0}
nuances:
  - text: A Standard Move is different, because exhausting the unit is its cost.
    sequence:
      - do: [A ends the turn, B moves sergeant to base]
        expect:
          sergeant: {at: base, exhausted: true}
  - text: An effect exhausts the unit only if its text says so.
    board:
      A:
        hand: [Charm, Vengeance]
      B:
        base: [Zhonya's Hourglass]
        left: [Vanguard Sergeant as sergeant, {might: 3, as: grunt}]
    sequence:
      - text: Charm does not mention exhausting.
        do: [A plays Charm on sergeant to base, resolve]
        expect:
          sergeant: {at: base, exhausted: false}
      - text: Zhonya's Hourglass does, as it recalls the unit that it saves.
        do: [A plays Vengeance on grunt, resolve]
        expect:
          grunt: {at: base, exhausted: true}
