import { useState, type ReactNode } from 'react';
import type { Pair } from '../../math/gaussian/bivariate';
import type { Point } from '../../ui/chart/axis';
import { Handle } from '../../ui/chart/Handle';
import { sig } from '../../ui/format';
import { withAxis } from './edits';
import type { Props } from './model';
import { stepFrom } from './shapes';

function quarterTurn([x, y]: Pair): Pair {
  return [-y, x];
}

/** A handle at one end of each axis, which turns and stretches the ellipse. */
export function AxisHandles({ model: { plane, radiusSquared }, set }: Props): ReactNode {
  // The axes swap names as the ellipse passes through a circle, and flip as it passes upright.
  // The first handle keeps to the end that is nearest to where it last was,
  // so neither jumps from under the pointer.
  const [last, setLast] = useState<Pair>(plane.directions[0]);
  const agreement = plane.directions.map(([x, y]) => x * last[0] + y * last[1]);
  const nearest = Math.abs(agreement[0]!) >= Math.abs(agreement[1]!) ? 0 : 1;
  const first =
    plane.angle === null ? last : stepFrom([0, 0], plane.directions[nearest], Math.sign(agreement[nearest]!));
  const radius = Math.sqrt(radiusSquared);

  return [first, quarterTurn(first)].map((direction, handle) => {
    const axis = handle === 0 ? nearest : 1 - nearest;
    const [sd, otherSd] = [Math.sqrt(plane.variances[axis]!), Math.sqrt(plane.variances[1 - axis]!)];
    const moveTo = ([x, y]: Point): void => {
      const [across, up] = [x - plane.mean[0], y - plane.mean[1]];
      const length = Math.hypot(across, up);
      if (length === 0) return;
      const wanted: Pair = [across / length, up / length];
      if (!set(withAxis(wanted, length / radius, otherSd)).refusal)
        setLast(handle === 0 ? wanted : [wanted[1], -wanted[0]]);
    };
    return (
      <Handle
        key={handle}
        at={stepFrom(plane.mean, direction, radius * sd)}
        tone="posterior"
        label={`End of the ${axis === 0 ? 'long' : 'short'} axis`}
        valueText={`standard deviation ${sig(sd)}, correlation ${sig(plane.correlation)}`}
        onMove={moveTo}
      />
    );
  });
}
