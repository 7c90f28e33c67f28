import { useQuery } from '@tanstack/react-query';
import type * as enrolment from '#contract/features/people/enrolment/endpoints.ts';
import { client } from '#web/lib/api.ts';

const api = client<typeof enrolment>();

/** The prescriptions in a child's file, to which a treatment can be tied. */
export function usePrescriptions(id: string) {
  const { data } = useQuery(api.query('GET /api/children/{id}/file', { id }));
  return data?.others.filter(({ kind }) => kind === 'prescription') ?? [];
}

export const addPrescription = (id: string, form: FormData) =>
  api.upload('POST /api/children/{id}/documents', form, { id, kind: 'prescription' });
