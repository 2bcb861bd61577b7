Arcane Shift:
  a lone unit can come back to its battlefield:
    A:
      hand: [Arcane Shift]
      left: [{card: Mega-Mech, as: ally, damage: 2}]
      base: [{might: 1, as: scout}]
    B: {right: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays Arcane Shift on ally and foe to left, resolve]
        expect:
          ally: {at: left, damage: 0, exhausted: true}
          foe: {damage: 3}
          Arcane Shift: {at: banishment}
  a token does not come back:
    A: {hand: [Arcane Shift], base: [Mech]}
    B: {right: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Arcane Shift on Mech and foe, resolve]
        expect: {A: {units: 0}, foe: {damage: 3}}

Danger Zone:
  your Mechs get 1 for each execution:
    A: {hand: [Danger Zone, Cleave], base: [Mech, {might: 1, as: ally}]}
    B: {base: [Mega-Mech]}
    sequence:
      - do: [A plays Cleave on ally, A plays Danger Zone with repeat, resolve]
        expect: {Mech: {might: 5}, ally: {might: 1}, Mega-Mech: {might: 8}}

Defiant Dance:
  it needs two different units:
    A: {hand: [Defiant Dance, Cleave], base: [{might: 2, as: ally}]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - {do: A plays Cleave on ally}
      - {refused: A plays Defiant Dance on ally and ally, because: target}
      - do: [A plays Defiant Dance on ally and foe, resolve]
        expect: {ally: {might: 4}, foe: {might: 1}}

On the Hunt:
  it readies your units only:
    A: {hand: [On the Hunt], left: [{might: 1, as: ally, exhausted: true}]}
    B: {base: [{might: 1, as: foe, exhausted: true}]}
    sequence:
      - do: [A plays On the Hunt, resolve]
        expect: {ally: {exhausted: false}, foe: {exhausted: true}}

Spinning Axe:
  Quick-Draw attaches it during a showdown:
    A: {hand: [Spinning Axe as it], base: [{might: 2, as: ally}]}
    sequence:
      - {do: [A moves ally to left, A plays it on ally, resolve], expect: {it: {attached_to: ally}}}
  Equip takes its cost and adds 3 Might:
    A: {base: [Spinning Axe as it, {might: 2, as: ally}], runes: [calm]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 5}, A: {runes: 0, ready_runes: 0}}
  it dies only if it is not attached:
    turn: B
    A:
      base:
        - {might: 2, as: ally}
        - {card: Spinning Axe, as: worn, attached_to: ally}
        - Spinning Axe as loose
    sequence:
      - {do: [B ends the turn, settle], expect: {worn: {at: base}, loose: {at: trash}}}
