id: reconquering-on-their-turn
game: riftbound
question: >-
  My opponent Charms my only unit off a battlefield. Can I send it back with Ride the Wind and
  conquer on their turn?
asked_as:
  - can I score on my opponent's turn
  - can I conquer as the defender
  - can I score the same battlefield again on the enemy turn
  - do I get a conquer point if I move to an empty battlefield with a spell during my opponent's turn
  - I scored it on my turn and lost it, can I score it again on theirs
  - can both players score the same battlefield in one turn
answer: >-
  Yes. You lost control, and have not scored that battlefield this turn, so taking it again is a
  conquer.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#e5d0daeeaea84f45
  authority: community
restates: [55cc10c7990f67de, 05b0b8864032a58a]
rules: {edition: "1.4", cites: [469.1, 470, 323.6]}
tags: [opponent's turn, lose control, conquer, common mistake]
board:
  A:
    hand: [Charm]
    base: [{might: 2, as: scout}]
  B:
    hand: [Ride the Wind]
    left: [{might: 4, as: guard}]
sequence:
  - do: [A plays Charm on guard to base, resolve]
    expect:
      left: {controller: none}
  - do: [A moves scout to left, A passes, B plays Ride the Wind on guard to left, settle]
    expect:
      left: {controller: B}
      B: {points: 1}
      game: {turn: A}
