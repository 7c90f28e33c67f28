import type { Guide } from '#contract/features/office/guide/guide.ts';
import { guides } from '#contract/features/office/guide/guides.ts';
import { Landing } from '../landing/landing.tsx';
import { planPrices } from '../plans.ts';
import type { Site } from '../view.ts';
import { About } from './about.tsx';
import { Features } from './features.tsx';
import { GuidePage } from './guide.tsx';
import { Legal, legalText, type LegalName } from './legal.tsx';
import { NotFound } from './not-found.tsx';
import type { PublicPage } from './page.ts';
import { Pricing } from './pricing.tsx';
import { Support } from './support.tsx';

function application({ text, installation }: Site) {
  const offers = Object.entries(planPrices).map(([plan, price]) => ({
    '@type': 'Offer',
    name: text.pricing.plans[plan as keyof typeof planPrices].name,
    price,
    priceCurrency: 'EUR',
  }));
  return {
    '@type': 'WebApplication',
    name: 'Frimousse',
    applicationCategory: 'BusinessApplication',
    operatingSystem: 'Web',
    featureList: Object.values(text.features.list).map(({ title }) => title),
    ...(installation.hasPlans && { offers }),
  };
}

function questions({ text }: Site) {
  const mainEntity = text.support.questions.map(({ title, body }) => ({
    '@type': 'Question',
    name: title,
    acceptedAnswer: { '@type': 'Answer', text: body },
  }));
  return { '@type': 'FAQPage', mainEntity };
}

const guidePage = (guide: Guide): PublicPage => ({
  path: guide.path,
  content: <GuidePage guide={guide} />,
  describe: ({ language, text }) => ({
    title: guide.title[language],
    description: guide.summary[language],
    parent: { path: '/support', title: text.support.meta.title },
    isArticle: true,
    subject: {
      '@type': 'HowTo',
      name: guide.title[language],
      step: guide.steps[language].map((step) => ({ '@type': 'HowToStep', text: step })),
    },
  }),
});

const legalPage = (path: string, name: LegalName): PublicPage => ({
  path,
  content: <Legal name={name} />,
  describe(site) {
    const { title, description } = legalText(site, name);
    return { title, description };
  },
});

export const pages: PublicPage[] = [
  {
    path: '/',
    content: <Landing />,
    describe: (site) => ({ ...site.text.landing.meta, subject: application(site) }),
  },
  { path: '/fonctionnalites', content: <Features />, describe: ({ text }) => text.features.meta },
  {
    path: '/tarifs',
    content: <Pricing />,
    describe: (site) => ({ ...site.text.pricing.meta, subject: application(site) }),
  },
  { path: '/about', content: <About />, describe: ({ text }) => text.about.meta },
  {
    path: '/support',
    content: <Support />,
    describe: (site) => ({ ...site.text.support.meta, subject: questions(site) }),
  },
  ...guides.map(guidePage),
  legalPage('/confidentialite', 'privacy'),
  legalPage('/cgu', 'terms'),
  legalPage('/mentions-legales', 'notice'),
];

export const notFoundPage: PublicPage = {
  path: '',
  content: <NotFound />,
  describe: ({ text }) => text.notFound,
};
