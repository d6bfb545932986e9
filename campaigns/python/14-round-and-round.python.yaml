format: 1
title: Round and round
brief: Every gem should be delivered as a green square, but this program never ends. Step through it to see why, and mend it.
gems: [blue hexagon, orange square, blue circle]
uses: [while]
start: |
  for gem in spawner:
      while gem.size > 2:
          paint(gem, "green")
      shrink(gem)
      deliver(gem)
solution: |
  for gem in spawner:
      paint(gem, "green")
      while gem.size > 2:
          shrink(gem)
      deliver(gem)
