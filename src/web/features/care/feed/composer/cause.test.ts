import { expect, test } from 'vitest';
import fr from '../messages/fr.ts';
import { explainRefusal } from './cause.ts';

test.for([
  [400, 'server_error', 'Requête invalide'],
  [401, 'server_error', 'Vous devez être connecté'],
  [403, 'server_error', "Vous n'êtes pas autorisé"],
  [418, 'server_error', 'Une erreur est survenue lors de la publication'],
  [502, 'server_error', 'Erreur serveur lors de la publication'],
  [503, 'server_error', 'Le service de stockage est temporairement indisponible'],
  [401, 'signed_out', 'Vous devez vous connecter pour publier'],
  [503, 'storage_failed', 'What the server said'],
])('status %i with the code %s is explained', ([status, code, sentence]) => {
  expect(explainRefusal(status, { code, error: 'What the server said' }, fr)).toContain(sentence);
});
