import type { PublicStats } from '#contract/features/hosting/site/endpoints.ts';
import { locales, type Language } from '#contract/language.ts';

// Here and not in a catalogue, because both the server and the browser draw this row.
const labels = {
  fr: {
    families: ['famille inscrite', 'familles inscrites'],
    centers: ['association suivie', 'associations suivies'],
    satisfied: ["d'avis satisfaits", "d'avis satisfaits"],
  },
  en: {
    families: ['registered family', 'registered families'],
    centers: ['association followed', 'associations followed'],
    satisfied: ['of reviewers satisfied', 'of reviewers satisfied'],
  },
};

/** Without `stats`, it holds the place of the figures. */
export function CounterRow({ language, stats }: { language: Language; stats?: PublicStats }) {
  const locale = locales[language];
  const names = (['families', 'centers', 'satisfied'] as const).filter(
    (name) => name !== 'satisfied' || typeof stats?.satisfied === 'number',
  );
  return (
    <ul className="card mx-auto flex max-w-3xl divide-x py-6">
      {names.map((name) => {
        const count = stats?.[name] ?? undefined;
        const isOne = count !== undefined && new Intl.PluralRules(locale).select(count) === 'one';
        const style = name === 'satisfied' ? ({ style: 'unit', unit: 'percent' } as const) : {};
        return (
          <li key={name} className="min-w-0 flex-1 px-1 text-center text-sm text-quiet sm:text-base">
            <span className="block text-2xl font-extrabold tracking-tight text-brand tabular-nums sm:text-5xl sm:leading-tight">
              {count?.toLocaleString(locale, style) ?? '–'}
            </span>{' '}
            {labels[language][name][isOne ? 0 : 1]}
          </li>
        );
      })}
    </ul>
  );
}
