import { useState } from 'react';
import { addMonths, monthOf } from '#contract/days.ts';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useDirectoryText } from '#web/features/people/shared/messages/index.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import type { Removal } from '#web/ui/person-card.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

/** The back of a parent's card, which says who will pay in their place, and asks from when. */
export function useRemoval(parent: Parent): Removal {
  const text = useText().removal;
  const { archive } = useDirectoryText();
  const format = useFormat();
  const thisMonth = monthOf(useMe().today);
  const [from, setFrom] = useState(thisMonth);
  const paidFor = parent.children.filter(({ share }) => share);

  return {
    question: text.question(parent.name),
    failure: archive.failed,
    details: (
      <>
        <p>{text.archived}</p>
        {paidFor.length === 0 && <p>{text.noShare}</p>}
        {paidFor.map(({ child, share = 0, nextPayer }) => (
          <p key={child.id} className="font-medium text-ink">
            {nextPayer ? text.passes(child.name, format.percent(share), nextPayer) : text.lapses(child.name)}
          </p>
        ))}
        {paidFor.some(({ nextPayer }) => nextPayer) && (
          <RadioChips
            label={text.from}
            className="text-ink"
            options={[thisMonth, addMonths(thisMonth, 1)].map((value) => ({
              value,
              label: capitalise(format.monthName(value)),
            }))}
            value={from}
            onChange={setFrom}
          />
        )}
      </>
    ),
    async onConfirm() {
      // Naming this month would also release a last payer from it, and leave its days unbilled.
      const sharesFrom = from === thisMonth ? undefined : from;
      await api.call('DELETE /api/parent/{id}', { id: parent.id, sharesFrom });
      toast(archive.done(parent.name));
    },
  };
}
