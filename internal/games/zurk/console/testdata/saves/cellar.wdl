Room(hall) { Description = "Bare boards."; Movements = { Move(down) = cellar; } }
Room(cellar) { Description = "Damp stone."; Movements = { Move(up) = hall; } }
Object(key) { Description = "Iron."; Motility = Mobile; Location = hall; }
Action(get, 1) { Words = { take } cond { (near($1)) { $1.location = Inventory; } } }
Action(unlock, 0) { cond { (Player.location = cellar & near(key)) { win; } } }
