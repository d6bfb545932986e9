format: 1
title: The biggest so far
brief: Deliver every gem, and then print the size of the biggest. Fill the blanks, so that the variable always holds the biggest size so far.
gems: [green square, orange triangle, blue hexagon, orange circle]
uses: [variable]
start: |
  biggest = 0
  for gem in spawner:
      if ___:
          biggest = ___
      deliver(gem)
  print(biggest)
solution: |
  biggest = 0
  for gem in spawner:
      if gem.size > biggest:
          biggest = gem.size
      deliver(gem)
  print(biggest)
