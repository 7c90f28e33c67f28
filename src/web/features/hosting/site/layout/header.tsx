import { Languages, Menu } from 'lucide-react';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { classes } from '#web/ui/classes.ts';
import { useSite } from '../view.ts';
import { Action, column } from './parts.tsx';

const item =
  'flex min-h-11 items-center gap-2 rounded-xl px-3 font-semibold whitespace-nowrap text-quiet hover:text-ink aria-[current=page]:bg-sky aria-[current=page]:text-ink lg:text-[15px]';

export function Brand() {
  const { toPage } = useSite();
  return (
    <a
      href={toPage('/')}
      className="flex min-h-11 w-fit items-center gap-2.5 rounded-xl text-xl font-extrabold tracking-tight"
    >
      <img src="/logo.svg" alt="" width={36} height={36} fetchPriority="low" />
      <span className="max-[359px]:sr-only">Frimousse</span>
    </a>
  );
}

export function Header({ path }: { path: string }) {
  const { text, language, isSignedIn, toPage, toApp } = useSite();
  const { nav } = text;
  const other = language === 'fr' ? 'en' : 'fr';
  const places = {
    '/fonctionnalites': nav.features,
    '/tarifs': nav.pricing,
    '/about': nav.about,
    '/support': nav.support,
  };
  const links = Object.entries(places).map(([to, label]) => (
    <a key={to} href={toPage(to)} aria-current={to === path ? 'page' : undefined} className={item}>
      {label}
    </a>
  ));
  const otherLanguage = (
    <a href={`${addressIn(other, path || '/')}?lang=${other}`} hrefLang={other} lang={other} className={item}>
      <Languages aria-hidden className="size-4" />
      {nav.otherLanguage}
    </a>
  );
  return (
    <header className={classes(column, 'flex items-center gap-2 py-4 print:hidden')}>
      <a href="#content" className="card fixed top-2 left-2 z-50 px-4 py-3 font-semibold not-focus:sr-only">
        {nav.skip}
      </a>
      <Brand />
      <nav aria-label={nav.main} className="ml-4 flex grow max-lg:hidden">
        {links}
        <span className="ml-auto">{otherLanguage}</span>
      </nav>
      <div className="ml-auto flex gap-2 whitespace-nowrap">
        {isSignedIn ? (
          <Action isSmall look="primary" href={toApp('/dashboard')}>
            {nav.mySpace}
          </Action>
        ) : (
          <>
            <Action isSmall href={toApp('/login')}>
              {nav.signIn}
            </Action>
            <Action isSmall look="primary" href={toApp('/register')} className="max-sm:hidden">
              {nav.register}
            </Action>
          </>
        )}
      </div>
      <details className="relative lg:hidden">
        <summary className="grid size-11 list-none place-items-center rounded-xl hover:bg-ink/5 [&::-webkit-details-marker]:hidden">
          <Menu aria-hidden className="size-6" />
          <span className="sr-only">{nav.menu}</span>
        </summary>
        <nav aria-label={nav.main} className="card absolute top-13 right-0 z-30 w-60 p-2 shadow-float">
          {links}
          <hr className="my-2" />
          {otherLanguage}
        </nav>
      </details>
    </header>
  );
}
