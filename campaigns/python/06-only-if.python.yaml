format: 1
title: Only if
brief: The lines under an if run only when its test is true. Put the lines in order, so that only the green gems grow, and every gem is delivered.
gems: [green triangle, orange square, green pentagon, blue circle]
uses: [if]
shuffled: true
solution: |
  for gem in spawner:
      if gem.colour == "green":
          grow(gem)
      deliver(gem)
