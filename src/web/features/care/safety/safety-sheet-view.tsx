import type { ReactNode } from 'react';
import type { SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { useText } from './messages/index.ts';
import { Alerts } from './sheet/alerts.tsx';
import { Health } from './sheet/health.tsx';
import { People } from './sheet/people.tsx';
import { Treatments } from './sheet/treatments.tsx';

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="flex flex-col gap-3">
      <h3 className="border-b pb-2 text-lg font-bold">{title}</h3>
      {children}
    </section>
  );
}

/** The sheet to read, in one column, for a dialog. It makes no call, so it shows without a network. */
export function SafetySheetView({ sheet }: { sheet: SafetySheet }) {
  const text = useText();
  return (
    <div className="flex flex-col gap-6">
      <Alerts sheet={sheet} />
      <Part title={text.people.title}>
        <People sheet={sheet} />
      </Part>
      {sheet.treatments.length > 0 && (
        <Part title={text.medicines.title}>
          <Treatments treatments={sheet.treatments} />
        </Part>
      )}
      <Part title={text.health.title}>
        <Health sheet={sheet} />
      </Part>
    </div>
  );
}
