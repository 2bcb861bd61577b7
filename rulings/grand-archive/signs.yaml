# How people's own words show that a question is about Grand Archive. See docs/search.md.
words:
  archive only: >-
    grand archive, true sight, truesight, spellshroud, material deck, materialization, class bonus,
    floating memory, regalia, rested ally, awake ally, distant ally
  # Alone, each of these is plain English, or slang in another game.
  archive keywords: stealth, taunt, intercept, retaliate, retort, bulwark, vigor, pride, hindered

subjects:
  - game: archive only
  - game: archive keywords + ally
