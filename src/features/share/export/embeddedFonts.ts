import { dataUrlOf } from './encoding';

async function asDataUrl(address: string): Promise<string> {
  // The single file holds its fonts as data already, and the content policy would not let them be fetched.
  if (address.startsWith('data:')) return address;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`a font did not load, with status ${response.status}`);
  return dataUrlOf(new Blob([await response.blob()], { type: 'font/woff2' }));
}

/** The page's `@font-face` rules for the fonts that `picture` names, each with its file inside. */
export async function embeddedFonts(picture: Element): Promise<string> {
  const named = [...picture.querySelectorAll('[font-family]')]
    .map((text) => text.getAttribute('font-family'))
    .join();
  const faces = [...document.styleSheets]
    .filter(({ href }) => href === null || new URL(href).origin === location.origin)
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) => named.includes(style.getPropertyValue('font-family').replaceAll('"', '')));
  const rules = faces.map(async ({ cssText, parentStyleSheet }) => {
    const path = /url\("([^"]+)"\)/.exec(cssText)?.[1];
    // A stand-in face names an installed font, and has no file.
    if (path === undefined) return cssText;
    return cssText.replace(
      path,
      await asDataUrl(new URL(path, parentStyleSheet?.href ?? location.href).href),
    );
  });
  return (await Promise.all(rules)).join('\n');
}
