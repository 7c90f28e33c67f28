import { sql } from 'drizzle-orm';
import { quotes, type Eraser } from '#server/platform/erasure.ts';
import { notifications } from './tables.ts';

/** Erases the notifications that others received about the person. Their own go with their account. */
export const eraseFromNotifications: Eraser = async ({ tx }, { id, quotedAs }) => {
  const { title, body, tags, link } = notifications;
  const content = sql`jsonb_build_array(${title}, ${body}, ${tags}, ${link})`;
  await tx.delete(notifications).where(sql`${quotes(content, quotedAs)} or ${quotes(content, id)}`);
};
