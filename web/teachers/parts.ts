import type { Parts, Payload } from "../engine/types.gen";
import { textOf } from "../ui/dom";

/** All of this page but its levels, as internal/classroom/handout wrote it, to make other pages of. */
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
