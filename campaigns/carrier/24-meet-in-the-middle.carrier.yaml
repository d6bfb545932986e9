title: Meet in the middle
brief: Triangles must grow and circles must shrink, and they all come from one spawner. The goal wants pentagons.
map: |
  L>S....v#
  #.##.##.#
  #.##.##.#
  #.##>..v#
  #^..G..<#
legend:
  L: launcher right
  S: spawner blue triangle, blue circle, blue circle, blue triangle
  G: goal blue pentagon
allow: [plus, minus, split]
limit: 5
teaches: [plus, minus, split, loop]
