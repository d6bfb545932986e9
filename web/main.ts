import "./ui/theme.css";
import "./ui/controls.css";
import "./shell/shell.css";
import "./screens/screens.css";
import { Library, placeAddress } from "./catalog/library";
import { call, compileEngine, startEngine } from "./engine/engine";
import { Prover } from "./engine/prover";
import type { Payload } from "./engine/types.gen";
import { games } from "./games";
import { linkScreen, reopenLinks } from "./hosting/links";
import { joinPlatform } from "./hosting/platform";
import { onceSeated, turnTo } from "./hosting/seats";
import { enterFolder, keepOffline } from "./hosting/site";
import { chooseWork, hasOtherWork } from "./hosting/works";
import { openCatalogues } from "./language/catalogues";
import { inEnglish, speakToPlayer } from "./language/choice";
import { acceptCatalogues } from "./language/chooser";
import { routeInput } from "./play/input";
import { signalOverflow } from "./play/overflow";
import type { Screen } from "./routing/app";
import { App } from "./routing/app";
import { campaignScreen } from "./screens/campaign";
import { editScreen, newLevelScreen } from "./screens/edit";
import { homeScreen } from "./screens/home";
import { levelScreen } from "./screens/level";
import { makeScreen } from "./screens/make";
import { nowhereScreen } from "./screens/nowhere";
import { reportScreen } from "./screens/report";
import { showFailures } from "./shell/failures";
import { askWhoIsPlaying, warnOfRefusedStorage } from "./shell/players";
import { adoptOldDrafts } from "./storage/drafts";
import { adoptOldBests, chosenPlayer, dealTo, knownPlayers } from "./storage/progress";
import { marksScreen } from "./teachers/marking";
import { teachersScreen } from "./teachers/setting";
import { html, textOf } from "./ui/dom";
import { messageOf } from "./ui/words";

async function start(): Promise<void> {
  const payload: Payload = JSON.parse(textOf("payload"));
  if (payload.catalog.host === "site" && (await enterFolder())) return;
  const { catalog, fromStarters } = chooseWork(payload);
  const code = await compileEngine(textOf("engine"));
  await startEngine(code.module);
  for (const [path, name] of Object.entries(fromStarters)) catalog.files[path] = call("starterFile", name);
  const workerScript = URL.createObjectURL(new Blob([textOf("glue"), payload.worker], { type: "text/javascript" }));
  const library = new Library(catalog, new Prover(code, workerScript));
  await openCatalogues(() => library.own);
  speakToPlayer();
  const { host, class: seats } = catalog;
  const onPlatform = host === "platform" && joinPlatform(library);
  adoptOldBests();
  turnTo(library);
  if (host === "site") void keepOffline();
  const screens = new Map<string, Screen>([
    ["", catalog.mode === "reported" ? inEnglish(reportScreen) : onceSeated(homeScreen)],
    ["campaign", onceSeated(campaignScreen)],
    ["level", onceSeated(levelScreen)],
    ["edit", editScreen],
    ["new", newLevelScreen],
    ["make", onceSeated(makeScreen)],
    ["link", linkScreen],
  ]);
  if (!catalog.assignment) screens.set("marks", inEnglish(marksScreen)).set("teachers", inEnglish(teachersScreen));
  for (const { mode } of games) if (mode) screens.set(mode.name, mode.screen);
  for (const [name, screen] of screens) {
    screens.set(name, (visit) => {
      turnTo(library, visit.parts[0]);
      return screen(visit);
    });
  }
  const app = new App(library, new Prover(code, workerScript), games, screens, nowhereScreen);
  const [only, ...others] = library.places;
  const isAlone = others.length === 0 && !catalog.assignment?.task && !hasOtherWork();
  if (only && isAlone && !location.hash && catalog.mode !== "reported") {
    history.replaceState(null, "", placeAddress("level", only));
  }
  reopenLinks(library);
  if (!onPlatform) warnOfRefusedStorage();
  if (catalog.player) dealTo(catalog);
  adoptOldDrafts();
  if (catalog.authoring) library.followServer(() => app.redraw());
  showFailures();
  acceptCatalogues();
  routeInput();
  signalOverflow();
  app.redraw();
  if (catalog.mode === "reported" || seats) return;
  // Computers are shared: once anyone has given a name here, a new visitor is asked for theirs.
  if (chosenPlayer() === null && knownPlayers().length > 0) await askWhoIsPlaying();
}

start().catch((failure: unknown) => {
  document.body.prepend(
    html("p", { role: "alert" }, `Playproof could not start in this browser. ${messageOf(failure)}`),
  );
  throw failure;
});
