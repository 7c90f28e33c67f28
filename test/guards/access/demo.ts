import { forAnyone } from '../statuses.ts';

export default {
  // These callers come through a proxy, so they are not offered the demo.
  'POST /api/demo/enter': [forAnyone(404), () => ({ role: 'director' })],
};
