id: requirements-that-agree-are-both-met
game: riftbound
question: >-
  I control both battlefields, play a Dragon with Here to Help and pay for Dragon Roost. Can it go
  to the other battlefield?
answer: >-
  No. The Roost is a battlefield that you control, so it meets both requirements, and you must meet
  as many together as you can.
source:
  name: Riftbound Core Rules, example to rule 355.17.a
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [355.17]}
tags: [mandatory requirement, restriction, play location]
board:
  battlefields: {left: Dragon Roost}
  A:
    hand: [Here to Help as help, Dune Drake as drake]
    left: [{might: 1}]
    right: [{might: 1}]
sequence:
  - choices: [A chooses drake, A accepts for drake]
    do: [A plays help, settle]
    expect:
      drake: {at: left}
nuances:
  - text: >-
      Played from facedown at the other battlefield, Here to Help requires that one. The two then
      conflict, and you follow either.
    board:
      battlefields: {left: Dragon Roost}
      A:
        hand: [Dune Drake as drake]
        left: [{might: 1}]
        right: [{might: 1}, {card: Here to Help, as: help, facedown: true}]
    sequence:
      - choices: [A chooses drake, A accepts for drake, A chooses left for drake]
        do: [A plays help, settle]
        expect:
          drake: {at: left}
  - text: >-
      A restriction beats a requirement. If you have conquered nothing this turn, Here to Help cannot
      play Perched Grimwyrm.
    board:
      A:
        hand: [Here to Help as help, Perched Grimwyrm as grimwyrm]
        left: [{might: 1}]
    sequence:
      - do: [A plays help, settle]
        expect:
          grimwyrm: {at: hand}
