format: 1
title: Made to measure
brief: Deliver orange gems as squares, and all the others as hexagons. Write one function that makes a gem any size, and use it twice.
gems: [orange circle, blue triangle, orange triangle, green circle, blue hexagon]
uses: [def]
solution: |
  def resize(stone, size):
      while stone.size < size:
          grow(stone)
      while stone.size > size:
          shrink(stone)

  for gem in spawner:
      if gem.colour == "orange":
          resize(gem, 2)
      else:
          resize(gem, 4)
      deliver(gem)
