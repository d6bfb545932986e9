title: Three bugs
brief: Three things are wrong with this program. Mend the first one that you find, and then run it again.
map: |
  L>.S.....
  #.###.##.
  #.###.##.
  #..G....<
legend:
  L: launcher right
  S: spawner orange hexagon, green square, green square, orange hexagon
  G: goal orange circle, green triangle
allow: [arrow, plus, minus, split]
limit: 7
start: |
  5,0 split green triangle
  8,0 arrow down
  5,1 minus
  8,1 minus
  1,3 arrow down
  5,3 arrow left
teaches: [plus, minus, split]
