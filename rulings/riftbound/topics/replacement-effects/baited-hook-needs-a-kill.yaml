id: baited-hook-needs-a-kill
game: riftbound
question: >-
  I save the unit that Baited Hook would kill, with Unlicensed Armory. Do I still get a unit from my
  deck?
asked_as:
  - do I still get the Baited Hook effect if a save replaces the kill
answer: No. There is no killed unit whose Might could be compared, so nothing qualifies.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 2c6dedb0f11c7f17
rules: {edition: "1.4", cites: [359.3.e.12, 359.3.e.14.b]}
tags: [save, "null", killed unit, linked instruction]
board:
  A:
    hand: [blank]
    base: [Baited Hook as hook, Unlicensed Armory as armory, {might: 4, as: bait}]
    deck: [Watchful Sentry as sentry, {card: blank, count: 4}]
sequence:
  - do: [A activates armory on bait, resolve]
  - text: The unit is saved, and even a 1-Might unit cannot be played.
    choices: [A accepts for armory]
    do: [A activates hook on bait, settle]
    expect:
      bait: {at: base}
      sentry: {at: deck}
      events: {replacement_applied: 1, card_banished: 0}
nuances:
  - text: You also get nothing if something else kills the unit in response.
    board:
      A:
        base: [Baited Hook as hook]
        left: [{might: 1, as: bait}]
        deck: [Watchful Sentry as sentry, {card: blank, count: 4}]
      B:
        hand: [Flurry of Blades]
    sequence:
      - do: [A activates hook on bait, A passes, B plays Flurry of Blades, settle]
        expect:
          bait: {at: trash}
          sentry: {at: deck}
