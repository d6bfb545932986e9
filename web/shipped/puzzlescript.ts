// The script of a shipped PuzzleScript game.
import "./styles";
import { puzzlescript } from "../puzzlescript/puzzlescript";
import { ship } from "./ship";

ship([puzzlescript]);
