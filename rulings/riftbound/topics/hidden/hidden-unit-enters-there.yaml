id: hidden-unit-enters-there
game: riftbound
question: Can I play my facedown Teemo, Scout to my base?
asked_as:
  - where does a hidden unit enter
  - can a flipped unit go to base or another battlefield
  - can a hidden unit be revealed and played to another battlefield
answer: No. A unit played from facedown enters at the battlefield where it was hidden.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: [6bce767e2479c698, 354f12ffb5239731]
rules: {edition: "1.4", cites: [811.1.d.1, 811.1.d.3]}
tags: [facedown, location, token, base]
board:
  A:
    left: [{might: 3}, {card: Teemo Scout, as: teemo, facedown: true}]
    right: [{might: 2}]
sequence:
  - text: Neither base nor A's other battlefield is allowed.
    refused: [A plays teemo to base, A plays teemo to right]
    because: place
    do: [A plays teemo, settle]
    expect:
      teemo: {at: left, facedown: false, might: 4}
nuances:
  - text: >-
      A unit that a facedown card has you play, such as the token from Sprite Call, must enter there
      too.
    board:
      A:
        left: [{might: 3}, {card: Sprite Call, facedown: true}]
        right: [{might: 2}]
    sequence:
      - do: [A plays Sprite Call, settle]
        expect:
          Sprite: {at: left}
