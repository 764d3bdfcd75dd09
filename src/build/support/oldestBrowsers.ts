/** The oldest browsers that the site supports, under their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 115, safari: 16.4, safari_ios: 16.4 };

/** The same for the bundler, which rewrites newer syntax in scripts and style sheets, and adds prefixes. */
export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([browser, version]) => `${browser.replace('safari_', '')}${version}`,
);
