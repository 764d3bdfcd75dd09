import { download } from '../../../ui/download';
import { qrModules } from '../../../ui/QrCode';
import { pngOf } from './encoding';

/** Enough for a slide. */
const MIN_WIDTH = 1000;

/** A PNG with a whole number of pixels to each module, so that its edges are sharp. */
export async function saveQrCode(text: string): Promise<void> {
  const modules = qrModules(text);
  const side = Math.ceil(MIN_WIDTH / modules.length);
  const width = side * modules.length;
  const canvas = Object.assign(document.createElement('canvas'), { width, height: width });
  const context = canvas.getContext('2d')!;
  for (const [y, row] of modules.entries()) {
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? '#000' : '#fff';
      context.fillRect(x * side, y * side, side, side);
    }
  }
  download(await pngOf(canvas), 'qr-code.png');
}
