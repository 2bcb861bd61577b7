id: overzealous-fan-against-anivia
game: riftbound
question: >-
  Anivia, Primal attacks into Overzealous Fan. Does her damage land before the Fan sends her home?
asked_as:
  - does the attack trigger fizzle if a defend trigger sends the attacker to base first
answer: >-
  No. The defender's trigger resolves first, and from her base there are no enemy units "here".
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [466.2.d.1, 359.3.f.2]}
board:
  A:
    base: [Anivia Primal as anivia]
  B:
    left: [Overzealous Fan as fan, {might: 3, as: guard}]
sequence:
  - choices: [B accepts for fan]
    do: [A moves anivia to left, settle]
    expect:
      anivia: {at: base}
      guard: {at: left}
nuances:
  - text: If the Fan declines, she hits them both.
    sequence:
      - choices: [B declines for fan]
        do: [A moves anivia to left, resolve]
        expect:
          B: {units: 0}
