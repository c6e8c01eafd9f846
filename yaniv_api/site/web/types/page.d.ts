/** What `h` takes as content. Text is always text; null, undefined and false are left out. */
type Child = Node | string | number | null | undefined | false | Child[];

/** What the router hands to a view's default export. */
interface Page {
  /** An empty element for the view to fill. */
  root: HTMLElement;
  /** The id in the address, or "". */
  id: string;
  query: URLSearchParams;
  /** What follows `#`, where share links keep their codes. */
  fragment: string;
  /** Aborts when the user leaves: give it to streams and listeners. */
  signal: AbortSignal;
  setTitle(title: string): void;
}
