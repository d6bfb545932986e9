format: 1
title: A question and an answer
brief: A function hands back its answer with return. A gem is precious if it is blue or a circle. Precious gems go to goal 2, and the rest to goal 1.
gems: [blue triangle, orange hexagon, green circle, green square, blue circle]
goals: 2
uses: [def]
start: |
  def is_precious(stone):
      return ___

  for gem in spawner:
      if is_precious(gem):
          deliver(gem, 2)
      else:
          deliver(gem, 1)
solution: |
  def is_precious(stone):
      return stone.colour == "blue" or stone.size == 5

  for gem in spawner:
      if is_precious(gem):
          deliver(gem, 2)
      else:
          deliver(gem, 1)
