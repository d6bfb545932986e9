title: One too many
brief: The gem arrives, but the goal will not take it. Watch its size at each step, and make one change.
map: |
  LS.....v
  #######.
  G......<
legend:
  L: launcher right
  S: spawner orange triangle
  G: goal orange hexagon
allow: [plus, minus]
limit: 5
start: |
  3,0 plus
  5,0 plus
  5,2 plus
  2,2 plus
teaches: [plus]
