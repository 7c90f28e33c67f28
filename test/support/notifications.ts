import { notify } from '#server/features/identity/notifications/notify.ts';
import { inCenter } from '#server/platform/scope.ts';

/** Notifies someone from `given`, at the test clock's time: once, or once for each set of fields. */
export async function tell(server, person, ...variants) {
  const { id, centerId } = await person.read('/api/user/me');
  const message = {
    accountId: id,
    type: 'report',
    title: { fr: 'Nouveau rapport', en: 'New report' },
    body: { fr: 'Un rapport concerne <b>Zoé</b>.', en: 'A report is about <b>Zoé</b>.' },
    link: '/reports',
  };
  await inCenter(server.services, centerId, async (scope) => {
    for (const fields of variants.length > 0 ? variants : [{}])
      await notify(scope, [{ ...message, ...fields }]);
  });
}
