import { maybe, type AuditWording } from '#contract/audit.ts';
import { of } from '#contract/elision.ts';

const postInFrench = (author?: string) => `une publication${author ? ` ${of(author)}` : ''}`;

export const fr: AuditWording = {
  subjects: {
    activity: ({ name, day }) => `${name ? `l'activité « ${name} »` : 'une activité'}${maybe('du', day)}`,
    attendance: ({ name }) => `une arrivée ou un départ${maybe('pour', name)}`,
    attendance_sheet: () => 'une feuille de présence',
    bar: ({ name = 'un enfant' }) => `une interdiction dans la fiche ${of(name)}`,
    comment: ({ name }) => `un commentaire${name ? ` ${of(name)}` : ''}`,
    contact: ({ name = 'un enfant' }) => `un contact ${of(name)}`,
    log_entry: ({ name = 'un enfant' }) => `une ligne du journal ${of(name)}`,
    medication: ({ name = 'un enfant' }) => `le registre des médicaments ${of(name)}`,
    post: ({ name }) => postInFrench(name),
    report: ({ name, day }) => `un rapport${maybe('du', day)}${maybe('sur', name)}`,
    safety: ({ name = 'un enfant' }) => `la fiche sécurité ${of(name)}`,
    shift: ({ name }) => `un pointage${maybe('pour', name)}`,
    today: () => "l'écran du jour et ses fiches sécurité",
  },
  actions: {
    'meals.read': () => 'a consulté la liste des repas',
    'menu.update': ({ day }) => `a modifié le menu${day ? ` du ${day}` : ''}`,
    'safety.read_register': () => 'a consulté le registre des vaccins et des PAI',
    'medication.authorise': ({ name }) => `a enregistré l'autorisation d'un médicament${maybe('pour', name)}`,
    'medication.give': ({ name }) => `a donné un médicament${maybe('à', name)}`,
    'medication.withdraw': ({ name }) => `a retiré l'autorisation d'un médicament${maybe('pour', name)}`,
    'post.add_media': ({ name }) => `a ajouté des photos ou des vidéos à ${postInFrench(name)}`,
    'post.comment': ({ name }) => `a commenté ${postInFrench(name)}`,
    'post.create': () => "a publié dans le fil d'actualité",
    'post.like': ({ name }) => `a mis ou retiré un « J'aime » sur ${postInFrench(name)}`,
    'post.remove_media': ({ name }) => `a retiré une photo ou une vidéo d'${postInFrench(name)}`,
    'report.download': ({ name }) => `a téléchargé un rapport${maybe('sur', name)}`,
    'report.export': ({ name }) => `a exporté des rapports${maybe('sur', name)}`,
    'report.mark_read': ({ name }) => `a marqué comme lu un rapport${maybe('sur', name)}`,
    'report.mark_unread': ({ name }) => `a marqué comme non lu un rapport${maybe('sur', name)}`,
    'shift.check_in': ({ name }) => `a pointé une arrivée${maybe('pour', name)}`,
    'shift.check_out': ({ name }) => `a pointé un départ${maybe('pour', name)}`,
    'upload.cancel': () => "a annulé l'envoi d'un fichier",
    'upload.open': () => "a commencé l'envoi d'un fichier",
  },
};

const postInEnglish = (author?: string) => `a post${maybe('by', author)}`;

export const en: AuditWording = {
  subjects: {
    activity: ({ name, day }) => `${name ? `the activity “${name}”` : 'an activity'}${maybe('of', day)}`,
    attendance: ({ name }) => `an arrival or a departure${maybe('for', name)}`,
    attendance_sheet: () => 'an attendance sheet',
    bar: ({ name = 'a child' }) => `a ban on collecting ${name}`,
    comment: ({ name }) => `a comment${maybe('by', name)}`,
    contact: ({ name = 'a child' }) => `a contact of ${name}`,
    log_entry: ({ name = 'a child' }) => `an entry in the log of ${name}`,
    medication: ({ name = 'a child' }) => `the medication register of ${name}`,
    post: ({ name }) => postInEnglish(name),
    report: ({ name, day }) => `a report${maybe('of', day)}${maybe('about', name)}`,
    safety: ({ name = 'a child' }) => `the safety sheet of ${name}`,
    shift: ({ name }) => `a shift${maybe('for', name)}`,
    today: () => 'the day’s screen and its safety sheets',
  },
  actions: {
    'meals.read': () => 'read the list of meals',
    'menu.update': ({ day }) => `changed the menu${day ? ` of ${day}` : ''}`,
    'safety.read_register': () => 'read the register of vaccines and care plans',
    'medication.authorise': ({ name }) => `recorded an authorisation for a medicine${maybe('for', name)}`,
    'medication.give': ({ name }) => `gave a medicine${maybe('to', name)}`,
    'medication.withdraw': ({ name }) => `withdrew an authorisation for a medicine${maybe('for', name)}`,
    'post.add_media': ({ name }) => `added photos or videos to ${postInEnglish(name)}`,
    'post.comment': ({ name }) => `commented on ${postInEnglish(name)}`,
    'post.create': () => 'posted in the feed',
    'post.like': ({ name }) => `liked or unliked ${postInEnglish(name)}`,
    'post.remove_media': ({ name }) => `removed a photo or a video from ${postInEnglish(name)}`,
    'report.download': ({ name }) => `downloaded a report${maybe('about', name)}`,
    'report.export': ({ name }) => `exported reports${maybe('about', name)}`,
    'report.mark_read': ({ name }) => `marked a report${maybe('about', name)} as read`,
    'report.mark_unread': ({ name }) => `marked a report${maybe('about', name)} as unread`,
    'shift.check_in': ({ name }) => `clocked in${maybe('for', name)}`,
    'shift.check_out': ({ name }) => `clocked out${maybe('for', name)}`,
    'upload.cancel': () => 'cancelled an upload',
    'upload.open': () => 'started an upload',
  },
};
