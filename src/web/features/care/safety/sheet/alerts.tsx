import { Ban, HeartPulse, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { tones, type Tone } from '#web/ui/badge.tsx';
import { classes } from '#web/ui/classes.ts';
import { useText } from '../messages/index.ts';

function Alert(props: { tone: Tone; icon: LucideIcon; title: string; children: ReactNode }) {
  const { tone, icon: Icon, title, children } = props;
  return (
    <section
      aria-label={title}
      className={classes('flex min-w-0 grow basis-64 gap-3 rounded-2xl p-4', tones[tone])}
    >
      <Icon aria-hidden className="mt-0.5 size-5 shrink-0" />
      <div className="min-w-0">
        <p className="text-[15px] font-bold">{title}</p>
        <div className="whitespace-pre-line text-ink">{children}</div>
      </div>
    </section>
  );
}

/** What must be known before anything else. Nothing shows for a child who has none of it. */
export function Alerts({ sheet: { allergies, carePlan, barred } }: { sheet: SafetySheet }) {
  const text = useText();
  return (
    <div className="flex flex-wrap gap-3 empty:hidden">
      {barred && barred.length > 0 && (
        <Alert tone="bad" icon={Ban} title={text.barred.title}>
          {barred.map(({ id, name, note }) => (
            <p key={id}>
              <strong className="block text-lg">{name}</strong>
              {note}
            </p>
          ))}
        </Alert>
      )}
      {allergies && (
        <Alert tone="bad" icon={TriangleAlert} title={text.allergies}>
          <strong className="text-lg">{allergies}</strong>
        </Alert>
      )}
      {carePlan && (
        <Alert tone="warn" icon={HeartPulse} title={text.health.carePlan}>
          {carePlan}
        </Alert>
      )}
    </div>
  );
}
