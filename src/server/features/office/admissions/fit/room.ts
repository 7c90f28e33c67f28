import {
  type Interval,
  type Plan,
  type Steps,
  comingOn,
  during,
  mostOf,
  placesIn,
  staysOf,
  stepsOf,
} from '#server/features/planning/index.ts';
import type { Demand, Way } from './demands.ts';
import type { Day } from '#contract/days.ts';

/** The places that are left at each moment, in each section and in the centre. Taking some changes it, and not the plan. */
export class Room {
  readonly #plan: Plan;
  readonly #stays = new Map<string, Interval[]>();
  readonly #steps = new Map<string, Steps>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  staysIn(date: Day, sectionId: string | null): Interval[] {
    const key = `${date} ${sectionId}`;
    const stays = this.#stays.get(key) ?? staysOf(comingOn(this.#plan, date, sectionId));
    this.#stays.set(key, stays);
    return stays;
  }

  /** The fewest places left during an interval. A null section is the whole centre. */
  leftIn(date: Day, sectionId: string | null, interval: Interval): number {
    const key = `${date} ${sectionId}`;
    const steps = this.#steps.get(key) ?? stepsOf(this.staysIn(date, sectionId));
    this.#steps.set(key, steps);
    return (placesIn(this.#plan, date, sectionId) ?? Infinity) - mostOf(during(steps, interval));
  }

  leftInSections(date: Day, at: number): number {
    const { sections } = this.#plan;
    return sections.length === 0
      ? Infinity
      : sections.reduce((total, { id }) => total + Math.max(0, this.leftIn(date, id, [at, at + 1])), 0);
  }

  hasRoomFor({ date, sectionId, stays }: Demand): boolean {
    return stays.every((stay) => this.leftIn(date, sectionId, stay) > 0 && this.leftIn(date, null, stay) > 0);
  }

  fits({ demands }: Pick<Way, 'demands'>): boolean {
    return demands.every((demand) => this.hasRoomFor(demand));
  }

  #change({ demands }: Way, edit: (held: Interval[], stays: Interval[]) => void): void {
    for (const { date, sectionId, stays } of demands) {
      for (const id of new Set([sectionId, null])) {
        edit(this.staysIn(date, id), stays);
        this.#steps.delete(`${date} ${id}`);
      }
    }
  }

  take(option: Way): void {
    this.#change(option, (held, stays) => held.push(...stays));
  }

  giveBack(option: Way): void {
    this.#change(option, (held, stays) => {
      for (const stay of stays) held.splice(held.lastIndexOf(stay), 1);
    });
  }
}
