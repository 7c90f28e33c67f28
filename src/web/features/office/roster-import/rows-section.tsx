import { classes } from '#web/ui/classes.ts';
import { useState } from 'react';
import type { Row } from '#contract/features/office/roster-import/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { useText } from './messages/index.ts';

const step = 100;
const outcomeTones = { added: 'good', known: 'info', repeated: 'neutral', problem: 'bad' } as const;

const joined = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' · ');

type Adult = Row['nannies'][number] & Partial<Row['guardians'][number]>;

function Facts({ facts = [] }: Partial<Pick<Row, 'facts'>>) {
  return (
    <dl className="flex flex-wrap gap-x-3 text-sm empty:hidden">
      {facts.map(({ label, value }) => (
        <div key={label} className="flex flex-wrap gap-x-1">
          <dt className="text-quiet">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Price({ contract }: Pick<Row, 'contract'>) {
  const text = useText().rows;
  const format = useFormat();
  if (!contract) return null;
  const { tariff, rate, instalment, instalments } = contract;
  return (
    <p className="font-semibold text-brand">
      {joined(
        text[tariff === 'per_day' ? 'daily' : 'hourly'](format.money(rate)),
        instalments > 0 && text.instalments(instalments, format.money(instalment)),
      )}
    </p>
  );
}

function Adults({ label, adults }: { label: string; adults: Adult[] }) {
  const text = useText().rows;
  const format = useFormat();
  return (
    <div className="flex min-w-0 flex-col gap-1.5 max-lg:col-span-2 max-lg:empty:hidden">
      {adults.length > 0 && <p className="text-[13px] font-semibold text-quiet lg:sr-only">{label}</p>}
      {adults.map(({ name, email, phone, address, isKnown, authority, suspended, share, facts }, index) => (
        <div key={index}>
          <p className="font-medium">{name || text.noName}</p>
          <p className="text-sm text-quiet">
            {joined(
              email ?? text.noEmail,
              phone,
              address,
              typeof share === 'number' && text.share(format.percent(share)),
              authority === false && text.noAuthority,
              suspended && text.suspended,
              isKnown && text.known,
            )}
          </p>
          <Facts facts={facts} />
        </div>
      ))}
    </div>
  );
}

function Child({ child }: Pick<Row, 'child'>) {
  const text = useText().rows;
  const format = useFormat();
  if (!child) return <p className="text-quiet">{text.noChild}</p>;
  const { name, birthDate, age, sexe, allergies } = child;
  return (
    <>
      <p className="font-bold">{name || text.noName}</p>
      <p className="text-sm text-quiet">
        {joined(
          birthDate && format.longDate(birthDate),
          age !== null && text.age(age),
          sexe && text.sexes[sexe],
        )}
      </p>
      {allergies && <p className="text-sm font-medium text-accent">{text.allergies(allergies)}</p>}
    </>
  );
}

export function RowsSection({ rows }: { rows: Row[] }) {
  const { rows: text, remarks } = useText();
  const [count, setCount] = useState(step);
  const isDetailed = rows.some(({ facts }) => facts.length > 0);
  const grid = classes(
    'grid-cols-[1fr_auto] gap-x-4 gap-y-2',
    isDetailed ? 'lg:grid-cols-[6rem_6fr_6fr_2fr]' : 'lg:grid-cols-[6rem_4fr_6fr_4fr]',
  );
  return (
    <Section title={text.title} hint={text.hint(rows.length)}>
      <div className="text-[15px]">
        <div aria-hidden className={`hidden pb-2 text-[13px] font-semibold text-quiet lg:grid ${grid}`}>
          <span className="col-start-2">{text.child}</span>
          <span>{text.guardians}</span>
          <span>{text.nannies}</span>
        </div>
        <ul>
          {rows.slice(0, count).map(({ line, outcome, child, guardians, nannies, facts, contract }) => (
            <li key={`${line} ${child?.name}`} className={`grid border-t py-3 last:pb-0 ${grid}`}>
              <div className="flex flex-col items-end gap-1 max-lg:col-start-2 lg:items-start">
                <Badge tone={outcomeTones[outcome]}>{text.outcomes[outcome]}</Badge>
                <span className="text-[13px] text-quiet tabular-nums">{remarks.line(line)}</span>
              </div>
              <div className="min-w-0 max-lg:row-start-1">
                <Child child={child} />
                <Price contract={contract} />
                <Facts facts={facts} />
              </div>
              <Adults label={text.guardians} adults={guardians} />
              <Adults label={text.nannies} adults={nannies} />
            </li>
          ))}
        </ul>
      </div>
      {count < rows.length && (
        <Button className="self-center" onClick={() => setCount(count + step)}>
          {text.more}
        </Button>
      )}
    </Section>
  );
}
