import { Component, type ReactNode } from 'react';
import { Alert } from './Text';

interface GuardProps {
  /** What failed, as the subject of a sentence: "This panel". */
  subject: string;
  /** When this changes, the children are tried again. */
  retryOn?: unknown;
  children: ReactNode;
}

interface GuardState {
  error: Error | null;
  tried: unknown;
}

/** Keeps a failure, such as a part of the site that did not download, from taking the rest of the page with it. */
export class Guard extends Component<GuardProps, GuardState> {
  override state: GuardState = { error: null, tried: this.props.retryOn };

  static getDerivedStateFromError(error: unknown): Partial<GuardState> {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  static getDerivedStateFromProps({ retryOn }: GuardProps, { tried }: GuardState): GuardState | null {
    return retryOn === tried ? null : { error: null, tried: retryOn };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Alert>
        <p>
          {this.props.subject} could not be shown ({error.message}). Your inputs are kept.
        </p>
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </Alert>
    );
  }
}
