format: 1
title: A box of three
brief: The box holds three green gems. Deliver the first three green gems that come, and let every other gem fall off the belt.
gems: [green square, green circle, green square, orange triangle, green circle]
uses: [variable]
solution: |
  packed = 0
  for gem in spawner:
      if gem.colour == "green" and packed < 3:
          deliver(gem)
          packed += 1
