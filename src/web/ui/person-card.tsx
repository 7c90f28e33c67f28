import { Pencil, Trash2, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router';
import { Avatar } from './avatar.tsx';
import { Button, IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { Form, SubmitButton } from './form.tsx';
import { useUiText } from './messages/index.ts';
import { useFocusReturn } from './use-focus-return.ts';
import { useForm } from './use-form.ts';

/** The back of a card, which asks before deleting. */
export interface Removal {
  question: string;
  /** What will happen, and any choice that goes with it. */
  details: ReactNode;
  onConfirm: () => Promise<unknown>;
  failure?: string;
}

interface PersonCardProps {
  id: string;
  name: string;
  subtitle?: ReactNode;
  /** Their own page. */
  to?: string;
  /** On their own page, whose title already names them. */
  isProfile?: boolean;
  badges?: ReactNode;
  /** Buttons at the start of the footer. */
  actions?: ReactNode;
  onEdit?: () => void;
  removal?: Removal;
  children?: ReactNode;
}

const face = 'card col-start-1 row-start-1 flex min-w-0 flex-col backface-hidden';

function RemovalFace({
  question,
  details,
  onConfirm,
  failure,
  onCancel,
}: Removal & { onCancel: () => void }) {
  const ui = useUiText();
  const form = useForm({ initial: {}, submit: onConfirm, failure });
  useFocusReturn();
  const buttons = (
    <div className="flex gap-2 *:grow">
      <Button data-cancel onClick={onCancel}>
        {ui.cancel}
      </Button>
      <SubmitButton form={form} variant="danger">
        {ui.delete}
      </SubmitButton>
    </div>
  );
  return (
    <div className={classes(face, 'rotate-y-180 justify-center border-bad/40 p-5')}>
      <Form form={form} actions={buttons}>
        <p className="text-lg leading-snug font-bold">{question}</p>
        <div className="flex flex-col gap-3 text-[15px] text-quiet">{details}</div>
      </Form>
    </div>
  );
}

/** The one card for a person of any kind. Put several in a `CardGrid`. */
export function PersonCard({
  id,
  name,
  to,
  isProfile,
  subtitle,
  badges,
  actions,
  onEdit,
  removal,
  children,
}: PersonCardProps) {
  const ui = useUiText();
  const card = useRef<HTMLElement>(null);
  const [isFlipped, setFlipped] = useState(false);

  function flip(toBack: boolean): void {
    flushSync(() => setFlipped(toBack));
    card.current?.querySelector<HTMLElement>(toBack ? '[data-cancel]' : '[data-delete]')?.focus();
  }

  return (
    <article ref={card} aria-label={name} className="min-w-0 perspective-[1600px] print:break-inside-avoid">
      <div
        className={classes(
          'grid h-full transition-transform duration-400 transform-3d',
          isFlipped && 'rotate-y-180',
        )}
      >
        <div inert={isFlipped} className={face}>
          <div className="flex grow flex-col gap-3.5 p-4 sm:p-5">
            <div hidden={isProfile} className="flex items-center gap-3.5">
              <Avatar id={id} name={name} size="large" />
              <div className="min-w-0">
                <h2 className="text-lg leading-snug font-bold">
                  {to ? (
                    <Link to={to} className="name-link">
                      {name}
                    </Link>
                  ) : (
                    name
                  )}
                </h2>
                {subtitle && <p className="text-sm text-quiet">{subtitle}</p>}
              </div>
            </div>
            {badges && <div className="flex flex-wrap gap-1.5 empty:hidden">{badges}</div>}
            {children}
          </div>
          {(actions || onEdit || removal) && (
            <div className="flex items-center border-t px-2 py-1.5 print:hidden">
              <div className="flex min-w-0 grow flex-wrap">{actions}</div>
              {onEdit && <IconButton icon={Pencil} label={ui.edit} onClick={onEdit} />}
              {removal && (
                <IconButton data-delete icon={Trash2} label={ui.delete} onClick={() => flip(true)} />
              )}
            </div>
          )}
        </div>
        {removal && isFlipped && <RemovalFace {...removal} onCancel={() => flip(false)} />}
      </div>
    </article>
  );
}

export function CardGrid({ children }: { children: ReactNode }) {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] gap-4">{children}</div>
  );
}

/** One line of a card. `label` names it for screen readers, as the icon does for the eye. */
export function Fact({
  icon: Icon,
  label,
  children,
}: {
  icon: LucideIcon;
  label: string;
  children: ReactNode;
}) {
  return (
    <div className="flex gap-2.5 text-[15px]">
      <Icon aria-hidden className="mt-[3px] size-4 shrink-0 text-quiet" />
      <div className="min-w-0 grow">
        <span className="sr-only">{label} </span>
        {children}
      </div>
    </div>
  );
}
