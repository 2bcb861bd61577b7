id: every-copy-is-the-chosen-champion
game: riftbound
question: >-
  Hallowed Tomb returns my Chosen Champion from the trash. Does a copy that I drew from my Main Deck
  count?
answer: Yes. Every card with the same name as the one that you chose is your Chosen Champion.
source:
  name: Riftbound Core Rules, example to rule 103.2.a.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [103.2.a.3, 132.4]}
tags: [chosen champion, champion zone, same name, subtitle]
board:
  turn: B
  battlefields: {left: Hallowed Tomb}
  A:
    left: [{card: Jinx Rebel, as: original, chosen: true}]
    trash: [Jinx Rebel as spare]
sequence:
  - text: The first Jinx holds the Tomb, and the spare goes to the Champion Zone.
    choices: [A accepts for Hallowed Tomb]
    do: [B ends the turn, settle]
    expect:
      spare: {at: champion}
nuances:
  - text: The subtitle is part of the name, so Jinx, Demolitionist does not count for Jinx, Rebel.
    board:
      turn: B
      battlefields: {left: Hallowed Tomb}
      A:
        left: [{card: Jinx Rebel, chosen: true}]
        trash: [Jinx Demolitionist as other]
    sequence:
      - do: [B ends the turn, settle]
        expect:
          other: {at: trash}
          events: {battlefield_held: 1}
