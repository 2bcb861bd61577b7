id: when-damage-heals
game: riftbound
question: When does damage come off a unit?
asked_as:
  - when do units heal
  - does damage stay between turns
  - do units in base heal after combat
  - does damage carry over to the next combat
  - does spell damage last until end of turn
  - do all units everywhere heal after a combat or only those in it
  - do units at the other battlefield heal when a combat ends
  - does a unit damaged by a spell heal after the combat
answer: >-
  After every combat and at the end of every turn. All units heal, including those that took no
  part.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 9d114f484d1bc25d
rules: {edition: "1.4", cites: [143.3.b, 466.1.a.1, 317.2.b]}
tags: [heal, marked damage, end of turn, after combat, common mistake]
board:
  A:
    base: [{might: 5, as: attacker}]
  B:
    left: [{might: 3}]
    base: [{might: 4, as: bystander, damage: 2}]
sequence:
  - text: The attacker survives 3 damage. It heals after the combat, and so does a unit in base.
    do: [A moves attacker to left, settle]
    expect:
      attacker: {at: left, damage: 0}
      bystander: {damage: 0}
      events: {unit_healed: 2}
nuances:
  - text: A showdown without a combat heals nothing, so the damage stays until the turn ends.
    sequence:
      - do: [A moves attacker to right, settle]
        expect:
          bystander: {damage: 2}
      - do: A ends the turn
        expect:
          bystander: {damage: 0}
