format: 1
title: The weigh-in
brief: Deliver every gem. At the end, print the total of all their sizes.
gems: [orange square, blue circle, green triangle]
uses: [variable]
solution: |
  total = 0
  for gem in spawner:
      total += gem.size
      deliver(gem)
  print(total)
