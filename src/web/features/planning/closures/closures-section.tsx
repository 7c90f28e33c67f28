import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { yearOf } from '#contract/days.ts';
import type { Closure } from '#contract/features/planning/closures/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useAddressYear, YearStepper } from '#web/ui/year-stepper.tsx';
import { api } from './api.ts';
import { ClosureDialog } from './closure-dialog.tsx';
import { ClosureList } from './closure-list.tsx';
import { Holidays } from './holidays.tsx';
import { useText } from './messages/index.ts';

export function ClosuresSection() {
  const text = useText();
  const [year, setYear] = useAddressYear();
  const [dialog, setDialog] = useState<{ edited?: Closure }>();
  const query = useQuery({ ...api.query('GET /api/closures', { year }), placeholderData: keepPreviousData });

  return (
    <Section title={text.title} hint={text.hint} actions={<YearStepper year={year} onChange={setYear} />}>
      <Loaded query={query} skeleton={<Skeleton className="h-160" />}>
        {(loaded) => (
          <>
            <ClosureList year={year} closures={loaded.closures} onEdit={(edited) => setDialog({ edited })} />
            <Button icon={Plus} className="sm:self-start" onClick={() => setDialog({})}>
              {text.add}
            </Button>
            <Holidays {...loaded} />
          </>
        )}
      </Loaded>
      {dialog && (
        <ClosureDialog
          edited={dialog.edited}
          onSaved={(day) => yearOf(day) !== year && setYear(yearOf(day))}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Section>
  );
}
