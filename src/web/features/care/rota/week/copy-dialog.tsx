import { useText } from '../messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useAction } from '#web/ui/use-action.ts';
import { toast } from '#web/ui/toasts.tsx';
import { cellOf, standingShifts } from '#contract/features/care/rota/rules.ts';
import { api } from '../api.ts';
import { addDays, daysBetween, isDay, mondayOf } from '#contract/days.ts';
import { Trash2 } from 'lucide-react';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Pattern, RotaShift, RotaWeek } from '#contract/features/care/rota/endpoints.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup } from '#web/ui/form.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { ApiError } from '#web/lib/api.ts';

interface CopyDialogProps {
  rota: RotaWeek;
  shifts: RotaShift[];
  onChange: (shifts: RotaShift[]) => void;
  onClose: () => void;
}

export function CopyDialog({ rota, shifts, onChange, onClose }: CopyDialogProps) {
  const text = useText().copying;
  const { today } = useMe();
  const patterns = useQuery(api.query('GET /api/rota/patterns')).data ?? [];
  const [name, setName] = useState('');

  const inKnownSection = (shift: RotaShift) => ({
    ...shift,
    sectionId: rota.sections.find(({ id }) => id === shift.sectionId)?.id ?? null,
  });

  /** What is pinned, or has been lived, stays. Nobody is planned on a closed day. */
  function copy(source: Pick<Pattern, 'week' | 'shifts'>): void {
    const stays = (shift: RotaShift) =>
      (rota.isPublished && shift.date < today) ||
      shifts.some((it) => it.isPinned && cellOf(it) === cellOf(shift));
    const copied = source.shifts.map((shift) => ({
      ...inKnownSection(shift),
      isPinned: false,
      date: addDays(shift.date, daysBetween(source.week, rota.week)),
    }));
    const isOpen = ({ date }: RotaShift) => [...rota.open, ...rota.needs].some((span) => span.date === date);
    onChange([
      ...shifts.filter(stays),
      ...standingShifts(rota.people, copied).filter((shift) => isOpen(shift) && !stays(shift)),
    ]);
    onClose();
  }

  const form = useForm({
    initial: { from: String(addDays(rota.week, -7)) },
    refreshes: false,
    async submit({ from }) {
      const source = await api.call('GET /api/rota/weeks/{week}', {
        week: isDay(from) ? mondayOf(from) : from,
      });
      if (source.shifts.length === 0) throw new ApiError(409, { code: 'empty_week', error: text.empty });
      return () => copy(source);
    },
  });
  const keeping = useAction(async (named: string) => {
    await api.call('POST /api/rota/patterns', { name: named, week: rota.week, shifts });
    setName('');
    toast(text.kept);
  });
  const removing = useAction(async ({ id, ...pattern }: Pattern) => {
    await api.call('DELETE /api/rota/patterns/{id}', { id });
    // Someone who has left, or a section that is gone, would have the pattern refused.
    const usable = pattern.shifts
      .filter(({ nannyId }) => rota.people.some((person) => person.id === nannyId))
      .map(inKnownSection);
    toast(text.removed, { undo: () => api.call('POST /api/rota/patterns', { ...pattern, shifts: usable }) });
  });
  return (
    <FormDialog title={text.title} width="narrow" form={form} submitLabel={text.submit} onClose={onClose}>
      <TextField label={text.fromWeek} hint={text.hint} type="date" required {...form.field('from')} />
      <FieldGroup title={text.patterns}>
        {patterns.map((pattern) => (
          <div key={pattern.id} className="flex items-center justify-between gap-2">
            <Button className="min-w-0 grow" onClick={() => copy(pattern)}>
              {text.use(pattern.name)}
            </Button>
            <IconButton
              icon={Trash2}
              label={text.remove(pattern.name)}
              onClick={() => removing.run(pattern)}
            />
          </div>
        ))}
        <div className="flex items-end gap-2">
          <TextField
            className="min-w-0 grow"
            label={text.name}
            value={name}
            onChange={setName}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              if (name.trim()) keeping.run(name);
            }}
          />
          <Button
            disabled={!name.trim() || shifts.length === 0}
            busy={keeping.busy}
            onClick={() => keeping.run(name)}
          >
            {text.keep}
          </Button>
        </div>
      </FieldGroup>
    </FormDialog>
  );
}
