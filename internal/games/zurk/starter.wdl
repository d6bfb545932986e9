// A story to start from.
// A line that begins like this is a note for people.

World { Title = "The Mill"; Library = Standard; }

// The player starts in the first room.
Room(yard) {
  Description = "A yard. The mill is north.";
  Movements = {
    Move(north) = mill;
  }
}

Room(mill) {
  Description = "A dusty mill. The yard is south.";
  Movements = {
    Move(south) = yard;
  }
}

// A Mobile thing can be carried.
Object(gold) {
  Description = "The miller's savings.";
  Motility = Mobile;
  Location = mill;
}

// After each command: is the gold being carried?
Turn { cond {
  (gold.location = Inventory) {
    print("You are rich.");
    win;
  }
} }
