id: ambush-is-not-for-the-base
game: riftbound
question: Can I use Ambush to play a unit to my base during a showdown?
asked_as:
  - can ambush units be played to base at reaction speed
  - where can I ambush a unit
  - do I need a unit at the battlefield to ambush
  - where can an ambush unit be played
  - can I ambush to a battlefield where I have no units
answer: No. Ambush gives Reaction only for a battlefield where you have units.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/mechanics/ambush#ambush-base
  date: 2026-05-09
  authority: community
restates: [4690c976f198c348, 5960cc7b07ae8807]
rules: {edition: "1.4", cites: [822, 346, 340.4]}
tags: [Reaction, focus, priority]
board:
  A:
    hand: [Inferna]
    base: [{might: 2, as: scout}, Ahri Inquisitive as ahri]
  B:
    left: [{might: 3, as: guard}]
sequence:
  - do: A moves scout to left
  - refused: A plays Inferna to base
    because: timing
    do: A plays Inferna to left
    expect:
      Inferna: {role: attacker}
nuances:
  - text: An Ambush on an empty chain uses your turn to act, and focus goes to the opponent.
    sequence:
      - do: [A moves scout to left, A plays Inferna to left]
        expect:
          game: {focus: B}
  - text: On an existing chain, focus stays, and the controller of the newest item has priority.
    sequence:
      - do: [A moves ahri to left, A plays Inferna to left]
        expect:
          game: {focus: A, priority: A, chain: 1}
