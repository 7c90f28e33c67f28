import { useState } from 'react';
import type * as occupancy from '#contract/features/planning/occupancy/endpoints.ts';
import type { OverCapacity } from '#contract/features/planning/occupancy/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useText } from './messages/index.ts';

const api = client<typeof occupancy>();

function useFaultText() {
  const text = useText().overbooking;
  const format = useFormat();
  return ({ date, time, booked, places, section }: OverCapacity) =>
    `${text.fault(`${format.weekday(date)} ${format.longDate(date)}`, time, booked, places)} ${section ? text.inSection(section.name) : text.inCenter}`;
}

export function OverCapacityNotice(fault: OverCapacity) {
  return <Notice tone="warn">{useFaultText()(fault)}</Notice>;
}

/** For a change that has no preview: once it is saved, says whether it has overbooked any of the child's days. */
export function useOverbookingAlert(): (childId: string, also?: string) => Promise<void> {
  const text = useText().overbooking;
  const describe = useFaultText();
  // Its toast replaces the one on screen, whose words it is given to keep.
  return async (childId, also = '') => {
    const answer = await api.call('GET /api/occupancy/child', { childId }).catch(() => undefined);
    if (answer?.overCapacity)
      toast(`${text.saved} ${describe(answer.overCapacity)} ${also}`, { milliseconds: 12_000 });
  };
}

/** Asks before a change that would overbook. Render `question`, and await `agrees` with a fresh preview. */
export function useOverbookingQuestion() {
  const text = useText().overbooking;
  const [asked, setAsked] = useState<{ fault: OverCapacity; resolve: (isAgreed: boolean) => void }>();

  async function agrees(preview: Promise<{ overCapacity?: OverCapacity }>): Promise<boolean> {
    // What stops the preview stops the change too, which then says why.
    const fault = (await preview.catch(() => undefined))?.overCapacity;
    return !fault || new Promise((resolve) => setAsked({ fault, resolve }));
  }

  function answer(isAgreed: boolean): void {
    asked?.resolve(isAgreed);
    setAsked(undefined);
  }

  const footer = (
    <>
      <Button onClick={() => answer(false)}>{text.back}</Button>
      <Button variant="primary" onClick={() => answer(true)}>
        {text.goOn}
      </Button>
    </>
  );
  const question = asked && (
    <Dialog title={text.title} width="narrow" footer={footer} onClose={() => answer(false)}>
      <OverCapacityNotice {...asked.fault} />
      <p className="mt-3 text-[15px] text-quiet">{text.hint}</p>
    </Dialog>
  );
  return { agrees, question };
}
