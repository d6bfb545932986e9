title: Wet paint
brief: The squares need the paint, but the circles must stay orange. Build the circles a way round the pot.
map: |
  L>.S..C.v
  #.##.....
  #.######.
  #^...G..<
legend:
  L: launcher right
  S: spawner orange square, orange circle, orange circle, orange square
  C: recolour orange blue
  G: goal blue square, orange circle
allow: [arrow, split]
limit: 5
teaches: [split]
