import type { ComponentProps, ReactNode } from 'react';
import { reveal } from '#web/lib/reveal.ts';
import { Button } from './button.tsx';
import { Choices } from './choices.tsx';
import { Notice } from './notice.tsx';
import type { AnyForm } from './use-form.ts';

/** `actions` come after the error that belongs to no field. */
export function Form({
  form,
  actions,
  children,
}: {
  form: AnyForm;
  actions?: ReactNode;
  children: ReactNode;
}) {
  return (
    <form id={form.id} method="post" noValidate onSubmit={form.onSubmit} className="flex flex-col gap-4">
      {children}
      {form.choices && form.choices.length > 0 && <Choices choices={form.choices} />}
      {form.error && (
        <div ref={reveal}>
          <Notice tone="bad">{form.error}</Notice>
        </div>
      )}
      {actions}
    </form>
  );
}

export function SubmitButton({
  form,
  ...rest
}: Omit<ComponentProps<typeof Button>, 'form'> & { form: AnyForm }) {
  return <Button type="submit" form={form.id} variant="primary" busy={form.busy} {...rest} />;
}

/** Two fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className="grid gap-4 sm:grid-cols-2">{children}</div>;
}

export function FieldGroup({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  return (
    <fieldset className="mt-2 flex min-w-0 flex-col gap-4 border-t pt-4">
      <legend className="float-left font-bold">{title}</legend>
      {hint && <p className="-mt-3.5 text-sm text-quiet">{hint}</p>}
      {children}
    </fieldset>
  );
}
