id: ride-the-wind-at-vilemaws-lair
game: riftbound
question: Can I play Ride the Wind to move my unit from Vilemaw's Lair to base?
answer: >-
  You can play it and name base, but the unit does not move. The rest of the spell still readies it.
source:
  name: Riftbound Core Rules, example to rule 359.3.e.6
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: 34c10d41f62c5932
rules: {edition: "1.4", cites: [359.3.e.6, 358.3.a]}
tags: [can't move, impossible instruction, ready, changed]
board:
  battlefields: {left: Vilemaw's Lair}
  A:
    hand: [Ride the Wind]
    left: [{might: 3, as: scout, exhausted: true}]
sequence:
  - text: Base is a legal choice as the spell is played.
    do: A plays Ride the Wind on scout to base
    expect:
      game: {chain: [Ride the Wind]}
  - text: The Lair stops the move on resolution.
    do: resolve
    expect:
      scout: {at: left, exhausted: false}
      events: {unit_moved: 0}
nuances:
  - >-
    The move is negated, not ignored. An instruction is ignored when its target has become illegal,
    and then those linked to it are skipped too.
