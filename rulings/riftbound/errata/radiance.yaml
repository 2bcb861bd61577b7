game: riftbound
name: Radiance errata
effective: 2026-10-09
cards:
  Elnuk Herd:
    restates: 01de14abbd0156d1
    note: It can give the Might to itself.
  Forbidden Technique:
    restates: 98d67d751b5d5983
    note: Played from the trash, it is banished however it leaves the chain.
  Last Caress:
    restates: 0204589720decf5f
    note: The part about facedown units is rules text, no longer a reminder in brackets.
  Neeko, Blending In:
    restates: cba5dde86da5f274
    note: A deck with her may bring fewer than three extra legends.
