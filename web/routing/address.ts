// The page's addresses are public: teachers link to them.

/** An address from its parts, such as "#/level/carrier/01-round-the-corner.carrier.yaml". */
export function addressOf(...parts: string[]): string {
  return `#/${parts.flatMap((part) => part.split("/").map(encodeURIComponent)).join("/")}`;
}

/** The parts of the present address. One that cannot be decoded leads nowhere, like any unknown one. */
export function addressParts(): string[] {
  const parts = location.hash.replace(/^#\/?/, "").split("/");
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}
