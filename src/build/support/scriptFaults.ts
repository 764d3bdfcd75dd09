import type { Identifier as Feature } from '@mdn/browser-compat-data';
import type { Node } from 'typescript/ast';
import { isIdentifier, isPropertyAccessExpression } from 'typescript/ast/is';
import { API, SymbolFlags, type Checker, type Symbol } from 'typescript/sync';
import { entry, lacking, MDN } from './compatibility';

const { builtins } = MDN.javascript;

function identifiersIn(node: Node, found: Node[] = []): Node[] {
  if (isIdentifier(node)) found.push(node);
  node.forEachChild((child) => void identifiersIn(child, found));
  return found;
}

function isBuiltIn({ declarations, flags }: Symbol): boolean {
  return (
    (flags & SymbolFlags.Value) !== 0 &&
    declarations.some(({ path }) => /\/lib\.(dom|es)[\w.]*\.d\.ts$/.test(path))
  );
}

function globalNamed(name: string): Feature | undefined {
  const plain = name.replace(/^Readonly|(Constructor|Object)$(?<!^Object)/, '');
  return entry(MDN.api, plain) ?? entry(builtins, plain) ?? entry(builtins!.Intl, plain);
}

/**
 * MDN lists a member under a class, where TypeScript may declare it in a mixin or an unnamed type.
 * So each likely owner is tried.
 */
function featureAt(node: Node, symbol: Symbol, checker: Checker): Feature | undefined {
  const { name } = symbol;
  const { parent } = node;
  const owners = [symbol.getParent()?.name];
  if (isPropertyAccessExpression(parent) && parent.name === node) {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression)).getSymbol()?.name;
    owners.push(type, parent.expression.getText(), type?.endsWith('Element') ? 'Element' : undefined);
  } else if (!owners[0]) return globalNamed(name) ?? entry(MDN.api.Window, name);
  return owners
    .map((owner) => globalNamed(owner ?? ''))
    .map((owner) => entry(owner, name) ?? entry(owner, `${name}_static`))
    .find(Boolean);
}

/**
 * Each use of a built-in that one of the oldest browsers lacks.
 * The type checker tells `context.reset` from `form.reset`.
 */
export function scriptFaults(configFile: string, isChecked: (fileName: string) => boolean): string[] {
  const api = new API();
  try {
    const { program, checker } = api.createSnapshot({ openProjects: [configFile] }).getProjects()[0]!;
    return program
      .getRootFileNames()
      .filter(isChecked)
      .flatMap((fileName) => {
        const file = program.getSourceFile(fileName)!;
        const nodes = identifiersIn(file);
        return checker.getSymbolAtLocation(nodes).flatMap((symbol, index) => {
          const node = nodes[index]!;
          const browsers = symbol && isBuiltIn(symbol) ? lacking(featureAt(node, symbol, checker)) : [];
          if (browsers.length === 0) return [];
          const { line } = file.getLineAndCharacterOfPosition(node.getStart());
          return `${fileName}:${line + 1}: ${symbol!.name} is not in ${browsers.join(', ')}`;
        });
      });
  } finally {
    api.close();
  }
}
