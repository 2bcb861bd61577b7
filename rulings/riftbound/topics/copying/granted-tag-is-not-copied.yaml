id: granted-tag-is-not-copied
game: riftbound
question: Experimental Hexplate makes my unit a Mech. Is a copy of that unit a Mech too?
asked_as:
  - does a reflection copy tags given by equipment
  - which layer are copy effects in
answer: >-
  No. Copying has the first layer to itself, so it sees only printed or copied traits. The tag is
  added in a later one.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [479.1, 479.1.b.1, 479.2]}
tags: [copy layer, copyable traits]
board:
  A:
    hand: [Mirror Image as mirror]
    base:
      - Clanging Sentry
      - Vanguard Sergeant as sergeant
      - {card: Experimental Hexplate, attached_to: sergeant}
sequence:
  - text: The Sentry gives Disarm to Mechs, and only the wearer gets it.
    do: [A plays mirror on sergeant, settle]
    expect:
      sergeant: {might: 5, disarm: 1}
      Reflection: {might: 4, disarm: 0}
