id: cleave-at-an-empty-battlefield
game: riftbound
question: Can Cleave save my unit from Hextech Ray while it takes an empty battlefield?
asked_as:
  - does giving assault do anything in a non combat showdown
answer: No. Assault gives Might only to an attacker, and a showdown with no combat has none.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5172
  authority: community
rules: {edition: "1.5", cites: [807.1.d.1, 344.2]}
board:
  A:
    hand: [Cleave]
    base: [{might: 3, as: scout}]
  B:
    hand: [Hextech Ray as ray]
    right: [{might: 1, as: guard}]
sequence:
  - do: [A moves scout to left, A plays Cleave on scout, resolve, B plays ray on scout, resolve]
    expect:
      scout: {at: trash}
nuances:
  - text: In an attack it does.
    sequence:
      - do:
          - A moves scout to right
          - A plays Cleave on scout
          - resolve
          - B plays ray on scout
          - resolve
        expect:
          scout: {at: right, might: 6}
