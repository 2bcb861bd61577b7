id: akshans-gear-stays-on-its-new-wearer
game: riftbound
question: >-
  I move the Equipment that Akshan, Mischievous stole to another unit, and then he dies. Does it
  come off?
asked_as:
  - does stolen gear go back to its owner when Akshan dies
  - can Akshan steal equipment that is attached to an enemy unit
answer: No. Its owner controls it again, but it stays attached, and your unit keeps the bonus.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9395
  authority: community
rules: {edition: "1.5", cites: [718.5.f, 719.5]}
board:
  A:
    legend: Grandmaster at Arms as jax
    hand: [Akshan Mischievous as akshan, Vengeance]
    base: [{might: 2, as: heir}]
  B:
    base: [Doran's Blade as blade]
sequence:
  - do: [A plays akshan with additional cost, settle]
    expect:
      blade: {attached_to: akshan, controller: A}
  - do: [A activates jax with 2 on blade and heir, settle, A plays Vengeance on akshan, settle]
    expect:
      blade: {attached_to: heir, controller: B}
      heir: {might: 4}
