import { useQuery } from '@tanstack/react-query';
import { Equal, UserRoundPlus } from 'lucide-react';
import { addMonths } from '#contract/days.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { maxGuardians } from '#contract/features/people/children/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { Checkbox, SelectField } from '#web/ui/choice-fields.tsx';
import { FieldGroup } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { ErrorState } from '#web/ui/states.tsx';
import type { FormState } from '#web/ui/use-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { GuardianRow } from './guardian-row.tsx';
import {
  activeOf,
  blankGuardian,
  firstGuardian,
  madeWhole,
  sharedEvenly,
  sharesDiffer,
  type ChildValues,
  type GuardianDraft,
} from './values.ts';

interface Props {
  form: FormState<ChildValues>;
  initial: ChildValues;
  child?: Child;
}

function SharesTimeline({ form, initial, child }: Props) {
  const text = useText().guardians;
  const format = useFormat();
  const { nextShares, guardians = [] } = child ?? {};
  const isChanging = guardians.length > 0 && sharesDiffer(initial, form.values);
  const months = Array.from({ length: 25 }, (_, index) => addMonths(initial.sharesFrom, index - 12));
  const coming = guardians.flatMap(({ parentId, name }) => {
    const share = nextShares?.shares.find((held) => held.parentId === parentId)?.share;
    return share ? `${name} ${format.percent(share)}` : [];
  });

  return (
    <>
      {nextShares && (
        <Notice>
          {text.coming(format.month(nextShares.from), format.list(coming) || text.nobodyPays)}
          {!isChanging && <Checkbox label={text.cancelComing} {...form.field('cancelsNextShares')} />}
        </Notice>
      )}
      {isChanging && (
        <SelectField
          label={text.from}
          hint={text.fromHint}
          options={months.map((value) => ({ value, label: capitalise(format.month(value)) }))}
          {...form.field('sharesFrom')}
        />
      )}
    </>
  );
}

export function GuardiansFields({ form, initial, child }: Props) {
  const text = useText().guardians;
  const directory = useQuery(api.query('GET /api/parent/admin'));
  const guardians = form.values.guardians.length > 0 ? form.values.guardians : [firstGuardian];
  const activeCount = activeOf(guardians).length;
  const setAll = (next: GuardianDraft[]) => form.set({ guardians: next });
  const others = (directory.data?.parents ?? []).filter(
    ({ id }) => !guardians.some(({ parentId }) => parentId === id),
  );

  return (
    <FieldGroup title={text.title}>
      {directory.isError && <ErrorState error={directory.error} onRetry={() => void directory.refetch()} />}
      {guardians.map((guardian, index) => (
        <GuardianRow
          key={guardian.key}
          guardian={guardian}
          index={index}
          isAlone={guardians.length === 1}
          hasShare={activeCount > 1}
          parents={others}
          errors={form.errors}
          onChange={(changes) => setAll(guardians.with(index, { ...guardian, ...changes }))}
          onRemove={() => setAll(madeWhole(guardians.toSpliced(index, 1)))}
        />
      ))}
      <div className="-mt-2 flex flex-wrap justify-between">
        {guardians.length < maxGuardians && (
          <Button
            variant="quiet"
            icon={UserRoundPlus}
            onClick={() => setAll([...guardians, blankGuardian(activeCount === 0 ? 100 : 0)])}
          >
            {text.add}
          </Button>
        )}
        {activeCount > 1 && (
          <Button variant="quiet" icon={Equal} onClick={() => setAll(sharedEvenly(guardians))}>
            {text.evenly}
          </Button>
        )}
      </div>
      <SharesTimeline form={form} initial={initial} child={child} />
    </FieldGroup>
  );
}
