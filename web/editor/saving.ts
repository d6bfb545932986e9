import { call } from "../engine/engine";
import type { Campaign, Catalog } from "../engine/types.gen";
import { addressOf } from "../shell/address";
import type { Library } from "../shell/library";
import type { Messages } from "../shell/messages";
import { askForText, button, showDialog } from "../ui/controls";
import { download, html } from "../ui/dom";
import { messageOf, sentence } from "../ui/words";
import type { Draft } from "./draft";

/** What is being edited. */
export interface Subject {
  game: string;
  /** Where it is saved; with no campaign it is downloaded. */
  campaign?: Campaign;
  /** Its path in the campaign, or "" for a new level. */
  path: string;
}

/** Saves a draft through the server or, where there is none, as a download. */
export class Saver {
  constructor(
    private readonly library: Library,
    private readonly subject: Subject,
    private readonly draft: Draft,
    private readonly messages: Messages,
  ) {}

  get writesToDisk(): boolean {
    return this.library.catalog.authoring && this.subject.campaign !== undefined;
  }

  /** The file as the page last heard of it, in base64. */
  get onDisk(): string | undefined {
    const place = this.library.place([this.subject.campaign?.id ?? "", this.subject.path]);
    return this.library.catalog.files[place?.entry.files[0] ?? ""];
  }

  async save(): Promise<void> {
    const path = this.subject.path || (await this.askForName());
    if (!path) return;
    if (!this.writesToDisk) {
      this.download(path);
      this.messages.show(`Downloaded. Open it with "playproof play", or export it for others to play.`);
      return;
    }
    try {
      await this.write(path);
    } catch (failure) {
      this.messages.show(
        `Not saved. ${messageOf(failure)}`,
        button("Download it", () => this.download(path)),
      );
    }
  }

  private download(path: string): void {
    download(path.split("/").pop() ?? path, this.draft.text);
  }

  private async askForName(): Promise<string> {
    const endings = this.library.about(this.subject.game)?.endings ?? [];
    const name = await askForText("Name the new level", "File name", "Save");
    return !name || endings.some((ending) => name.toLowerCase().endsWith(ending)) ? name : name + endings[0];
  }

  private async write(path: string): Promise<void> {
    const campaign = this.subject.campaign?.id ?? "";
    const { text, base } = this.draft;
    const response = await fetch("level", {
      method: "PUT",
      body: JSON.stringify({ campaign, path, text, base }),
    }).catch(() => {
      throw new Error(`"playproof play" is no longer running`);
    });
    const conflict = response.status === 409;
    if (!response.ok && !conflict) throw new Error(sentence((await response.text()).trim()));
    const catalog: Catalog = await response.json();
    this.library.replace(catalog);
    if (conflict) {
      this.showConflict(path);
      return;
    }
    this.draft.rebase(this.onDisk ?? null, text);
    this.messages.show("Saved.");
    // A new file of many levels becomes a campaign of its own.
    const home = this.library.place([campaign, path]) ? campaign : path;
    if (!this.subject.path) location.replace(addressOf("edit", home, path));
  }

  private showConflict(path: string): void {
    const base = this.onDisk ?? null;
    const theirs = base === null ? "" : call("text", base);
    const version = (label: string, text: string) =>
      html("label", { class: "field" }, label, html("textarea", { readonly: true, wrap: "off", rows: 14 }, text));
    const choose = (then: () => void) => () => {
      dialog.close();
      this.draft.rebase(base, theirs);
      then();
    };
    const dialog = showDialog(
      "Not saved: the file has changed on disk",
      "conflict",
      html(
        "div",
        { class: "row" },
        version("Yours", this.draft.text),
        version(base === null ? "On disk (deleted)" : "On disk", theirs),
      ),
      html(
        "div",
        { class: "row" },
        button("Keep editing", () => dialog.close(), { kind: "primary" }),
        button("Download mine", () => this.download(path), { icon: "download" }),
        button(
          "Take the disk's",
          choose(() => this.draft.replace(theirs)),
        ),
        button(
          "Save mine over it",
          choose(() => void this.save()),
        ),
      ),
    );
  }
}
