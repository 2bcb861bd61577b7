id: void-seeker-draws-without-target
game: riftbound
question: My opponent uses Flash to pull Void Seeker's target back to base. Do I still draw?
asked_as:
  - do I still draw if the target is gone
  - does the rest of a spell resolve when its target is removed
  - does a spell fizzle with no target
  - my target is bounced in response, do I still draw the card
  - do I get the other effects of a spell whose target was killed or moved
answer: Yes. The unit takes no damage, but the draw does not depend on the target.
source:
  name: Riftbound Core Rules, example to rule 359.3.e.5
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: 071b2a7f0c99dc99
rules: {edition: "1.4", cites: [359.3.e.5]}
tags: [fizzle, mistarget, illegal target, draw, common mistake]
board:
  A:
    hand: [Void Seeker]
  B:
    hand: [Flash]
    left: [{might: 3, as: runner}]
sequence:
  - text: The target is no longer at a battlefield when Void Seeker resolves.
    do: [A plays Void Seeker on runner, A passes, B plays Flash on runner, resolve]
    expect:
      runner: {at: base}
  - text: The damage is skipped, and A draws 1.
    do: resolve
    expect:
      runner: {at: base, damage: 0}
      A: {hand: 1}
nuances:
  - >-
    An instruction that is linked to the missed one, or needs to know something about the lost
    target, is ignored with it.
