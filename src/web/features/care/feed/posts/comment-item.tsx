import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Comment } from '#contract/features/care/feed/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextArea } from '#web/ui/text-fields.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { Age } from './age.tsx';

interface CommentProps {
  postId: string;
  comment: Comment;
  onChanged: () => Promise<unknown>;
}

function EditCommentDialog({ postId, comment, onChanged, onClose }: CommentProps & { onClose: () => void }) {
  const { comments, failures } = useText();
  const form = useEditForm({
    refreshes: false,
    record: comment,
    read: async (saved) =>
      (await api.call('GET /api/feed/{id}/comments', { id: postId })).comments.find(
        ({ id }) => id === saved.id,
      ) ?? saved,
    valuesOf: ({ text }) => ({ text }),
    check: ({ text }) => ({ text: !text.trim() && comments.required }),
    failure: failures.edit,
    submit: ({ text }, { record }) =>
      api
        .call('PATCH /api/feed/comments/{id}', { id: comment.id, text, was: { text: record.text } })
        .then(onChanged)
        .then(onClose),
  });
  return (
    <FormDialog title={comments.edit} width="narrow" form={form} onClose={onClose}>
      <TextArea
        data-autofocus
        label={comments.label}
        maxLength={limits.commentLength}
        {...form.field('text')}
      />
    </FormDialog>
  );
}

export function CommentItem({ postId, comment, onChanged }: CommentProps) {
  const { comments, failures } = useText();
  const ui = useUiText();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = () => setDialog(undefined);
  return (
    <li className="flex items-start gap-2.5">
      <Avatar id={comment.authorId} name={comment.authorName} size="small" />
      <div className="min-w-0 grow rounded-2xl rounded-tl-md bg-sunken px-3.5 py-2.5">
        {comment.editable && (
          <div className="float-right -mt-2 -mr-3 flex">
            <IconButton
              icon={Pencil}
              label={comments.edit}
              className="*:size-4"
              onClick={() => setDialog('edit')}
            />
            <IconButton
              icon={Trash2}
              label={comments.delete}
              className="*:size-4"
              onClick={() => setDialog('delete')}
            />
          </div>
        )}
        <p className="text-sm">
          <span className="mr-1 font-bold">{comment.authorName}</span> <Age of={comment.createdAt} />
        </p>
        <p className="whitespace-pre-wrap">{comment.text}</p>
      </div>
      {dialog === 'edit' && (
        <EditCommentDialog comment={comment} postId={postId} onChanged={onChanged} onClose={close} />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={comments.deleteQuestion}
          submitLabel={ui.delete}
          isDangerous
          failure={failures.delete}
          onConfirm={() => api.call('DELETE /api/feed/comments/{id}', { id: comment.id }).then(onChanged)}
          onClose={close}
          refreshes={false}
        >
          <p className="line-clamp-4 text-quiet">{comment.text}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
