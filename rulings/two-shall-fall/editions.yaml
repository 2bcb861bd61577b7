# The game's trait list is all that we have. It has no version and no date, so both are nominal.
periods:
  - name: Trait list
    edition: "1"
    effective: 2025-01-01
