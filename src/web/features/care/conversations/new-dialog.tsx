import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useForm } from '#web/ui/use-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { post } from '#web/lib/outbox.ts';
import { now } from '#web/lib/clock.ts';
import { newId } from '#web/lib/ids.ts';
import { limits } from '#contract/limits.ts';
import { isUnanswered } from '#web/lib/api.ts';
import { api } from './api.ts';
import { TextArea } from '#web/ui/text-fields.tsx';
import { Readers, UsualReaders } from './readers.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { CheckChips, RadioChips, SelectField, optionsOf } from '#web/ui/choice-fields.tsx';
import { AttachButton, ChosenFiles } from '#web/features/care/shared/correspondence/attachments.tsx';
import type { Answer } from '#contract/endpoint.ts';
import { useText } from './messages/index.ts';
import type { listCorrespondents } from '#contract/features/care/conversations/endpoints.ts';

/** What another page may ask the new message to start with. */
export interface Opening {
  childId?: string;
  audience?: 'direction' | 'team';
  /** The title of the announcement that it answers. */
  about?: string;
}

interface NewDialogProps {
  known: Answer<typeof listCorrespondents>;
  opening: Opening;
  onSent: (id?: string) => void;
  onClose: () => void;
}

export function NewDialog({ known: { children, colleagues }, opening, onSent, onClose }: NewDialogProps) {
  const text = useText();
  const me = useMe();
  const [messageId] = useState(newId);
  const childOf = (id?: string) => children.find((child) => child.id === id);

  /** A lone guardian is chosen at once. Two never are: a joint conversation is a decision. */
  function choosing(childId = '') {
    const guardians = childOf(childId)?.guardians ?? [];
    return { childId, parentIds: guardians.length === 1 ? guardians.map(({ id }) => id) : [] };
  }

  const form = useForm({
    initial: {
      to: (children.length === 0 ? 'staff' : 'family') as 'family' | 'staff',
      audience: opening.audience ?? (me.managesCare ? 'direction' : 'team'),
      ...choosing((childOf(opening.childId) ?? (children.length === 1 ? children[0] : undefined))?.id),
      accountIds: [] as string[],
      text: opening.about ? text.about(opening.about) : '',
      files: [] as File[],
    },
    check: (values) => ({ text: !values.text.trim() && values.files.length === 0 && text.empty }),
    async submit({ text: words, files }) {
      const payload = { ...addressing, messageId, text: words };
      try {
        const { id } = await api.callOnce(newId(), 'POST /api/conversations', payload, files);
        return () => onSent(id);
      } catch (error) {
        if (!isUnanswered(error)) throw error;
        await post(
          [{ route: 'POST /api/conversations', payload, files, label: child?.name ?? text.among }],
          now().toISOString(),
        );
        toast(text.willGo);
        return onSent;
      }
    },
  });
  const { to, childId, parentIds, accountIds, files } = form.values;
  const child = to === 'family' ? childOf(childId) : undefined;
  const isOthers = child !== undefined && !child.isOwn;
  const choosesSide = child?.isOwn || (isOthers && me.managesCare);
  const addressing =
    to === 'staff'
      ? { audience: 'staff' as const, accountIds }
      : {
          audience: choosesSide ? form.values.audience : 'team',
          childId,
          parentIds: isOthers ? parentIds : undefined,
        };
  const isAddressed =
    to === 'staff' ? accountIds.length > 0 : child !== undefined && (child.isOwn || parentIds.length > 0);
  const prospect = useQuery({
    ...api.query('GET /api/conversations/readers', addressing),
    enabled: isAddressed,
    staleTime: 0,
  });
  const picking = { files, onChange: (next: File[]) => form.set({ files: next }) };

  return (
    <FormDialog title={text.write} form={form} submitLabel={text.send} onClose={onClose}>
      {colleagues.length > 0 && children.length > 0 && (
        <RadioChips
          label={text.to}
          options={[
            { value: 'family', label: text.family },
            { value: 'staff', label: text.audiences.staff },
          ]}
          {...form.field('to')}
        />
      )}
      {to === 'staff' && colleagues.length === 0 && <Notice>{text.noChild}</Notice>}
      {to === 'staff' && colleagues.length > 0 && (
        <CheckChips
          required
          label={text.audiences.staff}
          options={optionsOf(colleagues)}
          {...form.field('accountIds')}
        />
      )}
      {to === 'family' && children.length > 1 && (
        <SelectField
          required
          label={text.child}
          placeholder=""
          options={optionsOf(children)}
          {...form.field('childId')}
          onChange={(id) => form.set(choosing(id))}
        />
      )}
      {isOthers && child.guardians.length === 0 && <Notice tone="warn">{text.noGuardian}</Notice>}
      {isOthers && child.guardians.length > 0 && (
        <CheckChips
          required
          label={text.guardians}
          options={optionsOf(child.guardians)}
          {...form.field('parentIds')}
        />
      )}
      {isOthers && parentIds.length > 1 && <Notice tone="warn">{text.together}</Notice>}
      {choosesSide && (
        <RadioChips
          label={isOthers ? text.onBehalf : text.to}
          options={(['team', 'direction'] as const).map((value) => ({ value, label: text.audiences[value] }))}
          {...form.field('audience')}
        />
      )}
      {isAddressed &&
        (prospect.data ? <Readers {...prospect.data} /> : <UsualReaders audience={addressing.audience} />)}
      <TextArea label={text.message} rows={4} maxLength={limits.textLength} {...form.field('text')} />
      <ChosenFiles {...picking} />
      <AttachButton isLabelled {...picking} />
    </FormDialog>
  );
}
