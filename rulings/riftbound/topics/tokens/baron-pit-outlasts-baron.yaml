id: baron-pit-outlasts-baron
game: riftbound
question: Does the Baron Pit go away when Baron Nashor dies?
answer: No. Nothing in his text removes it, so it stays as a battlefield that anybody can take.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.4", cites: [439]}
tags: [battlefield token]
board:
  A:
    hand: [Baron Nashor as baron, Vengeance]
    base: [{might: 2, as: scout}]
sequence:
  - do: [A plays baron to base, settle, A plays Vengeance on baron, settle, A moves scout to middle]
    expect:
      baron: {at: trash}
      scout: {at: middle}
