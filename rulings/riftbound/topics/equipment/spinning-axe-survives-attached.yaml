id: spinning-axe-survives-attached
game: riftbound
question: Does Temporary kill my Spinning Axe while a unit is wearing it?
asked_as:
  - can I equip a temporary gear to stop it from dying
answer: No. The printed text of an attached card is inactive, so Temporary does not trigger.
source:
  name: Riftbound Core Rules, example to rule 722.2
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [722.2, 718.2]}
tags: [temporary, inactive, equipment, rules text]
board:
  turn: B
  A:
    base:
      - {might: 3, as: wearer}
      - {card: Spinning Axe, as: worn, attached_to: wearer}
      - Spinning Axe as spare
sequence:
  - text: A's turn begins. Only the Axe that nobody wears is killed.
    do: [B ends the turn, settle]
    expect:
      worn: {attached_to: wearer}
      spare: {at: trash}
nuances:
  - The attached Axe still has the keyword for any effect that looks for gear with Temporary.
