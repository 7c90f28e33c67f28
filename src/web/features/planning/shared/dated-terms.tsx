import { Trash2 } from 'lucide-react';
import { firstDay } from '#contract/days.ts';
import type * as centers from '#contract/features/identity/centers/endpoints.ts';
import type { OpeningTerm } from '#contract/features/identity/centers/rules.ts';
import type * as settings from '#contract/features/office/settings/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { IconButton } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import type { Bound } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';

const api = client<typeof centers & typeof settings>();

export function StartField(field: Bound<string>) {
  const text = useText().dated;
  return <TextField type="date" optional label={text.from} hint={text.fromHint} {...field} />;
}

/** Each value that the opening hours or the places have had. It shows once there is more to say than today's. */
export function DatedTerms({
  terms,
  describe,
}: {
  terms: OpeningTerm[];
  describe: (term: OpeningTerm) => string;
}) {
  const text = useText().dated;
  const format = useFormat();
  const remove = useAction(async ({ setting, from, hours, places }: OpeningTerm) => {
    await api.call('DELETE /api/opening/{setting}/{from}', { setting, from });
    const again = hours ? { openingHours: hours, openingHoursFrom: from } : { places, placesFrom: from };
    toast(text.removed, { undo: () => api.call('PUT /api/centers/settings', again) });
  });
  if (terms.every(({ from }) => from === firstDay)) return null;

  return (
    <ul className="divide-y border-t text-[15px]">
      {terms.map((term) => {
        const when = term.from === firstDay ? text.always : text.since(format.longDate(term.from));
        return (
          <li key={term.from} className="flex items-center justify-between gap-3 py-1">
            <p>
              <span className="text-quiet">{when} · </span>
              {describe(term)}
            </p>
            <IconButton icon={Trash2} label={text.remove(when)} onClick={() => remove.run(term)} />
          </li>
        );
      })}
    </ul>
  );
}
