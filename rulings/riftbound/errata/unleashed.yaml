game: riftbound
name: Unleashed errata
effective: 2026-04-03
cards:
  Bone Skewer:
    note: The stun is a trigger of its own, made only if the opponent does play the unit.
  Death from Below:
    note: The replay is a later trigger, by which time the spell has reached the trash.
  Deceiver:
    note: The token arrives with 0 Might, and becomes a copy through a trigger that can be answered.
  Guards!:
    note: Paying to ready the token is a later trigger, which finds it in play and can be answered.
  Keeper of Masks:
    note: The tokens arrive with 0 Might, and become copies through a trigger that can be answered.
  Mirror Image:
    note: The token arrives with 0 Might, and becomes a copy through a trigger that can be answered.
  Relentless Pursuit:
    note: It can be played with no Equipment to target.
  Rengar, Trophy Hunter:
    note: He has Reaction timing even when played to a battlefield that has only enemy units.
