import { ArrowRight, Check, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from '#web/ui/classes.ts';
import { pastels, type Pastel } from '#web/ui/pastels.ts';

export const column = 'mx-auto w-full max-w-6xl px-5 sm:px-8';
export const headline = 'text-3xl leading-[1.12] font-bold tracking-tight text-balance sm:text-[2.625rem]';
export const eyebrow = 'text-sm font-bold tracking-widest text-accent uppercase';

const looks = {
  primary: 'bg-brand text-on-brand hover:bg-brand/90',
  secondary: 'border border-edge/50 bg-surface text-ink hover:border-edge',
};
export const action =
  'inline-flex items-center justify-center gap-2 rounded-xl text-center leading-tight font-semibold transition-colors';

type ActionProps = ComponentProps<'a'> & { look?: keyof typeof looks; isSmall?: boolean };

/** A plain link that looks like a button. */
export function Action({ look = 'secondary', isSmall, className, children, ...rest }: ActionProps) {
  const size = isSmall ? 'min-h-11 px-4 text-[15px]' : 'min-h-13 px-6 text-[17px]';
  return (
    <a className={classes(action, size, looks[look], className)} {...rest}>
      {children}
    </a>
  );
}

export function MoreLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <a href={href} className="link inline-flex min-h-11 items-center gap-1.5">
      {children}
      <ArrowRight aria-hidden className="size-4 shrink-0" />
    </a>
  );
}

export function IconTile({ icon: Icon, pastel }: { icon: LucideIcon; pastel: Pastel }) {
  return (
    <span className={classes('grid size-12 shrink-0 place-items-center rounded-2xl', pastels[pastel])}>
      <Icon aria-hidden className="size-6" strokeWidth={1.75} />
    </span>
  );
}

export function Ticks({ items, className }: { items: string[]; className?: string }) {
  return (
    <ul className={classes('flex flex-col gap-3', className)}>
      {items.map((item) => (
        <li key={item} className="flex gap-3">
          <Check
            aria-hidden
            className="mt-0.5 size-5 shrink-0 rounded-full bg-mint p-1 text-good"
            strokeWidth={3.5}
          />
          {item}
        </li>
      ))}
    </ul>
  );
}

interface Heading {
  title: string;
  lead?: string;
  children?: ReactNode;
}

export function PageTop({ title, lead, label, children }: Heading & { label: string }) {
  return (
    <div
      className={classes(
        column,
        'flex flex-col items-center gap-5 pt-12 pb-10 text-center sm:pt-20 sm:pb-14',
      )}
    >
      <p className={eyebrow}>{label}</p>
      <h1 className="max-w-3xl text-4xl leading-[1.08] font-extrabold tracking-tight text-balance max-sm:w-full sm:text-[3.5rem]">
        {title}
      </h1>
      {lead && <p className="max-w-2xl text-lg text-pretty text-quiet sm:text-xl">{lead}</p>}
      {children}
    </div>
  );
}

export function Section({ id, title, lead, children }: Heading & { id?: string }) {
  return (
    <section id={id} className={classes(column, 'py-12 sm:py-18')}>
      <div className="mx-auto mb-8 max-w-2xl text-center sm:mb-12">
        <h2 className={headline}>{title}</h2>
        {lead && <p className="mt-4 text-lg text-pretty text-quiet">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

export function Questions({ items }: { items: { title: string; body: string }[] }) {
  return (
    <div className="card mx-auto max-w-3xl divide-y">
      {items.map(({ title, body }) => (
        <details key={title} className="group">
          <summary className="flex list-none items-center justify-between gap-4 rounded-2xl p-5 text-lg font-semibold [&::-webkit-details-marker]:hidden">
            {title}
            <ArrowRight
              aria-hidden
              className="size-5 shrink-0 text-brand transition-transform group-open:rotate-90"
            />
          </summary>
          <p className="px-5 pb-5 leading-relaxed text-quiet">{body}</p>
        </details>
      ))}
    </div>
  );
}
