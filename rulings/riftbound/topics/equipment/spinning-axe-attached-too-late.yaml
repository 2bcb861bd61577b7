id: spinning-axe-attached-too-late
game: riftbound
question: >-
  Temporary has triggered for my loose Spinning Axe. Does attaching it in response with Angle Shot
  save it?
answer: No. Attaching switches off its text, but the trigger is already on the chain.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [816.1.b, 383.3, 135.2.d.3, 718.2]}
board:
  turn: B
  A:
    hand: [Angle Shot as shot]
    base: [{might: 2, as: own}, Spinning Axe as axe]
sequence:
  - choices: [A chooses attach]
    do: [B ends the turn, A plays shot on own and axe, resolve]
    expect:
      axe: {attached_to: own}
  - do: settle
    expect:
      axe: {at: trash}
