format: 1
title: First delivery
brief: Put the lines in order, so that each gem grows once and is then delivered. Then press Run.
gems: [orange triangle, green square, blue triangle]
shuffled: true
solution: |
  for gem in spawner:
      grow(gem)
      deliver(gem)
