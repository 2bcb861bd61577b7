id: transpositionist-on-gangplank
game: riftbound
question: >-
  Transpositionist tries to return my Empowered Gangplank, Naval to my hand. What can I play with
  it?
answer: >-
  A unit with less Might than he has now. He stays and gets +3, and the ability reads his current 9,
  so even an 8-Might unit can be played.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [359.3.e.13, 359.3.e.14.b]}
tags: [look back, return to hand]
board:
  A:
    hand: [Angler Wyrm as wyrm]
    base: [Transpositionist, {card: Gangplank Naval, as: gangplank, empowered: true}]
sequence:
  - choices: [A chooses wyrm]
    do: [A activates Transpositionist on gangplank, settle]
    expect:
      gangplank: {at: base, might: 9}
      wyrm: {at: base}
nuances:
  - >-
    The patch notes say that a 9-Might unit can be played too. The card asks for less Might than he
    has, and we follow the card.
