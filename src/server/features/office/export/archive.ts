import type { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { formatIn } from '#contract/format.ts';
import { invoiceFileName, renderInvoice } from '#server/features/money/index.ts';
import type { Services } from '#server/platform/services.ts';
import { zipOf, type ZipEntry } from '#server/platform/zip.ts';
import type { Contents } from './contents.ts';
import { words } from './messages.ts';
import { openSheet, worded, type Reading } from './sheet.ts';

/** Drawing a PDF holds the thread. This is the room left between two for everyone else's calls. */
const breathMilliseconds = 15;

interface Packing {
  /** Paragraphs of the note that closes the archive. */
  guide: string[];
  first?: ZipEntry[];
  withIds?: boolean;
  /** Runs once all but the note has gone to the reader. */
  atEnd?: () => Promise<unknown>;
}

export function zipContents(
  { database, storage }: Services,
  contents: Contents,
  packing: Packing,
): Promise<Readable> {
  const { center, language, now } = contents;
  const { guide, first = [], withIds = false, atEnd } = packing;
  const text = words[language];
  const reading: Reading = { ...contents, withIds, read: (work) => database.inCenter(center.id, work) };
  const missing: string[] = [];

  const sheets = contents.sheets.map((sheet): ZipEntry => ({
    folders: [text.folders.sheets],
    name: `${worded(sheet.name, language)}.csv`,
    date: now,
    open: () => openSheet(sheet, reading),
  }));
  const documents = contents.documents.map((invoice): ZipEntry => ({
    folders: [text.folders.invoices, String(invoice.year)],
    name: `${invoice.number}-${invoiceFileName(invoice)}`,
    date: invoice.issuedAt,
    open: () => pause(breathMilliseconds).then(() => renderInvoice(invoice, center)),
  }));
  const stored = contents.files.map(({ file, ...entry }) => ({
    ...entry,
    date: file.createdAt,
    content: file,
  }));
  const papers = contents.papers.map(({ folder, ...paper }) => ({
    ...paper,
    folders: [folder[contents.language]],
  }));
  const files = [...stored, ...papers].map(({ content: source, folders, name, date }): ZipEntry => ({
    folders,
    name,
    date,
    async open() {
      const content = await (typeof source === 'function' ? source() : storage.read(source));
      if (!content) missing.push([...folders, name].join('/'));
      return content;
    },
  }));

  async function writeNote(): Promise<Buffer> {
    await atEnd?.();
    const paragraphs = [
      text.madeOn(center.name, formatIn(language).instant(now, center.timeZone)),
      text.sheets(center.timeZone),
      ...guide,
      ...(missing.length > 0 ? [[text.missing, ...missing].join('\r\n')] : []),
    ];
    return Buffer.from(`${paragraphs.join('\r\n\r\n')}\r\n`);
  }
  return zipOf([
    ...first,
    ...sheets,
    ...documents,
    ...files,
    { name: text.readMe, date: now, open: writeNote },
  ]);
}
