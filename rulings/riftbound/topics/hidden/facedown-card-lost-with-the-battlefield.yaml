id: facedown-card-lost-with-the-battlefield
game: riftbound
question: I lose a battlefield where I have a facedown card. What happens to the card?
asked_as:
  - does my hidden card stay if I lose the battlefield
  - does a hidden card go back to my hand
  - what happens to a facedown card when I move my last unit away
  - can my opponent take my hidden card
  - does a hidden card hold a battlefield
  - what happens to my hidden card when I move my last unit away
  - is my hidden card discarded when my opponent conquers
  - does a hidden card stay with no units at the battlefield
answer: It goes to your trash, without being played.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/6608
  authority: community
rules: {edition: "1.5", cites: [323.6.a, 107.3.c, 422.4]}
board:
  A:
    base: [{might: 5, as: attacker}]
  B:
    left: [{might: 2}, {card: Consult the Past, as: consult, facedown: true}]
sequence:
  - do: [A moves attacker to left, settle]
    expect:
      consult: {at: trash}
      B: {hand: 0}
nuances:
  - text: Walking your last unit away loses it too, with no chance to play it afterwards.
    board:
      A:
        left: [{might: 2, as: guard}, {card: Consult the Past, as: consult, facedown: true}]
    sequence:
      - do: A moves guard to base
        expect:
          consult: {at: trash}
          left: {controller: none}
  - text: >-
      During a combat you keep control, so you can still play it after your last defender has died
      to a spell.
    board:
      A:
        hand: [Incinerate]
        base: [{might: 5, as: attacker}]
      B:
        left: [{might: 2, as: guard}, {card: Consult the Past, as: consult, facedown: true}]
    sequence:
      - do: [A moves attacker to left, A plays Incinerate on guard, resolve]
        expect:
          guard: {at: trash}
          consult: {facedown: true}
      - do: [B plays consult, resolve]
        expect:
          B: {hand: 2}
