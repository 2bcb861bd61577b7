game: riftbound
set: Origins
cards:
  Fury Rune:
    codes: [OGN-007, OGN-007a, VEN-R01, RAD-R01]
    type: rune
    domains: [fury]
    abilities:
      - activate: [exhaust: me]
        name: energy
        timing: reaction
        do: [add: {energy: 1}]
      - activate: [recycle: me]
        name: power
        timing: reaction
        do: [add: {power: 1}]
  Calm Rune:
    codes: [OGN-042, OGN-042a, VEN-R02, RAD-R02]
    type: rune
    domains: [calm]
    abilities:
      - activate: [exhaust: me]
        name: energy
        timing: reaction
        do: [add: {energy: 1}]
      - activate: [recycle: me]
        name: power
        timing: reaction
        do: [add: {power: 1}]
  Mind Rune:
    codes: [OGN-089, OGN-089a, VEN-R03, RAD-R03]
    type: rune
    domains: [mind]
    abilities:
      - activate: [exhaust: me]
        name: energy
        timing: reaction
        do: [add: {energy: 1}]
      - activate: [recycle: me]
        name: power
        timing: reaction
        do: [add: {power: 1}]
  Body Rune:
    codes: [OGN-126, OGN-126a, VEN-R04, RAD-R04]
    type: rune
    domains: [body]
    abilities:
      - activate: [exhaust: me]
        name: energy
        timing: reaction
        do: [add: {energy: 1}]
      - activate: [recycle: me]
        name: power
        timing: reaction
        do: [add: {power: 1}]
  Chaos Rune:
    codes: [OGN-166, OGN-166a, VEN-R05, RAD-R05]
    type: rune
    domains: [chaos]
    abilities:
      - activate: [exhaust: me]
        name: energy
        timing: reaction
        do: [add: {energy: 1}]
      - activate: [recycle: me]
        name: power
        timing: reaction
        do: [add: {power: 1}]
  Order Rune:
    codes: [OGN-214, OGN-214a, VEN-R06, RAD-R06]
    type: rune
    domains: [order]
    abilities:
      - activate: [exhaust: me]
        name: energy
        timing: reaction
        do: [add: {energy: 1}]
      - activate: [recycle: me]
        name: power
        timing: reaction
        do: [add: {power: 1}]
