id: other-battlefield-is-still-a-battlefield
game: riftbound
question: >-
  A spell targets my unit "at a battlefield", and I swap it to the other battlefield in response. Is
  it safe?
asked_as:
  - does moving to another battlefield dodge a spell
  - does the spell follow the unit
  - is the target locked to its battlefield
answer: >-
  No. It is still at a battlefield, so it is still a legal target. It would escape a spell that was
  played from facedown, or one that names its place with "here" or "there".
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10863
  authority: community
rules: {edition: "1.5", cites: [359.3.e.2, 355.10.b, 359.3.e.5]}
board:
  A:
    hand: [Drag Under]
  B:
    left: [{might: 4, as: runner}]
    right: [{might: 1}, {card: Tideturner, facedown: true}]
sequence:
  - do: [A plays Drag Under on runner, A passes, B plays Tideturner on runner, resolve]
    expect:
      runner: {at: right}
  - do: resolve
    expect:
      runner: {at: trash}
nuances:
  - text: Crescent Strike chooses a battlefield and a unit there, so it misses.
    board:
      A:
        hand: [Crescent Strike]
      B:
        left: [{might: 4, as: runner}]
        right: [{might: 1}, {card: Tideturner, facedown: true}]
    sequence:
      - do: [A plays Crescent Strike on runner, A passes, B plays Tideturner on runner, settle]
        expect:
          runner: {at: right, damage: 0}
