/** The front page's link is the bare address. */
export const FRONT_PAGE = '';

/**
 * The fragments that open it.
 * The build writes this into the page's inline scripts, so this file imports nothing.
 */
export const FRONT_PAGE_FRAGMENT = /^#?\/?$/;
