import { useId, type ReactNode } from 'react';
import { keepPublicAddress, readPublicAddress, usePublicAddress } from './shareLink';

/** Shown when the page is a file or on loopback, where its own address is no use to anyone else. */
export function PublicAddress(): ReactNode {
  const typed = usePublicAddress();
  const id = useId();
  const address = readPublicAddress(typed);
  const isFaulty = typed.trim() !== '' && address === null;
  return (
    <div className="public-address">
      <p id={`${id}-why`}>
        {address
          ? `This copy runs only on your computer, so links are built on ${address}`
          : 'This copy runs only on your computer, so a link to it is no use to a class. Give the address of a hosted copy, and links are built on that.'}
        {isFaulty && <b> That is not a public http or https address.</b>}
      </p>
      <label htmlFor={id}>Public address</label>
      <input
        id={id}
        type="url"
        placeholder="https://example.edu/lab/"
        aria-describedby={`${id}-why`}
        aria-invalid={isFaulty || undefined}
        value={typed}
        onChange={(event) => keepPublicAddress(event.target.value)}
      />
    </div>
  );
}
