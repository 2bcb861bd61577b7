id: loss
game: riftbound
answer: Its cost is paid, ignoring the noncombat layers that give it -1 Might.
rules: {edition: "1.4", cites: [355.1]}
errata: [{card: Zhonya's Hourglass, note: It heals now.}]
