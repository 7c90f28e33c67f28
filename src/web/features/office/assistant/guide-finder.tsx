import { BookOpen, ChevronRight, SearchX } from 'lucide-react';
import { searchGuides } from '#contract/features/office/guide/search.ts';
import { guides } from '#contract/features/office/guide/guides.ts';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useLanguage } from '#web/lib/language.ts';
import { withFrenchSpacing } from '#web/lib/typography.ts';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { useText } from './messages/index.ts';

export function GuideFinder() {
  const { guides: text } = useText();
  const language = useLanguage();
  const [question, setQuestion] = useAddressValue('q', { replace: true });
  const isSearching = question.trim().length >= 3;
  const passages = isSearching
    ? searchGuides(question, language, 6)
    : guides.map((guide) => ({ guide, step: guide.summary[language] }));

  return (
    <Section title={text.title}>
      <SearchField label={text.search} value={question} onChange={setQuestion} />
      <output className="sr-only">{isSearching && text.found(passages.length)}</output>
      {passages.length === 0 && <EmptyState icon={SearchX} title={text.nothing} text={text.nothingHint} />}
      <ul className="-mx-2 empty:hidden">
        {passages.map(({ guide, step }) => (
          <li key={step}>
            <a
              href={addressIn(language, guide.path)}
              className="flex items-center gap-3 rounded-xl p-2 hover:bg-sunken"
            >
              <span className="grid size-10 shrink-0 place-items-center self-start rounded-xl bg-sky text-brand">
                <BookOpen aria-hidden className="size-5" />
              </span>
              <span className="min-w-0 grow">
                <span className="block font-semibold">{guide.title[language]}</span>
                <span className="text-[15px] text-quiet">
                  {language === 'fr' ? withFrenchSpacing(step) : step}
                </span>
              </span>
              <ChevronRight aria-hidden className="size-5 shrink-0 text-quiet" />
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
