id: thrill-of-the-hunt-on-their-turn
game: riftbound
question: Can I use Thrill of the Hunt on my opponent's turn to conquer an open battlefield?
asked_as:
  - can I blink a unit to an open battlefield to score
answer: >-
  Yes, if they give you a chain or a showdown to play it in. The unit contests the battlefield, and
  you score if only your units are there when the showdown ends.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11616
  authority: community
rules: {edition: "1.5", cites: [190.3.a.1, 348.2.a, 471.1]}
board:
  turn: B
  A:
    hand: [Thrill of the Hunt as thrill]
    base: [Vanguard Sergeant as sergeant]
  B:
    hand: [Dredge Up]
sequence:
  - choices: [A chooses left]
    do: [B plays Dredge Up, B passes, A plays thrill on sergeant, settle]
    expect:
      A: {points: 1}
      game: {turn: B}
