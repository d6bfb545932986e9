format: 1
title: The longest streak
brief: A streak is blue gems in a row, with no other gem between them. Deliver every gem, and then print the length of the longest streak, or 0 if there is none.
gems: [blue square, orange circle, blue square, blue square, blue square, orange circle]
solution: |
  longest = 0
  streak = 0
  for gem in spawner:
      if gem.colour == "blue":
          streak += 1
      else:
          streak = 0
      if streak > longest:
          longest = streak
      deliver(gem)
  print(longest)
