import { readerships } from '#contract/features/office/guide/guide.ts';
import { classes } from '#web/ui/classes.ts';
import { useSite } from '../view.ts';
import { Brand } from './header.tsx';
import { column } from './parts.tsx';

function Links({ title, links }: { title: string; links: Record<string, string> }) {
  const { toPage } = useSite();
  return (
    <nav aria-label={title}>
      <p className="mb-2 font-bold">{title}</p>
      <ul>
        {Object.entries(links).map(([path, label]) => (
          <li key={path}>
            <a
              href={toPage(path)}
              className="flex min-h-11 w-fit items-center rounded text-[15px] text-quiet hover:text-ink hover:underline lg:min-h-9"
            >
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Footer() {
  const { text, installation } = useSite();
  const { nav, footer } = text;
  const { name } = installation.operator;
  return (
    <footer className="mt-8 border-t print:hidden">
      <div
        className={classes(column, 'grid grid-cols-2 gap-x-6 gap-y-8 py-12 sm:grid-cols-3 lg:grid-cols-5')}
      >
        <div className="col-span-full max-w-xs text-[15px] lg:col-span-2">
          <Brand />
          <p className="mt-3 text-quiet">{footer.motto}</p>
          {name && (
            <p className="mt-3 text-quiet">
              {footer.operatedBy} {name}
            </p>
          )}
        </div>
        <Links
          title={footer.product}
          links={{
            '/fonctionnalites': nav.features,
            '/tarifs': nav.pricing,
            '/about': nav.about,
            '/support': nav.support,
          }}
        />
        <Links
          title={footer.guides}
          links={Object.fromEntries(
            readerships.map((readers) => [`/support#${readers}`, text.guide.readers[readers]]),
          )}
        />
        <Links
          title={footer.legal}
          links={{
            '/confidentialite': footer.privacy,
            '/cgu': footer.terms,
            '/mentions-legales': footer.notice,
            '/confidentialite#cookies': footer.cookies,
          }}
        />
      </div>
    </footer>
  );
}
