import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from '../messages/index.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { findFault } from '#contract/features/care/rota/check.ts';
import { faultText } from '#contract/features/care/rota/wording.ts';
import { cellOf } from '#contract/features/care/rota/rules.ts';
import { capitalise } from '#contract/format.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import type { RotaShift, RotaWeek } from '#contract/features/care/rota/endpoints.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Checkbox, SelectField, optionsOf } from '#web/ui/choice-fields.tsx';
import { Button } from '#web/ui/button.tsx';

interface RotaShiftDialogProps {
  rota: RotaWeek;
  shift: RotaShift;
  /** The week's other shifts. */
  others: RotaShift[];
  isNew: boolean;
  onChange: (shifts: RotaShift[]) => void;
  onClose: () => void;
}

export function RotaShiftDialog({ rota, shift, others, isNew, onChange, onClose }: RotaShiftDialogProps) {
  const all = useText();
  const ui = useUiText();
  const format = useFormat();
  const language = useLanguage();
  const text = all.shift;
  const [pause, ...laterBreaks] = shift.breaks;
  const initial = {
    start: shift.start,
    end: shift.end,
    breakStart: pause?.start ?? '',
    breakEnd: pause?.end ?? '',
    sectionId: shift.sectionId ?? '',
    isPinned: shift.isPinned,
  };
  const shiftOf = ({ breakStart, breakEnd, sectionId, ...values }: typeof initial): RotaShift => ({
    ...shift,
    ...values,
    sectionId: sectionId || null,
    breaks: [...(breakStart || breakEnd ? [{ start: breakStart, end: breakEnd }] : []), ...laterBreaks],
  });
  const form = useForm({
    initial,
    refreshes: false,
    check(values) {
      const fault = findFault(rota.people, [
        ...others.filter((other) => cellOf(other) === cellOf(shift)),
        shiftOf(values),
      ]);
      return fault
        ? { [fault.cause === 'bad_break' ? 'breakStart' : 'end']: faultText(fault, language) }
        : {};
    },
    submit(values) {
      onChange([...others, shiftOf(values)]);
      return Promise.resolve(onClose);
    },
  });
  function remove(): void {
    onChange(others);
    onClose();
  }
  return (
    <FormDialog
      title={rota.people.find(({ id }) => id === shift.nannyId)?.name ?? ''}
      subtitle={capitalise(format.day(shift.date))}
      width="narrow"
      form={form}
      submitLabel={text.apply}
      extraAction={
        !isNew && (
          <Button variant="dangerQuiet" onClick={remove}>
            {ui.delete}
          </Button>
        )
      }
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <TextField label={text.start} type="time" required {...form.field('start')} />
        <TextField label={text.end} type="time" required {...form.field('end')} />
        <TextField label={text.breakStart} type="time" {...form.field('breakStart')} />
        <TextField label={text.breakEnd} type="time" {...form.field('breakEnd')} />
      </div>
      {rota.sections.length > 0 && (
        <SelectField
          label={text.section}
          placeholder={all.noSection}
          options={optionsOf(rota.sections)}
          {...form.field('sectionId')}
        />
      )}
      <Checkbox label={text.pin} hint={text.pinHint} {...form.field('isPinned')} />
    </FormDialog>
  );
}
