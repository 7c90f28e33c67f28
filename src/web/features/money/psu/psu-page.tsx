import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { addMonths, firstDayOf, monthOf, toMonth, yearOf, type Day } from '#contract/days.ts';
import type { Scale } from '#contract/features/money/psu/endpoints.ts';
import { hasScaleFor } from '#contract/features/money/psu/rules.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { Households } from './households.tsx';
import { useText } from './messages/index.ts';
import { OwnHouseholdSection } from './own-household.tsx';
import { ScaleDialog } from './scale-dialog.tsx';
import { ScaleRows } from './scale-rows.tsx';
import { Simulator } from './simulator.tsx';

const newYearsDay = (year: number) => firstDayOf(toMonth(year, 1));

/** From December on, the coming year counts too: its floor is published then. */
function yearWithoutRow({ rows }: Scale, today: Day): number | undefined {
  return [yearOf(today), yearOf(addMonths(monthOf(today), 1))].find((year) => !hasScaleFor(rows, year));
}

/** The start of the first year, from this one on, that has no row. */
function nextRowDay({ rows }: Scale, today: Day): Day {
  let year = yearOf(today);
  while (hasScaleFor(rows, year)) year += 1;
  return newYearsDay(year);
}

export default function PsuPage() {
  const text = useText();
  const me = useMe();
  const query = useQuery(api.query('GET /api/tariffs/psu/scale'));
  const [edited, edit] = useState<Day>();
  const editable = me.managesMoney ? query.data : undefined;
  const missingYear = editable && yearWithoutRow(editable, me.today);
  const add = editable && (
    <Button icon={Plus} onClick={() => edit(nextRowDay(editable, me.today))}>
      {text.scale.add}
    </Button>
  );

  return (
    <Page title={text.title} subtitle={text.subtitle}>
      {missingYear && (
        <Notice
          tone="warn"
          action={
            <Button onClick={() => edit(newYearsDay(missingYear))}>{text.scale.addYear(missingYear)}</Button>
          }
        >
          {text.scale.missing(missingYear)}
        </Notice>
      )}
      <div className="grid gap-6 xl:grid-cols-[1fr_23rem]">
        {me.managesMoney ? <Households /> : me.parentId && <OwnHouseholdSection />}
        <Section title={text.simulator.title} hint={text.simulator.hint}>
          <Loaded query={query} skeleton={<Skeleton className="h-104" />}>
            {(scale) => <Simulator scale={scale} />}
          </Loaded>
        </Section>
      </div>
      <Section title={text.scale.title} hint={text.scale.hint} actions={add}>
        <Loaded query={query} skeleton={<Skeleton className="h-104" />}>
          {(scale) => <ScaleRows scale={scale} onEdit={editable && edit} />}
        </Loaded>
      </Section>
      {editable && edited && <ScaleDialog scale={editable} from={edited} onClose={() => edit(undefined)} />}
    </Page>
  );
}
