import { type LoadedExport, loadExport, watch } from "../index.js";

const millisecondsBeforeRetry = 1000;

export interface SourceListener {
  /** Gets the export, and each later one while watching. */
  onLoad(loaded: LoadedExport): void;
  onError(error: Error): void;
}

/** The export at one address. Once closed, it tells its listener nothing more. */
export class Source {
  private readonly fetching = new AbortController();
  private loaded: LoadedExport | null = null;
  private failure: string | null = null;
  private watches = false;
  private stopWatching: (() => void) | null = null;

  constructor(
    private readonly url: string,
    private readonly listener: SourceListener,
  ) {
    this.load();
  }

  /** While watching, an export that could not be loaded is tried again, as it may not have been made yet. */
  setWatching(watches: boolean): void {
    this.watches = watches;
    this.stopWatching?.();
    this.stopWatching = null;
    if (watches && this.loaded) {
      this.stopWatching = watch(this.loaded, (next) => this.listener.onLoad((this.loaded = next)), {
        onError: (error) => this.listener.onError(error),
      });
    } else if (watches && this.failure !== null) {
      const timer = setTimeout(() => this.load("no-store"), millisecondsBeforeRetry);
      this.stopWatching = () => clearTimeout(timer);
    }
  }

  close(): void {
    this.fetching.abort();
    this.setWatching(false);
  }

  private load(cache: RequestCache = "default"): void {
    const { signal } = this.fetching;
    loadExport(this.url, { signal, cache }).then(
      (loaded) => {
        if (signal.aborted) return;
        this.loaded = loaded;
        this.setWatching(this.watches);
        this.listener.onLoad(loaded);
      },
      (cause: unknown) => {
        if (signal.aborted) return;
        const error = cause instanceof Error ? cause : new Error(String(cause));
        const isNew = error.message !== this.failure;
        this.failure = error.message;
        this.setWatching(this.watches);
        if (isNew) this.listener.onError(error);
      },
    );
  }
}
