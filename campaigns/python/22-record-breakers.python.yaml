format: 1
title: Record breakers
brief: Deliver a gem only if it is bigger than every gem before it. This program gets your four gems right, and it still has a bug.
gems: [orange triangle, orange pentagon, orange square, orange circle]
uses: [variable]
start: |
  record = 0
  for gem in spawner:
      if gem.size > record:
          deliver(gem)
      record = gem.size
solution: |
  record = 0
  for gem in spawner:
      if gem.size > record:
          deliver(gem)
          record = gem.size
