// The object through which a SCORM 1.2 package speaks to its platform.

/** Each function that does something answers "true" or "false". */
export interface Runtime {
  LMSInitialize(empty: ""): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

function runtimeAbove(from: Window | null): Runtime | undefined {
  if (!from) return undefined;
  try {
    if ("API" in from && from.API) return from.API as Runtime;
  } catch {
    // A window of another site shows nothing, but the one above it may.
  }
  return from.parent === from ? undefined : runtimeAbove(from.parent);
}

/** The standard puts the runtime on a window above this one, or above the one that opened it. */
export const findRuntime = (): Runtime | undefined => runtimeAbove(window) ?? runtimeAbove(top?.opener);

/** Some runtimes throw when their request fails. */
export function succeeds(action: () => string): boolean {
  try {
    return String(action()) === "true";
  } catch {
    return false;
  }
}

/** After a reload some platforms refuse to begin again, yet go on answering. */
export function begin(runtime: Runtime): boolean {
  return succeeds(() => runtime.LMSInitialize("")) || !!runtime.LMSGetValue("cmi.core.student_id");
}
