format: 1
title: Name that job
brief: def gives a name to some lines, and makes them a function. Put the lines in order, so that every gem is polished into a circle and delivered.
gems: [blue pentagon, green circle, orange square]
uses: [def]
shuffled: true
solution: |
  def polish(stone):
      while stone.size < 5:
          grow(stone)
  for gem in spawner:
      polish(gem)
      deliver(gem)
