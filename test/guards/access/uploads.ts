import { succeeded } from '#test/support/client.ts';
import { forSignedIn } from '../statuses.ts';

const forUploader = (status) => [401, status, 404, 404, 404, 404, 404];

let upload;

/** One serves every row until it is cancelled, because an account may only have a few open. */
async function parentsUpload({ parent }) {
  if (!upload || (await parent.get(upload.uploadUrl)).status === 404) {
    upload = await succeeded(parent.post('/api/uploads/supabase/sign', { size: 10 }));
  }
  return { id: upload.uploadUrl.split('/').at(-1) };
}

export default {
  'POST /api/uploads/supabase/sign': [
    forSignedIn(200),
    () => ({ filename: 'clip.mp4', contentType: 'video/mp4' }),
  ],
  'GET /api/uploads/{id}': [forUploader(204), parentsUpload],
  // This guard sends JSON, which is no chunk. The feature's own tests send real ones as the same callers.
  'PATCH /api/uploads/{id}': [forUploader(415), parentsUpload],
  'DELETE /api/uploads/{id}': [forUploader(204), parentsUpload],
};
