import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog, type DialogProps } from './dialog.tsx';
import { Form, SubmitButton } from './form.tsx';
import { useUiText } from './messages/index.ts';
import { useForm, type AnyForm } from './use-form.ts';

interface FormDialogProps extends Omit<DialogProps, 'footer'> {
  form: AnyForm;
  submitLabel?: string;
  cancelLabel?: string;
  /** A lesser action at the start of the footer, such as Delete. */
  extraAction?: ReactNode;
  isDangerous?: boolean;
}

/** A slip on Back, Escape or the backdrop asks before it throws away what was typed. Cancel does not ask. */
export function FormDialog({
  form,
  submitLabel,
  cancelLabel,
  extraAction,
  isDangerous,
  onClose,
  children,
  ...rest
}: FormDialogProps) {
  const ui = useUiText();
  const footer = (
    <>
      {extraAction && <div className="mr-auto empty:hidden">{extraAction}</div>}
      <Button onClick={onClose}>{cancelLabel ?? ui.cancel}</Button>
      <SubmitButton form={form} variant={isDangerous ? 'danger' : 'primary'}>
        {submitLabel ?? ui.save}
      </SubmitButton>
    </>
  );

  return (
    <Dialog onClose={onClose} isDirty={form.isDirty} footer={footer} {...rest}>
      <Form form={form}>{children}</Form>
    </Dialog>
  );
}

interface ConfirmDialogProps extends Omit<FormDialogProps, 'form'> {
  submitLabel: string;
  /** The dialog closes when this succeeds, then calls the function that it gives, if any. It shows a failure. */
  onConfirm: () => Promise<unknown>;
  failure?: string;
  refreshes?: boolean;
}

export function ConfirmDialog({ onConfirm, failure, refreshes, ...rest }: ConfirmDialogProps) {
  async function submit() {
    const next = await onConfirm();
    return () => {
      rest.onClose();
      if (typeof next === 'function') (next as () => void)();
    };
  }

  const form = useForm({ initial: {}, failure, refreshes, submit });
  return <FormDialog form={form} width="narrow" {...rest} />;
}
