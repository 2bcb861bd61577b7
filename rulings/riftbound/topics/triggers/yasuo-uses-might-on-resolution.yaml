id: yasuo-uses-might-on-resolution
game: riftbound
question: >-
  I play Stupefy on Yasuo, Remorseful in response to his attack trigger. Does it deal 6 or 5?
asked_as:
  - is damage equal to my might checked on trigger or on resolution
  - can I shrink a unit in response to lower its ability's damage
  - can I pump my unit in response to its own ability so that it deals more damage
answer: It deals 5. His Might is read as the trigger resolves.
source:
  name: Riftbound Core Rules, example to rule 359.3.f.2
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [359.3.f.2]}
tags: [my might, attack trigger, current might, referent]
board:
  A:
    base: [Yasuo Remorseful as yasuo]
  B:
    hand: [Stupefy]
    left: [{might: 6, as: guard}]
sequence:
  - text: Stupefy resolves first.
    do: [A moves yasuo to left, A passes, B plays Stupefy on yasuo, resolve]
    expect:
      yasuo: {might: 5}
  - text: The 6-Might defender takes 5, and lives.
    do: resolve
    expect:
      guard: {at: left, damage: 5}
