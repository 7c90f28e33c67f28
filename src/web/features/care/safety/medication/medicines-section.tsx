import { FileText, PenLine, Pill, Upload } from 'lucide-react';
import { useState } from 'react';
import type { SafetySheet, Treatment } from '#contract/features/care/safety/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { Treatments } from '../sheet/treatments.tsx';
import { AuthoriseDialog } from './authorise-dialog.tsx';
import { GiveDialog } from './dose-dialogs.tsx';
import { usePrescriptions } from './prescriptions.ts';

type Opened = { to: 'authorise' } | { to: 'give' | 'withdraw'; treatment: Treatment };

export function MedicinesSection({
  sheet,
  onPrescription,
}: {
  sheet: SafetySheet;
  onPrescription: () => void;
}) {
  const { medicines: text, authorise, give } = useText();
  const [opened, open] = useState<Opened>();
  const close = () => open(undefined);
  const { can, hasPrescription, treatments } = sheet;
  const hasAny = usePrescriptions(sheet.childId).length > 0 || hasPrescription;
  const isCovered = ({ documentId }: Treatment) => hasPrescription || documentId !== null;
  const answers = can.sign || can.recordPaper;

  async function withdraw(treatmentId: string): Promise<void> {
    await api.call('POST /api/children/{id}/treatments/{treatmentId}/withdraw', {
      id: sheet.childId,
      treatmentId,
    });
    toast(authorise.withdrawn);
  }

  const actionsFor = (treatment: Treatment) => (
    <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow print:hidden">
      {can.giveDose && isCovered(treatment) && treatment.state === 'active' && (
        <Button variant="primary" icon={Pill} onClick={() => open({ to: 'give', treatment })}>
          {give.open}
        </Button>
      )}
      {answers && treatment.state !== 'withdrawn' && treatment.state !== 'ended' && (
        <Button variant="dangerQuiet" onClick={() => open({ to: 'withdraw', treatment })}>
          {authorise.withdraw}
        </Button>
      )}
    </div>
  );
  const prescription = hasPrescription && (
    <Button variant="quiet" icon={FileText} className="-my-2 -mr-2 px-2!" onClick={onPrescription}>
      {text.prescription}
    </Button>
  );

  return (
    <Section title={text.title} actions={prescription}>
      <Treatments treatments={treatments} actionsFor={actionsFor} />
      {(!hasAny || !treatments.every(isCovered)) && (
        <Notice tone={treatments.length > 0 ? 'warn' : 'info'}>{text.noPrescription}</Notice>
      )}
      {answers && (
        <Button
          icon={hasAny ? PenLine : Upload}
          className="sm:self-start"
          onClick={hasAny ? () => open({ to: 'authorise' }) : onPrescription}
        >
          {hasAny ? authorise[can.sign ? 'open' : 'openPaper'] : text.upload}
        </Button>
      )}
      {opened?.to === 'authorise' && <AuthoriseDialog sheet={sheet} onClose={close} />}
      {opened?.to === 'give' && <GiveDialog sheet={sheet} treatment={opened.treatment} onClose={close} />}
      {opened?.to === 'withdraw' && (
        <ConfirmDialog
          isDangerous
          title={authorise.withdrawQuestion(opened.treatment.medicine)}
          submitLabel={authorise.withdraw}
          onConfirm={() => withdraw(opened.treatment.id)}
          onClose={close}
        >
          <p className="text-quiet">{authorise.withdrawDetails}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
