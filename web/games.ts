// The list of the games: the only place in the page that names them all.
import { carrier } from "./carrier/carrier";
import type { GameUi } from "./play/game";
import { puzzlescript } from "./puzzlescript/puzzlescript";
import { python } from "./python/python";
import { runner } from "./runner/runner";
import { walrus } from "./walrus/walrus";
import { zurk } from "./zurk/zurk";

export const games: GameUi[] = [carrier, python, walrus, zurk, runner, puzzlescript];
