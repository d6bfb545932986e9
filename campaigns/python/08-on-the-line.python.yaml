format: 1
title: On the line
brief: A size is a number, from 1 for a triangle to 5 for a circle. Size 3 and bigger go to goal 2, and the rest to goal 1. Mend the bug.
gems: [blue triangle, blue hexagon, blue square, blue pentagon, blue circle]
goals: 2
start: |
  for gem in spawner:
      if gem.size > 3:
          deliver(gem, 2)
      else:
          deliver(gem, 1)
solution: |
  for gem in spawner:
      if gem.size >= 3:
          deliver(gem, 2)
      else:
          deliver(gem, 1)
