format: 1
title: A coat of blue
brief: Fill the blank, so that every gem is painted blue. A colour is text, so it goes in quotes.
gems: [orange square, green hexagon, orange triangle]
start: |
  for gem in spawner:
      paint(gem, ___)
      deliver(gem)
solution: |
  for gem in spawner:
      paint(gem, "blue")
      deliver(gem)
