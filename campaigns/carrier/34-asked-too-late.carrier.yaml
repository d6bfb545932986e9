title: Asked too late
brief: The split asks for the gem that the spawner gives. But is it still that gem when it gets there? One change will mend it.
map: |
  L>S.....v
  #.###.##.
  #.###G##H
  #^...<..<
legend:
  L: launcher right
  S: spawner blue pentagon, green pentagon, blue pentagon
  G: goal green square
  H: goal blue square
allow: [minus, split]
limit: 3
start: |
  3,0 minus
  5,0 split green pentagon
teaches: [minus, split]
