import { useState, useRef } from 'react';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { toast } from '#web/ui/toasts.tsx';
import { newId } from '#web/lib/ids.ts';
import { matches } from '#contract/names.ts';
import { limits } from '#contract/limits.ts';
import { groupsOf } from '#contract/lists.ts';
import { askings, reaches } from '#contract/features/care/announcements/rules.ts';
import { api } from './api.ts';
import { alreadySaved } from '#web/lib/api.ts';
import { SearchField } from '#web/ui/search-field.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { CheckChips, Checkbox, RadioChips, optionsOf } from '#web/ui/choice-fields.tsx';
import { type Bound, useForm } from '#web/ui/use-form.ts';
import { AttachButton, ChosenFiles } from '#web/features/care/shared/correspondence/attachments.tsx';
import type { Announcement } from '#contract/features/care/announcements/endpoints.ts';
import { useText } from './messages/index.ts';
function ParentPicker(field: Bound<string[]>) {
  const text = useText();
  const [search, setSearch] = useState('');
  const { data } = useQuery(api.query('GET /api/conversations/correspondents'));
  const links =
    data?.children.flatMap((child) =>
      child.guardians.map((parent) => ({ ...parent, childName: child.name })),
    ) ?? [];
  const options = groupsOf(links, ({ id }) => id)
    .map((theirs) => ({
      value: theirs[0].id,
      label: `${theirs[0].name} (${theirs.map(({ childName }) => childName.split(' ')[0]).join(', ')})`,
    }))
    .filter(({ value, label }) => field.value.includes(value) || matches(search, label));
  return (
    <>
      {links.length > 8 && <SearchField label={text.findParent} value={search} onChange={setSearch} />}
      <CheckChips
        required
        label={text.parents}
        options={options}
        className="[&>div]:max-h-52 [&>div]:overflow-y-auto [&>div]:p-1"
        {...field}
      />
    </>
  );
}

export function AnnouncementDialog({ onClose }: { onClose: () => void }) {
  const text = useText();
  const format = useFormat();
  const { managesCare, nannyId } = useMe();
  const sections = useSections().filter(({ nannyIds }) => managesCare || nannyIds.includes(nannyId ?? ''));
  const offered = reaches.filter(
    (reach) => (reach !== 'center' || managesCare) && (reach !== 'sections' || sections.length > 0),
  );
  const [announcementId] = useState(newId);
  const firstTry = useRef<string>(undefined);
  const form = useForm({
    initial: {
      reach: offered[0] ?? 'families',
      sectionIds: [] as string[],
      parentIds: [] as string[],
      title: '',
      text: '',
      asks: 'nothing' as Announcement['asks'],
      isPinned: false,
      noChild: false,
      files: [] as File[],
    },
    async submit({ files: attached, ...values }) {
      const content = JSON.stringify([values, attached.map(({ name }) => name)]);

      firstTry.current ??= content;
      const saved = await api.callOnce(
        newId(),
        'POST /api/announcements',
        { ...values, ...addressing, announcementId },
        attached,
      );
      if (saved.wasSentBefore && content !== firstTry.current) throw alreadySaved();
      toast(text.sent);
      return onClose;
    },
  });
  const { reach, sectionIds, parentIds, files } = form.values;
  const addressing = {
    reach,
    sectionIds: reach === 'sections' ? sectionIds : undefined,
    parentIds: reach === 'families' ? parentIds : undefined,
  };
  const isAddressed = (addressing.sectionIds ?? addressing.parentIds)?.length !== 0;
  const { data: readers } = useQuery({
    ...api.query('GET /api/announcements/readers', addressing),
    enabled: isAddressed,
    staleTime: 0,
  });
  const unreachable = readers?.filter(({ hasAccess }) => !hasAccess) ?? [];
  const picking = { files, onChange: (next: File[]) => form.set({ files: next }) };

  return (
    <FormDialog title={text.write} form={form} submitLabel={text.send} onClose={onClose}>
      <RadioChips
        label={text.to}
        options={offered.map((value) => ({ value, label: text.reaches[value] }))}
        {...form.field('reach')}
      />
      {reach === 'sections' && (
        <CheckChips
          required
          label={text.sections}
          options={optionsOf(sections)}
          {...form.field('sectionIds')}
        />
      )}
      {reach === 'families' && <ParentPicker {...form.field('parentIds')} />}
      {isAddressed && readers && (
        <details className="text-sm text-quiet">
          <summary className="py-1">
            {[text.reached(readers.length), reach !== 'families' && text.andTeam].filter(Boolean).join(', ')}.
          </summary>
          <p>{format.list(readers.map(({ name }) => name))}</p>
          {unreachable.length > 0 && (
            <p className="mt-1">{text.unreachable(format.list(unreachable.map(({ name }) => name)))}</p>
          )}
        </details>
      )}
      <TextField required label={text.title} maxLength={limits.nameLength} {...form.field('title')} />
      <TextArea optional label={text.text} rows={4} maxLength={limits.textLength} {...form.field('text')} />
      <ChosenFiles {...picking} />
      <AttachButton isLabelled {...picking} />
      {files.some(({ type }) => type !== 'application/pdf') && (
        <Checkbox label={text.noChild} {...form.field('noChild')} />
      )}
      <RadioChips
        label={text.asks}
        options={askings.map((value) => ({ value, label: text.askings[value] }))}
        {...form.field('asks')}
      />
      <Checkbox label={text.pinIt} {...form.field('isPinned')} />
    </FormDialog>
  );
}
