format: 1
title: Full circle
brief: Fill the blanks, so that every gem is delivered as a circle, which is size 5.
gems: [green pentagon, blue circle, orange triangle]
uses: [while]
start: |
  for gem in spawner:
      while ___:
          ___
      deliver(gem)
solution: |
  for gem in spawner:
      while gem.size < 5:
          grow(gem)
      deliver(gem)
