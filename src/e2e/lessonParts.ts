import { button, expect, open } from './fixtures';
import { jsonFile } from './sharing';

export const caption = (page) => page.locator('.lesson-caption');
export const place = (page) => page.locator('.lesson-place');
export const draftScenes = (page) => page.getByRole('list', { name: 'Scenes' }).getByRole('listitem');
export const heads = (page) => page.getByRole('textbox', { name: 'Heads', exact: true });
export const expectHeads = (page, count) => expect(heads(page)).toHaveValue(`${count}`);

export const isUncovered = (part) =>
  part.evaluate((element) => {
    const { left, top, width } = element.getBoundingClientRect();
    return element.parentElement.contains(document.elementFromPoint(left + width / 2, top + 8));
  });

export function lessonLink(scenes) {
  const keys = scenes.flatMap((scene, index) =>
    Object.entries(scene).map(([key, text]) => [`${key}-${index + 1}`, text]),
  );
  return `#/lesson?${new URLSearchParams([['title', 'Coins'], ...keys])}`;
}

export const counting = (count) =>
  Array.from({ length: count }, (_, index) => ({
    link: `beta?heads=${index + 1}`,
    caption: `Count ${index + 1}`,
  }));
export const lessonFile = (scenes, version = 1) =>
  jsonFile({ format: 'likelihood-lab', version, lesson: { title: 'Theirs', scenes } });

export async function addScene(page, link, text) {
  await open(page, link);
  await button(page, 'Lessons').click();
  await button(page, 'Add this screen').click();
  await page.keyboard.type(text);
}
