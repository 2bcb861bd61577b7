# The game's only text is undated. The date is that of our reading; earlier days play the same.
periods:
  - name: Help screen
    edition: help
    effective: 2026-12-25
    releases: [Help screen samples]
