id: assault-adds-up
game: riftbound
question: Petty Officer already has Assault. What does Cleave's Assault 3 do for him?
asked_as:
  - does assault stack
  - two instances of assault
  - do several instances of assault stack
answer: The two add up to Assault 4, so he attacks with 9 Might.
source:
  name: Riftbound Core Rules, example to rule 807.2
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [807]}
tags: [assault, stacking, granted keyword]
board:
  A:
    hand: [Cleave]
    base: [Petty Officer as officer]
  B:
    left: [{might: 1}]
sequence:
  - text: Assault does nothing until he attacks.
    do: [A plays Cleave on officer, resolve]
    expect:
      officer: {might: 5}
  - text: As an attacker he gets 1 and 3.
    do: A moves officer to left
    expect:
      officer: {might: 9}
