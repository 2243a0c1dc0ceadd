import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { expectSettled } from './support/controls';
import { useHost } from './support/host';
import { cellsOf, EVERY_ELEMENT, TAGS } from './support/reader';
import { isLosing } from './support/truth';

const host = useHost();
const FAR_DOWN = '<div style="height: 5000px"></div>';
/** About the printed width of A4. */
const PAPER = { viewport: { width: 700, height: 6000 } };

/** Prints, and gives what each table held as the pages were laid out: the later listener runs after the elements' own. */
async function printTables(page: Page): Promise<{ blank: number; filled: number; inked: number }[]> {
  const printed = await page.evaluateHandle(() => {
    const roots = [...document.querySelectorAll('bean-table, bean-proof')].map(
      ({ shadowRoot }) => shadowRoot!.querySelector('bean-table')?.shadowRoot ?? shadowRoot!,
    );
    const contentsOf = (root: ShadowRoot) => {
      const texts = [...root.querySelectorAll('[part=cell]')].map((cell) => cell.textContent!.trim());
      const canvas = root.querySelector('canvas');
      const pixels = canvas?.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 50, 50);
      return {
        blank: texts.filter((text) => !text).length,
        filled: texts.filter(Boolean).length,
        inked: new Set(new Uint32Array(pixels?.data.buffer ?? new ArrayBuffer(0))).size,
      };
    };
    const printed: ReturnType<typeof contentsOf>[] = [];
    addEventListener('beforeprint', () => printed.push(...roots.map(contentsOf)));
    return printed;
  });
  await page.pdf();
  return printed.jsonValue();
}

test('tables that were never scrolled to are printed whole', async () => {
  const page = await host.open(
    `${FAR_DOWN}<bean-table id="small" size="12"></bean-table>
    <bean-table size="300"></bean-table><bean-proof></bean-proof>`,
  );
  await page.locator('bean-proof [part=cell]').first().waitFor();
  expect(await cellsOf(page.locator('#small'))).toEqual([]);
  const [small, large, proof] = await printTables(page);
  expect(small).toMatchObject({ blank: 0, filled: 144 });
  expect(large.inked).toBeGreaterThan(1);
  expect(proof.blank).toBe(0);
  expect(proof.filled).toBeGreaterThan(0);
  const cells = await cellsOf(page.locator('#small'));
  expect(cells).toHaveLength(144);
  expect(cells.filter(({ position, losing }) => losing !== isLosing(position))).toEqual([]);
});

test('paper has no controls, and is black on white with its fills kept, even from a dark theme', async () => {
  const page = await host.open(
    `<div style="background: #111; color: #eee">${EVERY_ELEMENT}<bean-table size="300"></bean-table></div>`,
    PAPER,
  );
  await expectSettled(page);
  const controls = page.locator('[part~=button], bean-table input, summary').filter({ visible: true });
  expect(await controls.count()).toBeGreaterThan(0);
  await page.emulateMedia({ media: 'print' });
  expect(await controls.count()).toBe(0);
  for (const tag of TAGS) {
    const look = await page
      .locator(`${tag} [part=frame]`)
      .first()
      .evaluate((frame) => {
        const style = getComputedStyle(frame);
        return [style.color, style.backgroundColor, style.getPropertyValue('print-color-adjust')];
      });
    expect(look).toEqual(['rgb(0, 0, 0)', 'rgb(255, 255, 255)', 'exact']);
  }
});

test('nothing that scrolls on a screen is cut on paper', async () => {
  const page = await host.open(
    `<bean-table show="grundy" size="32" position="30 31"></bean-table>
    <bean-table game="kayles" show="grundy" size="120" wrap="60"></bean-table>
    <bean-explain game="nim" position="4095 2000 77"></bean-explain>
    <bean-explain game="nim + nim" position="10^90 + 3 10^80"></bean-explain>`,
    PAPER,
  );
  await expectSettled(page);
  const overflowing = () =>
    page
      .locator('[part=frame] :is(div, table, ul)')
      .evaluateAll(
        (boxes) =>
          boxes.filter(
            (box) => box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 2,
          ).length,
      );
  expect(await overflowing()).toBeGreaterThan(0);
  await page.emulateMedia({ media: 'print' });
  await expect.poll(overflowing).toBe(0);
});
