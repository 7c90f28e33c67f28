import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';
import { classes } from './classes.ts';

const variants = {
  primary: 'bg-brand text-on-brand hover:bg-brand/90',
  secondary: 'border border-edge/50 bg-surface text-ink hover:border-edge hover:bg-sunken',
  quiet: 'text-brand hover:bg-sky',
  danger: 'bg-bad text-on-brand hover:bg-bad/90',
  dangerQuiet: 'text-bad hover:bg-rose',
};

interface Look {
  /** One primary action a screen. */
  variant?: keyof typeof variants;
  icon?: LucideIcon;
}

const base =
  'inline-flex min-h-11 items-center justify-center gap-2 rounded-xl text-[15px] leading-tight font-semibold transition-colors disabled:opacity-50 print:hidden';

type ButtonProps = ComponentProps<'button'> & Look & { busy?: boolean };

/** While busy it ignores presses but keeps the focus, which a disabled button would lose. */
export function Button({
  variant = 'secondary',
  icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-busy={busy}
      className={classes(base, 'px-4 py-2', variants[variant], className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon aria-hidden className={classes('size-[18px] shrink-0', busy && 'animate-spin')} />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...rest
}: ComponentProps<typeof Link> & Look) {
  return (
    <Link className={classes(base, 'px-4 py-2', variants[variant], className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-[18px] shrink-0" />}
      {children}
    </Link>
  );
}

type IconButtonProps = Omit<ComponentProps<'button'>, 'children'> &
  Look & { icon: LucideIcon; label: string };

export function IconButton({ variant, icon: Icon, label, className, ...rest }: IconButtonProps) {
  const look = variant ? variants[variant] : 'text-quiet hover:bg-ink/5 hover:text-ink';
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={classes(base, 'w-11 shrink-0', look, className)}
      {...rest}
    >
      <Icon aria-hidden className="size-5" />
    </button>
  );
}
