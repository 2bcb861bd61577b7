id: three-meanings-of-play
game: riftbound
question: My spell is countered. Did I play it?
asked_as:
  - does a countered spell count as played
  - do when you play a spell triggers happen if it is countered
  - does a countered card count toward cards played this turn
  - does a spell trigger happen if the spell is countered
answer: >-
  Not for a trigger such as Ravenbloom Student's, which waits for it to resolve. For any other
  check, such as Legion or Crescent Guardian's, you did, because it was finalized.
source:
  name: Unleashed Rules FAQ and Clarifications
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/
  date: 2026-04-29
  authority: official
restates: [bce49afcfe34d661, e0c83d3625d2032c]
rules: {edition: "1.4", cites: [419.4.a, 419.4.b, 812]}
tags: [played, countered, finalized, resolved, Legion, common mistake]
board:
  A:
    hand: [Cleave, Crescent Guardian as guardian]
    base: [Ravenbloom Student as student]
  B:
    hand: [Wind Wall]
sequence:
  - do: [A plays Cleave on student, A passes, B plays Wind Wall on Cleave, settle]
    expect:
      student: {might: 2}
  - do: A plays guardian with additional cost
    expect:
      guardian: {exhausted: false}
nuances:
  - An instruction to play a card, or a ban on playing one, is about putting it on the chain.
  - text: A spell that resolves does trigger the Student.
    sequence:
      - do: [A plays Cleave on student, settle]
        expect:
          student: {might: 3}
