id: facedown-unit-stuck-at-rockfall-path
game: riftbound
question: Can I hide a unit at Rockfall Path?
answer: >-
  Yes, but you cannot play it there, and a facedown unit must normally enter where it was hidden.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9325
  authority: community
rules: {edition: "1.5", cites: [811.1.d.1, 054.1]}
board:
  battlefields: {left: Rockfall Path}
  A:
    hand: [Pakaa Cub as cub]
    left: [{might: 2, as: guard}]
sequence:
  - do: [A hides cub at left, A ends the turn, B ends the turn]
    expect:
      cub: {facedown: true}
  - refused: A plays cub
    because: forbidden
nuances:
  - text: Last Caress frees it, by letting it be played to another battlefield.
    board:
      battlefields: {left: Rockfall Path}
      A:
        hand: [Last Caress]
        left: [{might: 2}, {card: Pakaa Cub, as: cub, facedown: true}]
    sequence:
      - do: [A plays Last Caress, settle, A plays cub to right, settle]
        expect:
          cub: {at: right}
