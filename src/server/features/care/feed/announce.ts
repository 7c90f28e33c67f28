import { roleColumns } from '#server/access/roles.ts';
import { and, eq, inArray, isNull, or, type SQL, sql } from 'drizzle-orm';
import { postLink } from '#contract/features/care/feed/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { notify } from '#server/features/identity/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { leftAtOf, isForSectionOf } from './policy.ts';
import { postComments, posts } from './tables.ts';

/* These show on lock screens, so they say who acted and nothing of what was written. */

export type Member = { accountId: string; name: string };
type PostRef = { id: string; authorId: string };

async function tell(
  scope: Scope,
  by: Member,
  post: PostRef,
  audience: SQL | undefined,
  wordsFor: (accountId: string) => { title: Bilingual; body: Bilingual },
): Promise<void> {
  const { tx } = scope;
  const isAmong = (people: typeof nannies | typeof parents, condition?: SQL) =>
    inArray(
      accounts.id,
      tx
        .select({ id: people.accountId })
        .from(people)
        .where(and(isNull(people.archivedAt), condition)),
    );
  const { nannyId, parentId } = roleColumns(accounts.id);
  const isForThem = sql`exists (select from ${posts} told where told.id = ${post.id} and ${isForSectionOf(scope.today, sql`told`, nannyId, parentId)})`;
  const members = await tx
    .select({ accountId: accounts.id })
    .from(accounts)
    .where(
      and(
        audience,
        or(accounts.isAdmin, eq(accounts.id, post.authorId), isForThem),
        or(eq(accounts.isAdmin, true), isAmong(nannies), isAmong(parents, isNull(leftAtOf(parents.id)))),
      ),
    );
  await notify(
    scope,
    members
      .filter(({ accountId }) => accountId !== by.accountId)
      .map(({ accountId }) => ({
        accountId,
        type: 'message',
        link: postLink(post.id),
        ...wordsFor(accountId),
      })),
  );
}

export function announcePost(scope: Scope, by: Member, post: PostRef): Promise<void> {
  return tell(scope, by, post, undefined, () => ({
    title: { fr: 'Nouvelle publication', en: 'New post' },
    body: { fr: `${by.name} a publié dans le fil d'actualité.`, en: `${by.name} posted in the feed.` },
  }));
}

export function announceLike(scope: Scope, by: Member, post: PostRef): Promise<void> {
  return tell(scope, by, post, eq(accounts.id, post.authorId), () => ({
    title: { fr: "Nouveau « J'aime »", en: 'New like' },
    body: { fr: `${by.name} a aimé votre publication.`, en: `${by.name} liked your post.` },
  }));
}

export function announceComment(scope: Scope, by: Member, post: PostRef): Promise<void> {
  const commenters = scope.tx
    .select({ id: postComments.authorId })
    .from(postComments)
    .where(eq(postComments.postId, post.id));
  const audience = or(eq(accounts.id, post.authorId), inArray(accounts.id, commenters));
  return tell(scope, by, post, audience, (accountId) => ({
    title: { fr: 'Nouveau commentaire', en: 'New comment' },
    body:
      accountId === post.authorId
        ? { fr: `${by.name} a commenté votre publication.`, en: `${by.name} commented on your post.` }
        : {
            fr: `${by.name} a commenté une publication après vous.`,
            en: `${by.name} commented on a post after you.`,
          },
  }));
}
