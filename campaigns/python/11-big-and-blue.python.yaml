format: 1
title: Big and blue
brief: Deliver only the gems that are blue and have size 4 or more. Let the rest fall off the belt. The word and joins two tests.
gems: [blue circle, green circle, blue pentagon, blue hexagon, orange triangle]
uses: [if]
solution: |
  for gem in spawner:
      if gem.colour == "blue" and gem.size >= 4:
          deliver(gem)
