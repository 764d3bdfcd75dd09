import { showProblems } from '../../store/actions';

/** Opens a saved lesson or scenario that was dropped on the page, or chosen in place of a table. */
export function openScenarioFile(file: File): void {
  void import('../lessons/files')
    .then(
      ({ openFile }) => openFile(file),
      () =>
        'The part of the site that opens files could not be downloaded. Check the connection, and try again.',
    )
    .then((refusal) => refusal && showProblems([refusal]));
}
