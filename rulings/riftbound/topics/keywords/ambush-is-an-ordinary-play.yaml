id: ambush-is-an-ordinary-play
game: riftbound
question: >-
  Can I Ambush a unit into a combat that I am defending on my opponent's turn, and what does it
  cost?
asked_as:
  - can I ambush while defending
  - does ambush cost extra
  - is ambush a move
  - can I play an ambush unit normally
answer: >-
  Yes, for its full cost. It is played there and does not move, so it enters exhausted, and defends.
source:
  name: Riftbound Core Rules, rule 822
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [822, 448.2, 354]}
board:
  turn: B
  A:
    runes: [{card: order, count: 3}]
    hand: [Soulspinner]
    left: [{might: 2}]
  B:
    base: [{might: 4, as: raider}]
sequence:
  - do: [B moves raider to left, B passes]
  - do: A ambushes Soulspinner to left
    expect:
      Soulspinner: {at: left, role: defender, exhausted: true}
      A: {ready_runes: 0}
      events: {unit_moved: 0}
  - do: settle
    expect:
      raider: {at: trash}
nuances:
  - text: You can still play it to your base in your own Main Phase.
    board:
      A:
        hand: [Soulspinner]
    sequence:
      - do: A plays Soulspinner to base
        expect:
          Soulspinner: {at: base}
  - text: A Chosen Champion with Ambush can use it from the Champion Zone.
    board:
      A:
        champion: Khazix Mutating Horror as khazix
        base: [{might: 2, as: scout}]
    sequence:
      - do: [A moves scout to left, A ambushes khazix to left]
        expect:
          khazix: {at: left}
