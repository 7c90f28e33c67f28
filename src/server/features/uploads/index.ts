import * as api from '#contract/features/uploads/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { signedIn } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route, transferRoute } from '#server/platform/http/route.ts';
import { cancelUpload, openUpload, type Owner } from '#server/platform/media/resumable.ts';
import { receiveChunk, reportProgress } from '#server/platform/media/tus.ts';
import { sweepUploads } from '#server/platform/media/workspace.ts';

/** Uploads are looked up among the caller's own, so anyone else's is a 404. */
const ownerOf = ({ center, actor }: Caller): Owner => ({ center, accountId: actor.accountId });

export const uploadsFeature: Feature = {
  name: 'uploads',
  routes: [
    route(api.signUpload, {
      allow: signedIn,
      audit: 'upload.open',
      prepare: async (file, exchange, asCaller) => openUpload(exchange, await asCaller(ownerOf), file),
      handle: (_caller, _file, { id, storagePath }) => ({
        storagePath,
        bucket: 'pictures',
        uploadUrl: `/api/uploads/${id}`,
      }),
    }),

    transferRoute(api.getUploadProgress, {
      allow: signedIn,
      handle:
        (caller, { id }) =>
        (exchange) =>
          reportProgress(exchange, ownerOf(caller), id),
    }),

    transferRoute(api.sendChunk, {
      allow: signedIn,
      handle:
        (caller, { id }) =>
        (exchange) =>
          receiveChunk(exchange, ownerOf(caller), id),
    }),

    route(api.cancelUpload, {
      allow: signedIn,
      audit: 'upload.cancel',
      prepare: async ({ id }, { services }, asCaller) => cancelUpload(services, await asCaller(ownerOf), id),
      handle: () => undefined,
    }),
  ],
  schedules: [sweepUploads],
};
