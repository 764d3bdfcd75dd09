import { Component, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { DownloadFailure } from './onDemand';
import { Alert } from './Text';

interface GuardProps {
  /** What failed, as the subject of a sentence: "This panel". */
  subject: string;
  /** When this changes, the children are tried again. */
  retryOn?: unknown;
  /** For a part with no place of its own, such as a dialog. Its alert floats, and so moves nothing. */
  floats?: boolean;
  children: ReactNode;
}

interface GuardState {
  error: Error | null;
  isDismissed: boolean;
  tried: unknown;
}

const RETRY_AFTER_MS = [0, 1500, 6000];
const SOUND = { error: null, isDismissed: false };

/**
 * Keeps a failure, such as a part of the site that did not download,
 * from taking the rest of the page with it.
 */
export class Guard extends Component<GuardProps, GuardState> {
  override state: GuardState = { ...SOUND, tried: this.props.retryOn };

  static getDerivedStateFromError(error: unknown): Partial<GuardState> {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  static getDerivedStateFromProps({ retryOn, floats }: GuardProps, state: GuardState): GuardState | null {
    // New inputs do not mend a download, and trying one at each step of a slider
    // would make its alert flicker.
    const isFutile = state.error instanceof DownloadFailure && !floats;
    return retryOn === state.tried || isFutile ? null : { ...SOUND, tried: retryOn };
  }

  private readonly retry = (): void => this.setState(SOUND);

  /** A dialog that was given up on does not open by itself. */
  private readonly retryIfWanted = (): void => {
    if (this.state.error && !(this.state.isDismissed && this.props.floats)) this.retry();
  };

  /** A browser says that it is online a moment before requests get through. */
  private readonly onOnline = (): void => {
    for (const delay of RETRY_AFTER_MS) setTimeout(this.retryIfWanted, delay);
  };

  override componentDidMount(): void {
    addEventListener('online', this.onOnline);
  }

  override componentWillUnmount(): void {
    removeEventListener('online', this.onOnline);
  }

  override render(): ReactNode {
    const { error, isDismissed } = this.state;
    if (!error) return this.props.children;
    if (isDismissed) return null;
    const alert = (
      <Alert>
        <p>
          {this.props.subject} could not be shown ({error.message}). Your inputs are kept.
        </p>
        <button type="button" onClick={this.retry}>
          Try again
        </button>{' '}
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>{' '}
        <button type="button" onClick={() => this.setState({ isDismissed: true })}>
          Dismiss
        </button>
      </Alert>
    );
    return this.props.floats ? createPortal(<div className="problems">{alert}</div>, document.body) : alert;
  }
}
