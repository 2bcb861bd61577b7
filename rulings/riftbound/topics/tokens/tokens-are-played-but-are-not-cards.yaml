id: tokens-are-played-but-are-not-cards
game: riftbound
question: Does making a token count as playing a unit, or as playing a card?
asked_as:
  - do tokens trigger when you play a unit
  - do tokens trigger when you play a card
  - are tokens cards
  - do tokens get vision
  - is a token played when it is created
answer: >-
  It is playing a unit, so abilities for that trigger. A token is not a card, so those that count
  cards ignore it.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/2392
  authority: community
rules: {edition: "1.5", cites: [420.3, 185, 185.2.a]}
board:
  A:
    legend: Herald of the Arcane as herald
    hand: [Cleave]
    base: [Cithria of Cloudfield as cithria, Darius Trifarian as darius]
sequence:
  - do: [A plays Cleave on cithria, resolve, A activates herald, settle]
    expect:
      cithria: {buffs: 1}
      darius: {might: 5}
