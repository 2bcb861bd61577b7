id: might-limits-use-current-might
game: riftbound
question: Can I shrink a big unit with Smoke Screen and then pick it with Gust?
asked_as:
  - does might or less check printed or current might
  - do buffs count for a might restriction
  - can I shrink a unit and then target it
  - do buffs, equipment and assault count for a might limit
  - does 3 might or less mean printed or current might
answer: Yes. A Might limit looks at the unit's current Might, not at the printed number.
source: {name: RiftJudge FAQ, authority: community}
restates: 4b6624e913d268f4
rules: {edition: "1.4", cites: [355.9.b, 710, 359.3.e.2]}
tags: [target, current might, printed might, restriction]
board:
  A:
    hand: [Smoke Screen, Gust]
  B:
    hand: [Call to Glory]
    left: [Playful Phantom as phantom]
sequence:
  - text: Gust needs a unit with 3 Might or less, so it cannot pick one with 5.
    refused: A plays Gust on phantom
    because: target
    expect:
      phantom: {might: 5}
  - text: Smoke Screen lowers the unit's Might.
    do: [A plays Smoke Screen on phantom, resolve]
    expect:
      phantom: {might: 1}
  - text: The unit now meets the limit, so Gust can target it.
    do: A plays Gust on phantom
    expect:
      game: {chain: [Gust]}
      events: {target_chosen: 1}
  - text: Gust returns it to its owner's hand.
    do: resolve
    expect:
      phantom: {at: hand}
nuances:
  - text: The limit is checked again on resolution, so raising the unit's Might in answer saves it.
    sequence:
      - do: [A plays Smoke Screen on phantom, resolve, A plays Gust on phantom, A passes]
      - do: [B plays Call to Glory on phantom, settle]
        expect:
          phantom: {at: left, might: 4}
          Gust: {at: trash}
          events: {target_illegal: 1}
