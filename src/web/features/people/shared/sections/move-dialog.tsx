import type { Day } from '#contract/days.ts';
import type * as placements from '#contract/features/people/sections/endpoints.ts';
import type * as occupancy from '#contract/features/planning/occupancy/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { client } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { notSent, useForm } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';
import { useOverbookingQuestion } from './overbooking.tsx';

const api = client<typeof placements & typeof occupancy>();

export interface WishedMove {
  moved: Named[];
  sectionId?: string;
  from: Day;
}

const nowhere = 'none';

export default function MoveDialog({
  moved,
  sections,
  onSaved,
  onClose,
  ...wish
}: WishedMove & { sections: Named[]; onSaved?: () => void; onClose: () => void }) {
  const text = useText().move;
  const ui = useUiText();
  const format = useFormat();
  const { agrees, question } = useOverbookingQuestion();
  const form = useForm({
    initial: { sectionId: wish.sectionId ?? '', from: String(wish.from) },
    async submit({ sectionId, from }) {
      const move = { childIds: moved.map(({ id }) => id), sectionId, from };
      if (sectionId !== nowhere && !(await agrees(api.call('GET /api/occupancy/move', move)))) throw notSent;
      await api.call('POST /api/placements', {
        ...move,
        sectionId: sectionId === nowhere ? null : sectionId,
      });
      toast(text.done);
      return onSaved ?? onClose;
    },
  });
  return (
    <>
      <FormDialog form={form} width="narrow" title={text.title} submitLabel={text.submit} onClose={onClose}>
        <p className="font-medium">{format.list(moved.map(({ name }) => name))}</p>
        <SelectField
          label={text.to}
          required
          placeholder={ui.choose}
          options={[...optionsOf(sections), { value: nowhere, label: text.none }]}
          {...form.field('sectionId')}
        />
        <TextField label={text.from} type="date" required {...form.field('from')} />
      </FormDialog>
      {question}
    </>
  );
}
