title: Wrong turn
brief: One arrow in this program is wrong. Press Step until the carrier surprises you, and look there.
map: |
  L.S...#
  #####.#
  #.....#
  #.#####
  #...G.#
legend:
  L: launcher right
  S: spawner green triangle
  G: goal green triangle
allow: [arrow]
limit: 5
start: |
  5,0 arrow down
  5,2 arrow left
  1,2 arrow up
  1,4 arrow right
teaches: [arrow]
