// These come before any game's own styles, as they do in main.ts.
import "../ui/theme.css";
import "../ui/controls.css";
import "../shell/shell.css";
import "../screens/screens.css";
import "./shipped.css";
