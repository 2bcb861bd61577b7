id: back-to-back-needs-two-units
game: riftbound
question: Can I play Back to Back with only one friendly unit?
asked_as:
  - can I play a spell without enough targets
  - do I need both targets to cast it
  - can I play a spell with two targets when there is only a friendly unit or only an enemy unit
  - can I play it if the only enemy unit is untargetable
answer: >-
  No. Every target must be filled to play a spell or activate an ability, and this needs two
  different units. If one is gone by resolution, the other still gets its Might.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 86f6a2f4ebf60aad
rules: {edition: "1.4", cites: [355.8, 359.3.e.1, 359.3.e.8, 402.3]}
tags: [multiple targets, one unit, partial resolution, fizzle]
board:
  A:
    hand: [Back to Back as spell]
    base: [{might: 3, as: first}]
    left: [{might: 3, as: second}]
  B:
    hand: [Gust]
sequence:
  - text: One unit will not do, even if it is named twice.
    refused: [A plays spell on first, A plays spell on first and first]
    because: target
    do: A plays spell on first and second
  - text: B removes one target in response, and the spell still helps the other.
    do: [A passes, B plays Gust on second, settle]
    expect:
      second: {at: hand}
      first: {might: 5}
