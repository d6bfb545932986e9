format: 1
title: This way or that
brief: Orange gems go to goal 1, and all the others to goal 2. Fill the blanks. Two equals signs, ==, ask whether things are equal.
gems: [orange square, blue square, green triangle, orange circle]
goals: 2
uses: [if]
start: |
  for gem in spawner:
      if gem.colour == ___:
          deliver(gem, 1)
      else:
          ___
solution: |
  for gem in spawner:
      if gem.colour == "orange":
          deliver(gem, 1)
      else:
          deliver(gem, 2)
