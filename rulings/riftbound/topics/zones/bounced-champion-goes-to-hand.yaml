id: bounced-champion-goes-to-hand
game: riftbound
question: My Chosen Champion is returned to my hand. Does it go to the Champion Zone?
asked_as:
  - where does my champion go when it is bounced
  - can I replay my champion after it is returned
  - does a bounced chosen champion return to the champion zone
answer: No. It goes to your hand, and you can play it from there.
source:
  name: Riftbound Core Rules, rule 108.3.c
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [108.3.c, 124, 354]}
board:
  A:
    hand: [Retreat]
    base: [{card: Kaisa Survivor, as: kaisa, chosen: true}]
sequence:
  - do: [A plays Retreat on kaisa, resolve]
    expect:
      kaisa: {at: hand}
  - do: A plays kaisa
    expect:
      kaisa: {at: base}
