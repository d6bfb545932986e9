title: One or the other
brief: Green gems must grow and blue gems must shrink. Use a split to send each colour its own way. That is called "if, else".
map: |
  #>.....v
  #S##.##.
  #G##.##.
  L^..<..<
legend:
  L: launcher right
  S: spawner green triangle, blue circle, blue circle, green triangle
  G: goal green square, blue hexagon
allow: [plus, minus, split]
limit: 5
teaches: [plus, minus, split]
