import { useQuery } from '@tanstack/react-query';
import { Paperclip } from 'lucide-react';
import { useState } from 'react';
import { addMonthsToDay } from '#contract/days.ts';
import { prescriptionMegabytes } from '#contract/features/people/prescriptions/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { FileButton } from '#web/ui/file-button.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { usePeriodText } from './period.tsx';

function CertificateDialog({ childId, onClose }: { childId: string; onClose: () => void }) {
  const { certificate: text, reasons } = useText();
  const periodText = usePeriodText();
  const { today } = useMe();
  const query = useQuery(
    api.query('GET /api/children/{id}/declarations', {
      id: childId,
      absencesFrom: addMonthsToDay(today, -3),
    }),
  );

  async function attach(id: string, form: FormData): Promise<void> {
    await api.upload('POST /api/absences/{id}/certificate', form, { id });
    onClose();
    toast(text.attached);
  }

  return (
    <Dialog title={text.open} subtitle={text.hint} onClose={onClose}>
      <Loaded query={query}>
        {({ absences }) =>
          absences.length === 0 ? (
            <p className="text-quiet">{text.none}</p>
          ) : (
            <ul className="divide-y">
              {absences.toReversed().map(({ id, firstDay, lastDay, reason }) => (
                <li key={id} className="flex items-center gap-3 py-2">
                  <div className="min-w-0 grow">
                    <p className="font-semibold">{capitalise(periodText(firstDay, lastDay))}</p>
                    <p className="text-sm text-quiet">{reasons[reason]}</p>
                  </div>
                  <FileButton megabytes={prescriptionMegabytes} send={(form) => attach(id, form)}>
                    {text.attach}
                  </FileButton>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Dialog>
  );
}

export function CertificateButton({ childId }: { childId: string }) {
  const text = useText().certificate;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Paperclip} onClick={() => setOpen(true)}>
        {text.open}
      </Button>
      {isOpen && <CertificateDialog childId={childId} onClose={() => setOpen(false)} />}
    </>
  );
}
