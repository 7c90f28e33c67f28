/** Scrolls just enough to show an element. As a `ref`, it does so when the element appears. */
export function reveal(element: Element | null | undefined): void {
  element?.scrollIntoView({ block: 'nearest' });
}
