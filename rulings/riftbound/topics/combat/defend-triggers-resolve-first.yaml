id: defend-triggers-resolve-first
game: riftbound
question: An attack trigger and a defend trigger both fire as a combat opens. Which resolves first?
asked_as:
  - order of when I attack and when I defend
  - whose triggers go first in combat
  - does the attacker or defender trigger resolve first
  - how is the initial chain ordered
  - does my attack trigger or the battlefield's defend trigger resolve first
  - does the defender's ability happen before the attacker's ability
answer: The defender's. The attacker's triggers go on the chain first, and the defender's go on top.
source:
  name: Riftbound Core Rules, rule 466.2.d.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [466.2.d.1, 340.1]}
tags: [common mistake]
board:
  A:
    base: [Yasuo Remorseful as yasuo]
  B:
    left: [{card: Ahri Inquisitive, as: ahri, buffs: 1}, {might: 1}]
sequence:
  - choices: [A chooses ahri]
    do: A moves yasuo to left
    expect:
      game: {chain: [ahri, yasuo]}
  - do: resolve
    expect:
      yasuo: {might: 4}
