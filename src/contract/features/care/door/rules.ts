export const codeLength = 6;
export const pairingMinutes = 10;

/** PBKDF2 with SHA-256, as the server and the tablet both derive a code's key. */
export const keyRounds = 100_000;

/** Wrong codes count for this long, whatever right ones come between. */
export const failureMinutes = 5;

/** The seconds that the tablet waits after so many recent wrong codes. */
export const pauseAfter = (failures: number) => (failures < 3 ? 0 : Math.min(30, 5 * 2 ** (failures - 3)));

export const holderKinds = ['parent', 'contact', 'nanny', 'admin'] as const;
export type HolderKind = (typeof holderKinds)[number];

export const tapTypes = ['arrival', 'departure', 'referral'] as const;

/** A tablet that has had no network for this long takes no code. The server takes its entries for a month. */
export const offlineDays = 7;
export const ticketDays = 31;
