id: two-saves-use-only-one
game: riftbound
question: My unit wears two Guardian Angels and would die. Are both used up?
asked_as:
  - do two hourglasses both break
  - two replacement effects for the same death
  - can I choose which save effect to use
  - which save applies when I have two
  - who chooses the order of replacement effects
answer: >-
  No. You pick one, and once it has replaced the death there is nothing left for the other to
  replace.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9566
  authority: community
rules: {edition: "1.5", cites: [372, 370.1.b]}
board:
  A:
    hand: [Vengeance]
  B:
    base:
      - {might: 2, as: wearer}
      - {card: Guardian Angel, as: first, attached_to: wearer}
      - {card: Guardian Angel, as: second, attached_to: wearer}
sequence:
  - do: [A plays Vengeance on wearer, settle]
    expect:
      wearer: {at: base}
      B: {gear: 1}
