import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { tariffKinds } from '#contract/features/money/contracts/rules.ts';
import { parseAmount } from '#web/lib/amounts.ts';
import { api } from './api.ts';
import { addDays } from '#contract/days.ts';
import type { Payload } from '#contract/endpoint.ts';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Checkbox, RadioChips } from '#web/ui/choice-fields.tsx';
import { ApiError } from '#web/lib/api.ts';
import { useText } from './messages/index.ts';
import type { makeOffers } from '#contract/features/office/admissions/endpoints.ts';
import { useText as useRequestText } from './request/messages/index.ts';

interface OfferDialogProps {
  offers: Payload<typeof makeOffers>['offers'];
  names: string[];
  assumesRenewals?: boolean;
  onClose: () => void;
}

export function OfferDialog({ offers, names, assumesRenewals, onClose }: OfferDialogProps) {
  const text = useText().offer;
  const request = useRequestText();
  const format = useFormat();
  const { today, center } = useMe();
  const [lacksRoom, setLacksRoom] = useState(false);
  const settings = useQuery(api.query('GET /api/admissions/settings'));
  const [first] = offers;
  const form = useForm({
    initial: {
      deadline: '',
      tariff: center.billsBy ?? 'per_day',
      hourlyRate: '',
      insist: false,
      from: first?.from ?? '',
      until: first?.until ?? '',
    },
    async submit({ deadline, tariff, hourlyRate, insist, from, until }) {
      const dated =
        offers.length === 1 && first
          ? [{ ...first, from: from || undefined, until: until || undefined }]
          : offers;
      await api
        .call('POST /api/admissions/offers', {
          offers: dated,
          assumesRenewals,
          deadline: deadline || undefined,
          tariff,
          hourlyRate: tariff === 'hourly' ? parseAmount(hourlyRate) : null,
          insist,
        })
        .catch((error: unknown) => {
          if (error instanceof ApiError && ['no_room', 'sibling_left_out'].includes(error.answer.code))
            setLacksRoom(true);
          throw error;
        });
      toast(text.done(offers.length));
      return onClose;
    },
  });
  const deadline = form.field('deadline');

  return (
    <FormDialog
      title={text.title(offers.length)}
      subtitle={format.list(names)}
      form={form}
      submitLabel={text.send}
      onClose={onClose}
    >
      <p className="text-quiet">{text.hint}</p>
      {offers.length === 1 && (
        <FieldRow>
          <TextField label={request.from} type="date" required {...form.field('from')} />
          <TextField label={request.until} type="date" required {...form.field('until')} />
        </FieldRow>
      )}
      <TextField
        label={text.deadline}
        type="date"
        min={today}
        {...deadline}
        value={deadline.value || (settings.data ? addDays(today, settings.data.offerDays) : '')}
      />
      <RadioChips
        label={text.tariff}
        options={tariffKinds.map((value) => ({ value, label: request.tariffs[value] }))}
        {...form.field('tariff')}
      />
      {form.values.tariff === 'hourly' && (
        <MoneyField label={text.hourlyRate} required {...form.field('hourlyRate')} />
      )}
      {lacksRoom && <Checkbox label={text.insist} {...form.field('insist')} />}
    </FormDialog>
  );
}
