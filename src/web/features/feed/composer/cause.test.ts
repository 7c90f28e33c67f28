import { expect, test } from 'vitest';
import { refusalOf } from '#web/lib/api.ts';
import fr from '../messages/fr.ts';
import { causeOf } from './cause.ts';

test.for([
  [400, '<html>', 'Requête invalide'],
  [401, '', 'Vous devez être connecté'],
  [403, '', "Vous n'êtes pas autorisé"],
  [418, '', 'Une erreur est survenue lors de la publication'],
  [502, '', 'Erreur serveur lors de la publication'],
  [503, '', 'Le service de stockage est temporairement indisponible'],
  [0, '', 'Impossible de joindre le serveur'],
  [401, '{"code":"signed_out","error":"?"}', 'Vous devez vous connecter pour publier'],
  [503, '{"code":"storage_failed","error":"Échec du chargement"}', 'Échec du chargement'],
])('status %i with the body %j is explained', ([status, body, sentence]) => {
  expect(causeOf(refusalOf(status, body), fr)).toContain(sentence);
});
