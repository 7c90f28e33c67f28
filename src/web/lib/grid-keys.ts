import type { KeyboardEvent } from 'react';

/** For inputs with a `data-column`. Enter and the arrows go along it. Enter on the last row leaves the grid, and sends nothing. */
export function moveAlong(event: KeyboardEvent<HTMLInputElement>): void {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const { form, dataset } = event.currentTarget;
  const column = [
    ...(form?.querySelectorAll<HTMLElement>(`[data-column="${dataset.column}"], [type="submit"]`) ?? []),
  ];
  column[column.indexOf(event.currentTarget) + step]?.focus();
}
