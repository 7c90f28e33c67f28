import { X } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { stopBackAt } from '#web/lib/back-stop.ts';
import { noteLayersChanged } from '#web/lib/tap-guard.ts';
import { Button, IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { useUiText } from './messages/index.ts';
import { Toasts } from './toasts.tsx';
import { useFocusReturn } from './use-focus-return.ts';

type ModalProps = Omit<ComponentProps<'dialog'>, 'onClose'> & { onClose: () => void };

function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/**
 * The browser's own modal, open for as long as it is rendered: it traps the focus and gives it back.
 * The element marked `data-autofocus` gets the focus first.
 */
export function Modal({ onClose, children, ...rest }: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const isPressedOutside = useRef(false);
  const dismiss = useEffectEvent(onClose);
  useFocusReturn();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    noteLayersChanged();
    const liftStop = stopBackAt(() => dismiss());
    return () => {
      dialog?.close();
      noteLayersChanged();
      liftStop();
    };
  }, []);

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape is the backdrop's twin
    <dialog
      ref={ref}
      onPointerDown={(event) => (isPressedOutside.current = isOnBackdrop(event))}
      // The press and the release must both be outside, so that selecting text past the edge closes nothing.
      onClick={(event) => isPressedOutside.current && isOnBackdrop(event) && onClose()}
      onCancel={(event) => {
        // A file picker's cancellation, or an inner dialog's, bubbles up to here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onClose={({ target, currentTarget }) => {
        // Browsers let a page refuse Escape only once in a row. Whoever renders this still decides.
        if (target === currentTarget && currentTarget.isConnected && !currentTarget.open)
          currentTarget.showModal();
      }}
      {...rest}
    >
      {children}
      <Toasts />
    </dialog>
  );
}

const widths = { narrow: 'sm:max-w-md', regular: 'sm:max-w-xl', wide: 'sm:max-w-4xl' };

export interface DialogProps {
  title: string;
  subtitle?: string;
  width?: keyof typeof widths;
  onClose: () => void;
  /** Buttons, the main one last. They stay in view while the content scrolls. */
  footer?: ReactNode;
  /** Something was typed: Back, Escape and the backdrop then ask before they throw it away. */
  isDirty?: boolean;
  children?: ReactNode;
}

/** A sheet on a phone, a window elsewhere. Open it by rendering it. */
export function Dialog({
  title,
  subtitle,
  width = 'regular',
  onClose,
  footer,
  isDirty,
  children,
}: DialogProps) {
  const ui = useUiText();
  const titleId = useId();
  const [isAsking, setAsking] = useState(false);
  const dismiss = () => (isDirty ? setAsking(true) : onClose());
  useEffect(() => {
    if (!isDirty) return undefined;
    const askBeforeLeaving = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', askBeforeLeaving);
    return () => removeEventListener('beforeunload', askBeforeLeaving);
  }, [isDirty]);

  const question = isAsking && isDirty && (
    <>
      <p role="alert" className="w-full font-semibold">
        {ui.discard.question}
      </p>
      <Button key="discard" variant="dangerQuiet" onClick={onClose}>
        {ui.discard.confirm}
      </Button>
      <Button key="keep" variant="primary" onClick={() => setAsking(false)}>
        {ui.discard.keep}
      </Button>
    </>
  );

  return (
    <Modal
      aria-labelledby={titleId}
      onClose={dismiss}
      className={classes(
        'mx-auto mt-auto max-h-[92dvh] w-full max-w-none animate-rise flex-col rounded-t-3xl border',
        'bg-surface text-left text-ink shadow-float',
        'backdrop:bg-[#10191c]/55 open:flex',
        'sm:my-auto sm:rounded-2xl',
        widths[width],
      )}
    >
      <div className="flex items-start justify-between gap-2 pt-3 pr-3 pb-2 pl-5 sm:pl-6">
        <div className="min-w-0 pt-2">
          <h2 id={titleId} className="text-xl leading-7 font-bold">
            {title}
          </h2>
          {subtitle && <p className="text-[15px] text-quiet">{subtitle}</p>}
        </div>
        <IconButton icon={X} label={ui.close} onClick={dismiss} />
      </div>
      <div
        ref={keepScrollable}
        className="relative flex flex-col gap-4 overflow-y-auto overscroll-contain px-5 pt-2 pb-6 *:shrink-0 sm:px-6"
      >
        {children}
      </div>
      {(question || footer) && (
        <div className="flex flex-wrap items-center justify-end gap-2 border-t px-5 pt-3 pb-[max(0.75rem,env(safe-area-inset-bottom))] max-sm:*:grow sm:px-6">
          {question || footer}
        </div>
      )}
    </Modal>
  );
}

/** A long text with no control in it must take the focus itself, or a keyboard cannot scroll it. */
function keepScrollable(body: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() => {
    const hasControl = body.querySelector('a, button, input, select, textarea, [tabindex]');
    if (body.scrollHeight > body.clientHeight && !hasControl) body.tabIndex = 0;
  });
  observer.observe(body);
  return () => observer.disconnect();
}
