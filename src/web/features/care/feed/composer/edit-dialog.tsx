import { UserRoundPen } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Post } from '#contract/features/care/feed/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { useFormat } from '#web/lib/language.ts';
import { isSame } from '#web/lib/merge.ts';
import { refresh } from '#web/lib/queries.ts';
import { Button } from '#web/ui/button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { TextArea } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { Thumbnail } from '../thumbnail.tsx';
import { Attachments } from './attachments.tsx';
import { ChildPicker, useTaggingFaults } from './child-picker.tsx';
import { createDraft, useDraft } from './draft.ts';
import { FileButtons } from './file-buttons.tsx';
import { savePost, type PostChanges } from './save-post.ts';
import { Tile } from './tile.tsx';

export function EditDialog({ post, onClose }: { post: Post; onClose: () => void }) {
  const text = useText();
  const format = useFormat();
  // 'No child' is not carried over: it was said of other files.
  const [draft] = useState(() => createDraft({ taggedChildIds: post.taggedChildIds }));
  const [openedWith] = useState(post.taggedChildIds);
  const [wantsTags, setWantsTags] = useState(false);
  const state = useDraft(draft);
  const { isMissing, refused } = useTaggingFaults(state);
  const hasNewFiles = state.attachments.length > 0;
  const keptBy = ({ removedIds }: PostChanges) => post.medias.filter(({ id }) => !removedIds.includes(id));

  useEffect(() => () => draft.read().attachments.forEach((attachment) => draft.remove(attachment)), [draft]);

  const form = useEditForm({
    record: post,
    read: ({ id }) => api.call('GET /api/feed/{id}', { id }),
    valuesOf: (saved): PostChanges => ({ text: saved.text, removedIds: [] }),
    check(values) {
      const hasMedia = hasNewFiles || post.mediaHidden || keptBy(values).length > 0;
      const names = format.list(refused.map(({ name }) => name));
      return {
        text: !hasMedia && !values.text.trim() && text.post.empty,
        tagging: isMissing
          ? text.tagging.required
          : hasNewFiles && refused.length > 0 && text.consent.blocked(names),
      };
    },
    async submit(values, { record }) {
      draft.change({ isPublishing: true });
      try {
        await savePost(record, { ...values, openedWith }, draft, text);
      } finally {
        await refresh();
        draft.change({ isPublishing: false });
      }
      toast(text.post.edited);
      onClose();
    },
  });
  const kept = keptBy(form.values);
  // The picker is no field of the form, which cannot see that it has been filled in since.
  const error = form.error === text.tagging.required && !isMissing ? undefined : form.error;

  return (
    <FormDialog
      title={text.post.edit}
      form={{
        ...form,
        error,
        isDirty: form.isDirty || hasNewFiles || !isSame(state.taggedChildIds, openedWith),
      }}
      onClose={onClose}
    >
      <TextArea label={text.composer.text} rows={4} maxLength={limits.textLength} {...form.field('text')} />
      <Attachments draft={draft}>
        {kept.map(({ id, kind, url, thumbnailUrl }, index) => {
          const label = text.files.remove(text.media[kind](index + 1, kept.length));
          const run = () => form.set({ removedIds: [...form.values.removedIds, id] });
          return (
            <Tile key={id} dismiss={form.busy ? undefined : { label, run }}>
              <Thumbnail kind={kind} url={url} thumbnailUrl={thumbnailUrl} />
            </Tile>
          );
        })}
      </Attachments>
      <div className="flex items-center gap-1">
        <p className="mr-auto text-sm font-semibold">{text.post.addMedia}</p>
        <FileButtons draft={draft} publishedCount={kept.length} />
      </div>
      {hasNewFiles || wantsTags ? (
        <ChildPicker draft={draft} hasPublished={post.mediaHidden || kept.length > 0} />
      ) : (
        <Button icon={UserRoundPen} className="self-start" onClick={() => setWantsTags(true)}>
          {text.tagging.correct}
        </Button>
      )}
    </FormDialog>
  );
}
