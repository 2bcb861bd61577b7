# The rules that rulings cite and the engine does not.
vehicle.type:
  digest: A Vehicle is an artifact that its crew ability can make a creature.
  numbers: {"2024-02-02": "301.7", "2024-11-08": "301.7", "2026-04-17": "301.7"}
battle.protector-blocks:
  digest: Only a battle's protector may block the creatures that attack it.
  numbers: {"2024-02-02": "310.8c", "2024-11-08": "310.8c", "2026-04-17": "310.8c"}
battle.siege-protector:
  digest: A Siege's controller picks an opponent to protect it as it enters.
  numbers: {"2024-02-02": "310.11a", "2024-11-08": "310.11a", "2026-04-17": "310.11a"}
step.ends:
  digest: A step ends only when all players pass in a row with the stack empty.
  numbers: {"2024-02-02": "500.2", "2024-11-08": "500.2", "2026-04-17": "500.2"}
attacker.target-removed:
  digest: >-
    A creature whose planeswalker or battle leaves combat is still attacking and can be blocked, but
    deals no damage if it is not.
  numbers: {"2024-02-02": "506.4c", "2024-11-08": "506.4c", "2026-04-17": "506.4c"}
attacker.triggers:
  digest: >-
    Triggers from declaring attackers go on the stack before the active player gets priority.
  numbers: {"2024-02-02": "508.2b", "2024-11-08": "508.2b", "2026-04-17": "508.2b"}
deathtouch.lethal-in-assignment:
  digest: >-
    Any combat damage from a source with deathtouch counts as lethal when damage is assigned.
  numbers: {"2024-02-02": "702.2c", "2024-11-08": "702.2c", "2026-04-17": "702.2c"}
double-strike.combat-only:
  digest: Double strike changes only the combat damage step.
  numbers: {"2024-02-02": "702.4a", "2024-11-08": "702.4a", "2026-04-17": "702.4a"}
first-strike.combat-only:
  digest: First strike changes only the combat damage step.
  numbers: {"2024-02-02": "702.7a", "2024-11-08": "702.7a", "2026-04-17": "702.7a"}
trample.attacking-only:
  digest: >-
    Trample affects only an attacker's combat damage, and does nothing in a block or a fight.
  numbers: {"2024-02-02": "702.19a", "2024-11-08": "702.19a", "2026-04-17": "702.19a"}
trample.planeswalkers:
  digest: Plain trample cannot carry damage from an attacked planeswalker over to its player.
  numbers: {"2024-02-02": "702.19f", "2024-11-08": "702.19f", "2026-04-17": "702.19f"}
number.negative-power:
  digest: Power can fall below 0, and later bonuses count from there.
  numbers: {"2024-02-02": "107.1b", "2024-11-08": "107.1b", "2026-04-17": "107.1b"}
attacker.trigger-moment:
  digest: An attack trigger looks at the creature only as it is declared.
  numbers: {"2024-02-02": "508.2a", "2024-11-08": "508.2a", "2026-04-17": "508.2a"}
blocker.trigger-moment:
  digest: A block trigger looks at the creatures only as the block happens.
  numbers: {"2024-02-02": "509.5f", "2024-11-08": "509.3f", "2026-04-17": "509.3f"}
damage.whole-event:
  digest: Damage and all its results happen together, once every replacement has been applied.
  numbers: {"2024-02-02": "120.4d", "2024-11-08": "120.4d", "2026-04-17": "120.4d"}
damage.prevent-from-each:
  digest: A static ability that prevents an amount does so anew for each source and recipient.
  numbers: {"2024-02-02": "615.10", "2024-11-08": "615.10", "2026-04-17": "615.10"}
effect.same-object:
  digest: An effect follows the object that set it off, even if its characteristics have changed.
  numbers: {"2024-02-02": "608.2j", "2024-11-08": "608.2k", "2026-04-17": "608.2k"}
event.one-or-many:
  digest: One happening can be a single event to one ability and several to another.
  numbers: {"2024-02-02": "700.1", "2024-11-08": "700.1", "2026-04-17": "700.1"}
landwalk.no-cancelling:
  digest: Having the same landwalk does not help a creature to block.
  numbers: {"2024-02-02": "702.14d", "2024-11-08": "702.14d", "2026-04-17": "702.14d"}
lifelink.each-source:
  digest: Each source with lifelink causes a gain of life of its own.
  numbers: {"2024-02-02": "702.15e", "2024-11-08": "702.15e", "2026-04-17": "702.15e"}
damage.does-not-destroy:
  digest: Lethal damage destroys nothing itself. A state-based action does that.
  numbers: {"2024-02-02": "120.5", "2024-11-08": "120.5", "2026-04-17": "120.5"}
effect.looks-back:
  digest: An effect that looks back counts an object as it was at the time.
  numbers: {"2024-11-08": "608.2i", "2026-04-17": "608.2i"}
damage.prevention-comes-first:
  digest: Prevention does nothing about damage that was dealt before it began.
  numbers: {"2024-02-02": "615.4", "2024-11-08": "615.4", "2026-04-17": "615.4"}
damage.shield-for-each:
  digest: A shield for each creature goes to those that qualify as the effect resolves.
  numbers: {"2024-02-02": "615.11", "2024-11-08": "615.11", "2026-04-17": "615.11"}
