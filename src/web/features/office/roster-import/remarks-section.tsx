import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { Remark } from '#contract/features/office/roster-import/endpoints.ts';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { useLanguage } from '#web/lib/language.ts';
import { tones } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Section } from '#web/ui/page.tsx';
import { useText } from './messages/index.ts';

const firstShown = 8;
const looks = {
  problems: { Icon: CircleAlert, tone: tones.bad },
  warnings: { Icon: TriangleAlert, tone: tones.warn },
};

interface RemarksProps {
  kind: keyof typeof looks;
  remarks: Remark[];
  /** The server spells out only the first ones. */
  total: number;
}

export function RemarksSection({ kind, remarks, total }: RemarksProps) {
  const text = useText().remarks;
  const language = useLanguage();
  const [showsAll, setShowsAll] = useState(false);
  if (total === 0) return null;
  const { Icon, tone } = looks[kind];
  const shown = showsAll ? remarks : remarks.slice(0, firstShown);
  const placeOf = ({ line, column, heading }: Remark) =>
    [line && text.line(line), column && text.column(column, heading)].filter(Boolean).join(', ');

  return (
    <Section title={text[kind](total)} hint={text[`${kind}Hint`]}>
      <ul className="flex flex-col gap-2 text-[15px]">
        {shown.map((remark, index) => (
          <li key={index} className={classes('flex gap-3 rounded-xl px-4 py-3', tone)}>
            <Icon aria-hidden className="mt-0.5 size-[18px] shrink-0" />
            <p className="min-w-0 text-ink">
              <strong className="block font-semibold first-letter:uppercase">{placeOf(remark)}</strong>
              {remark.message}{' '}
              {remark.code === 'plan_limit' && (
                <a href={addressIn(language, '/tarifs')} className="link">
                  {text.plans}
                </a>
              )}
            </p>
          </li>
        ))}
      </ul>
      {shown.length < remarks.length ? (
        <Button className="self-start" onClick={() => setShowsAll(true)}>
          {text.showAll}
        </Button>
      ) : (
        total > remarks.length && <p className="text-quiet">{text.unlisted(total - remarks.length)}</p>
      )}
    </Section>
  );
}
