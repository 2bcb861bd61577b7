# The rules periods, oldest first. Each lists the behaviour switches that it turns on or off.
# Wizards of the Coast has published editions between these, which the library does not cite.
periods:
  - name: Comprehensive Rules of February 2024
    edition: "2024-02-02"
    aliases: [Murders at Karlov Manor]
    effective: 2024-02-02
    rules:
      damage-assignment-order: true
  - name: Comprehensive Rules of November 2024
    edition: "2024-11-08"
    aliases: [Foundations]
    effective: 2024-11-08
    rules:
      damage-assignment-order: false
  # Nothing that the engine does changes here. Some rules have new numbers.
  - name: Comprehensive Rules of April 2026
    edition: "2026-04-17"
    effective: 2026-04-17
