title: Walrus
levels:
  - 01-wake-up-biscuit.tmx
  - 02-this-way.tmx
  - 03-two-turns.tmx
  - 04-round-the-world.tmx
  - 05-lucky-seven.tmx
  - 06-a-small-head.tmx
  - 07-fish-sums.tmx
  - 08-bigger-than-nine.tmx
  - 09-first-come-first-served.tmx
  - 10-pancake-day.tmx
  - 11-fair-shares.tmx
  - 12-say-it-out-loud.tmx
  - 13-seeing-double.tmx
  - 14-first-words.tmx
  - 15-hop.tmx
  - 16-the-long-jump.tmx
  - 17-make-up-your-mind.tmx
  - 18-a-useful-mistake.tmx
  - 19-three-two-one.tmx
  - 20-supper-time.tmx
extras:
  - 10-a-pile-of-pancakes.tmx
