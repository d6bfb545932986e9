package catalog

// Assignment is what pupils may know of the work that they were set.
type Assignment struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Pupil is the id of the catalog's Player, if it has one.
	Pupil string `json:"pupil,omitempty"`
	// Earlier gives, by a mended level's hash, those of the versions handed out before.
	Earlier map[string][]string `json:"earlier,omitempty"`
	// Task is set if each pupil is to make a level.
	Task *Task `json:"task,omitempty"`
}

// Task is a level to be made. It is stored in an assignment's record.
type Task struct {
	Game  string `json:"game"`
	Brief string `json:"brief"`
	// Rules is the text of a file of design rules. The level must also be winnable.
	Rules string `json:"rules"`
}

// Seat is a pupil, with the hashes of their levels.
type Seat struct {
	// Player differs from that of every other seat, and Name is the same less what tells namesakes apart.
	Player string   `json:"player"`
	Hand   []string `json:"hand"`
	Name   string   `json:"name,omitempty"`
	// ID stands for the pupil in their progress file, and says nothing of them.
	ID string `json:"id,omitempty"`
	// Logins are digests of what a school's platform may call the pupil.
	Logins []string `json:"logins,omitempty"`
}
