/** An address inside the app, which may be served under any path. `path` has no leading slash. */
export function appUrl(path: string): string {
  return new URL(path, document.baseURI).href;
}

/** Where a cover, picture or model is served. */
export function artUrl(name: string): string {
  return appUrl(`api/art/${encodeURIComponent(name)}`);
}
