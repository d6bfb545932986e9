// The standard library. Each action first checks that its objects are at hand. A story's
// own clauses for the action are tried next, and then those inside the last "default".

Action(take, 1) {
  Words = { get }
  cond {
    ($1.location = Inventory) { refuse("You already have " + the($1) + "."); }
    (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
    default { cond {
      ($1.Motility != Mobile) { refuse("You can't take " + the($1) + " with you."); }
      default { $1.location = Inventory; print("You take " + the($1) + "."); }
    } }
  }
}

Action(drop, 1) { cond {
  ($1.location != Inventory) { refuse("You are not holding " + the($1) + "."); }
  default { cond {
    default { $1.location = Player.location; print("You put down " + the($1) + "."); }
  } }
} }

Action(put, 2) { cond {
  ($1.location != Inventory) { refuse("You are not holding " + the($1) + "."); }
  (!visible($2)) { refuse("You can't see " + the($2) + " here."); }
  default { cond {
    (!container($2) & !supporter($2)) { refuse("You can't put things in or on " + the($2) + "."); }
    (supporter($2)) { $1.location = $2; print("You put " + the($1) + " on " + the($2) + "."); }
    ($2.open = no) { refuse("You would have to open " + the($2) + " first."); }
    default { $1.location = $2; print("You put " + the($1) + " in " + the($2) + "."); }
  } }
} }

Action(open, 1) { cond {
  (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
  default { cond {
    ($1.open = yes) { refuse("You have no need to: it is open already."); }
    ($1.locked = yes) { refuse("You try " + the($1) + ". Locked."); }
    ($1.open = no) { $1.open = yes; print("You open " + the($1) + "."); }
    default { refuse("You can't open " + the($1) + "."); }
  } }
} }

Action(close, 1) {
  Words = { shut }
  cond {
    (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
    default { cond {
      ($1.open = no) { refuse("You have no need to: it is closed already."); }
      ($1.open = yes) { $1.open = no; print("You close " + the($1) + "."); }
      default { refuse("You can't close " + the($1) + "."); }
    } }
  }
}

Action(unlock, 2) { cond {
  (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
  ($2.location != Inventory) { refuse("You are not holding " + the($2) + "."); }
  default { cond {
    ($1.locked != yes) { refuse("You have no need to: it is not locked."); }
    ($1.key != $2) { refuse("You can't unlock " + the($1) + " with " + the($2) + "."); }
    default { $1.locked = no; print("You unlock " + the($1) + " with " + the($2) + "."); }
  } }
} }

Action(lock, 2) { cond {
  (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
  ($2.location != Inventory) { refuse("You are not holding " + the($2) + "."); }
  default { cond {
    ($1.locked = yes) { refuse("You have no need to: it is locked already."); }
    ($1.key != $2 | $1.locked != no) { refuse("You can't lock " + the($1) + " with " + the($2) + "."); }
    ($1.open = yes) { refuse("You would have to close " + the($1) + " first."); }
    default { $1.locked = yes; print("You lock " + the($1) + " with " + the($2) + "."); }
  } }
} }

Action(give, 2) { cond {
  ($1.location != Inventory) { refuse("You are not holding " + the($1) + "."); }
  (!visible($2)) { refuse("You can't see " + the($2) + " here."); }
  default { cond {
    default { refuse("You offer " + the($1) + " to " + the($2) + ", and nothing comes of it."); }
  } }
} }

Action(wait, 0) { cond {
  default { cond { default { print("Time passes."); } } }
} }

// These two are left out of a story in which nothing has the variable "lit".

Action(light, 1) { cond {
  (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
  default { cond {
    ($1.lit = yes) { refuse("You have no need to: it is lit already."); }
    ($1.lit = no) { $1.lit = yes; print("You light " + the($1) + "."); }
    default { refuse("You can't light " + the($1) + "."); }
  } }
} }

Action(extinguish, 1) { cond {
  (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
  default { cond {
    ($1.lit = yes) { $1.lit = no; print("You put out " + the($1) + "."); }
    default { refuse("You have no need to: it is not lit."); }
  } }
} }

// These two are left out of a story that adds no clauses to them.

Action(talk, 1) { cond {
  (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
  default { cond { default { refuse("You get no reply from " + the($1) + "."); } } }
} }

Action(ask, 2) { cond {
  (!visible($1)) { refuse("You can't see " + the($1) + " here."); }
  default { cond { default { refuse("You get nothing from " + the($1) + " about that."); } } }
} }
