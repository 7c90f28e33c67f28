function randomHex(digits: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join(
    '',
  );
}

/** A random UUID. `crypto.randomUUID` is missing on a plain-HTTP address, such as a server on the local network. */
export function newId(): string {
  const variant = (8 + (Number.parseInt(randomHex(1), 16) % 4)).toString(16);
  return [randomHex(8), randomHex(4), `4${randomHex(3)}`, variant + randomHex(3), randomHex(12)].join('-');
}
