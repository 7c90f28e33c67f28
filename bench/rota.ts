import { whileOthersCall } from './timing.ts';
import { timeOfMinute } from '#contract/hours.ts';
import { succeeded } from '#test/support/client.ts';
import { figure } from './report.ts';
import { createGiven, weekOf } from '#test/support/given.ts';
import { changedDays, workedMinutes } from '#contract/features/care/rota/rules.ts';
import { addSection, placeIn, planDay } from '#test/support/sections.ts';
import { addDays, dayAt, eachDay, mondayOf } from '#contract/days.ts';

/** Invented centres, with three children to a member of staff, who come and go at different times. */
export async function reportRota({ url }) {
  const week = addDays(mondayOf(dayAt(new Date(), 'Europe/Paris')), 21);
  const dates = eachDay(week, addDays(week, 4));
  for (const size of [8, 16]) {
    const given = createGiven(url);
    const admin = await given.admin();
    await given.settings({
      kind: 'creche',
      ratioRule: 'one_for_six',
      openingHours: weekOf([1, 2, 3, 4, 5], '07:30', '18:30'),
    });
    const sections = [];
    for (const name of ['Bébés', 'Moyens', 'Grands']) sections.push(await addSection(admin, name, size + 1));
    for (let rank = 0; rank < size; rank++)
      await succeeded(
        admin.post('/api/nannies', {
          name: `Nounou ${rank}`,
          weeklyHours: [35, 35, 28, 35, 24][rank % 5],
          qualification: rank % 2 ? 'cap' : 'auxiliaire',
          sectionIds: [sections[rank % 3].id],
        }),
      );
    for (let rank = 0; rank < 3 * size; rank++) {
      const child = await given.child({ name: `Enfant ${rank}` });
      await placeIn(admin, child, sections[rank % 3]);
      for (const [day, date] of dates.entries())
        await planDay(
          admin,
          child,
          date,
          timeOfMinute(450 + 15 * ((rank * 7 + day) % 9)),
          timeOfMinute(1110 - 15 * ((rank * 5 + day) % 11)),
        );
    }

    const { answer, seconds, slowdown } = await whileOthersCall(url, admin, () =>
      succeeded(admin.post('/api/rota/proposal', { week })),
    );
    const { people } = await succeeded(
      admin.post(`/api/rota/weeks/${week}`, { shifts: answer.shifts, insist: true }),
    );
    const off = people.map(({ id, dueMinutes }) =>
      Math.abs(workedMinutes(answer.shifts.filter(({ nannyId }) => nannyId === id)) - dueMinutes),
    );
    figure(
      `a week for ${size} people`,
      seconds,
      ' s',
      20,
      `${answer.gaps.length} gaps, at most ${Math.max(...off)} min off a contract`,
    );
    figure('  other calls’ p99', slowdown, '×', 5);

    await succeeded(
      admin.post('/api/staff-leave', {
        nannyId: answer.shifts[0].nannyId,
        kind: 'illness',
        firstDay: week,
        lastDay: week,
      }),
    );
    const repair = await whileOthersCall(url, admin, () =>
      succeeded(admin.post('/api/rota/repair', { week, dates: [week] })),
    );
    figure(
      '  repairing a day',
      repair.seconds,
      ' s',
      20,
      `${changedDays(answer.shifts, repair.answer.shifts).length - 1} changes, ${repair.answer.gaps.length} gaps`,
    );
  }
}
