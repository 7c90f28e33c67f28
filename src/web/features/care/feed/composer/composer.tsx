import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { UserRoundPlus } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { limits } from '#contract/limits.ts';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { TextArea } from '#web/ui/text-fields.tsx';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { sendOnce } from '../send-once.ts';
import { Attachments } from './attachments.tsx';
import { ChildPicker, useTaggingFaults } from './child-picker.tsx';
import { newPostOf, useDraft, type Draft } from './draft.ts';
import { PublishFailure } from './failures.tsx';
import { FileButtons } from './file-buttons.tsx';

/** The post is made once all its files have arrived, so that nobody sees, or is told of, half of it. */
async function publish(draft: Draft, authorId: string): Promise<boolean> {
  draft.change({ isPublishing: true });
  try {
    const sent = await draft.sendAll();
    if (!sent) return false;
    const { text, taggedChildIds, noChild, sectionId } = draft.read();
    const storagePaths = sent.map(({ storagePath }) => storagePath);
    const content = { text, taggedChildIds, noChild, sectionId };
    await sendOnce(authorId, [content, sent.map(({ attachment }) => attachment.id)], (postId) =>
      api.call('POST /api/feed', { postId, ...content, storagePaths }),
    );
    draft.clear();
    return true;
  } catch (failure) {
    draft.change({ failure });
    return false;
  } finally {
    draft.change({ isPublishing: false });
    // After a failure too: a consent may have changed, or only the answer may have been lost.
    void refresh();
  }
}

export function Composer({ onPublished }: { onPublished: () => void }) {
  const text = useText();
  const authorId = useMe().id;
  const draft = newPostOf(authorId);
  const state = useDraft(draft);
  const sections = useSections();
  const { isMissing, refused } = useTaggingFaults(state);
  const [wasTried, setTried] = useState(false);
  const [wantsTags, setWantsTags] = useState(false);
  const hasFiles = state.attachments.length > 0;
  const isEmpty = !hasFiles && !state.text.trim();
  const needsPicker = hasFiles || state.taggedChildIds.length > 0;

  async function onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setTried(isEmpty || isMissing);
    if (isEmpty || isMissing || draft.read().isPublishing) return;
    if (await publish(draft, authorId)) {
      toast(text.composer.published);
      setWantsTags(false);
      if (draft.isOnScreen()) onPublished();
    } else if (!draft.isOnScreen()) toastError(`${text.failures.publish}. ${text.files.kept}`);
  }

  return (
    <form
      aria-label={text.composer.label}
      onSubmit={onSubmit}
      className="card flex flex-col gap-3 p-3 sm:p-4"
    >
      <TextArea
        label={text.composer.text}
        hideLabel
        placeholder={text.composer.placeholder}
        rows={1}
        maxLength={limits.textLength}
        readOnly={state.isPublishing}
        value={state.text}
        onChange={(value) => draft.change({ text: value })}
        error={wasTried && isEmpty ? text.composer.empty : undefined}
        className="[&_textarea]:field-sizing-content [&_textarea]:max-h-72 [&_textarea]:py-2.5 [&_textarea:is(:focus,:not(:placeholder-shown))]:not-supports-[field-sizing:content]:min-h-28"
      />
      <Attachments draft={draft} />
      {(needsPicker || wantsTags) && (
        <ChildPicker draft={draft} error={wasTried && isMissing ? text.tagging.required : undefined} />
      )}
      {sections.length > 0 && !isEmpty && (
        <SelectField
          label={text.composer.audience}
          placeholder={text.composer.everyone}
          options={sections.map(({ id, name }) => ({ value: id, label: text.composer.onlySection(name) }))}
          disabled={state.isPublishing}
          value={state.sectionId}
          onChange={(sectionId) => draft.change({ sectionId })}
        />
      )}
      <div className="flex items-center gap-1">
        <FileButtons draft={draft} />
        {!needsPicker && (
          <IconButton
            variant="quiet"
            icon={UserRoundPlus}
            label={text.tagging.label}
            aria-expanded={wantsTags}
            onClick={() => setWantsTags(!wantsTags)}
          />
        )}
        <Button
          type="submit"
          variant="primary"
          busy={state.isPublishing}
          disabled={refused.length > 0}
          className="ml-auto min-w-24"
        >
          {state.isPublishing ? text.composer.sending : text.composer.publish}
        </Button>
      </div>
      {state.failure !== undefined && (
        <PublishFailure error={state.failure} onClose={() => draft.change({ failure: undefined })} />
      )}
    </form>
  );
}
