import { randomUUID } from 'node:crypto';
import { succeeded } from './client.ts';

export const newEvent = (child, type, at, more) => ({
  id: randomUUID(),
  childId: child.id,
  type,
  at,
  ...more,
});

export const record = (person, ...event) =>
  succeeded(person.post('/api/attendance/events', newEvent(...event)));

export const logEntry = (person, child, kind, at, details) =>
  succeeded(person.post('/api/daily-log', { id: randomUUID(), childId: child.id, kind, at, ...details }));

/** Opens the event stream. `text` grows as it is read, and `ended` resolves when the server closes it. */
export async function listen(url, person) {
  const closing = new AbortController();
  const response = await fetch(`${url}/api/live`, {
    headers: { cookie: person.cookie },
    signal: closing.signal,
  });
  const stream = {
    type: response.headers.get('content-type'),
    text: '',
    dataOf: (event) =>
      [...stream.text.matchAll(new RegExp(`event: ${event}\ndata:(.*)`, 'g'))].map(([, data]) =>
        JSON.parse(data),
      ),
    changes: () =>
      stream
        .dataOf('change')
        .flat()
        .filter(({ topic }) => topic !== 'children'),
    close: () => closing.abort(),
  };
  stream.ended = (async () => {
    for await (const chunk of response.body) stream.text += Buffer.from(chunk).toString();
  })().catch(() => {});
  return stream;
}
