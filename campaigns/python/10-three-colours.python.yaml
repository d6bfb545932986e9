format: 1
title: Three colours
brief: Deliver orange gems to goal 1, green gems to goal 2 and blue gems to goal 3. After an if, elif tries another test.
gems: [green square, orange circle, blue triangle, green hexagon, orange square]
goals: 3
uses: [if]
solution: |
  for gem in spawner:
      if gem.colour == "orange":
          deliver(gem, 1)
      elif gem.colour == "green":
          deliver(gem, 2)
      else:
          deliver(gem, 3)
