import { timeAt } from '#contract/clock-time.ts';
import type { Report } from '#contract/features/care/reports/endpoints.ts';
import { reportDefaults, type Priority, type ReportType } from '#contract/features/care/reports/rules.ts';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import { now } from '#web/lib/clock.ts';
import { including } from '#web/ui/choice-fields.tsx';

export interface Values {
  childId: string;
  nannyId: string;
  type: ReportType;
  priority: Priority;
  date: string;
  time: string;
  summary: string;
  details: string;
  duration: string;
  childrenInvolved: string;
}

/** Whom the signed-in user can write about, and in whose name. */
export interface People {
  me: Me;
  children: Child[];
  nannies: Nanny[];
  /** The report being changed. Its child and its nanny stay on offer together, even if they have left. */
  report?: Report;
}

type ChildChoice = Pick<Child, 'id' | 'name' | 'birthDate' | 'age' | 'group'>;
type NannyChoice = Pick<Nanny, 'id' | 'name' | 'role'>;

export function childChoices({ children, report }: People): ChildChoice[] {
  return including<ChildChoice>(
    children.filter((child) => child.editable),
    report?.child,
  );
}

/** A nanny writes in her own name. An admin chooses among the child's nannies, or anyone if there are none. */
export function nannyChoices({ me, children, nannies, report }: People, childId: string): NannyChoice[] {
  const linked = children.find(({ id }) => id === childId)?.nannyIds ?? [];
  const offered = nannies.filter(({ id }) =>
    me.managesCare ? linked.length === 0 || linked.includes(id) : id === me.nannyId,
  );
  return including<NannyChoice>(offered, report?.childId === childId ? report.nanny : undefined);
}

/** Keeps the chosen nanny if she fits the child. Otherwise the signed-in one, the only one, or no one. */
export function nannyFor(people: People, childId: string, chosenId = ''): string {
  const ids = nannyChoices(people, childId).map(({ id }) => id);
  const wanted = [chosenId, people.me.nannyId].find((id) => id && ids.includes(id));
  return wanted ?? (ids.length === 1 ? ids[0] : undefined) ?? '';
}

export function initialValues(people: People, suggestedChildId: string | undefined): Values {
  const { report, me } = people;
  const choices = childChoices(people);
  const child = choices.length === 1 ? choices[0] : choices.find(({ id }) => id === suggestedChildId);
  const { type, priority } = report ?? reportDefaults;
  return {
    childId: report?.childId ?? child?.id ?? '',
    nannyId: report?.nannyId ?? nannyFor(people, child?.id ?? ''),
    type,
    priority,
    date: report?.date ?? me.today,
    time: report?.time ?? timeAt(now(), me.center.timeZone),
    summary: report?.summary ?? '',
    details: report?.details ?? '',
    duration: report?.duration ?? '',
    childrenInvolved: String(report?.childrenInvolved ?? ''),
  };
}

export function toPayload({ duration, childrenInvolved, ...common }: Values) {
  if (common.type !== 'comportement') return common;
  return { ...common, duration, childrenInvolved: childrenInvolved === '' ? null : Number(childrenInvolved) };
}
