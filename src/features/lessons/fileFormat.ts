import * as v from 'valibot';
import { dataFrom, fingerprint, MAX_COLUMNS, storedColumns, type Data } from '../../scenario/data';
import { MAX_LABEL_LENGTH } from '../../scenario/inputs';
import { MAX_CAPTION_LENGTH, MAX_SCENES, type Lesson, type Scene } from '../../scenario/lesson';
import { fromBase64, toBase64 } from '../../scenario/pack';
import { quote, Refusal } from '../../scenario/refusal';

// The one file format, as docs/links.md describes it.

const FORMAT = 'likelihood-lab';
const VERSION = 1;
/** A multiple of 3, so that the pieces' base64 joins with no padding. */
const BYTES_A_PIECE = 3 * 2 ** 17;

/** A lesson, or the link of one scenario. */
export type Subject = { readonly lesson: Lesson } | { readonly scenario: string };

export interface Contents {
  readonly subject: Subject;
  /** The data that is too large for the links, by the fingerprint that they name. */
  readonly tables: ReadonlyMap<string, Data>;
  /**
   * The fingerprints of data that was not at hand when a lesson was saved. Its scenes say that it is missing.
   */
  readonly missing: readonly string[];
}

const text = (limit: number): v.GenericSchema<string | undefined, string> =>
  v.optional(
    v.pipe(v.string('It must be text.'), v.maxLength(limit, `It can have at most ${limit} characters.`)),
    '',
  );
const LINK = v.string('It must be a link, as text.');
const ID = v.pipe(v.string('It must be text.'), v.maxLength(MAX_LABEL_LENGTH, 'It is too long.'));
const NOT_AN_OBJECT = 'It is missing, misspelled or of the wrong kind.';

const HEAD = v.object({ format: v.literal(FORMAT), version: v.number() });
const FILE = v.strictObject(
  {
    format: v.string(),
    version: v.literal(VERSION, `It must be ${VERSION}.`),
    scenario: v.optional(LINK),
    lesson: v.optional(
      v.strictObject(
        {
          title: text(MAX_LABEL_LENGTH),
          scenes: v.pipe(
            v.array(v.unknown(), 'It must be a list.'),
            v.maxLength(MAX_SCENES, `The limit is ${MAX_SCENES} scenes.`),
            v.array(
              v.strictObject(
                {
                  id: v.optional(ID),
                  link: v.optional(LINK, ''),
                  caption: text(MAX_CAPTION_LENGTH),
                  revealed: text(MAX_CAPTION_LENGTH),
                },
                NOT_AN_OBJECT,
              ),
            ),
          ),
        },
        NOT_AN_OBJECT,
      ),
    ),
    missing: v.optional(v.array(v.string('It must be text.'), 'It must be a list.'), []),
    data: v.optional(
      v.record(
        v.string(),
        v.pipe(
          v.array(v.string('It must be text.'), 'It must be a list.'),
          v.maxLength(MAX_COLUMNS + 1, `The limit is ${MAX_COLUMNS} columns, and one of classes.`),
        ),
        NOT_AN_OBJECT,
      ),
      {},
    ),
  },
  NOT_AN_OBJECT,
);

function damaged(cause: string): Refusal {
  return new Refusal(`This file is damaged. ${cause}`);
}

/** The bytes of the doubles themselves: exact, and half the length of their digits. */
function* writeColumn(column: Float64Array): Generator<string> {
  const bytes = new Uint8Array(column.buffer, column.byteOffset, column.byteLength);
  for (let from = 0; from < bytes.length; from += BYTES_A_PIECE)
    yield toBase64(bytes.subarray(from, from + BYTES_A_PIECE));
}

function readTable(name: string, columns: readonly string[]): Data {
  try {
    const data = dataFrom(columns.map((column) => new Float64Array(fromBase64(column).buffer)));
    if (data.columns.length > 0 && fingerprint(data) === name) return data;
  } catch {
    // Not base64, or not a whole number of doubles.
  }
  throw damaged(`Its data ${quote(name)} has been altered or cut short.`);
}

/** A scene that is text alone has no link in a file. */
function filed(scene: Scene): Partial<Scene> {
  return { ...scene, link: scene.link || undefined };
}

/** The file's text in pieces, each of which takes a few milliseconds. */
export function* writeContents({ subject, tables, missing }: Contents): Generator<string> {
  const body =
    'lesson' in subject
      ? { lesson: { title: subject.lesson.title, scenes: subject.lesson.scenes.map(filed) } }
      : subject;
  const head = { format: FORMAT, version: VERSION, ...body, ...(missing.length > 0 && { missing }) };
  yield `${JSON.stringify(head, null, 1).slice(0, -'\n}'.length)},\n "data": {`;
  for (const [table, [name, data]] of [...tables].entries()) {
    yield `${table > 0 ? ',' : ''}\n  "${name}": [`;
    for (const [index, column] of storedColumns(data).entries()) {
      yield index > 0 ? ', "' : '"';
      yield* writeColumn(column);
      yield '"';
    }
    yield ']';
  }
  yield '}\n}';
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw new Refusal('This file is not a lesson or a scenario, or it was cut short: it is not valid JSON.');
  }
}

/** Checks the file's form. Its links are still to be read. */
export function readContents(source: string): Contents {
  const json = parseJson(source);
  if (!v.is(HEAD, json)) throw new Refusal('This file is not a lesson or a scenario of Likelihood Lab.');
  if (json.version > VERSION) {
    throw new Refusal(
      `This file is in a newer format (version ${json.version}) than this copy of Likelihood Lab reads (version ${VERSION}). Open it in a newer copy.`,
    );
  }
  const parsed = v.safeParse(FILE, json, { abortEarly: true });
  if (!parsed.success)
    throw damaged(`At ${quote(v.getDotPath(parsed.issues[0]) ?? '')}: ${parsed.issues[0].message}`);
  const { lesson, scenario, data, missing } = parsed.output;
  if ((lesson === undefined) === (scenario === undefined))
    throw damaged('It must have either a lesson or a scenario.');
  const ids = lesson?.scenes.flatMap(({ id }) => id ?? []) ?? [];
  if (new Set(ids).size < ids.length) throw damaged('Two of its scenes have the same id.');
  return {
    missing,
    subject: lesson ? { lesson } : { scenario: scenario! },
    tables: new Map(Object.entries(data).map(([name, columns]) => [name, readTable(name, columns)])),
  };
}
