import {
  isColumn,
  type Column,
  type Field,
  type Subject,
} from '#contract/features/office/roster-import/columns.ts';
import { importLimits } from '#contract/features/office/roster-import/rules.ts';
import { fold } from '#contract/names.ts';

/** What a heading says: "Tél. du responsable 2" is the phone of the second guardian. */
export interface Heading {
  subject?: Subject;
  /** Tells people apart: a number, "mother" or "father". */
  who?: string;
  field?: Field;
}

const phrase = (words: string) => new RegExp(` (?:${words})(?= )`, 'g');

const soFar = '(?:(?:cumul|total) (?:des )?)?';
const soFarAfter = '(?: cumulee?s?| (?:de l )?annee| so far| this year)?(?: 20\\d\\d)?';
const howMany = '(?:(?:nombre|nb|nbre) (?:d )?)?';

/** In order: "adresse e-mail" is an e-mail, and "nom et prénom" a whole name. */
const fields = Object.entries({
  absent: 'sans enfant|no child',
  doctorPhone: '(?:telephone|tel) (?:du )?(?:medecin|pediatre)(?: traitant)?|doctor (?:s )?phone',
  doctor: '(?:nom (?:du )?)?(?:medecin|pediatre|docteur)(?: traitant| referent)?|doctor(?: s name)?|gp',
  entryDate: '(?:date (?:d )?)?(?:entree|admission)(?: le)?|entry(?: date)?|admission date',
  exitDate: '(?:date (?:de )?)?sortie(?: le)?|date (?:de )?depart|exit(?: date)?|leaving date',
  contractStart: '(?:date (?:de )?)?debut (?:du |de )?contrat|contrat (?:debut|du)|contract start(?: date)?',
  contractEnd: '(?:date (?:de )?)?fin (?:du |de )?contrat|contrat (?:fin|au)|contract end(?: date)?',
  contractKind: 'type (?:d |de )?(?:accueil|contrat)|kind of care|contract type',
  monday: '(?:horaires? (?:du )?)?(?:lundi|lun|monday|mon)',
  tuesday: '(?:horaires? (?:du )?)?(?:mardi|mar|tuesday|tue)',
  wednesday: '(?:horaires? (?:du )?)?(?:mercredi|mer|wednesday|wed)',
  thursday: '(?:horaires? (?:du )?)?(?:jeudi|jeu|thursday|thu)',
  friday: '(?:horaires? (?:du )?)?(?:vendredi|ven|friday|fri)',
  saturday: '(?:horaires? (?:du )?)?(?:samedi|sam|saturday|sat)',
  sunday: '(?:horaires? (?:du )?)?(?:dimanche|dim|sunday|sun)',
  hourlyRate: '(?:prix|tarif|taux) (?:horaire|h|(?:de l |a l |par )?heure)|hourly (?:price|rate)',
  tariff: '(?:type (?:de )?)?tarif(?:ication)?|tariff',
  instalments: '(?:nombre|nb|nbre) (?:de )?(?:mensualites|mois factures)|(?:number of )?instal?lments',
  billedHours: `${soFar}(?:heures|h) facturees${soFarAfter}|(?:hours billed|billed hours)${soFarAfter}`,
  attendedHours: `${soFar}(?:heures|h) (?:(?:de )?presence|realisees|reelles|effectuees)${soFarAfter}|(?:hours attended|attended hours)${soFarAfter}`,
  billed: `(?:cumul|total|montant|deja)(?: montant)? facturee?s?${soFarAfter}|(?:amount|total) billed${soFarAfter}`,
  paid: `(?:cumul|total|montant|deja)(?: montant)? (?:paye|regle|verse|encaisse)s?${soFarAfter}|(?:amount|total) paid${soFarAfter}`,
  paidInCesu: 'dont cesu|of which cesu',
  yearlyResources:
    '(?:revenus?|ressources?) (?:annuel(?:le)?s?|(?:par )?an)(?: n 2)?(?: (?:du )?foyer)?|(?:yearly|annual) (?:income|resources)',
  monthlyResources:
    '(?:revenus?|ressources?) (?:mensuel(?:le)?s?|(?:par )?mois)(?: n 2)?(?: (?:du )?foyer)?|monthly (?:income|resources)',
  disabledDependants: `${howMany}enfants? (?:aeeh|handicapes?|en situation de handicap)|aeeh|children with aeeh`,
  dependants: `${howMany}enfants? a charge|(?:number of )?depend[ae]nts|dependent children`,
  cafNumber:
    '(?:(?:numero|num|no|n|matricule) (?:d |de )?)(?:allocataire(?: caf)?|caf)|caf number|claimant number',
  scheme: 'regime(?: social| allocataire| caf)?|caisse|scheme',
  balance:
    'solde(?: du| a payer| debiteur| initial)?|reste (?:du|a payer|a regler)|impayes?|(?:opening )?balance(?: owed| due)?',
  deposit: 'depot de garantie|caution|deposit',
  iban: 'iban',
  bic: 'bic|swift',
  mandateDate: 'date (?:de )?(?:signature )?(?:du )?mandat|mandat signe le|mandate date',
  rum: 'rum|ref(?:erence)? (?:unique )?(?:du |de )?mandat|mandate reference',
  lastDebit: '(?:date (?:du )?)?dernier prelevement|last debit',
  section: 'section',
  authority: 'autorite parentale|autorite|parental authority|parental responsibility|authority',
  suspended: 'acces suspendu|access suspended|suspendu|suspended',
  email: '(?:adresse )?(?:e mail|e?mails?|courriel|mel|electronique)(?: address)?',
  phone:
    '(?:(?:numero|num|no|n) (?:de )?)?(?:telephones?|tel|phone|portable|mobile|gsm|cell)(?: number| no)?',
  birthDate:
    '(?:date (?:de )?)?(?:naissance|naiss)|date of birth|birth ?date|birthday|born(?: on)?|ddn|dob|d o b|nee?(?: e)? le',
  name: 'nom complet|full ?name|(?:last name|surname) (?:and )?first name|noms? (?:et )?prenoms?|prenoms? (?:et )?noms?|identite',
  usualName: 'nom d usage|nom usuel|nom marital|name in use|married name',
  firstName: 'prenoms?|first ?name|given names?|forename',
  lastName: 'nom (?:de )?famille|last ?name|family name|surname|noms?|name',
  sex: 'sexe|sex|genre|gender|fille garcon|garcon fille',
  age: 'age',
  group: 'groupe|group',
  postalCode: 'code postal|cp|post ?code|postal code|zip(?: code)?',
  city: 'ville|commune|city|town',
  address: 'adresse(?: postale)?|address|rue|street',
  share: 'part|quote part|share',
} satisfies Partial<Record<Field, string>>).map(([field, words]) => ({
  field: field as Field,
  pattern: phrase(words),
}));

const owners: { subject: Subject; who?: string; pattern: RegExp }[] = [
  { subject: 'guardian', who: 'mother', pattern: phrase('mere|maman|mother|mum|mom') },
  { subject: 'guardian', who: 'father', pattern: phrase('pere|papa|father|dad') },
  {
    subject: 'guardian',
    pattern: phrase(
      '(?:parents?|responsables?|resp|representant|tuteur|tutrice|guardians?|rl)(?: referent)?',
    ),
  },
  {
    subject: 'nanny',
    pattern: phrase(
      'nounous?|nanny|nannies|nourrice|referente?|assistante? maternel(?:le)?|ass ?mat|educatrice|childminder|key (?:worker|person)',
    ),
  },
  { subject: 'child', pattern: phrase('enfants?|eleve|child|children|kid') },
];

const filler = phrase(
  'de|du|d|l|la|le|des|s|e|of|the|n|no|legal|legale|legaux|souhaitee?s?|prevue?|wanted|expected|obligatoire|facultatif|required|optional|jj|mm|aaaa|aa|dd|yyyy|yy|f|m|g|h|oui|non|yes|ans|years|eur|euros',
);
const ordinals: Record<string, string> = { premier: '1', deuxieme: '2', second: '2' };

function wordsOf(heading: string): string {
  const words = fold(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/[a-z]+|\d+/g) ?? [];
  return ` ${words.map((word) => (Object.hasOwn(ordinals, word) ? ordinals[word] : word)).join(' ')} `;
}

/** Every word must be understood, so that "Nom de l'employeur" or "Date du vaccin" is never taken for something else. */
export function understand(heading: string): Heading | undefined {
  if (heading.length > 100) return undefined;
  let rest = wordsOf(heading);
  // Whatever else the heading says, an allergy must not be left behind.
  if (/ (allerg|intoleran)/.test(rest) && !heading.includes('@'))
    return { subject: 'child', field: 'allergies', who: / (?:enfant|child) (?:n )?([1-9]) /.exec(rest)?.[1] };

  function take({ pattern }: { pattern: RegExp }): boolean {
    const before = rest;
    rest = rest.replace(pattern, '');
    return rest !== before;
  }
  const field = fields.find(take)?.field;
  const [owner] = owners.filter(take);
  const atMostARank = /^ (?:([1-9]\d?) (?:(?:er|eme|nd|st) )?)?$/.exec(rest.replace(filler, ''));
  if (!atMostARank || (!field && !owner)) return undefined;
  const [, rank] = atMostARank;

  return { subject: owner?.subject, who: owner?.who ?? rank, field };
}

/** "NOM Prénom", as opposed to "Prénom Nom" or "Nom complet". */
export const putsLastNameFirst = (heading: string) =>
  / (noms? (et )?prenoms?|(last name|surname) (and )?first name) /.test(wordsOf(heading));

/** "Revenus" alone may be a year's or a month's, so it is not read. */
export const namesBareIncome = (heading: string) =>
  / (revenus?|ressources?|income|resources) /.test(wordsOf(heading));

/** "Solde" alone does not say whether a debt is above or below zero. */
export const namesBareBalance = (heading: string) =>
  !/ (du|payer|regler|debiteur|impayes?|owed|due) /.test(wordsOf(heading));

export function countKnown(headings: string[]): number {
  return headings.filter((heading) => understand(heading)).length;
}

const isAdult = (heading?: Heading) => heading?.subject === 'guardian' || heading?.subject === 'nanny';

/** "Mère" and "Père" take, in the file's order, the numbers that no "Parent 1" has. */
function ranker(headings: (Heading | undefined)[]): (heading: Heading) => number {
  const guardians = new Set(headings.flatMap((it) => (it?.subject === 'guardian' ? [it.who] : [])));
  const numbered = [...guardians].map(Number).filter(Boolean);
  const named = [...guardians].filter((who) => who === 'mother' || who === 'father');
  const free = Array.from({ length: 60 }, (_, index) => index + 1).filter((rank) => !numbered.includes(rank));
  return ({ who }) => Number(who) || (free[named.findIndex((other) => other === who)] ?? 1);
}

/** Whose column a bare "Téléphone" is, when the file leaves no doubt. */
function ownerOfBare(headings: (Heading | undefined)[], index: number): Heading | undefined {
  const { field, who } = headings[index] ?? {};
  const isChilds = (other?: Heading) =>
    other?.who === who && (other?.subject === 'child' || other?.field === 'birthDate');
  if (who)
    return { subject: headings.some(isChilds) && isColumn(`child.${field}`) ? 'child' : 'guardian', who };
  const before = headings.slice(0, index).findLast(isAdult);
  if (headings.filter((other) => other && !other.subject && other.field === field).length > 1 && before)
    return before;
  if (isColumn(`child.${field}`)) return { subject: 'child' };

  const guardians = headings.filter((other) => other?.subject === 'guardian');
  if (field !== 'email' && field !== 'phone') return guardians[0];
  if (guardians.length === 0)
    return headings.some((other) => other?.field === 'birthDate') ? undefined : before;
  const isAlone = new Set(guardians.map((other) => other?.who ?? '1')).size === 1;
  return isAlone && before?.subject !== 'nanny' ? guardians[0] : undefined;
}

/** What each column holds, going by its heading. */
export function recognise(texts: string[]): (Column | undefined)[] {
  const headings = texts.map(understand);
  const rankOf = ranker(headings);
  return headings.map((heading, index) => {
    const owner = heading?.subject ? heading : heading && ownerOfBare(headings, index);
    if (!owner) return undefined;
    const child = Number(owner.who) > 1 ? `child.${owner.who}` : 'child';
    const person = owner.subject === 'child' ? child : `${owner.subject}.${rankOf(owner)}`;
    const column = `${person}.${heading?.field ?? 'name'}`;
    return isColumn(column) ? column : undefined;
  });
}

/** Headings on two rows, where "Parent 1" spans "Nom", "Prénom" and "E-mail", are read as one. */
export function withGroups(headings: string[], above: string[] = []): string[] {
  const groups = above.map(understand);
  if (!groups.some((group, index) => index > 0 && isAdult(group) && !group?.field)) return headings;
  return Array.from({ length: Math.max(headings.length, above.length) }, (_, index) => {
    const heading = headings[index];
    const group = above.slice(0, index + 1).findLast(Boolean) ?? '';
    if (!heading) return above[index] ?? '';
    const isPlain = understand(heading)?.subject ?? understand(group)?.field;
    return isPlain ? heading : `${group} ${heading}`.trim();
  });
}

export const rosterFile = { mostRows: importLimits.rows, countKnown };
