import { MessageCircle, Pencil, ShieldCheck, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Post } from '#contract/features/care/feed/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from '../api.ts';
import { EditDialog } from '../composer/edit-dialog.tsx';
import { useText } from '../messages/index.ts';
import { Age } from './age.tsx';
import { CommentsDialog } from './comments-dialog.tsx';
import { Likes, reactionLook } from './likes.tsx';
import { MediaGrid } from './media-grid.tsx';

function Words({ children }: { children: string }) {
  const text = useText();
  const [isUnfolded, setUnfolded] = useState(false);
  const isFolded = !isUnfolded && (children.length > 700 || children.split('\n').length > 12);
  return (
    <div>
      <p className={classes('leading-relaxed whitespace-pre-wrap', isFolded && 'line-clamp-8')}>{children}</p>
      {isFolded && (
        <button type="button" className="link min-h-11" onClick={() => setUnfolded(true)}>
          {text.post.readMore}
        </button>
      )}
    </div>
  );
}

function HiddenMedia() {
  const text = useText();
  return (
    <div className="flex gap-3 rounded-xl bg-lilac p-4">
      <ShieldCheck aria-hidden className="size-6 shrink-0" strokeWidth={1.75} />
      <div className="min-w-0">
        <p className="font-semibold">{text.post.hidden}</p>
        <p className="text-sm">{text.post.hiddenText}</p>
      </div>
    </div>
  );
}

export function PostCard({ post, onDeleted }: { post: Post; onDeleted?: () => void }) {
  const text = useText();
  const ui = useUiText();
  const format = useFormat();
  const { center } = useMe();
  const [dialog, setDialog] = useState<'edit' | 'delete' | 'comments'>();
  const [typed, setTyped] = useState('');
  const close = () => setDialog(undefined);

  async function remove(): Promise<void> {
    await api.call('DELETE /api/feed/{id}', { id: post.id });
    onDeleted?.();
    toast(text.post.deleted);
  }

  return (
    <article
      aria-label={text.post.by(post.author.name, format.instant(post.createdAt, center.timeZone))}
      className="card max-sm:-mx-4 max-sm:rounded-none max-sm:border-x-0"
    >
      <div className="flex flex-col gap-3 px-4 pt-4 pb-3">
        <div className="flex items-center gap-3">
          <Avatar id={post.authorId} name={post.author.name} />
          <div className="min-w-0 grow leading-tight">
            <h2 className="font-bold">{post.author.name}</h2>
            <Age of={post.createdAt} />
            {post.section && (
              <span className="text-sm text-quiet"> · {text.composer.onlySection(post.section.name)}</span>
            )}
          </div>
          {post.editable && (
            <div className="-my-1 -mr-2 flex self-start">
              <IconButton icon={Pencil} label={text.post.edit} onClick={() => setDialog('edit')} />
              <IconButton icon={Trash2} label={text.post.delete} onClick={() => setDialog('delete')} />
            </div>
          )}
        </div>
        {post.text && <Words>{post.text}</Words>}
        {post.taggedChildren.length > 0 && (
          <p className="-mt-1 text-sm font-medium text-brand">
            {text.post.with(format.list(post.taggedChildren.map(({ name }) => name)))}
          </p>
        )}
        {post.mediaHidden && <HiddenMedia />}
      </div>
      {post.medias.length > 0 && <MediaGrid medias={post.medias} />}
      <div className={classes('flex items-center px-2 py-1', post.medias.length === 0 && 'border-t')}>
        <Likes post={post} />
        <button
          type="button"
          aria-haspopup="dialog"
          className={classes(reactionLook, 'ml-auto')}
          onClick={() => setDialog('comments')}
        >
          <MessageCircle aria-hidden className="size-5" />
          {post.commentsCount > 0 ? text.comments.count(post.commentsCount) : text.comments.open}
        </button>
      </div>
      {post.comments.length > 0 && (
        <ul className="flex flex-col gap-1.5 px-4 pb-4 text-[15px]">
          {post.comments.map(({ id, authorName, text: words }) => (
            <li key={id} className="line-clamp-2">
              <span className="mr-0.5 font-bold">{authorName}</span> {words}
            </li>
          ))}
        </ul>
      )}
      {dialog === 'comments' && (
        <CommentsDialog post={post} typed={typed} onType={setTyped} onClose={close} />
      )}
      {dialog === 'edit' && <EditDialog post={post} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={text.post.deleteQuestion}
          submitLabel={ui.delete}
          isDangerous
          failure={text.failures.delete}
          onConfirm={remove}
          onClose={close}
        >
          <p className="text-quiet">{text.post.deleteText}</p>
        </ConfirmDialog>
      )}
    </article>
  );
}
