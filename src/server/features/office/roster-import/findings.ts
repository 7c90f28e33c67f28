import { maskedIban } from '#contract/features/identity/centers/rules.ts';
import type { Remark } from '#contract/features/office/roster-import/endpoints.ts';
import { importLimits, letterOf } from '#contract/features/office/roster-import/rules.ts';
import type { Bilingual, Language } from '#contract/language.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** Where in the file. `index` counts columns from 0. */
export interface Place {
  line?: number;
  index?: number;
}

export type Saying = Bilingual & { code: string };
type Finding = Place & Saying;

/** What is wrong with a file. A problem stops the import, and a warning only asks for a look. */
export class Findings {
  readonly problems: Finding[] = [];
  warnings: Finding[] = [];

  problem({ line, index }: Place, saying: Saying): void {
    this.problems.push({ line, index, ...saying });
  }

  warn({ line, index }: Place, saying: Saying): void {
    this.warnings.push({ line, index, ...saying });
  }

  dropWarnings(isMoot: (warning: Finding) => boolean): void {
    this.warnings = this.warnings.filter((warning) => !isMoot(warning));
  }

  /** Runs a command. What it refuses becomes a problem at this place. */
  async attempt(place: Place, command: () => Promise<unknown>): Promise<void> {
    await command().catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      this.problem(place, { code: error.spec.code, ...error.spec.text });
    });
  }

  copy(): Findings {
    return Object.assign(new Findings(), { problems: [...this.problems], warnings: [...this.warnings] });
  }
}

/** The first findings, in the file's order. */
export function spellOut(findings: Finding[], headings: string[], language: Language): Remark[] {
  return findings
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.index ?? -1) - (b.index ?? -1))
    .slice(0, importLimits.remarks)
    .map(({ line, index, code, ...text }) => ({
      line: line ?? null,
      column: index === undefined ? null : letterOf(index),
      heading: (index !== undefined && headings[index]) || null,
      code,
      message: text[language],
    }));
}

/** A cell as an answer may quote it. An IBAN is masked, whichever column it has strayed into. */
export function shortened(cell: string): string {
  const text = cell
    .slice(0, 200)
    .replace(/\b[A-Z]{2}\d{2}(?:[ -]?\d){5}(?:[ -]?[A-Z\d]){6,25}/gi, maskedIban);
  return text.length > 80 ? `${text.slice(0, 80).replace(/\p{Surrogate}$/u, '')}…` : text;
}
