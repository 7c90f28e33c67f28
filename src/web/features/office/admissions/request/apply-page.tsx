import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useParams } from 'react-router';
import { newId } from '#web/lib/ids.ts';
import { Loaded } from '#web/ui/states.tsx';
import { FamilyLayout } from './layout.tsx';
import { api } from '../api.ts';
import { useText } from './messages/index.ts';
import { RequestForm, type Typed } from './request-form.tsx';

export default function ApplyPage() {
  const text = useText();
  const navigate = useNavigate();
  const { centerId: id = '' } = useParams();
  const [requestId] = useState(newId);
  // Read once: a form that is being filled in must not be replaced by an error.
  const query = useQuery({ ...api.query('GET /api/apply/{id}', { id }), staleTime: 'static' });

  async function send(typed: Typed) {
    const { token, wasSentBefore } = await api.callOnce(newId(), 'POST /api/apply/{id}', {
      id,
      requestId,
      ...typed,
    });
    return () =>
      navigate(`/application?token=${token}`, {
        replace: true,
        state: wasSentBefore ? 'sentBefore' : 'sent',
      });
  }

  return (
    <FamilyLayout title={text.title} centerName={query.data?.centerName}>
      <Loaded query={query}>
        {(asked) => (
          <>
            {asked.intro && (
              <p className="-mt-2 wrap-anywhere whitespace-pre-wrap text-quiet">{asked.intro}</p>
            )}
            <RequestForm asked={asked} submit={send} />
          </>
        )}
      </Loaded>
    </FamilyLayout>
  );
}
