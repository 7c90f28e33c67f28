import { randomUUID } from 'node:crypto';
import { and, between, eq } from 'drizzle-orm';
import { instantAt } from '#contract/clock-time.ts';
import { addDays } from '#contract/days.ts';
import { team } from '#server/features/people/index.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Cast } from '#server/platform/demo.ts';
import { daysAgo } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { barPerson, changeHealth, insertContact } from './commands.ts';
import { signTreatment, writeOnce } from './medication.ts';

/** Name, relation, whether they may collect, and which of the child's guardians gave them. */
const contacts: Record<string, [string, string, boolean, number][]> = {
  'Zoé Lefèvre': [
    ['Odile Lefèvre', 'Grand-mère', true, 0],
    ['Samira Belkacem', 'Voisine', false, 0],
    ["Fatou N'Diaye", 'Tante', true, 1],
  ],
  'Noé Lefèvre': [['Odile Lefèvre', 'Grand-mère', true, 0]],
  'Ilyès Benali': [['Nadia Benali', 'Tante', true, 0]],
  'Éloïse Garnier': [['Michel Garnier', 'Grand-père', true, 1]],
  'David Garnier': [['Michel Garnier', 'Grand-père', true, 1]],
  'Maëlys Le Gall': [['Camille Rey', 'Baby-sitter', true, 1]],
};

const carePlans: Record<string, string> = {
  'Zoé Lefèvre':
    'Panier-repas fourni par la famille. En cas de plaques ou de gonflement, suivre le protocole de la trousse rouge. Gêne pour respirer : appeler le 15.',
  'Ilyès Benali': 'Uniquement le lait fourni par la famille, dans sa boîte à son nom.',
};

const doctors = [
  { doctorName: 'Dr Agnès Aubert', doctorPhone: '04 65 71 20 10' },
  { doctorName: 'Dr Samir Khelif', doctorPhone: '04 65 71 20 34' },
];

/** For the child who has the sample prescription. A job writes that file, so it cannot be checked for here. */
async function seedTreatment(scope: Scope, { id: childId, parentIds }: Cast['children'][number]) {
  const { today, now, center } = scope;
  const terms = { medicine: 'Amoxicilline', dose: '1 pipette' };
  const period = { from: addDays(today, -3), until: addDays(today, 4) };
  const treatmentId = await signTreatment(
    daysAgo(scope, 4),
    {
      id: childId,
      ...terms,
      ...period,
      instructions: 'Au déjeuner. Le flacon est au réfrigérateur.',
      hoursBetween: 6,
    },
    { parentId: only(parentIds), onPaper: false },
  );
  const { name } = only(team);
  const planned = await scope.tx
    .select({ date: assignments.date })
    .from(assignments)
    .where(and(eq(assignments.childId, childId), between(assignments.date, period.from, today)));
  for (const { date } of planned) {
    const givenAt = instantAt(date, '11:55', center.timeZone);
    if (!givenAt || givenAt > now) continue;
    const line = { ...terms, treatmentId, givenAt, givenBy: name, recordedBy: name };
    await writeOnce({ ...scope, now: givenAt }, { id: randomUUID(), childId }, async () => line);
  }
}

export async function seedSafety(scope: Scope, cast: Cast): Promise<void> {
  await seedTreatment(scope, only(cast.children));
  let phones = 10;
  for (const [index, { id, name, parentIds }] of cast.children.entries()) {
    const isNew = index === cast.children.length - 1;
    const carePlan = carePlans[name];
    await changeHealth(daysAgo(scope, isNew ? 0 : 75), {
      id,
      ...doctors[index % doctors.length],
      diet: ['Sans porc', 'Repas mixés', 'Végétarien'][(index % 11) - 4],
      vaccineStatus: isNew || name === 'Ilyès Benali' ? 'provisional' : 'up_to_date',
      ...(carePlan && { carePlan, carePlanUntil: addDays(scope.today, 240) }),
    });
    for (const [person, relation, mayCollect, guardian] of contacts[name] ?? []) {
      const phone = `06 39 98 50 ${phones++}`;
      await insertContact(scope, {
        id,
        name: person,
        relation,
        phone,
        isEmergency: true,
        mayCollect,
        parentId: parentIds[guardian],
      });
    }
    if (name === 'Éloïse Garnier' || name === 'David Garnier')
      await barPerson(scope, {
        id,
        name: 'Marc Vidal',
        note: "Décision de justice. S'il se présente, appeler la direction.",
      });
  }
}
