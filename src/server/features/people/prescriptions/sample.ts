import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import { children } from '#server/features/people/children/tables.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { inks, renderPdf } from '#server/platform/pdf.ts';
import { inCenter } from '#server/platform/scope.ts';
import { replacePrescription } from './commands.ts';
import { findPrescription } from './queries.ts';

function samplePrescription(childName: string, date: Date): Promise<Buffer> {
  return renderPdf({ title: 'Ordonnance de démonstration', author: 'Frimousse', date }, (pdf) => {
    pdf.font('bold').fontSize(22).fillColor(inks.brand).text('Ordonnance de démonstration');
    pdf
      .font('regular')
      .fontSize(11)
      .fillColor(inks.quiet)
      .text('Document fictif, sans aucune valeur médicale.');
    pdf.moveDown(2).font('bold').fontSize(14).fillColor(inks.text).text(`Pour ${childName}`);
    pdf.moveDown().font('regular').fontSize(12);
    pdf.text('Les parents déposent ici, en PDF ou en photo, le document remis par le médecin.');
    pdf.text("Seuls la famille, la direction et les nounous de l'enfant peuvent le lire.");
  });
}

/** For the demo. A job, because a seed runs in a transaction, which cannot write a file. */
export const samplePrescriptionJob: Job<{ childId: string }> = {
  name: 'prescriptions.sample',
  lane: 'files',
  async run(services, centerId, { childId }) {
    const [child] =
      (await inCenter(services, centerId, ({ tx }) =>
        tx.select().from(children).where(eq(children.id, childId)),
      )) ?? [];
    if (!child) return;
    const content = await samplePrescription(child.name, services.clock.now());
    const file = { id: randomUUID(), type: 'application/pdf', size: content.length };
    await services.storage.write({ centerId, id: file.id }, Readable.from(content));
    await inCenter(services, centerId, async (scope) => {
      if (!(await findPrescription(scope, childId))) await replacePrescription(scope, childId, file);
    });
  },
};
