// The script of a sheet in a SCORM package.
import { playInCourse } from '../player/course';
import { find } from '../shared/find';
import { ATTRIBUTES } from '../sheet/sheet';

async function start(sheet: HTMLElement): Promise<void> {
  const tags = Array.from(sheet.children, ({ localName }) => localName).filter((tag) => tag in ATTRIBUTES);
  await Promise.all(tags.map((tag) => customElements.whenDefined(tag)));
  playInCourse(sheet);
}

void start(find('main'));
