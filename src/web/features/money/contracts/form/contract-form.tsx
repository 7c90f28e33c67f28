import { isDay } from '#contract/days.ts';
import type { Contract } from '#contract/features/money/contracts/endpoints.ts';
import { contractKinds, type ContractKind } from '#contract/features/money/contracts/rules.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { sectionForAge } from '#contract/features/people/sections/rules.ts';
import { useOverbookingAlert } from '#web/features/people/shared/sections/overbooking.tsx';
import { useOverbookingQuestion } from '#web/features/people/shared/sections/overbooking.tsx';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { notSent, useForm } from '#web/ui/use-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { BillingFields, HoursFields, SettlingInFields } from './fields.tsx';
import { LeaveFields } from './leave-fields.tsx';
import { QuoteInBrief, QuotePanels, useQuote } from './quote.tsx';
import { quoteQueryOf, termsOf, valuesForChild, withPresentPeople, type Values } from './values.ts';

interface ContractFormProps {
  initial: Values;
  roster: Child[];
  /** The contract that the form replaces, when it is an amendment. */
  amended?: Contract;
  onSigned: (contract: Contract) => void;
  onClose: () => void;
}

export function ContractForm({ initial, roster, amended, onSigned, onClose }: ContractFormProps) {
  const { form: text, add, kinds } = useText();
  const ui = useUiText();
  const childOf = (childId: string) => roster.find(({ id }) => id === childId);
  const sections = useSections();
  const { agrees, question } = useOverbookingQuestion();
  const alertIfOverbooked = useOverbookingAlert();
  const form = useForm({
    initial: withPresentPeople(initial, childOf(initial.childId)),
    async submit(values) {
      const wish = quoteQueryOf(values, amended?.id);
      if (wish && !(await agrees(api.call('GET /api/contracts/quote', wish)))) throw notSent;
      const signed = await (amended
        ? api.call('POST /api/contracts/{id}/amendments', { ...termsOf(values), id: amended.id })
        : api.call('POST /api/contracts', termsOf(values)));
      onSigned(signed);
      toast(amended ? text.amended : text.signed);
      // Someone else may have taken the place since the quote.
      if (signed.overCapacity) await alertIfOverbooked(signed.child.id);
    },
  });
  const quote = useQuote(form.values, amended?.id);
  const shared = { form, amended, child: childOf(form.values.childId) };

  function chooseChild(child?: Child): void {
    const { firstDay } = form.values;
    const byAge =
      child?.birthDate && !child.section && isDay(firstDay)
        ? sectionForAge(sections, child.birthDate, firstDay)
        : undefined;
    form.set({ ...valuesForChild(child), sectionId: initial.sectionId || (byAge?.id ?? '') });
  }

  // Occasional care usually reserves nothing, so the hours that the form suggested go.
  function chooseKind(kind: ContractKind): void {
    const isUntouched = form.values.weeks === initial.weeks;
    form.set(kind === 'occasional' && isUntouched ? { kind, weeks: [[]] } : { kind });
  }

  return (
    <>
      <FormDialog
        form={form}
        width="wide"
        title={amended ? text.amendTitle(amended.child.name) : add}
        submitLabel={amended ? text.signAmendment : text.sign}
        extraAction={<QuoteInBrief quote={quote} />}
        onClose={onClose}
      >
        <div className="grid items-start gap-6 md:grid-cols-[minmax(0,1fr)_19rem]">
          <div className="flex min-w-0 flex-col gap-4">
            {!amended && (
              <SelectField
                label={text.child}
                required
                placeholder={ui.choose}
                options={optionsOf(roster)}
                {...form.field('childId')}
                onChange={(childId) => chooseChild(childOf(childId))}
              />
            )}
            <FieldRow>
              <TextField
                label={amended ? text.amendFrom : text.firstDay}
                type="date"
                required
                {...form.field('firstDay')}
              />
              <TextField label={text.lastDay} type="date" required {...form.field('lastDay')} />
            </FieldRow>
            <RadioChips
              label={text.kind}
              options={contractKinds.map((value) => ({ value, label: kinds[value] }))}
              {...form.field('kind')}
              onChange={chooseKind}
            />
            <HoursFields {...shared} />
            <SettlingInFields form={form} />
            <LeaveFields form={form} />
            <BillingFields {...shared} skipped={quote.data?.skippedMonths} />
          </div>
          <QuotePanels quote={quote} />
        </div>
      </FormDialog>
      {question}
    </>
  );
}
