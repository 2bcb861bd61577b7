id: once-each-turn-means-once
game: riftbound
question: >-
  Can an ability that says "once each turn" or "the first time each turn" work twice in a turn?
asked_as:
  - does a once per turn ability trigger a second time
  - does readying a card reset its once per turn ability
  - does once each turn mean each player's turn
  - does once per turn reset on the enemy turn
answer: >-
  No. It works one time in each turn. Every player's turn counts separately, so it can work again on
  your opponent's.
source:
  name: Riftbound Core Rules, rule 383.3.e
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [383.3.e, 383.1.b]}
board:
  A:
    hand: [Vengeance as first, Vengeance as second, Ride the Wind]
    left: [Pyke Returned as pyke]
  B:
    hand: [Vengeance as third]
    base: [{might: 2, as: small}, {might: 3, as: medium}, {might: 4, as: large}]
sequence:
  - do: [A plays first on small, settle]
    expect:
      A: {gear: 1}
  - do: [A plays second on medium, settle]
    expect:
      A: {gear: 1}
  - text: On B's turn it works again.
    do: [A ends the turn, B plays third on large, settle]
    expect:
      A: {gear: 2}
nuances:
  - text: Moving and readying the card does not give it another use.
    sequence:
      - do: [A plays first on small, settle, A moves pyke to base]
      - do: [A plays Ride the Wind on pyke to left, settle, A plays second on medium, settle]
        expect:
          pyke: {at: left, exhausted: false}
          A: {gear: 1}
  - text: A "first time" trigger, such as that of Wraith of Echoes, ignores the second time.
    board:
      A:
        hand: [Vengeance as first, Vengeance as second]
        base: [Wraith of Echoes, {might: 2, as: small}, {might: 3, as: large}]
    sequence:
      - do: [A plays first on small, settle, A plays second on large, settle]
        expect:
          events: {unit_died: 2, card_drawn: 1}
