format: 1
title: The stuck switch
brief: Green gems go to goal 1, and blue gems to goal 2, whatever order they come in. Run the program to find the queue that breaks it, and mend it.
gems: [green square, green square, blue square, blue square]
goals: 2
start: |
  goal = 1
  for gem in spawner:
      if gem.colour == "blue":
          goal = 2
      deliver(gem, goal)
solution: |
  for gem in spawner:
      goal = 1
      if gem.colour == "blue":
          goal = 2
      deliver(gem, goal)
