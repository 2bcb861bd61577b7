id: copy-of-a-copy
game: riftbound
question: >-
  I play Mirror Image on a Reflection that is copying Honest Broker. Do I get a blank Reflection or
  another Broker?
asked_as:
  - what happens when I copy a copy
  - can a reflection copy another reflection
  - can I make a reflection of a reflection
answer: Another Honest Broker. What a unit is copying becomes what others copy from it.
source:
  name: Riftbound Core Rules, example to rule 477.1.b.1.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [477.1.b.1.b]}
tags: [copy, token, reflection, copyable traits, deathknell]
board:
  A:
    hand: [Mirror Image, Vengeance]
    base: [{card: Reflection, as: original, copy_of: Honest Broker}]
sequence:
  - text: The new token has the Broker's 2 Might.
    do: [A plays Mirror Image on original, settle]
    expect:
      new Reflection: {at: base, might: 2}
  - text: It has his Deathknell too, and leaves a Gold.
    do: [A plays Vengeance on new Reflection, settle]
    expect:
      A: {units: 1, gear: 1}
