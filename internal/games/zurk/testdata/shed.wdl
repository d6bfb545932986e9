// A world with few words of its own, for testdata/sentences.txt.
Room(yard) { Description = "A muddy yard, with a pump. The shed is north."; Movements = { Move(north) = shed; Move(southwest) = lane; Move(south) = pond; } }
Room(shed) { Description = "A shed."; Movements = { Move(south) = yard; Move(up) = hay_loft; } }
Room(hay_loft) { Description = "A loft."; Movements = { Move(down) { cond { default { print("A rung snaps."); Player.location = shed; } } } } }
Room(lane) { Description = "A lane."; Vars = { dark = yes } Movements = { Move(northeast) = yard; } }
Room(pond) { Description = "A pond."; Movements = { Move(north) = lane; } }
Object(apple) { Description = "It is bruised."; Motility = Mobile; Location = yard; }
Object(red_spade) { Description = "It is new."; Motility = Mobile; Location = yard; }
Object(BlueSpade) { Description = "It is bent."; Motility = Mobile; Location = shed; }
Object(épée) { Name = "sword of state"; Description = "It is blunt."; Motility = Mobile; Location = shed; }
Object(diamond) { Words = { stone } Description = "It is hidden."; Motility = Mobile; Location = Nowhere; }
Object(bin) { Description = "It is tin."; Motility = Sessile; Location = yard; Holds = In; }
Object(pony) { Description = "She is fat."; Motility = Sessile; Location = yard; Vars = { fed = no } }
Topic(weather);
Action(get, 1) { cond { (!near($1)) { print("No " + $1 + " here."); } ($1.location != Inventory) { $1.location = Inventory; } } }
Action(drop, 1) { cond { ($1.location = Inventory) { $1.location = Player.location; } } }
Action(put, 2) { cond { ($1.location = Inventory & near($2) & container($2)) { $1.location = $2; } } }
Action(give, 2) { cond { ($1 = apple & apple.location = Inventory & $2 = pony & near(pony)) { apple.location = Nowhere; pony.fed = yes; } } }
Action(ask, 2) { cond { ($1 = pony & near(pony) & $2 = weather) { print("Neigh."); } } }
Action(dig, 0) { cond { (red_spade.location = Inventory & diamond.location = Nowhere) { diamond.location = Player.location; } } }
Action(quit, 0) { cond { default { end; } } }
Action(crown, 0) { cond { (near(diamond)) { win; } } }
