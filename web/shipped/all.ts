// The script of a shipped game that has no script of its own.
import "./styles";
import { games } from "../games";
import { ship } from "./ship";

ship(games);
