import type * as enrolment from '#contract/features/people/enrolment/endpoints.ts';
import { client } from '#web/lib/api.ts';

const api = client<typeof enrolment>();

/** Opens one of a child's documents in another tab. */
export function DocumentLink({ id, children }: { id: string; children: string }) {
  return (
    <a
      className="link inline-block min-h-6"
      href={api.url('GET /api/documents/{id}', { id })}
      target="_blank"
      rel="noreferrer"
    >
      {children}
    </a>
  );
}
