/*
 * The second tap of a double tap must not press what the first one brought under the finger: a sheet's
 * answer, the list behind a sheet that has closed, or the same button with a new meaning.
 */

/** A double tap lasts up to about 400 ms. */
const settling = 500;
/** How far a finger strays between two taps, in pixels. */
const drift = 24;
const controls = 'a, button, input, label, select, summary, textarea, dialog';

let last: { x: number; y: number; at: number; control: Element | null; meaning: string } | undefined;
let isTouch = false;
let layersChangedAt = -Infinity;

function controlOf(target: EventTarget | null): Element | null {
  const control = target instanceof Element ? target.closest(controls) : null;
  return control instanceof HTMLLabelElement ? control.control : control;
}

const meaningOf = (control: Element | null) =>
  control?.matches('a, button') ? (control.ariaLabel ?? control.textContent) : '';

const isNew = (control: Element | null) => control !== last?.control || meaningOf(control) !== last.meaning;

/** What has come under the last tap shows no hover and takes no focus until it has settled. */
function shieldSpot(tap: NonNullable<typeof last>): void {
  const remaining = tap.at + settling - performance.now();
  if (tap !== last || remaining <= 0) return;
  const control = controlOf(document.elementFromPoint(tap.x, tap.y));
  if (control instanceof HTMLElement && !control.matches('dialog') && isNew(control)) {
    control.style.pointerEvents = 'none';
    setTimeout(() => control.style.removeProperty('pointer-events'), remaining);
  }
  requestAnimationFrame(() => shieldSpot(tap));
}

function judge(event: MouseEvent): void {
  // The keyboard, a screen reader or a script.
  if (event.detail === 0) return;
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const control = controlOf(event.target);
  const isSecondTap =
    last !== undefined &&
    (isTouch ? at - last.at < settling && Math.hypot(x - last.x, y - last.y) <= drift : event.detail > 1);
  // A label passes its click on to its field, at the same instant.
  if (isSecondTap && at === last?.at) return;

  if ((isSecondTap && isNew(control)) || (isTouch && at - layersChangedAt < settling)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const tap = (last = { x, y, at, control, meaning: meaningOf(control) });
  if (isTouch) requestAnimationFrame(() => shieldSpot(tap));
}

export function guardTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), true);
  addEventListener('click', judge, true);
}

/** Call it when a sheet opens or closes: for a moment, no finger can have aimed at what is on screen. */
export function noteLayersChanged(): void {
  layersChangedAt = performance.now();
}
