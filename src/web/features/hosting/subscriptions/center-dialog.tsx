import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import { addDays, isDay } from '#contract/days.ts';
import type { ListedCenter } from '#contract/features/hosting/subscriptions/endpoints.ts';
import { planNames } from '#contract/features/hosting/subscriptions/rules.ts';
import { plans, trialDays } from '#contract/features/identity/centers/rules.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { Usage } from './usage.tsx';

const options = plans.map((value) => ({ value, label: planNames[value] }));

export function CenterDialog({ center, onClose }: { center: ListedCenter; onClose: () => void }) {
  const text = useText().centers;
  const { today } = useMe();
  const { id } = center;
  const details = useQuery(api.query('GET /api/admin/centers/{id}', { id }));
  const form = useEditForm({
    record: center as Pick<ListedCenter, 'plan' | 'trialEndsOn'>,
    read: () => api.call('GET /api/admin/centers/{id}', { id }),
    valuesOf: (saved) => ({ plan: saved.plan, trialEndsOn: String(saved.trialEndsOn ?? today) }),
    async submit(_values, edit) {
      const changes = edit.changes(({ plan, trialEndsOn }) => ({
        plan,
        trialEndsOn: plan === 'decouverte' ? trialEndsOn : undefined,
      }));
      await api.call('PUT /api/admin/centers/{id}', { id, ...changes });
      toast(text.saved);
      return onClose;
    },
  });
  const { plan, trialEndsOn } = form.values;
  const locksOut = plan === 'decouverte' && isDay(trialEndsOn) && trialEndsOn < today && !center.hasExpired;
  const extend = () =>
    form.set({
      trialEndsOn: addDays(isDay(trialEndsOn) && trialEndsOn > today ? trialEndsOn : today, trialDays),
    });

  return (
    <FormDialog form={form} title={text.dialog} subtitle={center.name} onClose={onClose}>
      <RadioChips
        label={text.plan}
        hint={plan === 'decouverte' || plan === center.plan ? undefined : text.freeOfCharge}
        options={options}
        {...form.field('plan')}
      />
      {plan === 'decouverte' && (
        <div className="grid items-start gap-3 sm:grid-cols-[1fr_auto]">
          <TextField
            label={text.trialEnd}
            hint={text.trialHint}
            type="date"
            required
            {...form.field('trialEndsOn')}
          />
          <Button icon={CalendarPlus} className="sm:mt-[26px]" onClick={extend}>
            {text.extend(trialDays)}
          </Button>
        </div>
      )}
      {locksOut && <Notice tone="warn">{text.locksOut}</Notice>}
      <Loaded query={details} skeleton={<Skeleton className="h-16" />}>
        {({ subscription, ...measured }) => (
          <>
            <Usage {...measured} />
            {subscription && <Notice tone="warn">{text.paysFor(planNames[subscription.plan])}</Notice>}
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
