import { useText } from './messages/index.ts';
import { useLanguage } from '#web/lib/language.ts';
import { caveatText } from '#contract/features/money/declarations/wording.ts';
import type { YearDeclaration } from '#contract/features/money/declarations/endpoints.ts';
import type { ReactNode } from 'react';
import { Notice } from '#web/ui/notice.tsx';
import type { Caveat } from '#contract/features/money/declarations/rules.ts';
import { ButtonLink } from '#web/ui/button.tsx';

export function Caveats({ caveats }: Pick<YearDeclaration, 'caveats'>) {
  const text = useText();
  const language = useLanguage();
  const toSettings = <ButtonLink to="/settings?tab=center">{text.toSettings}</ButtonLink>;
  const actions: Partial<Record<Caveat, ReactNode>> = {
    no_places: toSettings,
    no_opening_hours: toSettings,
    missing_totals: <ButtonLink to="/takeover?view=totals">{text.toTakeover}</ButtonLink>,
  };
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {caveats.map((caveat) => (
        <Notice key={caveat.code} tone="warn" action={actions[caveat.code]}>
          {caveatText(caveat, language)}
        </Notice>
      ))}
    </div>
  );
}
