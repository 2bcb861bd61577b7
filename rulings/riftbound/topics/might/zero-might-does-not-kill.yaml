id: zero-might-does-not-kill
game: riftbound
question: Can a unit have 0 Might, and does it die if so?
asked_as:
  - does a unit die at 0 might
  - does reducing might to zero kill
  - can minus might kill a unit with no damage
  - how much damage kills a 0 might unit
  - does reducing a unit to 0 or negative might kill it
  - can a shrink alone kill a unit
answer: It can, and it stays on the board. It dies only once it has at least 1 damage.
source:
  name: Riftbound Spiritforged FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/
  date: 2026-01-14
  authority: official
restates: [d2c265266cf02831, 6de233fed428d2c1]
rules: {edition: "1.4", cites: [142.4.b, 477.3.b]}
tags: [0 Might, negative Might, dies, lethal damage, common mistake]
board:
  A:
    hand: [Frigid Touch, Flurry of Blades]
  B:
    left: [{might: 2, as: guard}]
sequence:
  - do: [A plays Frigid Touch on guard, resolve]
    expect:
      guard: {at: left, might: 0}
  - text: One damage is enough.
    do: [A plays Flurry of Blades, resolve]
    expect:
      guard: {at: trash}
nuances:
  - text: >-
      A minimum is checked only once. A Recruit that Stupefy hits at Trifarian War Camp falls to 0
      when it leaves.
    board:
      battlefields: {left: Trifarian War Camp}
      A:
        hand: [Stupefy]
        left: [Recruit]
    sequence:
      - do: [A plays Stupefy on Recruit, resolve, A moves Recruit to base]
        expect:
          Recruit: {at: base, might: 0}
