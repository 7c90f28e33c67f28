/** A PDF with more pages after its own. The original is also attached as it was, so that its hash can be checked. */
export async function withAnnex(original: Buffer, annex: Buffer): Promise<Buffer> {
  const { PDFDocument } = await import('@cantoo/pdf-lib');
  const whole = await PDFDocument.load(original, { updateMetadata: false });
  const added = await PDFDocument.load(annex);
  for (const page of await whole.copyPages(added, added.getPageIndices())) whole.addPage(page);
  await whole.attach(new Uint8Array(original), 'original.pdf', { mimeType: 'application/pdf' });
  return Buffer.from(await whole.save());
}
