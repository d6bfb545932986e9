format: 1
title: Best in show
brief: Deliver only the biggest gem, or the first of them if there is a tie. A variable can hold a whole gem, or None while there is none yet.
gems: [green square, blue square, orange hexagon, blue triangle]
uses: [variable]
start: |
  best = None
  for gem in spawner:
      if best is None or ___:
          ___
  ___
solution: |
  best = None
  for gem in spawner:
      if best is None or gem.size > best.size:
          best = gem
  deliver(best)
