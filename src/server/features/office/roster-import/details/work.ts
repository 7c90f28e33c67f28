import { keptValue } from './sayings.ts';
import { formatIn } from '#contract/format.ts';
import type { PlannedLine } from '../plan.ts';
import type { Mention } from '../reading/entries.ts';
import type { Format } from '#contract/format.ts';
import { Findings, type Place } from '../findings.ts';
import { type Field, fieldTitle } from '#contract/features/office/roster-import/columns.ts';
import type { ChildEntry } from '../reading/child.ts';
import type { Change, Row } from '#contract/features/office/roster-import/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';

/* What the steps that write a file's further columns share. */

export interface Subject {
  id: string;
  name: string;
  line: number;
  /** The file itself adds them. */
  isNew: boolean;
}

export interface ChildLine extends Subject {
  entry: PlannedLine;
  child: ChildEntry;
  isArchived: boolean;
  /** In the order of the file, and only those who are the child's. */
  guardians: (Subject & { mention: Mention; partners: { id: string; name: string }[] })[];
}

/** The parts of a step that has something to say of a record. */
interface Step {
  place: Place;
  field: Field;
  /** What the record holds, and what the file does, in words. */
  from?: string;
  to: string | undefined;
  /** A figure of the former tool, which a later file may bring up to date. Anything else only fills a blank. */
  replaces?: boolean;
  write: () => Promise<unknown>;
}

export class Work {
  readonly changes: Change[] = [];
  readonly contracts = new Map<PlannedLine, NonNullable<Row['contract']>>();
  readonly caller: Caller;
  readonly findings: Findings;
  readonly completes: boolean;
  readonly format: Format;

  constructor(caller: Caller, findings: Findings, completes: boolean) {
    this.caller = caller;
    this.findings = findings;
    this.completes = completes;
    this.format = formatIn(caller.language);
  }

  /** A record that existed changes only when the admin asks. */
  async step(
    { isNew, name, line }: Subject,
    { place, field, from, to, replaces, write }: Step,
  ): Promise<void> {
    if (to === undefined || to === from) return;
    if (from !== undefined && !replaces) return this.findings.warn(place, keptValue(name, from));
    if (!isNew)
      this.changes.push({
        line,
        name,
        label: fieldTitle(field, this.caller.language),
        from: from ?? null,
        to,
      });
    if (isNew || this.completes) await this.findings.attempt(place, write);
  }
}
