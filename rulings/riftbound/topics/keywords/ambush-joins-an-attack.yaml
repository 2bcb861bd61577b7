id: ambush-joins-an-attack
game: riftbound
question: Can I Ambush a unit to a battlefield that I am attacking?
asked_as:
  - is Ambush only for the defender
  - do I need to control a battlefield to Ambush there
answer: Yes. Ambush needs only a unit of yours there, whoever controls the battlefield.
source:
  name: Riftbound Core Rules, rule 822
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [822]}
board:
  A:
    hand: [Soulspinner]
    base: [{might: 2, as: scout}]
  B:
    left: [{might: 4, as: guard}]
sequence:
  - do: [A moves scout to left, A ambushes Soulspinner to left]
    expect:
      Soulspinner: {at: left, role: attacker}
      left: {controller: B}
nuances:
  - text: With no unit of yours there, you cannot.
    sequence:
      - refused: A ambushes Soulspinner to left
        because: place
