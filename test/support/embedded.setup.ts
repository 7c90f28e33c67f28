import { prepareTemplate } from './data-folder.ts';

export default async function setup() {
  await prepareTemplate();
}
