# The Comprehensive Rules have no version number, so an edition goes by the date of its last change.
periods:
  - name: Comprehensive Rules of 2026-08-21
    edition: "2026-08-21"
    effective: 2026-08-21
