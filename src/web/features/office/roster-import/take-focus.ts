/** A ref for a step that replaces the button which led to it. */
export const takeFocus = (element: HTMLElement | null) => element?.focus();
