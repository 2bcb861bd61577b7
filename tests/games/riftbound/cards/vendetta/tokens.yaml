Shadow Clone:
  attacking, it banishes a unit from the trash for Assault 4:
    A: {base: [Shadow Clone], trash: [Cloud Drake]}
    B: {left: [{might: 1}]}
    sequence:
      - choices: [A accepts for Shadow Clone]
        do: A moves Shadow Clone to left
        expect: {Cloud Drake: {at: trash}}
      - do: resolve
        expect: {Cloud Drake: {at: banishment}, Shadow Clone: {might: 4}}
