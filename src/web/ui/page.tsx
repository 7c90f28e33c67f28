import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from './button.tsx';
import { classes } from './classes.ts';
import { useUiText } from './messages/index.ts';

interface PageProps {
  title: string;
  /** The name of the browser's tab, when the heading is a greeting or names a person. */
  tabTitle?: string;
  subtitle?: ReactNode;
  picture?: ReactNode;
  actions?: ReactNode;
  /** Tabs that lead to pages of another title stand above this one. */
  tabs?: ReactNode;
  /** Where a Back button leads. */
  backTo?: string;
  children: ReactNode;
}

export function Page({
  title,
  tabTitle = title,
  subtitle,
  picture,
  actions,
  tabs,
  backTo,
  children,
}: PageProps) {
  const ui = useUiText();
  return (
    <div className="flex flex-col gap-6">
      <title>{`${tabTitle} · Frimousse`}</title>
      {tabs}
      {backTo && (
        <ButtonLink to={backTo} variant="quiet" icon={ArrowLeft} className="-mb-4 -ml-4 self-start">
          {ui.back}
        </ButtonLink>
      )}
      <header className="flex flex-wrap items-end justify-between gap-4">
        <div className="flex min-w-0 items-center gap-4">
          {picture}
          <div className="min-w-0">
            <h1 className="text-[26px] leading-tight font-bold tracking-tight sm:text-[32px]">{title}</h1>
            {subtitle && <p className="mt-1 text-quiet">{subtitle}</p>}
          </div>
        </div>
        {actions && <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

/** A titled card. */
export function Section({
  title,
  hint,
  actions,
  children,
}: {
  title: string;
  hint?: string;
  actions?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section aria-label={title} className="card flex min-w-0 flex-col gap-4 p-4 sm:p-6">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className={classes('min-w-0 grow', hint ? 'basis-48' : 'self-center')}>
          <h2 className="text-lg font-bold">{title}</h2>
          {hint && <p className="mt-0.5 text-[15px] text-quiet">{hint}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
