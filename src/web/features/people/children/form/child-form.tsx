import { useQuery } from '@tanstack/react-query';
import { ageInMonths, isDay, type Day } from '#contract/days.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { groupAt, sexes } from '#contract/features/people/children/rules.ts';
import { limits } from '#contract/limits.ts';
import { isSameName } from '#contract/names.ts';
import { useOverbookingAlert } from '#web/features/people/shared/sections/overbooking.tsx';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { CheckChips, optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import type { FormState } from '#web/ui/use-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { ageLabel, groupLabel, groupOptions } from '../wording.ts';
import { GuardiansFields } from './guardians-fields.tsx';
import { activeOf, fileOf, linksOf, sharesDiffer, totalOf, valuesOf, type ChildValues } from './values.ts';

type Props = { form: FormState<ChildValues> };

const successMilliseconds = 2500;

function TwinWarning({ form: { values }, childId }: Props & { childId?: string }) {
  const text = useText().form;
  const twin = useQuery(api.query('GET /api/children')).data?.find(
    ({ id, name, birthDate }) =>
      id !== childId && birthDate === values.birthDate && isSameName(name, values.name),
  );
  return twin && <Notice tone="warn">{text.twin(twin.name)}</Notice>;
}

function IdentityFields({ form, childId }: Props & { childId?: string }) {
  const text = useText();
  const ui = useUiText();
  const { today } = useMe();
  const { birthDate } = form.values;
  const groupOf = (born: Day) => groupAt(Math.floor(ageInMonths(born, today) / 12));
  const hint = isDay(birthDate)
    ? `${ageLabel(text, { birthDate }, today)} · ${groupLabel(text, groupOf(birthDate))}`
    : text.form.birthDateHint;
  const setAge = (age: string) =>
    form.set(/^\d+$/.test(age) ? { age, group: groupAt(Number(age)) } : { age });

  return (
    <>
      <TextField
        required
        data-autofocus
        autoComplete="off"
        maxLength={limits.nameLength}
        label={text.form.name}
        placeholder={text.form.namePlaceholder}
        {...form.field('name')}
      />
      <FieldRow>
        <TextField type="date" label={text.form.birthDate} hint={hint} {...form.field('birthDate')} />
        <RadioChips
          required
          label={text.form.sex}
          options={sexes.map((value) => ({ value, label: text.sexes[value] }))}
          {...form.field('sexe')}
        />
      </FieldRow>
      <TwinWarning form={form} childId={childId} />
      {!birthDate && (
        <FieldRow>
          <TextField
            required
            type="number"
            min={0}
            max={18}
            label={text.form.age}
            {...form.field('age')}
            onChange={setAge}
          />
          <SelectField
            required
            label={text.form.group}
            placeholder={ui.choose}
            options={groupOptions(text)}
            {...form.field('group')}
          />
        </FieldRow>
      )}
      <TextArea
        optional
        rows={2}
        maxLength={limits.commentLength}
        label={text.form.allergies}
        {...form.field('allergies')}
      />
    </>
  );
}

function NanniesField({ form }: Props) {
  const text = useText().form;
  const nannies = useQuery(api.query('GET /api/nannies'));
  return (
    <FieldGroup title={text.nannies} hint={nannies.data?.length === 0 ? text.noNannies : text.nanniesHint}>
      <Loaded query={nannies} skeleton={<Skeleton className="h-11" />}>
        {(team) =>
          team.length > 0 && (
            <CheckChips
              hideLabel
              label={text.nannies}
              options={optionsOf(team)}
              {...form.field('nannyIds')}
            />
          )
        }
      </Loaded>
    </FieldGroup>
  );
}

function StayFields({ form, child }: Props & { child?: Child }) {
  const text = useText().stay;
  const { today } = useMe();
  const sections = useSections();
  const { exitDate } = form.values;
  return (
    <FieldGroup title={text.title}>
      <FieldRow>
        <TextField type="date" optional label={text.entryDate} {...form.field('entryDate')} />
        <TextField type="date" optional label={text.exitDate} {...form.field('exitDate')} />
      </FieldRow>
      {isDay(exitDate) && exitDate !== child?.exitDate && (
        <Notice tone="warn">
          {text.exitWarning} {exitDate < today && <strong>{text.pastExitWarning}</strong>}
        </Notice>
      )}
      {sections.length > 0 && !child?.section && (
        <SelectField
          label={text.section}
          placeholder={text.noSection}
          options={optionsOf(sections)}
          {...form.field('sectionId')}
        />
      )}
    </FieldGroup>
  );
}

export default function ChildForm({ child, onClose }: { child?: Child; onClose: () => void }) {
  const text = useText();
  const ui = useUiText();
  const format = useFormat();
  const me = useMe();
  const alertIfOverbooked = useOverbookingAlert();
  const form = useEditForm({
    record: child,
    read: ({ id }) => api.call('GET /api/children/{id}', { id }),
    valuesOf: (record) => valuesOf(record, me.today),
    check(values, initial) {
      const total = totalOf(values.guardians);
      const isWrong = sharesDiffer(initial, values) && activeOf(values.guardians).length > 1 && total !== 100;
      return { guardians: isWrong && text.guardians.notWhole(format.percent(total)) };
    },
    async submit(values, edit) {
      const { sexe } = values;
      if (!sexe) return;
      const initial = edit?.initial ?? valuesOf(undefined, me.today);
      const payloadOf = (given: ChildValues) => ({
        ...fileOf(given),
        ...(me.managesPeople && linksOf(initial, given)),
      });
      const saved: Child & { contractEndsOn?: Day } = await (edit
        ? api.call('PUT /api/children/{id}', { id: edit.record.id, ...edit.changes(payloadOf) })
        : api.call('POST /api/children', { ...payloadOf(values), sexe }));
      toast(child ? text.form.saved : text.form.added(saved.name), { milliseconds: successMilliseconds });
      const hasMoved =
        values.sectionId || values.exitDate !== initial.exitDate || values.entryDate !== initial.entryDate;
      const ending = saved.contractEndsOn && text.stay.contractEnds(format.longDate(saved.contractEndsOn));
      if (ending) toast(ending, { milliseconds: 12_000 });
      if (child && hasMoved) await alertIfOverbooked(child.id, ending);
      return onClose;
    },
  });

  return (
    <FormDialog
      form={form}
      title={child ? text.form.editTitle(child.name) : text.add}
      submitLabel={child ? ui.save : ui.add}
      onClose={onClose}
    >
      <IdentityFields form={form} childId={child?.id} />
      {me.managesPeople ? (
        <>
          <GuardiansFields form={form} initial={form.initial} child={form.record} />
          <NanniesField form={form} />
          <StayFields form={form} child={form.record} />
        </>
      ) : (
        <Notice>{text.form.adminsOnly}</Notice>
      )}
    </FormDialog>
  );
}
