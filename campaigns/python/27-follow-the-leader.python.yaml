format: 1
title: Follow the leader
brief: The first gem is the leader. Deliver every gem that has the leader's colour to goal 1, the leader too, and all the others to goal 2.
gems: [blue square, green triangle, blue circle, orange square]
goals: 2
solution: |
  leader = None
  for gem in spawner:
      if leader is None:
          leader = gem.colour
      if gem.colour == leader:
          deliver(gem, 1)
      else:
          deliver(gem, 2)
