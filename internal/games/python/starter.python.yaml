# A Python level. Play it with "playproof play", prove it with "playproof check".
format: 1
title: My first level
brief: Deliver every gem as a triangle.

# The queue that is shown. A program must be right for every queue of 1 to 15 gems of these kinds.
# Colours: orange, green, blue. Sizes: triangle (1), square, pentagon, hexagon, circle (5).
gems: [orange pentagon, orange triangle, green circle]
goals: 1

# What a win must run, of: for, while, if, else, variable, def.
uses: [while]

# What the pupil begins with: a program with a bug, or with ___ for a blank.
# With "shuffled: true" in its place, the pupil puts the solution's lines in order.
start: |
  for gem in spawner:
      shrink(gem)
      deliver(gem)

# This defines the task: a program wins if it delivers and prints what this does.
solution: |
  for gem in spawner:
      while gem.size > 1:
          shrink(gem)
      deliver(gem)
