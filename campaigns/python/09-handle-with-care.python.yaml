format: 1
title: Handle with care
brief: Grow each gem once and deliver it. A circle would burst, so deliver it as it is. Add the line that is missing.
gems: [orange square, green hexagon, blue circle, orange triangle]
uses: [if]
start: |
  for gem in spawner:
      grow(gem)
      deliver(gem)
solution: |
  for gem in spawner:
      if gem.size < 5:
          grow(gem)
      deliver(gem)
