format: 1
title: All your own
brief: Write the whole program. Grow each gem twice, paint it green and deliver it.
gems: [orange triangle, blue pentagon, orange square]
solution: |
  for gem in spawner:
      grow(gem)
      grow(gem)
      paint(gem, "green")
      deliver(gem)
