import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { dropIfStalled } from './stalled-bodies.ts';

test.for([true, false])('a body that stops coming is dropped (upload: %s)', async (isUpload) => {
  const server = createServer((incoming) => dropIfStalled(incoming.resume(), isUpload, 20));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());

  const sending = request({
    host: '127.0.0.1',
    port: server.address().port,
    method: 'POST',
    headers: { 'content-length': 100 },
  });
  sending.write('{');
  expect((await once(sending, 'error'))[0].code).toBe('ECONNRESET');
});
