import puppeteer from 'puppeteer-core';
import { findCommand, type Driver } from './driver';

export async function startFirefox(): Promise<Driver> {
  const executablePath = findCommand(['firefox-esr', 'firefox'], 'firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    visit: async (address) => void (await page.goto(address)),
    evaluate: (script) => page.evaluate(script),
    async enter(text) {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    close: () => browser.close(),
  };
}
