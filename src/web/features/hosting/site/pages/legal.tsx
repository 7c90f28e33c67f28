import { locales } from '#contract/language.ts';
import { classes } from '#web/ui/classes.ts';
import { Island } from '../island.tsx';
import { column } from '../layout/parts.tsx';
import { lastUpdated, type Block, type LegalDocument } from '../legal/document.ts';
import * as en from '../legal/en/index.ts';
import * as fr from '../legal/fr/index.ts';
import { useSite, type Site } from '../view.ts';

export type LegalName = keyof typeof fr;

export function legalText({ language, installation, typeset }: Site, name: LegalName): LegalDocument {
  return typeset({ fr, en }[language][name](installation));
}

function BlockView({ block }: { block: Block }) {
  if (typeof block === 'string') return <p>{block}</p>;
  if ('warning' in block) return <p className="rounded-2xl bg-butter p-4 font-medium">{block.warning}</p>;
  if ('island' in block) return <Island name={block.island}>{block.plain}</Island>;
  if ('list' in block) {
    return (
      <ul className="flex list-disc flex-col gap-2 pl-5 marker:text-accent">
        {block.list.map((item) => item && <li key={item}>{item}</li>)}
      </ul>
    );
  }
  return (
    <dl className="card divide-y text-[15px]">
      {block.facts.map(([term, definition]) => (
        <div key={term} className="grid grid-cols-1 gap-x-6 px-4 py-3 sm:grid-cols-3">
          <dt className="font-semibold">{term}</dt>
          <dd className="text-quiet sm:col-span-2">{definition}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Legal({ name }: { name: LegalName }) {
  const site = useSite();
  const { title, description, sections } = legalText(site, name);
  const date = new Date(lastUpdated).toLocaleDateString(locales[site.language], {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  return (
    <div
      className={classes(
        column,
        'grid grid-cols-1 gap-16 py-10 sm:py-16 lg:grid-cols-[15rem_minmax(0,44rem)]',
      )}
    >
      <nav
        aria-label={site.text.legal.contents}
        className="sticky top-8 self-start border-l max-lg:hidden print:hidden"
      >
        {sections.map(({ id, title: heading }) => (
          <a
            key={id}
            href={`#${id}`}
            className="block rounded px-4 py-2 text-[15px] text-quiet hover:text-ink hover:underline"
          >
            {heading}
          </a>
        ))}
      </nav>
      <article>
        <h1 className="text-4xl font-extrabold tracking-tight text-balance sm:text-5xl">{title}</h1>
        <p className="mt-4 text-xl text-quiet">{description}</p>
        <p className="mt-3 text-sm text-quiet">
          {site.text.legal.updated} <time dateTime={lastUpdated}>{date}</time>
        </p>
        {sections.map(({ id, title: heading, blocks }) => (
          <section key={id} id={id} className="mt-10 flex flex-col gap-4 leading-relaxed">
            <h2 className="text-2xl font-bold tracking-tight">{heading}</h2>
            {blocks.map((block) => block && <BlockView key={JSON.stringify(block)} block={block} />)}
          </section>
        ))}
      </article>
    </div>
  );
}
