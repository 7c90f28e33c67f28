/** In French, zero is singular. */
export function fr(count: number, one: string, many = `${one}s`): string {
  return `${count}\u00a0${Math.abs(count) < 2 ? one : many}`;
}

export function en(count: number, one: string, many = `${one}s`): string {
  return `${count}\u00a0${count === 1 ? one : many}`;
}
