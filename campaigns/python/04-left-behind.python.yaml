format: 1
title: Left behind
brief: Every gem should shrink once and be delivered, but only the last one arrives. Run the program, and then mend it.
gems: [green circle, blue pentagon, orange square]
start: |
  for gem in spawner:
      shrink(gem)
  deliver(gem)
solution: |
  for gem in spawner:
      shrink(gem)
      deliver(gem)
