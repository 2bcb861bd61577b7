game: riftbound
name: Unleashed errata
effective: 2026-04-03
cards:
  Bone Skewer:
    restates: be10914831554001
    note: The stun is a trigger of its own, made only if the opponent does play the unit.
  Death from Below:
    restates: bbad081a2521035e
    note: The replay is a later trigger, by which time the spell has reached the trash.
  Deceiver:
    restates: d095bb29b556dee6
    note: The token arrives with 0 Might, and becomes a copy through a trigger that can be answered.
  Guards!:
    restates: 31ab66af4e4b7285
    note: Paying to ready the token is a later trigger, which finds it in play and can be answered.
  Keeper of Masks:
    restates: df0c4fa7ea9433a6
    note: The tokens arrive with 0 Might, and become copies through a trigger that can be answered.
  Mirror Image:
    restates: 56b1a535ebb414d6
    note: The token arrives with 0 Might, and becomes a copy through a trigger that can be answered.
  Relentless Pursuit:
    restates: 6e723347e9f4729f
    note: It can be played with no Equipment to target.
  Rengar, Trophy Hunter:
    restates: 85cdcad851990bf9
    note: He has Reaction timing even when played to a battlefield that has only enemy units.
