import { X } from 'lucide-react';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Bound, FieldErrors } from '#web/ui/use-form.ts';
import { useText } from '../messages/index.ts';
import { detailsOf, ParentField } from './parent-field.tsx';
import { isBlank, type GuardianDraft } from './values.ts';

interface GuardianRowProps {
  guardian: GuardianDraft;
  index: number;
  /** The only row may stay blank: a child can be added before their parents. */
  isAlone: boolean;
  hasShare: boolean;
  /** The parents who can still be chosen. */
  parents: Parent[];
  errors: FieldErrors;
  onChange: (changes: Partial<GuardianDraft>) => void;
  onRemove: () => void;
}

const ownerOf = (email: string, parents: Parent[]) =>
  parents.find((parent) => parent.email === email.trim().toLowerCase());

export function GuardianRow({
  guardian,
  index,
  isAlone,
  hasShare,
  parents,
  errors,
  onChange,
  onRemove,
}: GuardianRowProps) {
  const text = useText().guardians;
  const { key, parentId, name, email, phone, isLinked, isArchived, authority, suspended } = guardian;

  function field<Name extends keyof GuardianDraft>(part: Name): Bound<GuardianDraft[Name]> {
    const path = `guardians.${index}.${part}`;
    return {
      name: path,
      value: guardian[part],
      error: errors[path] || undefined,
      onChange: (value) => onChange({ [part]: value }),
    };
  }

  const owner = parentId ? undefined : ownerOf(email, parents);

  const remove = !isArchived && !(isAlone && isBlank(guardian)) && (
    <IconButton icon={X} label={text.remove} className="absolute top-1 right-1" onClick={onRemove} />
  );

  return (
    <fieldset
      aria-label={isLinked ? name : text.numbered(index + 1)}
      className="relative flex min-w-0 flex-col gap-3 rounded-2xl border bg-page p-3 sm:p-4"
    >
      {isLinked ? (
        <div className="flex items-center gap-3 pr-9">
          <Avatar id={key} name={name} />
          <div className="min-w-0">
            <p className="font-semibold">{name}</p>
            <p className="text-sm text-quiet">
              {isArchived ? text.archived : [phone, email].filter(Boolean).join(' · ')}
            </p>
          </div>
        </div>
      ) : (
        <>
          <ParentField
            {...field('name')}
            required={!isAlone || !isBlank(guardian)}
            isKnown={parentId !== undefined}
            parents={parents}
            onChange={onChange}
          />
          <FieldRow>
            <TextField
              optional
              type="email"
              autoComplete="off"
              disabled={parentId !== undefined}
              label={text.email}
              {...field('email')}
            />
            <TextField
              optional
              type="tel"
              autoComplete="off"
              disabled={parentId !== undefined}
              label={text.phone}
              {...field('phone')}
            />
          </FieldRow>
          {owner && (
            <Notice
              tone="warn"
              action={
                <Button onClick={() => onChange({ name: owner.name, ...detailsOf(owner) })}>
                  {text.pickOwner(owner.name)}
                </Button>
              }
            >
              {text.ownedBy(owner.name)}
            </Notice>
          )}
        </>
      )}
      <div className="grid items-start gap-x-4 gap-y-2 sm:grid-cols-2">
        <div>
          <Checkbox
            label={text.authority}
            hint={authority ? undefined : text.authorityHint}
            {...field('authority')}
          />
          {isLinked && !isArchived && (
            <Checkbox
              label={text.suspended}
              hint={suspended ? text.suspendedHint : undefined}
              {...field('suspended')}
            />
          )}
        </div>
        {hasShare && !isArchived && (
          <TextField
            required
            type="number"
            min={0}
            max={100}
            after="%"
            label={text.share}
            {...field('share')}
          />
        )}
      </div>
      {remove}
    </fieldset>
  );
}
