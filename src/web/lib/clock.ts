let skew = 0;

/** The present time by the server's clock, as far as this device knows it. */
export const now = () => new Date(Date.now() + skew);

/** The device's clock is this many milliseconds behind the server's. */
export const clockSkew = () => skew;

export function setClockSkew(milliseconds: number): void {
  skew = milliseconds;
}
