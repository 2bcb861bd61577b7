id: reflection-with-nothing-to-copy
game: riftbound
question: >-
  I use Deceiver, and my only unit at that battlefield is removed in response. What is the
  Reflection?
asked_as:
  - what happens if the target of a copy effect is removed in response
answer: A unit with 0 Might and no text. The token is still played, but has nothing to copy.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10346
  authority: community
rules: {edition: "1.5", cites: [187.6, 403.4]}
board:
  A:
    legend: Deceiver
    hand: [blank]
    base: [{might: 3, as: scout}]
  B:
    hand: [Gust]
sequence:
  - choices: [A accepts for Deceiver]
    do: [A moves scout to left, A passes, B passes, A passes, B plays Gust on scout, settle]
    expect:
      Reflection: {at: left, might: 0}
nuances:
  - text: Left alone, it copies the unit.
    board:
      A:
        legend: Deceiver
        hand: [blank]
        base: [Vanguard Sergeant as scout]
    sequence:
      - choices: [A accepts for Deceiver]
        do: [A moves scout to left, settle]
        expect:
          Reflection: {might: 4}
