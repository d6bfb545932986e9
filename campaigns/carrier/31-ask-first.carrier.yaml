title: Ask first
brief: Shrink each gem until it is a triangle. One is a triangle already, so ask before you shrink.
map: |
  ###v...<
  ###.###.
  L>S>...^
  #.###.##
  #^.G.<##
legend:
  L: launcher right
  S: spawner blue pentagon, blue triangle, blue circle
  G: goal blue triangle
allow: [minus, split]
limit: 3
teaches: [minus, split, loop]
