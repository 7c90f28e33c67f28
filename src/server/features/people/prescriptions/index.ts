import * as api from '#contract/features/people/prescriptions/endpoints.ts';
import { prescriptionTypes } from '#contract/features/people/prescriptions/rules.ts';
import { onChild } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import { answersForChild } from '#server/features/people/children/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { showFile } from '#server/platform/storage/downloads.ts';
import { removePrescription, replacePrescription, receiveScan } from './commands.ts';
import { seedDocuments } from './demo.ts';
import { eraseFromPrescriptions } from './erasure.ts';
import { fileTitle, noPrescription } from './messages.ts';
import { describePrescription, findPrescription } from './queries.ts';
import { samplePrescriptionJob } from './sample.ts';

export const prescriptionsFeature: Feature = {
  name: 'prescriptions',
  routes: [
    route(api.getPrescription, {
      allow: onChild(readsChild),
      handle: (caller, { id }) => describePrescription(caller, id),
    }),

    route(api.readPrescription, {
      allow: onChild(readsChild),
      audit: 'prescription.read',
      async handle(caller, { id }) {
        const prescription = await findPrescription(caller, id);
        if (!prescription) throw noPrescription();
        const { file, childName } = prescription;
        return showFile(file, `${fileTitle[caller.language]} ${childName}.${prescriptionTypes[file.type]}`);
      },
    }),

    route(api.uploadPrescription, {
      allow: onChild(answersForChild),
      audit: 'prescription.upload',
      prepare: (_, exchange, asCaller) => receiveScan(exchange, asCaller, api.uploadPrescription.upload),
      async handle(caller, { id }, file) {
        await replacePrescription(caller, id, file);
        return describePrescription(caller, id);
      },
    }),

    route(api.deletePrescription, {
      allow: onChild(answersForChild),
      evenExpired: true,
      audit: 'prescription.delete',
      handle: (caller, { id }) => removePrescription(caller, id),
    }),
  ],
  jobs: [samplePrescriptionJob],
  seedsRecords: seedDocuments,
  erases: eraseFromPrescriptions,
};
