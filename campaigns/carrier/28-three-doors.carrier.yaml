title: Three doors
brief: There are three colours and three goals. A split asks only one question, so ask one after another.
map: |
  L>.S.....v
  #.##.#.##.
  #.##G#H##J
  #^..<.<..<
legend:
  L: launcher right
  S: spawner blue hexagon, orange hexagon, green hexagon, orange hexagon, blue hexagon
  G: goal orange hexagon
  H: goal green hexagon
  J: goal blue hexagon
allow: [split]
limit: 3
teaches: [split]
