import { maskedIban } from '#contract/features/identity/centers/rules.ts';
import { factsOf, wordCare, wordFamily } from './details/wording.ts';
import { Work } from './details/work.ts';
import type { Preview, Row } from '#contract/features/office/roster-import/endpoints.ts';
import { letterOf } from '#contract/features/office/roster-import/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { reserveRoom, rehearseDetails } from './commands.ts';
import { shortened, spellOut } from './findings.ts';
import { countAdded, type Plan, type PlannedLine } from './plan.ts';
import type { Mention } from './reading/entries.ts';
import { study, type Received } from './study.ts';

function presentRow(line: PlannedLine, { people }: Plan, hasProblem: boolean, work: Work): Row {
  const { language } = work.caller;
  function adult(mention: Mention) {
    const person = people.get(mention);
    const { name, email, phone } = person && !hasProblem ? person : mention;
    return { name, email, phone, isKnown: person?.known !== undefined };
  }
  return {
    line: line.line,
    outcome: hasProblem ? 'problem' : line.outcome,
    child: line.child,
    facts: factsOf(wordCare(line.child?.care ?? {}, language), language),
    contract: work.contracts.get(line) ?? null,
    guardians: line.guardians.map((mention) => ({
      ...adult(mention),
      address: [mention.address, mention.postalCode, mention.city].filter(Boolean).join(' ') || null,
      authority: mention.authority ?? true,
      suspended: mention.suspended ?? false,
      share: mention.share ?? null,
      facts: factsOf(wordFamily(mention.family ?? {}, language), language),
    })),
    nannies: line.nannies.map(adult),
  };
}

export async function previewRoster(caller: Caller, received: Received): Promise<Preview> {
  const studied = await study(caller, received);
  const { plan, findings } = studied;
  await findings.attempt({}, () => reserveRoom(caller, plan));

  const work = await rehearseDetails(caller, received, studied);
  const { sheets, sheet, headings, columns, rows } = received.table;
  const faulty = new Set(findings.problems.map(({ line }) => line));

  function sampleOf(index: number): string {
    const cell = rows.find(({ cells }) => cells[index])?.cells[index] ?? '';
    return columns[index]?.endsWith('.iban') ? maskedIban(cell) : shortened(cell);
  }

  return {
    sheets,
    sheet,
    columns: headings
      .map((heading, index) => ({
        letter: letterOf(index),
        heading,
        sample: sampleOf(index),
        column: columns[index] ?? null,
      }))
      .filter(({ heading, sample }) => heading || sample),
    rows: plan.lines.map((line) => presentRow(line, plan, faulty.has(line.line), work)),
    problems: spellOut(findings.problems, headings, caller.language),
    problemCount: findings.problems.length,
    warnings: spellOut(findings.warnings, headings, caller.language),
    warningCount: findings.warnings.length,
    changes: work.changes,
    added: countAdded(plan),
    newSignIns: plan.newSignIns.size,
  };
}
