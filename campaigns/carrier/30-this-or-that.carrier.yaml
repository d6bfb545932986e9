title: This or that
brief: The plus would burst a green circle or a blue circle. Give both of them a way past it.
map: |
  L>.S...+v
  #.##.#.#.
  #^.G....<
legend:
  L: launcher right
  S: spawner orange triangle, green circle, blue circle, orange triangle
  G: goal orange square, green circle, blue circle
allow: [arrow, split]
limit: 6
teaches: [split]
