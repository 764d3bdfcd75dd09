import { launch } from 'puppeteer-core';
import which from 'which';
import { serve } from '../servers';
import { WINDOW, type Driver } from './driver';

export async function startFirefox(): Promise<Driver> {
  // Firefox calls home unless a proxy takes its requests. It uses none for this computer's own addresses.
  const deadEnd = await serve((_, response) => void response.writeHead(403).end());
  const browser = await launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr'),
    defaultViewport: WINDOW,
    timeout: 90_000,
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': deadEnd.port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': deadEnd.port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address, { timeout: 0 }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    async press([start, ...rest]) {
      await page.mouse.move(...start);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    print: () => page.pdf({ format: 'A4', timeout: 0 }),
    async close() {
      await browser.close();
      deadEnd.close();
    },
  };
}
