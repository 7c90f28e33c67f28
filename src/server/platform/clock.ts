export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const minute = 60_000;
export const hour = 60 * minute;
export const day = 24 * hour;

export function after(start: Date, milliseconds: number): Date {
  return new Date(start.getTime() + milliseconds);
}
