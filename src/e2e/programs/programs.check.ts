import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { csvFile, numbersAsCsv } from '../../features/data/csvFile';
import { CATALOG } from '../../panels/list';
import { loadParts } from '../../panels/loadParts';
import { DATA_FILE } from '../../panels/program';
import { solve } from '../../panels/solve.testing';
import { AWKWARD } from './awkward';

// Runs the program of every preset and awkward case in Python and R, and compares what it prints
// with the page's readouts.

const folder = mkdtempSync(join(tmpdir(), 'programs-'));
afterAll(() => rmSync(folder, { recursive: true }));

const NEXT = '-- next program --';
/**
 * One interpreter runs all of a panel's programs, since starting it takes longer than they do.
 * Each has a folder and variables of its own.
 */
const LANGUAGES = {
  python: (places) => [
    process.env.PYTHON ?? '/usr/bin/python3',
    [
      '-c',
      `import os, runpy, sys\nfor place in sys.argv[1:]:\n os.chdir(place); runpy.run_path("python"); print("${NEXT}")`,
      ...places,
    ],
  ],
  r: (places) => [
    'Rscript',
    [
      '-e',
      `for (place in commandArgs(TRUE)) { setwd(place); source("r", local = new.env(), encoding = "UTF-8"); writeLines("${NEXT}") }`,
      ...places,
    ],
  ],
};

/** NumPy rightly warns of the 0/0 behind an undefined result. The setting lasts, so the presets run first. */
const QUIET = 'import numpy; numpy.seterr(divide="ignore", invalid="ignore")\n';

async function prepared(link, pythonOpening = '') {
  const solved = await solve(link);
  expect.soft(solved.problems, link.slice(0, 200)).toEqual([]);
  const program = (await solved.parts.code()).program(solved.values, solved.model);
  const place = mkdtempSync(join(folder, 'case-'));
  writeFileSync(join(place, 'python'), pythonOpening + program.python);
  writeFileSync(join(place, 'r'), program.r);
  if (solved.values.data) {
    const file = await csvFile(numbersAsCsv(program.data ?? solved.values.data));
    writeFileSync(join(place, DATA_FILE), Buffer.from(await file.arrayBuffer()));
  }
  return { ...solved, link: link.slice(0, 200), place, mayDiffer: program.mayDiffer ?? [] };
}

function compare(printed, { link, readouts, headline, mayDiffer }) {
  const lines = printed
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  if (headline.readout && headline.value !== null)
    expect
      .soft(
        lines.map(([name]) => name),
        link,
      )
      .toContain(headline.readout);
  for (const [name, text, ...rest] of lines) {
    const readout = readouts.find((one) => one.name === name);
    const where = `${link}: ${name} ${text}, against ${readout?.value}`;
    expect.soft([readout !== undefined, rest], where).toEqual([true, []]);
    if (!readout || mayDiffer.includes(name)) continue;
    const value = Number(text.replace(/inf$/i, 'Infinity'));
    // A maximum that is searched for is found to fewer digits than a closed form has.
    const slack =
      (/^(fit|difference)-/.test(name) ? 1e-4 : 1e-6) *
        Math.max(Math.abs(readout.value), readout.scale ?? 0) +
      1e-12;
    const agrees =
      readout.value === null
        ? Number.isNaN(value)
        : value === readout.value || Math.abs(value - readout.value) <= slack;
    expect.soft(agrees, where).toBe(true);
  }
}

describe.each(CATALOG.specs)('#/$id', ({ id }) => {
  test.each(Object.keys(LANGUAGES))('in %s, every case prints the page’s numbers', async (language) => {
    const cases = [];
    for (const { link } of (await loadParts(id)).presets) cases.push(await prepared(`#/${id}?${link}`));
    for (const link of AWKWARD[id]) cases.push(await prepared(`#/${id}?${link}`, QUIET));
    const env = { ...process.env, LC_ALL: 'C.UTF-8', OMP_NUM_THREADS: '1' };
    const { status, stdout, stderr, error } = spawnSync(
      ...LANGUAGES[language](cases.map(({ place }) => place)),
      { encoding: 'utf8', env },
    );
    expect([status, String(error ?? stderr)]).toEqual([0, '']);
    cases.forEach((one, index) => compare(stdout.split(NEXT)[index], one));
  });
});
