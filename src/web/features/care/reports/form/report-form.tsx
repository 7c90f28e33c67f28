import { useQuery } from '@tanstack/react-query';
import { Baby, HeartHandshake, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Report } from '#contract/features/care/reports/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { EventFields, PeopleFields } from './fields.tsx';
import { childChoices, initialValues, toPayload, type People } from './values.ts';

interface Props {
  /** Left out for a new report. */
  report?: Report;
  /** The child that a new report starts with. */
  childId?: string;
  onDeleted: () => void;
  onClose: () => void;
}

function Removal({ report, onDeleted, onClose }: Omit<Props, 'childId'> & { report: Report }) {
  const text = useText().removal;
  const ui = useUiText();
  const format = useFormat();
  async function remove(): Promise<void> {
    await api.call('DELETE /api/reports/{id}', { id: report.id });
    onDeleted();
    toast(text.done);
  }
  return (
    <ConfirmDialog
      isDangerous
      title={text.title}
      submitLabel={ui.delete}
      onConfirm={remove}
      onClose={onClose}
    >
      <p>{text.text(report.child.name, format.longDate(report.date))}</p>
    </ConfirmDialog>
  );
}

function Editor({
  people,
  title,
  report,
  childId,
  onDeleted,
  onClose,
}: Props & { people: People; title: string }) {
  const text = useText().form;
  const ui = useUiText();
  const [isRemoving, setRemoving] = useState(false);
  const form = useEditForm({
    record: report,
    read: ({ id }) => api.call('GET /api/reports/{id}', { id }),
    valuesOf: (saved) => initialValues({ ...people, report: saved }, childId),
    async submit(values, edit) {
      await (edit
        ? api.call('PUT /api/reports/{id}', { id: edit.record.id, ...edit.changes(toPayload) })
        : api.call('POST /api/reports', toPayload(values)));
      toast(report ? text.saved : text.created);
      return onClose;
    },
  });
  const removeButton = report && (
    <Button variant="dangerQuiet" icon={Trash2} onClick={() => setRemoving(true)}>
      {ui.delete}
    </Button>
  );

  return (
    <>
      <FormDialog
        {...{ form, title, onClose }}
        submitLabel={report ? ui.save : text.create}
        extraAction={removeButton}
      >
        {Boolean(form.record?.readBy?.length) && <Notice>{text.clearsReadings}</Notice>}
        <PeopleFields form={form} people={{ ...people, report: form.record }} />
        <EventFields form={form} />
      </FormDialog>
      {report && isRemoving && (
        <Removal
          report={report}
          onDeleted={() => {
            onDeleted();
            onClose();
          }}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}

function FirstStep({ lacks }: { lacks: 'noChild' | 'noNanny' }) {
  const { action, ...text } = useText().form[lacks];
  const [icon, to] = lacks === 'noChild' ? [Baby, '/children'] : [HeartHandshake, '/nannies'];
  return <EmptyState icon={icon} action={<ButtonLink to={to}>{action}</ButtonLink>} {...text} />;
}

export default function ReportForm(props: Props) {
  const text = useText();
  const me = useMe();
  const { report, onClose } = props;
  const children = useQuery(api.query('GET /api/children'));
  const nannies = useQuery(api.query('GET /api/nannies'));
  const title = report ? text.form.editTitle : text.add;
  const people = children.data &&
    nannies.data && { me, report, children: children.data, nannies: nannies.data };
  const hasChild = people !== undefined && childChoices(people).length > 0;

  if (hasChild && (report || people.nannies.length > 0)) return <Editor {...props} {...{ people, title }} />;
  return (
    <Dialog title={title} onClose={onClose}>
      <Loaded<unknown>
        query={children.data ? nannies : children}
        skeleton={<Skeleton className="h-[60dvh]" />}
      >
        {() => <FirstStep lacks={hasChild ? 'noNanny' : 'noChild'} />}
      </Loaded>
    </Dialog>
  );
}
