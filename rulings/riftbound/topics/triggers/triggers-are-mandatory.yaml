id: triggers-are-mandatory
game: riftbound
question: Can I skip a triggered ability that does not say "may"?
asked_as:
  - are triggered abilities optional
  - do I have to resolve a trigger that hurts me
answer: >-
  No. A trigger is mandatory, even when it hurts you, unless it says "may" or has a cost that you
  can decline.
source:
  name: Riftbound Core Rules, rule 383.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [383.3, 383.3.a]}
board:
  A:
    deck: []
    trash: [{card: blank, count: 3}]
    base: [Stellacorn Herder as herder]
sequence:
  - text: The move trigger draws from an empty deck. However A plays it, A burns out.
    do: [A moves herder to left, resolve]
    expect:
      events: {burned_out: 1, card_drawn: 1}
      B: {points: 1}
nuances:
  - text: A trigger that says "you may" can be declined.
    board:
      A:
        hand: [Tideturner]
        left: [{might: 2, as: guard}]
    sequence:
      - choices: [A declines for Tideturner]
        do: [A plays Tideturner, settle]
        expect:
          guard: {at: left}
  - text: So can one that asks for a payment, such as Sunken Temple's.
    board:
      battlefields: {left: Sunken Temple}
      A: {runes: [calm], base: [{might: 5, as: giant}]}
    sequence:
      - choices: [A declines for Sunken Temple]
        do: [A moves giant to left, settle]
        expect:
          A: {points: 1, hand: 0, ready_runes: 1}
