// Titles and briefs, which come from level files and not from the page's source.
import { t } from "../ui/words";

/** A level's or a campaign's title in the pupil's language, if there is one. */
export function titleOf({ title }: { title: string }): string {
  return t(title);
}

export function briefOf({ brief }: { brief: string }): string {
  return t(brief);
}
