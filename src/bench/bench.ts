import { parseArgs } from 'node:util';
import { coldStart } from './coldStart';
import { compare, drag } from './drag';
import { file } from './files';
import { fit } from './fit';
import { limits } from './limits';
import { memory } from './memory';
import { mixture, simulation } from './peers';
import { phone } from './phone';
import { startRig, type Rig } from './rig';
import { switching } from './switching';

interface Section {
  run: (rig: Rig) => Promise<void> | void;
  /** Its rows in a quick run of every section. */
  quickRows: RegExp;
}

const ALL = /(?:)/;
const SECTIONS: Record<string, Section> = {
  drag: { run: drag, quickRows: ALL },
  compare: { run: compare, quickRows: ALL },
  phone: { run: phone, quickRows: /^(test|beta|dirichlet|covariance)$/ },
  start: { run: coldStart, quickRows: ALL },
  switch: { run: switching, quickRows: ALL },
  fit: { run: fit, quickRows: /^(gamma|student-t)$/ },
  mixture: { run: mixture, quickRows: /Old Faithful|× 2, sample 1/ },
  simulation: { run: simulation, quickRows: ALL },
  file: { run: file, quickRows: /^gaussian,/ },
  limits: { run: limits, quickRows: /^(lesson|sheet)/ },
  memory: { run: memory, quickRows: /^(beta|mixture)$/ },
};

// npm run bench -- [--quick] [--against FOLDER] [section] [pattern of row names]
const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean', default: false }, against: { type: 'string' } },
  allowPositionals: true,
});
const [wanted, pattern = ''] = positionals;
if (wanted && !(wanted in SECTIONS))
  throw new Error(`There is no section "${wanted}". The sections are ${Object.keys(SECTIONS).join(', ')}.`);

const rig = await startRig({ only: new RegExp(pattern), isQuick: values.quick }, values.against);
try {
  console.log(`Chromium ${rig.browser.version()}, Node ${process.version}`);
  for (const [name, { run, quickRows }] of Object.entries(SECTIONS)) {
    const only = rig.isQuick && !wanted ? quickRows : rig.only;
    if (wanted && name !== wanted) continue;
    console.log(`\n## ${name}\n`);
    await run({ ...rig, only });
  }
} finally {
  await rig.browser.close();
}
