import { periodName } from '#contract/features/money/allowances/rules.ts';
import { formatIn } from '#contract/format.ts';
import { fold } from '#contract/names.ts';
import { drawTable } from '#server/platform/pdf-table.ts';
import { drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import { caveatText, declarationWords, fieldsOf } from '#contract/features/money/declarations/wording.ts';
import type { Sheet, SheetColumn } from '#server/platform/xlsx.ts';
import type { Settings } from '#server/features/identity/index.ts';
import type { Letter } from '#server/platform/pdf-letter.ts';
import type { Language } from '#contract/language.ts';
import { type ChildTally, Tally, YearDeclaration } from '#contract/features/money/declarations/endpoints.ts';

/* The declaration as a workbook and as a PDF. */

const measures = ['billedHours', 'attendedHours', 'amount'] as const;
const cellsOf = (tally: Tally) => measures.map((measure) => tally[measure]);

export function declarationFileName({ year, kind, filedOn }: YearDeclaration): string {
  return ['declaration-caf', year, fold(declarationWords.fr.kinds[kind]), filedOn].filter(Boolean).join('-');
}

export function declarationSheets(declaration: YearDeclaration, language: Language): Sheet[] {
  const words = declarationWords[language];
  const { year, kind, total, months, carriedUntil, caveats } = declaration;
  const column = (title: string, width = 22): SheetColumn => ({ title, width });
  const tallies = measures.map((it): SheetColumn => ({
    ...column(words.fields[it]),
    kind: it === 'amount' ? 'money' : undefined,
  }));
  const ofChildren = (name: string, list: ChildTally[]): Sheet => ({
    name,
    columns: [column(words.child, 32), column(words.month, 28), column(words.source), ...tallies],
    rows: list.flatMap((it) =>
      it.months.map((row) => [
        it.child.name,
        periodName(row.month, carriedUntil, language),
        words.sources[row.source],
        ...cellsOf(row),
      ]),
    ),
  });
  return [
    {
      name: words.title,
      columns: [column(`${words.title} ${year}`, 40), column(words.kinds[kind])],
      rows: [
        ...fieldsOf(declaration, language).map(({ label, value }) => [label, value]),
        [],
        ...caveats.map((caveat) => [caveatText(caveat, language)]),
        [words.unconfirmed],
      ],
    },
    {
      name: words.byMonth,
      columns: [column(words.month, 28), column(words.source), column(words.fields.openDays), ...tallies],
      rows: months.map((row) => [
        periodName(row.month, carriedUntil, language),
        words.sources[row.source],
        row.openDays,
        ...cellsOf(row),
      ]),
      totals: [words.total, null, declaration.openDays, ...cellsOf(total)],
    },
    ofChildren(words.byChild, declaration.children),
    ofChildren(words.apart, declaration.apart),
  ];
}

/** In French, whatever its reader's language. */
export function renderDeclaration(
  declaration: YearDeclaration,
  heading: Pick<Letter, 'today' | 'now'> & { from: Settings },
): Promise<Buffer> {
  const words = declarationWords.fr;
  const format = formatIn('fr');
  const { year, kind, filedOn, months, carriedUntil, caveats, apart } = declaration;
  const { cafCode, afcNumber, idequ } = heading.from;
  const subtitle = `Année ${year} · ${words.kinds[kind]}${filedOn ? ` · déposée le ${format.longDate(filedOn)}` : ''}`;
  const identifiers = [
    cafCode && `CAF ${cafCode}`,
    afcNumber && `Dossier AFC ${afcNumber}`,
    idequ && `IDEQU ${idequ}`,
  ].filter(Boolean);

  return renderLetter(
    { ...heading, today: filedOn ?? heading.today, title: words.title, subtitle },
    (pdf) => {
      if (identifiers.length > 0) drawParagraph(pdf, identifiers.join(' · '));
      const fields = fieldsOf(declaration, 'fr').map(({ label, written }) => ({ cells: [label, written] }));
      drawTable(pdf, [{ title: 'Donnée' }, { title: 'Valeur', width: 140 }], fields);
      pdf.y += 14;
      const notes = [
        ...caveats.map((caveat) => caveatText(caveat, 'fr')),
        ...(apart.length > 0
          ? [`Enfants facturés à la journée ou à un prix libre, tenus à part : ${apart.length}.`]
          : []),
        words.unconfirmed,
      ];
      for (const note of notes) drawParagraph(pdf, note, { isSmallPrint: true });
      pdf.addPage();
      drawTable(
        pdf,
        [
          { title: words.month },
          { title: words.source, width: 80 },
          { title: 'Jours', width: 46 },
          ...['Facturées', 'Présence', 'Participations'].map((title) => ({ title, width: 78 })),
        ],
        months.map((row) => ({
          cells: [
            periodName(row.month, carriedUntil, 'fr'),
            words.sources[row.source],
            String(row.openDays),
            `${format.number(row.billedHours)} h`,
            `${format.number(row.attendedHours)} h`,
            format.money(row.amount),
          ],
        })),
      );
    },
  );
}
