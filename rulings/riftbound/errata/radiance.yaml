game: riftbound
name: Radiance errata
effective: 2026-10-09
cards:
  Elnuk Herd:
    restates: 01de14abbd0156d1
    note: It can give the Might to itself.
    abilities:
      - hidden
      - when: play
        of: me
        do:
          - {give: {target: unit, side: friendly}, might: 3}
          - {if: played_from_facedown, then: [recycle: me]}
  Forbidden Technique:
    restates: 98d67d751b5d5983
    note: Played from the trash, it is banished however it leaves the chain.
    abilities:
      - spell: [ready: {target: unit}]
      - when: play
        of: {a: card, min_energy: 7}
        by: you
        in: trash
        may: true
        do: {play: me, for: {energy: 1, power: 2}, then_banish: true}
  Last Caress:
    restates: 0204589720decf5f
    note: The part about facedown units is rules text, no longer a reminder in brackets.
    abilities:
      - reaction
      - spell:
          - {delay: {play_to: battlefield, from_facedown: true}, on_next_played: {a: unit}}
          - {delay: {when: play, of: {a: unit}, by: you, do: [buff: subject]}, once: true}
  Neeko, Blending In:
    restates: cba5dde86da5f274
    note: A deck with her may bring fewer than three extra legends.
