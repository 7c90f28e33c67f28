import { useState } from 'react';
import type { OverCapacity } from '#contract/features/planning/occupancy/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useText } from './messages/index.ts';

export function OverCapacityNotice({ date, time, booked, places, section }: OverCapacity) {
  const text = useText().overbooking;
  const format = useFormat();
  const day = `${format.weekday(date)} ${format.longDate(date)}`;
  return (
    <Notice tone="warn">
      {text.fault(day, time, booked, places)} {section ? text.inSection(section.name) : text.inCenter}
    </Notice>
  );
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
