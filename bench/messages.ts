import { createGiven } from '#test/support/given.ts';
import { succeeded } from '#test/support/client.ts';
import { figure } from './report.ts';
import { medianOf } from './timing.ts';

/** Two conversations of a new centre, written through the API. */
export async function reportConversations({ url }, floor) {
  const given = createGiven(url);
  const parent = await given.parent();
  const child = await given.child({ parentId: parent.id });

  async function timeOf(audience, count) {
    const first = { childId: child.id, audience, text: 'Bonjour' };
    const { id } = await succeeded(parent.post('/api/conversations', first));
    const path = `/api/conversations/${id}/messages`;
    for (let rank = 1; rank < count; rank++) await succeeded(parent.post(path, { text: `Message ${rank}` }));
    return (await medianOf(url + path, parent.cookie, floor)).ms;
  }

  const [short, long] = [await timeOf('direction', 20), await timeOf('team', 5000)];
  figure(
    '5,000 messages against 20',
    long / short,
    '×',
    1.5,
    `${long.toFixed(2)} ms, ${short.toFixed(2)} ms`,
  );
}
