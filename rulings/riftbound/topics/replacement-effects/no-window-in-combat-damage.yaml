id: no-window-in-combat-damage
game: riftbound
question: >-
  Can I wait to see how combat damage is assigned before I flip my hidden Zhonya's Hourglass?
asked_as:
  - can I react to combat damage
  - can I flip a hidden card after damage is assigned
  - can I wait to see the damage before saving my unit
  - can I react during damage assignment
  - can I play a reaction after damage is assigned but before units die
answer: >-
  No. Nobody has priority between the last pass of the showdown and the deaths, so flip it during
  the showdown. If several of your units then die, you pick which it saves.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5489/can-zhonyas-be-used-to-react-at-any-time-during-damage-assignment-and-control-wh
  authority: community
restates: ad0a4858b84d52d1
rules: {edition: "1.4", cites: [465.2.c, 465.2.d, 373, 811.6]}
tags: [react to damage, assignment, facedown, priority, common mistake]
board:
  A:
    base: [{might: 6, as: attacker}]
  B:
    left:
      - {might: 2, as: one}
      - {might: 3, as: two}
      - {card: Zhonya's Hourglass, as: hourglass, facedown: true}
sequence:
  - do: [A moves attacker to left, A passes, B passes]
    expect:
      B: {units: 0}
      hourglass: {at: trash}
nuances:
  - text: Flipped in time, it saves the one that you pick.
    sequence:
      - choices: [B chooses two for hourglass]
        do: [A moves attacker to left, A passes, B plays hourglass, settle]
        expect:
          one: {at: trash}
          two: {at: base}
