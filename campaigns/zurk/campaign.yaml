title: Zurk
levels:
  - 01-tea-for-a-dragon.wdl
  - 02-the-night-ferry.wdl
  - 03-uphill-by-boat.wdl
  - 04-ten-to-four.wdl
  - 05-lost-property.wdl
