format: 1
title: Once in a blue moon
brief: Deliver every gem, and then print how many were blue. This program works for the gems that you see. Does it work for every queue?
gems: [orange square, green hexagon, blue circle, orange square]
uses: [variable]
start: |
  blue = 0
  for gem in spawner:
      if gem.colour == "blue":
          blue = 1
      deliver(gem)
  print(blue)
solution: |
  blue = 0
  for gem in spawner:
      if gem.colour == "blue":
          blue += 1
      deliver(gem)
  print(blue)
