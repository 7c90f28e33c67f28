import { useText } from './messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import type { Change } from '#contract/features/office/roster-import/endpoints.ts';

interface ChangesProps {
  changes: Change[];
  isAsked: boolean;
  onChange: (isAsked: boolean) => void;
}

export function ChangesSection({ changes, isAsked, onChange }: ChangesProps) {
  const text = useText().changes;
  if (changes.length === 0) return null;
  return (
    <Section title={text.title(changes.length)} hint={text.hint}>
      <ul className="divide-y text-[15px]">
        {changes.map(({ name, label, from, to }, index) => (
          <li key={index} className="grid gap-x-4 py-1.5 sm:grid-cols-3">
            <span className="font-semibold">{name}</span> <span className="text-quiet">{label}</span>{' '}
            <span>
              {from && `${from} → `}
              {to}
            </span>
          </li>
        ))}
      </ul>
      <Checkbox label={text.apply} value={isAsked} onChange={onChange} />
    </Section>
  );
}
