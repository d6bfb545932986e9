// A site may hold several assignments. The page shows one, and links to the others.
import "./hosting.css";
import type { Catalog, Payload, Shipped } from "../engine/types.gen";
import { titleOf } from "../language/levels";
import { addressParts } from "../routing/address";
import { linkButton } from "../ui/controls";
import { type Child, html } from "../ui/dom";
import { untilClosed } from "../ui/storage";
import { t } from "../ui/words";

let others: Catalog[] = [];
let shown: Catalog | undefined;

const idOf = ({ catalog }: Shipped) => catalog.assignment?.id;

/** The one that `?work=` names, or else the one that the address is of, or else the newest. */
export function chooseWork(payload: Payload): Shipped {
  const all = [payload, ...(payload.others ?? [])];
  const [screen, campaign] = addressParts();
  const atAddress = all.filter(({ catalog }) =>
    screen === "make" ? catalog.assignment?.task : catalog.campaigns.some(({ id }) => id === campaign),
  );
  const chosen =
    all.find((each) => idOf(each) === new URLSearchParams(location.search).get("work")) ??
    atAddress.find((each) => idOf(each) === untilClosed.get("work")) ??
    atAddress[0] ??
    payload;
  if (payload.catalog.host === "site") untilClosed.set("work", idOf(chosen) ?? "");
  shown = chosen.catalog;
  others = all.filter((each) => each !== chosen).map(({ catalog }) => catalog);
  return chosen;
}

export const hasOtherWork = (): boolean => others.length > 0;

export function titleOfWork({ assignment, campaigns }: Catalog): string {
  return assignment?.title || campaigns.map((campaign) => titleOf(campaign)).join(" · ") || t("My own level");
}

/** Two classes may have work of one title, and a few names then say whose each is. */
function labelOf(work: Catalog): string {
  const title = titleOfWork(work);
  const isShared = [shown, ...others].some((each) => each && each !== work && titleOfWork(each) === title);
  const names = work.class?.slice(0, 3).map(({ player }) => player);
  return isShared && names ? `${title} (${names.join(", ")}…)` : title;
}

export function otherWork(): Child {
  const links = others.map((work) => linkButton(labelOf(work), `?work=${work.assignment?.id}#/`));
  return (
    hasOtherWork() &&
    html(
      "nav",
      { class: "other-work", "aria-label": t("Other work") },
      html("h2", { class: "caption" }, t("Other work")),
      html("div", { class: "row" }, links),
    )
  );
}
