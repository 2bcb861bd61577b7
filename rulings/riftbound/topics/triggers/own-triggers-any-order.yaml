id: own-triggers-any-order
game: riftbound
question: My unit and the battlefield both trigger when I conquer. Who decides the order?
asked_as:
  - who chooses the order of simultaneous triggers
  - two of my abilities trigger at once, which goes first
  - can I stack my conquer triggers in any order
  - can I order my hold effects
  - my unit and my gear both trigger on the attack, can I pick the order on the chain
  - can I choose whether my unit's or the battlefield's conquer trigger resolves first
answer: >-
  You do. When several of your abilities trigger together, you put them on the chain in any order.
source: {name: RiftJudge FAQ, authority: community}
restates: 57e3ff25a837271f
rules: {edition: "1.4", cites: [383.3.d, 190.6.a, 337.4]}
tags: [simultaneous, order, conquer, battlefield, chain]
board:
  battlefields: {left: Zaun Warrens as warrens}
  A:
    base: [Kai'Sa Survivor as kaisa]
  B:
    hand: [Stupefy]
sequence:
  - text: >-
      Kai'Sa, Survivor conquers Zaun Warrens. Both triggers go on one chain, in the order you pick.
    choices: [A orders warrens then kaisa]
    do: [A moves kaisa to left, A passes, B passes]
    expect:
      game: {chain: [warrens, kaisa], priority: A}
      events: {battlefield_conquered: 1, ability_triggered: 2, choice_made: 1}
  - text: Your opponent can add a Reaction before either resolves.
    do: [A passes, B plays Stupefy on kaisa]
    expect:
      A: {hand: 0}
      game: {chain: [Stupefy, warrens, kaisa]}
  - text: The Warrens resolves while your hand is empty, so you discard nothing and keep both draws.
    do: settle
    expect:
      A: {hand: 2, trash: 0}
nuances:
  - text: The other order is just as legal. The Warrens then discards the card that Kai'Sa drew.
    sequence:
      - choices: [A orders kaisa then warrens]
        do: [A moves kaisa to left, A passes, B passes]
        expect:
          game: {chain: [kaisa, warrens]}
      - do: settle
        expect:
          A: {hand: 1, trash: 1}
  - text: You order your own triggers on the opponent's turn too, such as two Deathknells.
    board:
      A:
        hand: [Singularity]
      B:
        base: [Watchful Sentry as sentry, Undercover Agent as agent]
    sequence:
      - choices: [B orders agent then sentry]
        do: [A plays Singularity on sentry and agent, resolve]
        expect:
          game: {chain: [agent, sentry]}
          events: {choice_made: 1}
      - do: settle
        expect:
          B: {hand: 3}
  - text: The triggers form an ordinary chain, so your opponent can also respond between them.
    sequence:
      - choices: [A orders warrens then kaisa]
        do: [A moves kaisa to left, A passes, B passes, resolve]
      - do: [A passes, B plays Stupefy on kaisa]
        expect:
          A: {hand: 1}
          game: {chain: [Stupefy, kaisa]}
