import { coldStart } from './coldStart';
import { drag } from './drag';
import { fit } from './fit';
import { memory } from './memory';
import { file, mixture, simulation } from './peers';
import { startRig } from './rig';
import { switching } from './switching';

const SECTIONS = { drag, start: coldStart, switch: switching, fit, mixture, simulation, file, memory };

// npm run bench -- [section] [pattern of row names]
const [section, pattern = ''] = process.argv.slice(2);
const chosen = Object.entries(SECTIONS).filter(([name]) => section === undefined || name === section);
if (chosen.length === 0)
  throw new Error(`There is no section "${section}". The sections are ${Object.keys(SECTIONS).join(', ')}.`);

const rig = await startRig(new RegExp(pattern));
try {
  console.log(`Chromium ${rig.browser.version()}, Node ${process.version}\n`);
  for (const [, run] of chosen) {
    await run(rig);
    console.log();
  }
} finally {
  await rig.close();
}
