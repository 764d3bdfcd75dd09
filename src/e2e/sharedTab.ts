/** The site then fetches only the parts that are used, and not all the rest behind them. */
export function askToSaveData() {
  Object.defineProperty(navigator.connection, 'saveData', { value: true });
}

async function clearStorage() {
  localStorage.clear();
  sessionStorage.clear();
  for (const { name } of await indexedDB.databases())
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }),
    );
}

/**
 * A new profile starts a process, downloads the site and compiles it, which costs more than most tests
 * do. So a worker's tests take turns in one tab. Each finds it blank, with nothing stored and no history:
 * only the caches are kept.
 */
export async function openSharedTab(browser, site, viewport) {
  const context = await browser.newContext({ baseURL: site, viewport, serviceWorkers: 'block' });
  await context.addInitScript(askToSaveData);
  const page = await context.newPage();

  const initScripts = [];
  const addInitScript = page.addInitScript.bind(page);
  page.addInitScript = async (...script) => void initScripts.push(await addInitScript(...script));

  async function clear() {
    page.setDefaultTimeout(0);
    await Promise.all([
      ...initScripts.splice(0).map((script) => script.dispose()),
      ...context.pages().flatMap((other) => (other === page ? [] : other.close())),
      page.unrouteAll({ behavior: 'ignoreErrors' }),
      context.clearPermissions(),
      context.setOffline(false),
    ]);
    // The site stores its state as it is left, so storage is cleared from another page of its origin.
    await page.goto('/blank');
    await page.evaluate(clearStorage);
    await sendToBrowser(page, 'Page.resetNavigationHistory');
    await Promise.all([
      page.emulateMedia({ media: null, colorScheme: 'light' }),
      page.setViewportSize(viewport),
      page.mouse.move(-1, -1),
    ]);
  }

  await clear();
  return { page, clear };
}

async function sendToBrowser(page, command) {
  const session = await page.context().newCDPSession(page);
  await session.send(command);
  // A session that stays attached undoes `emulateMedia` at each load.
  await session.detach();
}
