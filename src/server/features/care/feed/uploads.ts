import { familiesAndStaff } from '#server/access/policy.ts';
import * as api from '#contract/features/care/feed/upload-endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route, transferRoute } from '#server/platform/http/route.ts';
import {
  closeUpload,
  findUpload,
  openUpload,
  removePartsJob,
  sweepUploads,
} from '#server/platform/media/resumable.ts';
import { receiveChunk, reportProgress } from '#server/platform/media/tus.ts';
import { roomForMedia, refuseIfOverQuota } from './quota.ts';

const ownUpload = (caller: Caller, id: string) => findUpload(caller, caller.actor.accountId, id);

export const uploadsFeature: Feature = {
  name: 'uploads',
  routes: [
    route(api.signUpload, {
      allow: familiesAndStaff,
      audit: 'upload.open',
      async handle(caller, file) {
        const { id, storagePath } = await openUpload(caller, caller.actor.accountId, file);
        await refuseIfOverQuota(caller);
        return { storagePath, bucket: 'pictures', uploadUrl: `/api/uploads/${id}` };
      },
    }),

    transferRoute(api.getUploadProgress, {
      allow: familiesAndStaff,
      async handle(caller, { id }) {
        const upload = await ownUpload(caller, id);
        return (exchange) => reportProgress(exchange, upload);
      },
    }),

    transferRoute(api.sendChunk, {
      allow: familiesAndStaff,
      async handle(caller, { id }) {
        const upload = await ownUpload(caller, id);
        const checkRoom = upload.size === null ? await roomForMedia(caller) : undefined;
        return (exchange) =>
          receiveChunk(exchange, caller.center, upload, (bytes) => checkRoom?.(bytes - upload.received));
      },
    }),

    route(api.cancelUpload, {
      allow: familiesAndStaff,
      audit: 'upload.cancel',
      handle: async (caller, { id }) => closeUpload(caller, (await ownUpload(caller, id)).id),
    }),
  ],
  jobs: [removePartsJob],
  schedules: [sweepUploads],
};
