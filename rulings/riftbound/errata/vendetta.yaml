# The list gives no date of its own. It was issued with Core Rules 1.4.
game: riftbound
name: Vendetta errata
effective: 2026-07-24
cards:
  Astral Heron:
    note: The discount is lost if no further card is played that turn.
  Diana, Lunari:
    note: The Energy is the trigger's cost, so it is paid before anybody can react.
  Draven, Vanquisher:
    note: The Power is the trigger's cost, so it is paid before anybody can react.
  Emperor's Dais:
    note: Paying and taking back the unit are one cost, paid up front, and the unit is no target.
  Fizz, Trickster:
    note: The spell is recycled however it leaves the chain, even by being countered.
  Gangplank, Naval:
    note: The extra Might ends with the turn.
  Resonating Strike:
    note: Its reminder text describes Reaction, not Action. Play is unchanged.
  Stalking Wolf:
    note: It keeps Reaction timing even if its cost kills your last unit at that battlefield.
