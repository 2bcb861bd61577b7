id: drawing-is-not-revealing
game: riftbound
question: Do I get Undertitan's 2 Energy when I draw it or play it?
asked_as:
  - does looking at or drawing a card count as revealing it
answer: No. It has to be revealed from your deck, by an effect that says to reveal.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8794
  authority: community
rules: {edition: "1.5", cites: [425.2, 414.1]}
board:
  A:
    runes: [{card: order, count: 9}]
    hand: [Discipline]
    base: [{might: 1, as: own}]
    deck: [Undertitan, blank]
sequence:
  - do: [A plays Discipline on own, resolve]
    expect:
      Undertitan: {at: hand}
      A: {energy: 0}
nuances:
  - text: Apprentice Smith's trigger does reveal it.
    board:
      A:
        left: [Apprentice Smith as smith]
        deck: [Undertitan, blank]
    sequence:
      - do: [A moves smith to base, resolve]
        expect:
          A: {energy: 2}
