import { weekdayFields } from '#contract/features/office/roster-import/columns.ts';
import { toEuros } from '#contract/money.ts';
import * as say from './sayings.ts';
import { households } from '#server/features/money/psu/tables.ts';
import { eq, inArray } from 'drizzle-orm';
import { draftContract, loadPrices, priceOn, sign } from '#server/features/money/index.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import type { TariffKind } from '#contract/features/money/contracts/rules.ts';
import { type Slot, minutesOfAll, spansOn, spansText, toHours } from '#contract/hours.ts';
import type { Mention } from '../reading/entries.ts';
import type { Day } from '#contract/days.ts';
import { type ChildLine, Work } from './work.ts';
import type { Care } from '../reading/details.ts';

/** The tariff of a row that names none: what its other columns imply, or else how the centre bills. */
function impliedTariff(hasRate: boolean, hasIncome: boolean, usual: TariffKind | null): TariffKind | null {
  if (hasIncome) return hasRate && usual === 'hourly' ? 'hourly' : 'psu';
  return hasRate && usual !== 'psu' ? 'hourly' : usual;
}

function tariffOf({ tariff, hourlyRate }: Care, hasIncome: boolean, usual: TariffKind | null) {
  const chosen = tariff ?? impliedTariff(hourlyRate !== undefined, hasIncome, usual);
  if (chosen === 'placed') return { tariff: 'psu' as const, isPlaced: true };
  if (chosen === 'psu') return { tariff: chosen, hourlyRate: hasIncome ? undefined : hourlyRate };
  if (chosen === 'per_day') return { tariff: chosen };
  if (chosen === null || hourlyRate === undefined) return undefined;
  return { tariff: chosen === 'imposed' ? ('psu' as const) : chosen, hourlyRate };
}

export async function writeContract(work: Work, line: ChildLine): Promise<void> {
  const { caller, findings, format } = work;
  const { id: childId, name } = line;
  const { care } = line.child;
  const { contractStart: firstDay, contractEnd: lastDay, contractKind: kind, week, instalments } = care;
  const place = care.placeOf('contractStart');
  if (!firstDay && !lastDay && week.length === 0) return;
  if (!firstDay || !lastDay)
    return findings.problem(care.placeOf(firstDay ? 'contractEnd' : 'contractStart'), say.noContractDates);
  if (week.length === 0 && kind !== 'occasional') return findings.problem(place, say.noHoursGiven);

  const signed = await caller.tx.select().from(contracts).where(eq(contracts.childId, childId));
  // One that was ended or cancelled counts too: an old file must not bring it back.
  const overlapping = signed.filter((it) => it.firstDay <= lastDay && firstDay <= it.lastDay);
  const hoursOf = (slots: Slot[]) =>
    weekdayFields.map((_, index) => spansText(spansOn(slots, index + 1))).join();
  const isAlreadySigned = overlapping.some(
    (it) => it.firstDay === firstDay && it.lastDay === lastDay && hoursOf(it.weeks.flat()) === hoursOf(week),
  );
  if (isAlreadySigned) return;
  if (overlapping.length > 0) return findings.warn(place, say.hasContract(name));

  // Its price may rest on an adult who is not this child's guardian.
  if (line.guardians.length < line.entry.guardians.length)
    return findings.warn(place, say.otherGuardians(name));

  const guardianIds = line.guardians.map(({ id }) => id);
  const declared = await caller.tx
    .selectDistinct({ id: households.parentId })
    .from(households)
    .where(inArray(households.parentId, guardianIds));
  const givesIncome = ({ family }: Mention) =>
    family?.yearlyResources !== undefined || family?.monthlyResources !== undefined;
  const [household, other] = line.guardians.filter(
    ({ id, mention }) => givesIncome(mention) || declared.some((it) => it.id === id),
  );
  const priced = tariffOf(care, household !== undefined, caller.center.billsBy);
  if (!priced) return findings.problem(place, say.noTariff);

  async function write(
    terms: NonNullable<typeof priced>,
    period: { firstDay: Day; lastDay: Day },
  ): Promise<void> {
    const draft = await draftContract(caller, {
      childId,
      ...period,
      ...terms,
      kind,
      instalments,
      weeks: [week],
      householdParentId: household?.id,
    });
    await sign(caller, { ...draft, isQuiet: true });
    const nearestToToday = [period.firstDay, caller.today, period.lastDay].toSorted()[1] ?? period.firstDay;
    const price = priceOn(await loadPrices(caller.tx), draft.terms, nearestToToday);
    work.contracts.set(line.entry, { ...price, tariff: terms.tariff });

    if (terms.tariff !== 'psu' || 'isPlaced' in terms || care.tariff === 'imposed') return;
    if (!declared.some(({ id }) => id === household?.id))
      findings.warn(place, terms.hourlyRate === undefined ? say.noIncome : say.rateImposed);
    else if (care.hourlyRate !== undefined && toEuros(care.hourlyRate) !== price.rate)
      findings.warn(place, say.rateDiffers(price.rate));
    if (household && other) findings.warn(place, say.twoHouseholds(household.name));
  }

  await work.step(line, {
    place,
    field: 'contractStart',
    to: `${format.date(firstDay)} – ${format.date(lastDay)} · ${format.number(toHours(minutesOfAll(week)))} h`,
    write: () => write(priced, { firstDay, lastDay }),
  });
}
