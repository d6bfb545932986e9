format: 1
title: Keeping count
brief: A variable remembers a value, and += adds to it. Put the lines in order, to deliver every gem and then print how many there were.
gems: [blue square, orange triangle, blue square, green circle]
uses: [variable]
shuffled: true
solution: |
  count = 0
  for gem in spawner:
      count += 1
      deliver(gem)
  print(count)
