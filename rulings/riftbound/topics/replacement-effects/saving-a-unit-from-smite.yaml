id: saving-a-unit-from-smite
game: riftbound
question: Can Zhonya's Hourglass, Guardian Angel or Tactical Retreat save my unit from Smite?
asked_as:
  - can a save stop a banish instead of dying effect
answer: >-
  Yes. You control the unit, so you pick which replacement applies first. After the save there is no
  death for Smite to replace.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/smite#death-replacement-effects
  date: 2026-05-07
  authority: community
restates: 36acdcb929745799
rules: {edition: "1.4", cites: [369.1, 372, 370.1.a.1, 370.2, 427.2.a]}
tags: [banish instead, order of replacements]
board:
  A:
    hand: [Smite]
  B:
    base: [Zhonya's Hourglass as hourglass]
    left: [{might: 2, as: victim}]
sequence:
  - choices: [B chooses hourglass]
    do: [A plays Smite on victim, settle]
    expect:
      victim: {at: base}
      hourglass: {at: trash}
nuances:
  - text: If you apply Smite first, the unit is banished and the Hourglass stays.
    sequence:
      - choices: [B chooses Smite]
        do: [A plays Smite on victim, settle]
        expect:
          victim: {at: banishment}
          hourglass: {at: base}
  - text: Guardian Angel saves it in the same way.
    board:
      A:
        hand: [Smite]
      B:
        left: [{might: 2, as: victim}, {card: Guardian Angel, as: angel, attached_to: victim}]
    sequence:
      - choices: [B chooses angel]
        do: [A plays Smite on victim, settle]
        expect:
          victim: {at: base}
  - text: So does Tactical Retreat.
    board:
      A:
        hand: [Smite]
      B:
        hand: [Tactical Retreat]
        left: [{might: 2, as: victim}]
    sequence:
      - choices: [B chooses Tactical Retreat]
        do: [A plays Smite on victim, A passes, B plays Tactical Retreat on victim, settle]
        expect:
          victim: {at: base}
