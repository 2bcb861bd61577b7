id: charm-keeps-its-destination
game: riftbound
question: >-
  Charm is sending my unit to base, and I move it there first. Must Charm now move it somewhere
  else?
asked_as:
  - what if the unit is already at the destination when the move resolves
answer: >-
  No. Its destination was fixed as it was played, and the unit is there already, so nothing happens.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [355.4, 355.15, 359.3.e.6]}
board:
  A:
    hand: [Charm]
  B:
    hand: [Flash]
    left: [{might: 3, as: runner}]
sequence:
  - do: [A plays Charm on runner to base, A passes, B plays Flash on runner, resolve]
  - do: resolve
    expect:
      runner: {at: base}
      events: {unit_moved: 0}
nuances:
  - text: If Charm named a battlefield, going to base does not dodge it.
    sequence:
      - do: [A plays Charm on runner to right, A passes, B plays Flash on runner, resolve, resolve]
        expect:
          runner: {at: right}
