id: leaving-the-board-clears-everything
game: riftbound
question: >-
  I return my unit to hand with Retreat and play it again. Does it keep its buff, damage or stun?
asked_as:
  - does a unit keep its buff when it returns to hand
  - does a replayed unit keep damage or stun
  - does a blinked unit come back without its damage and might changes
answer: No. Going to your hand wipes its damage, counters, statuses and temporary effects.
source:
  name: Riftbound Core Rules, example to rule 124.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [124.1]}
tags: [new object, zone change, bounce, buff, damage, stun]
board:
  A:
    hand: [Discipline, Retreat]
    base: [{card: Vanguard Sergeant, as: sergeant, buffs: 1, damage: 2, stunned: true}]
sequence:
  - text: The Sergeant is buffed, damaged and stunned, and gets +2 Might for the turn.
    do: [A plays Discipline on sergeant, resolve]
    expect:
      sergeant: {might: 7}
  - text: It goes to hand, and comes back as printed.
    do: [A plays Retreat on sergeant, resolve, A plays sergeant]
    expect:
      sergeant: {at: base, might: 4, buffs: 0, damage: 0, stunned: false}
nuances:
  - text: Keywords that it had been given are gone too.
    board:
      A:
        hand: [Cleave, Portal Rescue, Ride the Wind]
        base: [Vanguard Sergeant as sergeant]
      B:
        left: [{might: 1}]
    sequence:
      - do: [A plays Cleave on sergeant, resolve, A plays Portal Rescue on sergeant, settle]
      - do: [A plays Ride the Wind on sergeant to left, resolve]
        expect:
          sergeant: {role: attacker, might: 4}
