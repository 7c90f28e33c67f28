import { inventRequests } from '#server/features/office/admissions/fit/invented.ts';
import { succeeded } from '#test/support/client.ts';
import { createGiven, weekOf } from '#test/support/given.ts';
import { addSection } from '#test/support/sections.ts';
import { figure } from './report.ts';
import { whileOthersCall } from './timing.ts';

/** Invented lists, for an empty centre of 24 places in three sections: the most that there is to choose. */
export async function reportAdmissions({ url }) {
  const year = new Date().getFullYear() + Number(new Date().getMonth() >= 6);
  const period = { from: `${year}-09-01`, until: `${year + 1}-08-31` };
  for (const [count, seed] of [
    [60, 7919],
    [300, 7919],
    [300, 15_838],
    [300, 23_757],
  ]) {
    const given = createGiven(url);
    const admin = await given.admin();
    await given.settings({ openingHours: weekOf([1, 2, 3, 4, 5], '07:30', '18:30') });
    for (const [name, places, minMonths, maxMonths] of [
      ['Bébés', 7, 0, 14],
      ['Moyens', 8, 14, 24],
      ['Grands', 9, 24, 48],
    ])
      await addSection(admin, name, places, { minMonths, maxMonths });
    const latestBirth = `${year}-06-01`;
    for (const [rank, request] of inventRequests(count, period.from, seed).entries())
      await succeeded(
        admin.post('/api/applications', {
          ...request,
          childName: `Enfant ${rank}`,
          birthDate: [request.birthDate, latestBirth].toSorted()[0],
        }),
      );

    const { answer, seconds, slowdown } = await whileOthersCall(url, admin, () =>
      succeeded(admin.post('/api/admissions/proposal', period)),
    );
    const { applicationIds, hours, inOrder, isOptimal } = answer;
    const gain = `${applicationIds.length} children for ${inOrder.count} in order, ${(100 * (hours / inOrder.hours - 1)).toFixed(1)} % more hours`;
    figure(`${count} invented requests`, seconds, ' s', 3, `${gain}, ${isOptimal ? 'proven' : 'not proven'}`);
    figure('  other calls’ p99', slowdown, '×', 5);
  }
}
