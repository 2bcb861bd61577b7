id: passing-gives-up-the-chance
game: riftbound
question: >-
  I pass priority to see what my opponent does, and they pass too. Can I still add something before
  my spell resolves?
asked_as:
  - can I take back a pass
  - if we both pass can I still react
  - can I wait for my opponent and then play my trick
  - if both players pass in a showdown can I play one more card
  - can the attacker still play a reaction after both players have passed focus
  - if I pass and the defender passes does it go straight to damage
  - both players decline to act in the showdown, do I get another chance
answer: >-
  No. Two passes in a row resolve the item, or close the showdown. You act again only if they play
  something.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7752
  authority: community
rules: {edition: "1.5", cites: [339.1, 348]}
board:
  A:
    hand: [Incinerate, Stupefy]
    base: [{might: 2, as: attacker}]
  B:
    left: [{might: 3, as: guard}]
sequence:
  - do: [A plays Incinerate on guard, A passes, B passes]
    expect:
      guard: {damage: 2}
      game: {chain: 0}
nuances:
  - text: In a combat with no chain, two passes go straight to damage.
    sequence:
      - do: [A moves attacker to left, A passes, B passes]
        expect:
          attacker: {at: trash}
          game: {combat: none}
