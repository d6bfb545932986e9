# A runner course. Play it with "playproof play", prove it with "playproof check".
format: 1
title: My first course
brief: Hold Jump to go higher and further.

# Lengths are in units, speeds in units a second, and times in seconds.
length: 2400
speed: 300
body: {width: 30, height: 40}

# A jump rises to at most max-height, stays there for at most max-retain, and falls.
jump: {rise-speed: 480, fall-speed: 600, max-height: 120, max-retain: 0.25}

# Every obstacle is fatal to touch. "at" is where it starts.
obstacles:
  - floor: {at: 600, width: 80} # a pit
  - wall: {at: 1200, width: 40, height: 60}
  # The top of a hill is "peak" past "at". Below 0 or above "width", it overhangs.
  - hill: {at: 1800, width: 110, peak: 40, height: 80}
