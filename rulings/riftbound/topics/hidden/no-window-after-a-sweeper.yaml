id: no-window-after-a-sweeper
game: riftbound
question: >-
  Unchecked Power kills my units. Can I play my facedown Teemo, Scout afterwards, to keep the
  battlefield?
asked_as:
  - can I flip my hidden card after a spell has removed all my units there
answer: >-
  No. Once the spell has resolved there is no chain, so you lose the battlefield and the card.
  Played in response, he takes the 12.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7958
  authority: community
rules: {edition: "1.5", cites: [323.5, 323.6.a]}
board:
  A:
    hand: [Unchecked Power as power]
  B:
    left: [{might: 3}, {card: Teemo Scout, as: teemo, facedown: true}]
sequence:
  - do: [A plays power, resolve]
    expect:
      teemo: {at: trash}
      left: {controller: none}
nuances:
  - text: A Deathknell among the dead keeps a chain going, and so gives you the chance.
    board:
      A:
        hand: [Unchecked Power as power]
      B:
        left: [Watchful Sentry, {card: Teemo Scout, as: teemo, facedown: true}]
    sequence:
      - do: [A plays power, resolve, B plays teemo, settle]
        expect:
          teemo: {at: left, might: 4}
          left: {controller: B}
  - text: Played in response, he is there when the damage is dealt.
    sequence:
      - do: [A plays power, A passes, B plays teemo, settle]
        expect:
          teemo: {at: trash}
          events: {unit_died: 2}
