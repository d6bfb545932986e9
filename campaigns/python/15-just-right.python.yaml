format: 1
title: Just right
brief: Deliver every gem as a pentagon, which is size 3. Some gems are too small, and some are too big.
gems: [orange triangle, blue circle, green pentagon, blue square, orange hexagon]
uses: [while]
solution: |
  for gem in spawner:
      while gem.size < 3:
          grow(gem)
      while gem.size > 3:
          shrink(gem)
      deliver(gem)
