import { eq } from 'drizzle-orm';
import type { Job } from '#server/platform/jobs/job.ts';
import { prepareBytes, type PreparedMedia } from '#server/platform/media/index.ts';
import { inCenter } from '#server/platform/scope.ts';
import { postMedia, posts } from './tables.ts';
import { insertMedia } from './writes.ts';

/** For the demo: turns its own SVG drawings into a post's pictures, after its first visitor is let in. */
export const samplePicturesJob: Job<{ postId: string; drawings: string[] }> = {
  name: 'feed.sample',
  lane: 'files',
  async run(services, centerId, { postId, drawings }) {
    const { default: sharp } = await import('sharp');
    const media: PreparedMedia[] = [];
    for (const svg of drawings) {
      media.push(await prepareBytes(services, centerId, await sharp(Buffer.from(svg)).jpeg().toBuffer()));
    }
    await inCenter(services, centerId, async (scope) => {
      const { tx } = scope;
      const [post] = await tx.select().from(posts).where(eq(posts.id, postId)).for('update');
      const isBare = post && (await tx.$count(postMedia, eq(postMedia.postId, postId))) === 0;
      if (isBare) await insertMedia(scope, postId, media);
    });
  },
};
