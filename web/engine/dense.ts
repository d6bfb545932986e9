const [radix, groupDigits, groupBytes] = [116, 7, 6];

/** Reads the text in which a page holds its engine: see internal/site/dense.go. */
export function fromDense(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let value = 0; value < radix; value++) values[text.charCodeAt(value)] = value;
  const digit = (place: number) => values[text.charCodeAt(place)] ?? 0;
  const bytes = new DataView(new ArrayBuffer(((text.length - radix - 1) / groupDigits) * groupBytes));
  for (let from = radix + 1, to = 0; from < text.length; from += groupDigits, to += groupBytes) {
    let group = 0;
    for (let place = from + groupDigits - 1; place >= from; place--) group = group * radix + digit(place);
    bytes.setUint32(to, group, true);
    bytes.setUint16(to + 4, group / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer, 0, bytes.byteLength - digit(radix));
}
