import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { splitName } from '#contract/names.ts';
import { StreamButton } from '#web/features/identity/shared/stream-button.tsx';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { classes } from '#web/ui/classes.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { pastelOf } from '#web/ui/pastels.ts';
import { Skeleton } from '#web/ui/states.tsx';
import { api, childrenQuery, postsQuery, type TaggableChild } from './api.ts';
import { Composer } from './composer/composer.tsx';
import { useText } from './messages/index.ts';
import { PostList, SinglePost } from './posts/post-list.tsx';

function ChildFilter(choice: { value: string; onChange: (childId: string) => void }) {
  const { filter } = useText();
  const me = useMe();
  const { data = [], isPending } = useQuery(childrenQuery);
  const children = data.filter(({ isFilter }) => isFilter);
  if (isPending) return <Skeleton className="h-11" />;
  if (children.length === 0) return null;
  const all = { value: '', label: filter.all };
  if (isStaff(me))
    return <SelectField label={filter.label} hideLabel options={[all, ...optionsOf(children)]} {...choice} />;
  const firstNames = children.map(({ id, name }) => ({ value: id, label: splitName(name).firstName }));
  return <RadioChips label={filter.label} hideLabel options={[all, ...firstNames]} {...choice} />;
}

function Album({ child: { id, name } }: { child: TaggableChild }) {
  const { album } = useText();
  return (
    <div className={classes('flex flex-wrap items-center gap-3 rounded-2xl p-4', pastelOf(id))}>
      <div className="min-w-0 grow basis-56">
        <h2 className="font-bold">{album.title(splitName(name).firstName)}</h2>
        <p className="text-sm">{album.text}</p>
      </div>
      <StreamButton url={api.url('GET /api/children/{id}/photos', { id })}>{album.download}</StreamButton>
    </div>
  );
}

function Feed() {
  const [childId, setChildId] = useAddressValue('child');
  const { ended } = useText();
  const hasEnded = useInfiniteQuery(postsQuery(childId)).data?.pages[0]?.hasEnded;
  const ownChild = useQuery(childrenQuery).data?.find(({ id, isOwn }) => isOwn && id === childId);
  return (
    <>
      {hasEnded ? <Notice>{ended}</Notice> : <Composer onPublished={() => childId && setChildId('')} />}
      <ChildFilter value={childId} onChange={setChildId} />
      <PostList key={childId} childId={childId} album={ownChild && <Album child={ownChild} />} />
    </>
  );
}

export default function FeedPage() {
  const text = useText();
  const { center } = useMe();
  const [postId] = useAddressValue('post');
  return (
    <div className="mx-auto max-w-[38rem]">
      <Page title={text.title} subtitle={center.name || text.centerNews}>
        <div className="-mt-2 flex flex-col gap-4">
          {postId ? <SinglePost key={postId} id={postId} /> : <Feed />}
        </div>
      </Page>
    </div>
  );
}
