id: yasuo-sent-home-misses
game: riftbound
question: >-
  Yasuo, Remorseful attacks, and a hidden Fight or Flight sends him to base in response. Does his
  trigger still deal damage?
asked_as:
  - does an attack trigger still hit if the attacker is moved away
  - what does here mean if the unit has left
  - does a trigger that says here fizzle when its unit is sent to base in response
answer: No. "Here" means where he is as the trigger resolves, and the target is not there.
source:
  name: Riftbound Core Rules, example to rule 359.3.f.2
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [359.3.f.2]}
tags: [here, attack trigger, mistarget, referent]
board:
  A:
    base: [Yasuo Remorseful as yasuo]
  B:
    left: [{might: 7, as: guard}, {card: Fight or Flight, facedown: true}]
sequence:
  - text: B answers the attack trigger by sending Yasuo home.
    do: [A moves yasuo to left, A passes, B plays Fight or Flight on yasuo, resolve]
    expect:
      yasuo: {at: base}
      game: {chain: [yasuo]}
  - text: The trigger resolves, and misses.
    do: resolve
    expect:
      guard: {at: left, damage: 0}
