import type { ReactNode } from 'react';
import { showProblems } from '../store/actions';
import { useLab } from '../store/store';
import { Button } from '../ui/controls/Group';
import { Alert } from '../ui/Text';

/** What was wrong with the last link or change. It floats, so that a slider under a finger does not move. */
export function Problems(): ReactNode {
  const problems = useLab((state) => state.problems);
  if (problems.length === 0) return null;
  return (
    <div className="problems">
      <Alert>
        {problems.map((problem, index) => (
          <p key={index}>{problem}</p>
        ))}
      </Alert>
      <Button onClick={() => showProblems([])}>Dismiss</Button>
    </div>
  );
}
