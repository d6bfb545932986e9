format: 1
title: Down to size
brief: A while loop repeats for as long as its test is true. Put the lines in order, so that every gem is delivered as a triangle.
gems: [orange pentagon, orange triangle, green circle]
uses: [while]
shuffled: true
solution: |
  for gem in spawner:
      while gem.size > 1:
          shrink(gem)
      deliver(gem)
