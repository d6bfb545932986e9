format: 1
title: Before and after
brief: Lines that start further in run once for each gem. Print Start, deliver every gem, and then print Done.
gems: [blue square, orange pentagon, green circle]
shuffled: true
solution: |
  print("Start")
  for gem in spawner:
      deliver(gem)
  print("Done")
