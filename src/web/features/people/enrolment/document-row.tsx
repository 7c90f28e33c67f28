import { Check, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { FileDocument } from '#contract/features/people/enrolment/endpoints.ts';
import { DocumentLink } from '#web/features/people/shared/document-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface DialogProps {
  paper: FileDocument;
  onClose: () => void;
}

function ReviewDialog({ paper, onClose }: DialogProps) {
  const text = useText();
  const form = useForm({
    initial: {
      verdict: paper.status === 'accepted' ? 'accept' : 'askAgain',
      remark: paper.remark ?? '',
      expiresOn: paper.expiresOn ?? '',
    },
    async submit({ verdict, remark, expiresOn }) {
      const accepted = verdict === 'accept';
      const asUsual = !expiresOn && paper.status !== 'accepted';
      await api.call('PUT /api/documents/{id}', {
        id: paper.id,
        accepted,
        remark,
        expiresOn: asUsual ? undefined : expiresOn,
      });
      toast(accepted ? text.accepted : text.askedAgain);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} width="narrow" title={paper.label} onClose={onClose}>
      <RadioChips
        label={text.verdict}
        options={(['accept', 'askAgain'] as const).map((value) => ({ value, label: text[value] }))}
        {...form.field('verdict')}
      />
      {form.values.verdict === 'accept' ? (
        <TextField label={text.expiresOn} type="date" optional {...form.field('expiresOn')} />
      ) : (
        <TextArea
          label={text.remark}
          hint={text.remarkHint}
          optional
          maxLength={500}
          {...form.field('remark')}
        />
      )}
    </FormDialog>
  );
}

function RemovalDialog({ paper, onClose }: DialogProps) {
  const text = useText();
  const ui = useUiText();
  const remove = () =>
    api.call('DELETE /api/documents/{id}', { id: paper.id }).then(() => toast(text.removed));
  return (
    <ConfirmDialog
      isDangerous
      title={text.removeTitle}
      subtitle={paper.label}
      submitLabel={ui.delete}
      onConfirm={remove}
      onClose={onClose}
    >
      <p className="text-quiet">{text.removeHint}</p>
    </ConfirmDialog>
  );
}

const dialogs = { review: ReviewDialog, removal: RemovalDialog };

/** `isNamed` is for a document that is not under its line of the checklist. */
export function DocumentRow({ paper, isNamed }: { paper: FileDocument; isNamed?: boolean }) {
  const text = useText();
  const format = useFormat();
  const { managesPeople } = useMe();
  const [opened, open] = useState<keyof typeof dialogs>();
  const Opened = opened && dialogs[opened];
  const { id, kind, label, status, remark, expiresOn, addedOn, hasFile, canRemove } = paper;
  const accept = useAction(() =>
    api.call('PUT /api/documents/{id}', { id, accepted: true }).then(() => toast(text.accepted)),
  );
  const words = [
    isNamed && label,
    (hasFile ? text.addedOn : text.onPaperOn)(format.date(addedOn)),
    paper.owner,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-1 text-sm">
      <p className="min-w-0 grow basis-40 py-1 text-quiet">
        {hasFile ? <DocumentLink id={id}>{words}</DocumentLink> : words}
        {expiresOn && `, ${text.until(format.date(expiresOn))}`}
        {status === 'refused' && (
          <span className="block text-bad">
            {[text.statuses.refused, remark].filter(Boolean).join(' · ')}
          </span>
        )}
      </p>
      {managesPeople && status === 'received' && (
        <Button variant="primary" icon={Check} busy={accept.busy} onClick={() => accept.run()}>
          {text.accept}
        </Button>
      )}
      {managesPeople && (kind === 'checklist' || status !== 'accepted') && (
        <IconButton icon={Pencil} label={text.review} onClick={() => open('review')} />
      )}
      {canRemove && <IconButton icon={Trash2} label={text.remove(label)} onClick={() => open('removal')} />}
      {Opened && <Opened paper={paper} onClose={() => open(undefined)} />}
    </li>
  );
}
