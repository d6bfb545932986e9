import { compileEngine, startEngine } from "../engine/engine";
import { Prover } from "../engine/prover";
import type { Payload } from "../engine/types.gen";
import { openCatalogues } from "../language/catalogues";
import { speakToPlayer } from "../language/choice";
import type { GameUi } from "../play/game";
import { routeInput } from "../play/input";
import { showFailures } from "../shell/failures";
import { html, textOf } from "../ui/dom";
import { messageOf } from "../ui/words";
import { Shipped } from "./game";
import { listenToGamepads } from "./gamepad";
import { playLevel } from "./level";
import { levelsScreen, titleScreen } from "./menus";

/** Starts the page's one campaign as a game of its own. */
export function ship(games: GameUi[]): void {
  start(games).catch((failure: unknown) => {
    document.body.prepend(
      html("p", { role: "alert" }, `This game could not start in this browser. ${messageOf(failure)}`),
    );
    throw failure;
  });
}

async function start(games: GameUi[]): Promise<void> {
  const payload: Payload = JSON.parse(textOf("payload"));
  const code = await compileEngine(textOf("engine"));
  await startEngine(code.module);
  await openCatalogues(() => payload.catalog);
  speakToPlayer();
  const workerScript = URL.createObjectURL(new Blob([textOf("glue"), payload.worker], { type: "text/javascript" }));
  const screens = { title: titleScreen, levels: levelsScreen, level: playLevel };
  const shipped = new Shipped(payload.catalog, games, new Prover(code, workerScript), screens);
  showFailures();
  routeInput();
  listenToGamepads();
  // A frame gets keys only once it has the focus, which a touch on the board would not give it.
  addEventListener("pointerdown", () => focus(), { capture: true });
  shipped.showTitle();
}
