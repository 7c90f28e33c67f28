import { and, eq, isNull } from 'drizzle-orm';
import type { Job } from '#server/platform/jobs/job.ts';
import { finishVideo, type Unfinished } from '#server/platform/media/index.ts';
import { giveUpIfUnreadable } from '#server/platform/media/prepare.ts';
import { inCenter } from '#server/platform/scope.ts';
import { dropFile, keepFile, removeUnlessKept } from '#server/platform/storage/files.ts';
import { files } from '#server/platform/storage/tables.ts';
import { postMedia } from './tables.ts';

/** Gives a video its thumbnail and, where it needs one, swaps it for its H.264 copy. */
export const finishVideoJob: Job<Unfinished & { fileId: string }> = {
  name: 'feed.finish_video',
  lane: 'videos',
  async run(services, centerId, { fileId, sourceId }) {
    const finished = await finishVideo(services, centerId, fileId, { sourceId }).catch((err: unknown) =>
      giveUpIfUnreadable(services, err),
    );
    const { copy, thumbnail } = finished ?? {};
    await inCenter(services, centerId, async (scope) => {
      const isWaiting = and(eq(postMedia.fileId, fileId), isNull(postMedia.thumbnailId));
      const [waiting] = await scope.tx
        .select({ addedAt: files.createdAt })
        .from(postMedia)
        .innerJoin(files, eq(files.id, postMedia.fileId))
        .where(isWaiting)
        .for('update');
      if (!waiting || !thumbnail) return;
      // Who sees a file depends on when it was added, so these take the first one's date.
      for (const file of [thumbnail, copy?.display])
        if (file) await keepFile({ ...scope, now: waiting.addedAt }, file);
      const swap = copy && { fileId: copy.display.id, width: copy.width, height: copy.height };
      await scope.tx
        .update(postMedia)
        .set({ thumbnailId: thumbnail.id, ...swap })
        .where(isWaiting);
      if (copy) await dropFile(scope, fileId);
    });
    for (const id of [sourceId, thumbnail?.id, copy?.display.id])
      if (id) await removeUnlessKept(services, { centerId, id });
  },
};
