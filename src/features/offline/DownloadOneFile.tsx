import type { MouseEvent, ReactNode } from 'react';
import { showProblems } from '../../store/actions';
import { download } from '../../ui/download';

const FILE = 'likelihood-lab.html';

/** Fetched by the page, because a browser's own download passes by the copy that is kept for offline use. */
async function save(event: MouseEvent): Promise<void> {
  event.preventDefault();
  try {
    const response = await fetch(FILE);
    if (response.ok) download(await response.blob(), FILE);
    else showProblems([`The file could not be downloaded: this site’s host does not serve ${FILE}.`]);
  } catch {
    showProblems(['The file could not be downloaded. Check the connection, then try again.']);
  }
}

export function DownloadOneFile(): ReactNode {
  return (
    <a href={FILE} download onClick={(event) => void save(event)}>
      Download it as one file
    </a>
  );
}
