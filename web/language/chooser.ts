import "./language.css";
import { showNotice } from "../shell/failures";
import { button, fileButton, showDialog } from "../ui/controls";
import { download, html, set } from "../ui/dom";
import { currentWording, messageOf, t } from "../ui/words";
import { addCatalogue, allWordings, droppedCatalogues, removeCatalogue, template } from "./catalogues";
import { chooseLanguage, languageEvents } from "./choice";

/** What a language calls itself, since a pupil may read no other. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames([tag, "en"], { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function languageButton(kind = "quiet bare"): HTMLButtonElement {
  return button(t("Language"), showLanguages, { icon: "globe", kind: `${kind} language` });
}

function showLanguages(): void {
  const leave = (task: () => void) => {
    for (const open of document.querySelectorAll("dialog")) open.close();
    task();
  };
  const choices = allWordings().map(({ tag }) => {
    const choice = button(ownName(tag), () => leave(() => chooseLanguage(tag)));
    const isChosen = tag === currentWording().tag;
    return set(choice, { lang: tag, "aria-pressed": isChosen, autofocus: isChosen });
  });
  const removers = droppedCatalogues().map(({ tag }) =>
    button(t("Remove {language}", { language: ownName(tag) }), () => leave(() => remove(tag)), { icon: "erase" }),
  );
  const dialog = showDialog(
    t("Language"),
    "languages",
    html("div", { class: "language-choices" }, choices),
    html(
      "details",
      {},
      html("summary", {}, t("Add a language")),
      html(
        "p",
        {},
        t("Translate the list of phrases, and add the .po file here. It goes with the work that you hand out."),
      ),
      html(
        "div",
        { class: "row" },
        button(t("Download the phrases"), () => download("playproof.pot", template()), { icon: "download" }),
        fileButton(t("Add a .po file"), (files) => leave(() => void add(files)), { icon: "upload" }),
        removers,
      ),
    ),
    button(t("Close"), () => dialog.close(), { kind: "quiet" }),
  );
}

function remove(tag: string): void {
  removeCatalogue(tag);
  languageEvents.dispatchEvent(new Event("change"));
}

async function add(files: File[]): Promise<void> {
  const lines: string[] = [];
  let added: string | undefined;
  for (const file of files) {
    try {
      added = await addCatalogue(file);
      lines.push(t("{language} is added, and goes with the work that you hand out.", { language: ownName(added) }));
    } catch (failure) {
      lines.push(`${file.name}: ${messageOf(failure)}`);
    }
  }
  const tag = added;
  showNotice(lines.join(" "), tag && button(t("Use it"), () => chooseLanguage(tag), { kind: "primary" }));
}

/** Takes a catalogue that is dropped on any screen. Other files that come with it are left to that screen. */
export function acceptCatalogues(): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  const drop = (event: DragEvent) => {
    const { dataTransfer } = event;
    const files = [...(dataTransfer?.files ?? [])];
    const catalogues = files.filter(({ name }) => /\.pot?$/i.test(name));
    // If no screen took the files, the browser would leave the page to open them.
    if (files.length > 0) event.preventDefault();
    if (catalogues.length === 0) return;
    void add(catalogues);
    if (catalogues.length < files.length) return;
    event.stopImmediatePropagation();
    dispatchEvent(new DragEvent("dragleave", { dataTransfer }));
  };
  addEventListener("drop", drop, { capture: true });
}
