// A small adventure to start from.
//   playproof zurk THIS_FILE     plays it
//   playproof check THIS_FILE    proves that it can be won, and looks for dead ends

World {
  Title = "The Lighthouse";
  Intro = "A ship is coming, and the lighthouse is dark.";
}

// The player starts in the first room.
Room(shore) {
  Description = "Wet shingle. The lighthouse stands to the north, and a shed to the east.";
  Objects = { ObjRef(door) }
  Movements = {
    Move(east) = shed;
    // A cond runs the first clause whose test holds.
    Move(north) { cond {
      (door.locked = no) { Player.location = tower; }
      default { print("The door is locked."); }
    } }
  }
}

Room(shed) {
  Description = "Nets, tar and old paint. The shore is west.";
  Movements = { Move(west) = shore; }
}

Room(tower) {
  Description = "The great lamp waits at the top of the stairs. The way out is south.";
  Objects = { ObjRef(door), ObjRef(lamp) }
  Movements = { Move(south) = shore; }
}

// Mobile things can be carried. Sessile things never move, and may be in two rooms.
Object(key)     { Description = "Iron, and red with rust."; Motility = Mobile; Location = shed; }
Object(matches) { Description = "Still dry."; Motility = Mobile; Location = shed; }
Object(lamp)    { Description = "Full of oil, but unlit."; Motility = Sessile; }
Object(door) {
  Description = "Oak, with a large keyhole.";
  Motility = Sessile;
  Vars = { Variable(locked) { Values = {yes, no} InitVal = yes; } }
}

// The number is how many objects the player names. $1 is the first.
Action(get, 1) {
  Words = { take }
  cond { ($1.location = Player.location) { $1.location = Inventory; print("Taken."); } }
}

Action(drop, 1) {
  cond { ($1.location = Inventory) { $1.location = Player.location; print("Dropped."); } }
}

Action(unlock, 1) { cond {
  (near($1) & $1.locked = yes & key.location = Inventory) { $1.locked = no; print("The key grinds round."); }
  (near($1) & $1.locked = yes) { print("You need a key."); }
} }

Action(light, 1) { cond {
  ($1 = lamp & near(lamp) & matches.location = Inventory) { print("The beam sweeps out, and the ship turns."); win; }
  ($1 = lamp & near(lamp)) { print("You have nothing to light it with."); }
} }
