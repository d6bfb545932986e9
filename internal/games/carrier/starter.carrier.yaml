# A carrier level. Play it with "playproof play", prove it with "playproof check".
format: 1
title: My first level
brief: The goal wants a square. Grow the triangle on the way there.

# . empty   # wall   ^ > v < arrows   + plus   - minus
# Any other character is looked up in the legend.
map: |
  L.S...
  ###...
  G.....

# Colours: orange, green, blue. Sizes: triangle, square, pentagon, hexagon, circle.
# There are also "split orange square" and "recolour orange blue".
legend:
  L: launcher right
  S: spawner orange triangle
  G: goal orange square

# The symbols that the player may place, and how many.
allow: [arrow, plus, minus, split]
limit: 5

# "playproof check" fails if the level can be won without these.
teaches: [arrow, plus]
