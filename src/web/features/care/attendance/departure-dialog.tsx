import { barredLike, collectorsOf, guardiansToRefer } from '#contract/features/care/safety/rules.ts';
import { limits } from '#contract/limits.ts';
import { CloseMatch, useCollectorCheck } from '#web/features/care/shared/close-match.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';
import type { Child } from './roster.ts';
import { useActions } from './use-actions.ts';

export function DepartureDialog({ child, onClose }: { child: Child; onClose: () => void }) {
  const text = useText();
  const actions = useActions();
  const barred = child.sheet.barred ?? [];
  const collectors = collectorsOf(child.sheet);
  const toRefer = guardiansToRefer(child.sheet);

  function handTo(collectedBy: string): void {
    actions.record(child, 'departure', { collectedBy });
    onClose();
  }
  const checkCollector = useCollectorCheck();
  const form = useForm({
    refreshes: false,
    initial: { name: '', isConfirmed: false },
    check: ({ name, isConfirmed }) => checkCollector(barred, name, isConfirmed),
    submit: async ({ name }) => handTo(name.trim()),
  });

  /** A name that is close to a barred one goes through the form, which asks. */
  const choose = (name: string) =>
    barredLike(barred, name) ? form.set({ name, isConfirmed: false }) : handTo(name);

  return (
    <Dialog
      title={text.whoCollects}
      subtitle={child.name}
      width="narrow"
      isDirty={form.values.name !== ''}
      onClose={onClose}
    >
      {barred.length > 0 && (
        <Notice tone="bad">
          <strong>{text.mustNotCollect}</strong>
          {barred.map(({ id, name, note }) => (
            <p key={id}>{[name, note].filter(Boolean).join(' · ')}</p>
          ))}
        </Notice>
      )}
      {toRefer.length > 0 && (
        <Notice tone="warn">
          <strong>{text.askFirst}</strong>
          {toRefer.map(({ id, name }) => (
            <p key={id}>{name}</p>
          ))}
        </Notice>
      )}
      {collectors.map(({ id, name }) => (
        <Button key={id} variant="primary" className="min-h-14" onClick={() => choose(name)}>
          {name}
        </Button>
      ))}
      <Form
        form={form}
        actions={
          <SubmitButton form={form} variant="secondary">
            {text.recordDeparture}
          </SubmitButton>
        }
      >
        <TextField
          required
          label={text.someoneElse}
          hint={text.checkIdentity}
          maxLength={limits.nameLength}
          autoComplete="off"
          {...form.field('name')}
        />
        <CloseMatch barred={barred} collector={form.values.name} {...form.field('isConfirmed')} />
      </Form>
    </Dialog>
  );
}
