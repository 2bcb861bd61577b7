id: tokens-exist-only-on-the-board
game: riftbound
question: Does a token go on existing once it has left the board?
asked_as:
  - can a banished token be played again
  - do dead tokens stay in my trash
answer: >-
  No. It ceases to exist as soon as it reaches banishment, the trash, a hand or a deck, so nothing
  can bring it back.
source:
  name: Riftbound Core Rules, rule 186.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [186.1, 428.1, 429.1]}
board:
  A:
    hand: [Portal Rescue, Vengeance, Retreat]
    base: [Recruit as recruit, {might: 2, as: grunt}]
sequence:
  - text: Portal Rescue banishes the token, and then has nothing to play.
    do: [A plays Portal Rescue on recruit, settle]
    expect:
      recruit: {at: gone}
      A: {units: 1, banishment: 0}
nuances:
  - text: A killed token does not stay in the trash, which here holds only the spell.
    sequence:
      - do: [A plays Vengeance on recruit, settle]
        expect:
          recruit: {at: gone}
          A: {trash: 1}
  - text: One that is returned to your hand gives you no card.
    sequence:
      - do: [A plays Retreat on recruit, settle]
        expect:
          recruit: {at: gone}
          A: {hand: 2}
  - text: Nor does a recycled one stay in your deck.
    board:
      A:
        base: [Rumble Hotheaded as rumble, Recruit as recruit]
        trash: [Mega-Mech]
    sequence:
      - choices: [A accepts for rumble]
        do: [A moves rumble to left, settle]
        expect:
          recruit: {at: gone}
          A: {deck: 20}
