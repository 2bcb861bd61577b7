id: final-point-by-conquering
game: riftbound
question: I have 7 points and conquer a battlefield. Do I win?
asked_as:
  - how do I score the last point
  - can I win by conquering one battlefield
  - do I need both battlefields for the 8th point
  - do I draw a card instead of the winning point
  - can I win by holding at 7
answer: >-
  Only if you have now scored every battlefield this turn, by conquering or by holding. Otherwise
  you draw a card in place of the point.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: b797b3c7475b77ac
rules: {edition: "1.4", cites: [471.1.a.1, 471.1.b, 194.3]}
tags: [last point, eighth point, winning point, victory, conquer, hold, common mistake]
board:
  A:
    points: 7
    base: [{might: 3, as: first}, {might: 3, as: second}]
sequence:
  - text: The first conquer leaves a battlefield unscored, so A draws and stays on 7.
    do: [A moves first to left, settle]
    expect:
      A: {points: 7, hand: 1}
      game: {winner: none}
  - text: The second conquer completes the set, and wins.
    do: [A moves second to right, settle]
    expect:
      A: {points: 8}
      game: {winner: A}
nuances:
  - text: From 6 points, conquering both battlefields in one turn wins.
    board:
      A:
        points: 6
        base: [{might: 3, as: first}, {might: 3, as: second}]
    sequence:
      - do: [A moves first to left, settle, A moves second to right, settle]
        expect:
          A: {points: 8, hand: 0}
          game: {winner: A}
  - text: A hold counts as scoring, so from 6 you can hold one battlefield and conquer the other.
    board:
      turn: B
      A:
        points: 6
        left: [{might: 3}]
        base: [{might: 3, as: scout}]
    sequence:
      - do: B ends the turn
        expect:
          A: {points: 7}
      - do: [A moves scout to right, settle]
        expect:
          game: {winner: A}
  - text: A single hold can give the last point.
    board:
      turn: B
      A:
        points: 7
        left: [{might: 3}]
    sequence:
      - do: B ends the turn
        expect:
          game: {winner: A}
