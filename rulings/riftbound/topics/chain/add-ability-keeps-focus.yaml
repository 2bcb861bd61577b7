id: add-ability-keeps-focus
game: riftbound
question: I use Daughter of the Void to add Power in a showdown. Does focus pass?
asked_as:
  - does tapping a rune or seal pass focus
  - can my opponent respond when I add energy or power
  - does adding resources use the chain
  - do I lose priority by floating energy
  - can I react to a rune being tapped or recycled
  - what speed is tapping a rune
  - can an add ability be reacted to or countered
answer: No. An Add ability resolves at once, and you keep both focus and priority.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3254/when-you-use-an-add-ability-like-kaisas-legend-ability-or-malzahar-during-a-show
  authority: community
restates: bd5e611fa8fa0fd8
rules: {edition: "1.4", cites: [429.2, 346.1]}
tags: [Add, focus, showdown, Kai'Sa legend]
board:
  A:
    legend: Daughter of the Void as kaisa
    hand: [Hextech Ray]
    base: [{might: 2, as: attacker}]
  B:
    left: [{might: 3, as: guard}]
sequence:
  - do: [A moves attacker to left, A activates kaisa]
    expect:
      game: {focus: A, priority: A, chain: 0}
      A: {power: 1}
  - do: [A plays Hextech Ray on guard, resolve]
    expect:
      guard: {at: trash}
