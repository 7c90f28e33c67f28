import { CircleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { classes } from './classes.ts';
import { useUiText } from './messages/index.ts';

export interface FieldProps {
  label: string;
  /** For a filter whose purpose is plain from its place. Screen readers still get the label. */
  hideLabel?: boolean;
  hint?: string;
  /** Says so beside the label. */
  optional?: boolean;
  error?: string;
  className?: string;
}

/** The attributes that tie a control to its label, hint and error. */
interface ControlAttributes {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

export function FieldNote({ id, error, hint }: { id: string; error?: string; hint?: string }) {
  if (!error && !hint) return null;
  return (
    <p id={id} className={classes('flex gap-1.5 text-sm', error ? 'font-medium text-bad' : 'text-quiet')}>
      {error && <CircleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />}
      {error ?? hint}
    </p>
  );
}

/** The one frame of every form control. */
export function Field({
  label,
  hideLabel,
  hint,
  optional,
  error,
  className,
  children,
}: FieldProps & { children: (attributes: ControlAttributes) => ReactNode }) {
  const ui = useUiText();
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={classes('flex min-w-0 flex-col gap-1.5', className)}>
      <div className={hideLabel ? 'sr-only' : 'flex items-baseline gap-2 text-sm'}>
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        {optional && <span className="text-[13px] text-quiet">{ui.optional}</span>}
      </div>
      {children({
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': (error ?? hint) ? noteId : undefined,
      })}
      <FieldNote id={noteId} error={error} hint={hint} />
    </div>
  );
}
