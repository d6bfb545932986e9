// A story to start from. A line that begins with // is a note for people.

World { Title = "The Mill"; Library = Standard; }

// The player starts in the first room.
Room(yard) {
  Description = "Weeds grow in the yard. The mill is north.";
  Movements = { Move(north) = mill; }
}

Room(mill) {
  Description = "Flour lies on everything. The yard is south.";
  Movements = { Move(south) = yard; }
}

// A Mobile thing can be carried.
Object(gold) {
  Description = "The miller's savings.";
  Motility = Mobile;
  Location = mill;
}

// After each command: is the player holding the gold?
Turn { cond {
  (gold.location = Inventory) { print("You are rich."); win; }
} }
