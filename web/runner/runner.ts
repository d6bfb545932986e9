import "./art.css";
import "./runner.css";
import type { GameUi } from "../play/game";
import { msgid } from "../ui/words";
import { CourseEditor } from "./editor";
import { endlessScreen } from "./endless";
import { figure } from "./figure";
import { courseScoreboard } from "./overview";
import { emblem, picture } from "./pictures";
import { Race } from "./race";
import type { Scene, View } from "./types.gen";

export const runner: GameUi<Scene, View> = {
  name: "runner",
  tagline: msgid("Run, jump and glide over lava, walls and hills."),
  hintLabel: msgid("Show me"),
  emblem,
  picture,
  mount: (stage) => new Race(stage, courseScoreboard(stage.play.scene)),
  editor: (host) => new CourseEditor(host),
  figure,
  difficulty: {
    fact: "Tightest Window",
    meaning: "its tightest window in ticks (sixtieths of a second), so lower is harder",
  },
  mode: { name: "endless", label: msgid("Endless run"), screen: endlessScreen },
};
