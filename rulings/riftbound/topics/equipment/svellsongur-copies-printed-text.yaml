id: svellsongur-copies-printed-text
game: riftbound
question: Does Svellsongur copy the Assault that Cleave gave the unit?
answer: >-
  No. It copies only the unit's printed text, and nothing that spells or other Equipment have added.
source:
  name: Riftbound Spiritforged FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/
  date: 2026-01-14
  authority: official
restates: 75025bb63bcae12b
rules: {edition: "1.4", cites: [477.1.b.1.b, 136.2.c, 807]}
tags: [copy, granted keyword, Equipment, stacking]
board:
  A:
    hand: [Cleave]
    base: [Daring Poro as poro, Svellsongur]
  B:
    left: [{might: 9}]
sequence:
  - do: [A plays Cleave on poro, resolve, A activates Svellsongur on poro, resolve]
  - text: The Poro has 2 Might, its printed Assault 1 twice, and Cleave's 3 once.
    do: A moves poro to left
    expect:
      poro: {might: 7}
nuances:
  - text: Three of them give four instances of an ability in all, and not eight.
    board:
      A:
        base: [Daring Poro as poro, {card: Svellsongur, attached_to: poro, count: 3}]
      B:
        left: [{might: 9}]
    sequence:
      - do: A moves poro to left
        expect:
          poro: {might: 6}
  - text: >-
      Trinity Force's extra point is not copied. Ahri, Alluring's printed one is, so she scores 4 in
      all by holding with both.
    board:
      turn: B
      A:
        left:
          - Ahri Alluring as ahri
          - {card: Svellsongur, attached_to: ahri}
          - {card: Trinity Force, attached_to: ahri}
    sequence:
      - do: [B ends the turn, settle]
        expect:
          A: {points: 4}
