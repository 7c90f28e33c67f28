import { newId } from './ids.ts';

/*
 * Back closes the dialog on top instead of leaving the page. An open dialog lays a second history entry for
 * the same address, its stop, for Back to use up. A dialog that is closed otherwise leaves its stop, and Back
 * passes over it later: going back at once would race with a link that was followed from the dialog.
 */

interface Mark {
  stop?: string;
  isOnStop?: boolean;
}

const dismissers: (() => void)[] = [];
let current: Mark = {};

const markOfEntry = () => (history.state ?? {}) as Mark;

/** Call it after each navigation, which the browser does not announce. */
export function noteEntry(): void {
  if (dismissers.length > 0 && !markOfEntry().isOnStop) {
    history.replaceState({ ...markOfEntry(), stop: newId() }, '');
    history.pushState({ ...markOfEntry(), isOnStop: true }, '');
  }
  current = markOfEntry();
}

addEventListener('popstate', () => {
  const from = current;
  const to = markOfEntry();
  current = to;
  if (!from.isOnStop || to.isOnStop || to.stop !== from.stop) return;
  const dismiss = dismissers.at(-1);
  if (!dismiss) return history.back();
  dismiss();
  // For a dialog that asks first, or one that lay under it.
  setTimeout(noteEntry);
});

/** Gives the function to call once the dialog has closed. */
export function stopBackAt(dismiss: () => void): () => void {
  dismissers.push(dismiss);
  noteEntry();
  return () => void dismissers.splice(dismissers.indexOf(dismiss), 1);
}
