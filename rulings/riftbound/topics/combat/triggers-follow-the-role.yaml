id: triggers-follow-the-role
game: riftbound
question: Does "when I attack" trigger for a defender, or "when I defend" for an attacker?
asked_as:
  - do attack triggers fire when defending
  - do defend triggers fire when attacking
answer: No. Each triggers only when its unit takes that role.
source:
  name: Riftbound Core Rules, rule 466.2.d
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [466.2.c.3, 466.2.d, 383.4.e]}
board:
  A:
    base: [Teemo Strategist as teemo]
  B:
    left: [Yasuo Remorseful as yasuo]
sequence:
  - do: A moves teemo to left
    expect:
      game: {combat: left, chain: 0}
nuances:
  - text: With the roles reversed, both trigger.
    board:
      A:
        base: [Yasuo Remorseful as yasuo]
      B:
        left: [Teemo Strategist as teemo]
    sequence:
      - do: A moves yasuo to left
        expect:
          game: {chain: [teemo, yasuo]}
