import type { Library } from "../catalog/library";
import type { Bundle } from "../engine/types.gen";
import { fill, html } from "../ui/dom";
import type { Subject } from "./saving";

/** As `workspace.Folder`. */
interface Folder {
  name: string;
  campaigns: string[];
  rules: string | null;
}

const houseRules = "house.rules";

/** Where a new level will go, and so which design rules it is held to. */
export class FolderChoice {
  private readonly menu = html("select", { name: "folder" });
  readonly element = html("label", { class: "field folder", hidden: true }, "Save it in the folder", this.menu);
  private folders: Folder[] = [];

  constructor(
    private readonly library: Library,
    private readonly subject: Subject,
    private readonly changed: () => void,
  ) {
    this.menu.addEventListener("change", changed);
  }

  /** "" if there is no folder to save in. */
  get name(): string {
    return this.menu.value;
  }

  /** A level with this ending, alone with the folder's rules. With no server, those of its game in the campaign. */
  bundle(ending: string): Bundle {
    const { files } = this.library.catalog;
    const { campaign, game } = this.subject;
    const neighbours = campaign?.levels.flatMap((entry) => (entry.game === game ? entry.files : [])) ?? [];
    const folder = this.folders.find(({ name }) => name === this.name);
    const rules = folder ? folder.rules : files[neighbours.find((path) => path.split("/").pop() === houseRules) ?? ""];
    return { path: `new${ending}`, files: rules ? { [houseRules]: rules } : {} };
  }

  async refresh(): Promise<void> {
    if (!this.library.catalog.authoring) return;
    const response = await fetch("folders").catch(() => undefined);
    if (!response?.ok) return;
    this.folders = await response.json();
    const chosen =
      this.name || this.folders.find(({ campaigns }) => campaigns.includes(this.subject.campaign?.id ?? ""))?.name;
    const options = this.folders.map(({ name }) => html("option", { value: name, selected: name === chosen }, name));
    fill(this.menu, options);
    this.element.hidden = options.length === 0;
    this.changed();
  }
}
