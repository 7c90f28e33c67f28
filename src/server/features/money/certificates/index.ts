import { loadCertificates } from './held-back.ts';
import { yearOf } from '#contract/days.ts';
import * as api from '#contract/features/money/certificates/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { managers } from '#server/access/policy.ts';
import { knowsAccount } from '#server/access/rules.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { loadHeading } from '#server/features/money/billing/letters.ts';
import { onPayersPaper } from '#server/features/money/billing/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { zipOf } from '#server/platform/zip.ts';
import { certificateHeldBack, noCertificates } from './messages.ts';
import { certificateFileName, renderCertificate } from './pdf.ts';
import type { PayerYear } from './queries.ts';

const nameOf = (payer: PayerYear['payer']) => ({ id: payer.id, name: joinName(payer) });

function leftOutOf({ payer, children, withoutChild }: PayerYear): api.CertificateYear['leftOut'] {
  const refunded = children.map(({ total }) => total).filter((total) => total < 0);
  return [...refunded, withoutChild]
    .filter((amount) => amount !== 0)
    .map((amount) => ({
      parent: nameOf(payer),
      amount: toEuros(amount),
      reason: amount < 0 ? 'net_refund' : 'no_child',
    }));
}

export const certificatesFeature: Feature = {
  name: 'certificates',
  routes: [
    route(api.listCertificates, {
      allow: knowsAccount,
      async handle(caller, { year }) {
        const { years, certificates, heldBack, isEarlier } = await loadCertificates(caller, year);
        return {
          provisional: year >= yearOf(caller.today),
          missingSiret: !(await loadSettings(caller.tx)).siret,
          certificates: certificates.map(({ payer, child, total, cesu }) => ({
            parent: nameOf(payer),
            child,
            total: toEuros(total),
            cesu: toEuros(cesu),
            missingBirthDate: child.birthDate === null,
          })),
          missingCarried: heldBack.size > 0 ? [...heldBack.values()] : undefined,
          certifiedElsewhere: isEarlier,
          leftOut: years.flatMap(leftOutOf),
        };
      },
    }),

    route(api.downloadCertificate, {
      allow: onPayersPaper,
      async handle(caller, { year, parentId, childId }) {
        const { certificates, heldBack, isEarlier } = await loadCertificates(caller, year, parentId);
        const ready = certificates.find(({ child }) => child.id === childId);
        if (!ready && heldBack.has(childId)) throw certificateHeldBack(isEarlier);
        const certificate = found(ready);
        const heading = await loadHeading(caller);
        return async () => ({
          name: certificateFileName(certificate, year),
          content: await renderCertificate(certificate, year, heading),
        });
      },
    }),

    route(api.downloadCertificates, {
      allow: managers.money,
      async handle(caller, { year }) {
        const { certificates, heldBack, isEarlier } = await loadCertificates(caller, year);
        if (certificates.length === 0)
          throw heldBack.size > 0 ? certificateHeldBack(isEarlier) : noCertificates(year);
        const heading = await loadHeading(caller);
        const entries = certificates.map((certificate) => ({
          name: certificateFileName(certificate, year),
          date: caller.now,
          open: () => renderCertificate(certificate, year, heading),
        }));
        return async () => ({ name: `attestations-${year}.zip`, content: await zipOf(entries) });
      },
    }),
  ],
};
