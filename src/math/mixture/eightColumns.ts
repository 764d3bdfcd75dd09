import { BLOCK, shares, z, type Sums } from './buffers';
import type { Component } from './component';

// The two inner loops of block.ts, written out for eight columns named a to h. Every entry of the triangle is then a
// local variable, which needs no bounds check, and a pass takes half the time. Columns that the data lacks are 0.

type Eight = [number, number, number, number, number, number, number, number];

const scratch = new Float64Array(8);

/** Read from an array of doubles, the entries stay doubles in the loops, whatever their values. */
function padded(entries: readonly number[] = []): Eight {
  for (let i = 0; i < 8; i++) scratch[i] = i < entries.length ? entries[i]! : 0;
  return [
    scratch[0]!,
    scratch[1]!,
    scratch[2]!,
    scratch[3]!,
    scratch[4]!,
    scratch[5]!,
    scratch[6]!,
    scratch[7]!,
  ];
}

function addTo(totals: number[], more: readonly number[]): void {
  for (let i = 0; i < totals.length; i++) totals[i]! += more[i]!;
}

/** Scores each row as `height` − |y|²/2, where Ly = z − μ. */
// oxfmt-ignore
export function scoreEightColumns({ mean, root }: Component, height: number, at: number, size: number): void {
  const [ma, mb, mc, md, me, mf, mg, mh] = padded(mean);
  const [sa, sb, sc, sd, se, sf, sg, sh] = padded(root.map((line, i) => 1 / line[i]!));
  const [ba] = padded(root[1]);
  const [ca, cb] = padded(root[2]);
  const [da, db, dc] = padded(root[3]);
  const [ea, eb, ec, ed] = padded(root[4]);
  const [fa, fb, fc, fd, fe] = padded(root[5]);
  const [ga, gb, gc, gd, ge, gf] = padded(root[6]);
  const [ha, hb, hc, hd, he, hf, hg] = padded(root[7]);
  for (let row = 0; row < size; row++) {
    const a = (z[row]! - ma) * sa;
    const b = (z[1 * BLOCK + row]! - mb - ba * a) * sb;
    const c = (z[2 * BLOCK + row]! - mc - ca * a - cb * b) * sc;
    const d = (z[3 * BLOCK + row]! - md - da * a - db * b - dc * c) * sd;
    const e = (z[4 * BLOCK + row]! - me - ea * a - eb * b - ec * c - ed * d) * se;
    const f = (z[5 * BLOCK + row]! - mf - fa * a - fb * b - fc * c - fd * d - fe * e) * sf;
    const g = (z[6 * BLOCK + row]! - mg - ga * a - gb * b - gc * c - gd * d - ge * e - gf * f) * sg;
    const h = (z[7 * BLOCK + row]! - mh - ha * a - hb * b - hc * c - hd * d - he * e - hf * f - hg * g) * sh;
    shares[at + row] = height - 0.5 * (a * a + b * b + c * c + d * d + e * e + f * f + g * g + h * h);
  }
}

/** Adds each row's γe and γeeᵀ to the sums. */
// oxfmt-ignore
export function addEightColumns({ pivot, first, second }: Sums, at: number, size: number): void {
  const [ma, mb, mc, md, me, mf, mg, mh] = padded(pivot);
  let sa = 0, sb = 0, sc = 0, sd = 0, se = 0, sf = 0, sg = 0, sh = 0;
  let aa = 0, ba = 0, bb = 0, ca = 0, cb = 0, cc = 0, da = 0, db = 0, dc = 0, dd = 0;
  let ea = 0, eb = 0, ec = 0, ed = 0, ee = 0, fa = 0, fb = 0, fc = 0, fd = 0, fe = 0, ff = 0;
  let ga = 0, gb = 0, gc = 0, gd = 0, ge = 0, gf = 0, gg = 0;
  let ha = 0, hb = 0, hc = 0, hd = 0, he = 0, hf = 0, hg = 0, hh = 0;
  for (let row = 0; row < size; row++) {
    const share = shares[at + row]!;
    if (share === 0) continue;
    const a = z[row]! - ma, b = z[1 * BLOCK + row]! - mb, c = z[2 * BLOCK + row]! - mc;
    const d = z[3 * BLOCK + row]! - md, e = z[4 * BLOCK + row]! - me, f = z[5 * BLOCK + row]! - mf;
    const g = z[6 * BLOCK + row]! - mg, h = z[7 * BLOCK + row]! - mh;
    let w;
    sa += w = share * a; aa += w * a;
    sb += w = share * b; ba += w * a; bb += w * b;
    sc += w = share * c; ca += w * a; cb += w * b; cc += w * c;
    sd += w = share * d; da += w * a; db += w * b; dc += w * c; dd += w * d;
    se += w = share * e; ea += w * a; eb += w * b; ec += w * c; ed += w * d; ee += w * e;
    sf += w = share * f; fa += w * a; fb += w * b; fc += w * c; fd += w * d; fe += w * e; ff += w * f;
    sg += w = share * g; ga += w * a; gb += w * b; gc += w * c; gd += w * d; ge += w * e; gf += w * f; gg += w * g;
    sh += w = share * h; ha += w * a; hb += w * b; hc += w * c; hd += w * d; he += w * e; hf += w * f; hg += w * g; hh += w * h;
  }
  addTo(first, [sa, sb, sc, sd, se, sf, sg, sh]);
  addTo(second, [
    aa, ba, bb, ca, cb, cc, da, db, dc, dd, ea, eb, ec, ed, ee, fa, fb, fc, fd, fe, ff,
    ga, gb, gc, gd, ge, gf, gg, ha, hb, hc, hd, he, hf, hg, hh,
  ]);
}
