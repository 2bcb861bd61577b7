id: stolen-spell-who-played-it
game: riftbound
question: >-
  I take my opponent's spell with Rebuttal. Who played it, for Ravenbloom Student, Battering Ram and
  Legion?
asked_as:
  - who counts as playing a stolen spell
answer: >-
  It depends on what asks. It resolves for you, so your Student triggers for it as well as for
  Rebuttal. They finalized it, so it turns on their Legion and does not make your Ram cheaper.
source:
  name: Vendetta Rules FAQ and Clarifications
  date: 2026-08-14
  authority: official
restates: [df62d3370038d88e, 21cdbae08649dad7]
rules: {edition: "1.4", cites: [419.4, 419.4.a, 419.4.b]}
tags: [Legion, steal a spell, finalized, cards played]
board:
  A:
    runes: [{card: mind, count: 3}]
    hand: [Stupefy, Noxus Hopeful]
  B:
    hand: [Rebuttal]
    base: [Ravenbloom Student as student, {might: 5, as: bystander}]
sequence:
  - choices: [B accepts for Rebuttal, B declines for Rebuttal]
    do: [A plays Stupefy on bystander, A passes, B plays Rebuttal on Stupefy, settle]
    expect:
      student: {might: 4}
  - text: Legion is on, so the two runes left pay for Noxus Hopeful.
    do: A plays Noxus Hopeful
    expect:
      Noxus Hopeful: {at: base}
nuances:
  - text: On your own turn, Battering Ram then costs 4, having counted Rebuttal alone.
    board:
      A:
        runes: [{card: mind, count: 8}]
        hand: [Rebuttal, Battering Ram]
        base: [Lee Sin Ascetic as lee]
      B:
        hand: [Stupefy]
    sequence:
      - do: [A activates lee, A passes, B plays Stupefy on lee, B passes]
      - choices: [A accepts for Rebuttal, A declines for Rebuttal]
        do: [A plays Rebuttal on Stupefy, settle]
        expect:
          A: {ready_runes: 6}
      - do: A plays Battering Ram
        expect:
          A: {ready_runes: 2}
