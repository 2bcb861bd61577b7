id: equipment-that-becomes-a-unit-detaches
game: riftbound
question: What happens when Orianna's legend, Lady of Clockwork, makes an attached Equipment a unit?
answer: >-
  It detaches, because a unit cannot be attached. Its Equip ability can still be used, but does
  nothing.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [143.5]}
tags: [gear unit, animate]
board:
  turn: B
  A:
    legend: Lady of Clockwork as orianna
    base: [{might: 2, as: wearer}, {card: Dorans Blade, as: blade, attached_to: wearer}]
sequence:
  - choices: [A accepts for orianna]
    do: [B ends the turn, settle]
    expect:
      blade: {attached_to: none, might: 2}
      wearer: {might: 2}
  - do: [A activates blade on wearer, resolve]
    expect:
      blade: {attached_to: none}
nuances:
  - text: Weaponmaster can target it, and does not attach it either.
    board:
      A:
        legend: Lady of Clockwork
        hand: [Sentinel Adept as adept]
        base: [{card: Dorans Blade, as: blade, animated: true}]
    sequence:
      - do: [A plays adept on blade, settle]
        expect:
          blade: {attached_to: none}
          events: {target_chosen: 1}
