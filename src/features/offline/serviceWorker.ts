import { create } from 'zustand';

// Not vite-plugin-pwa's own client:
// once one tab accepts an update, that reloads every tab, the lecture's too.

/** A newer copy of the site, while it waits for the user. */
export const useUpdate = create<{ waiting: ServiceWorker | null }>(() => ({ waiting: null }));

/** Keeps a copy of the whole site on the device. A newer copy waits until the user asks for it. */
export async function keepOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('./sw.js');
    const noteUpdate = (): void => {
      const { waiting } = registration;
      if (waiting && navigator.serviceWorker.controller) useUpdate.setState({ waiting });
    };
    const watch = (): void => registration.installing?.addEventListener('statechange', noteUpdate);
    registration.addEventListener('updatefound', watch);
    watch();
    noteUpdate();
  } catch {
    // Plain HTTP and denied storage have no service workers. The site then works as any other, online.
  }
}

export function applyUpdate(waiting: ServiceWorker): void {
  // Another tab has accepted it already.
  if (waiting.state !== 'installed') return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

export function postponeUpdate(): void {
  useUpdate.setState({ waiting: null });
}
