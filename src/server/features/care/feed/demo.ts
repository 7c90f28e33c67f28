import { team } from '#server/features/people/index.ts';
import { after, hour, minute } from '#server/platform/clock.ts';
import { only } from '#server/platform/db/sql.ts';
import { childCalled, type Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { announcePost } from './announce.ts';
import { drawings } from './demo-drawings.ts';
import { samplePicturesJob } from './sample.ts';
import { addTags, insertComment, insertPost, saveLike } from './writes.ts';

interface Story {
  by: keyof Cast['accountIds'];
  hoursAgo: number;
  text: string;
  pictures?: (keyof typeof drawings)[];
  /** First names, of children whose photos are allowed. */
  tags?: string[];
  likes: (keyof Cast['accountIds'])[];
  comments?: [keyof Cast['accountIds'], string][];
}

/** Oldest first. None speaks of a season or a weekday, because the demo is built on any date. */
const stories: Story[] = [
  {
    by: 'director',
    hoursAgo: 500,
    text: "Bienvenue sur le fil des Lucioles ! L'équipe y partage les petits et les grands moments de la journée. Une photo n'est montrée aux autres familles qu'avec votre accord, que vous pouvez retirer à tout moment.",
    likes: ['nanny', 'parent'],
    comments: [['parent', "Quelle bonne idée, merci à toute l'équipe !"]],
  },
  {
    by: 'nanny',
    hoursAgo: 410,
    text: "Nous avons lu l'histoire d'une chenille très gourmande, puis chacun a peint un anneau de la nôtre. Elle s'appelle Framboise.",
    pictures: ['caterpillar'],
    tags: ['Éloïse', 'David'],
    likes: ['director', 'parent'],
  },
  {
    by: 'director',
    hoursAgo: 340,
    text: 'Petit rappel : pensez à laisser dans le casier une tenue de rechange complète, marquée au prénom de votre enfant.',
    likes: ['nanny'],
    comments: [
      ['parent', 'Faut-il aussi des chaussons ?'],
      ['director', 'Oui, ou des chaussettes antidérapantes pour les plus petits.'],
    ],
  },
  {
    by: 'parent',
    hoursAgo: 290,
    text: "Nous donnons un lit parapluie et un sac de vêtements en 12 mois, en très bon état. Faites-moi signe si cela peut servir à quelqu'un !",
    likes: ['director', 'nanny'],
    comments: [['director', 'La crèche prendrait volontiers quelques bodys pour la réserve. Merci Anaïs !']],
  },
  {
    by: 'nanny',
    hoursAgo: 240,
    text: "Éveil musical : maracas, tambourins et beaucoup d'enthousiasme. Si vous entendez « Pomme de reinette » en boucle ce soir, c'est un peu notre faute. 🎶",
    likes: ['parent'],
    comments: [['parent', 'Je confirme. Onze fois avant le bain.']],
  },
  {
    by: 'director',
    hoursAgo: 195,
    text: "La nouvelle fresque de l'entrée est accrochée. Saurez-vous retrouver la main de votre enfant ?",
    pictures: ['hands'],
    likes: ['nanny', 'parent'],
  },
  {
    by: 'nanny',
    hoursAgo: 146,
    text: 'Les signes du moment : « encore », « fini » et « doudou ». Les images sont affichées près des casiers, si vous voulez les reprendre à la maison.',
    likes: ['director', 'parent'],
  },
  {
    by: 'parent',
    hoursAgo: 110,
    text: 'Zoé a tenu à dessiner un gâteau « pour tous les copains ». Il est au chocolat, paraît-il.',
    pictures: ['cake'],
    tags: ['Zoé'],
    likes: ['director', 'nanny'],
    comments: [['nanny', "Il a l'air délicieux ! Nous l'afficherons dans le coin dînette."]],
  },
  {
    by: 'director',
    hoursAgo: 75,
    text: "Le prochain café des parents parlera du sommeil des tout-petits.\n\nLa feuille d'inscription est à l'accueil. Les frères et sœurs sont les bienvenus.",
    likes: ['parent'],
  },
  {
    by: 'nanny',
    hoursAgo: 50,
    text: "Karim a semé des radis avec les grands. Depuis, nous allons vérifier toutes les dix minutes s'ils ont poussé. 🌱",
    likes: ['director', 'parent'],
  },
  {
    by: 'director',
    hoursAgo: 26,
    text: 'Une paire de petites bottes jaunes, pointure 23, attend son propriétaire dans mon bureau.',
    likes: [],
    comments: [['parent', 'Ce sont celles de Zoé ! Je passe les prendre, merci.']],
  },
  {
    by: 'nanny',
    hoursAgo: 3,
    text: "Grand atelier peinture ! Au pinceau, à l'éponge et un peu avec les coudes. Les œuvres sèchent dans le couloir.",
    pictures: ['rainbow', 'house', 'butterfly', 'sea', 'flowers'],
    tags: ['Zoé', 'Éloïse', 'David'],
    likes: ['director', 'parent'],
    comments: [
      ['director', 'Nous allons bientôt manquer de murs !'],
      ['parent', "Magnifique ! L'arc-en-ciel est de Zoé ?"],
      ['nanny', 'Oui, et elle a choisi toutes les couleurs elle-même.'],
    ],
  },
];

/** Only the latest post leaves a notification. */
export async function seedFeed(present: Scope, cast: Cast): Promise<void> {
  const { accountIds } = cast;
  const idOf = (firstName: string) => childCalled(cast, firstName).id;
  const illustrations = [];

  for (const story of stories) {
    const { by, hoursAgo, text, pictures, tags, likes, comments = [] } = story;
    const later = (minutes: number) => ({
      ...present,
      now: after(present.now, minutes * minute - hoursAgo * hour),
    });
    const post = await insertPost(later(0), accountIds[by], text);
    for (const role of likes) await saveLike(present, post.id, accountIds[role], true);
    for (const [index, [role, words]] of comments.entries()) {
      await insertComment(later(35 * (index + 1)), post.id, accountIds[role], words);
    }
    if (pictures) {
      await addTags(present, post.id, tags ? { taggedChildIds: tags.map(idOf) } : { noChild: true });
      illustrations.push({ postId: post.id, drawings: pictures.map((name) => drawings[name]) });
    }
    if (story === stories.at(-1)) {
      await announcePost(later(0), { accountId: accountIds.nanny, name: only(team).name }, post);
    }
  }
  // The top of the feed is seen first.
  for (const payload of illustrations.toReversed()) await present.enqueue(samplePicturesJob, payload);
}
