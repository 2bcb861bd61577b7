game: riftbound
name: Radiance errata
effective: 2026-10-09
cards:
  Elnuk Herd:
    note: It can give the Might to itself.
  Forbidden Technique:
    note: Played from the trash, it is banished however it leaves the chain.
  Last Caress:
    note: The part about facedown units is rules text, no longer a reminder in brackets.
  Neeko, Blending In:
    note: A deck with her may bring fewer than three extra legends.
