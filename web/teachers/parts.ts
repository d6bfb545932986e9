import type { Parts, Payload } from "../engine/types.gen";

const textOf = (id: string) => document.getElementById(id)?.textContent ?? "";

/** All of this page but its levels, as internal/handout wrote it, to make other pages of. */
export function ownParts(): Parts {
  const { frame, worker, offline, icons }: Payload = JSON.parse(textOf("payload"));
  return {
    frame,
    worker,
    offline,
    icons,
    style: textOf("style"),
    script: textOf("script"),
    engine: textOf("engine"),
    glue: textOf("glue"),
  };
}
