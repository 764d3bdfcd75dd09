export const MAX_COMPONENTS = 10;
export const MAX_STARTS = 112;
/** Up to this many points, a round of EM is shown number by number. */
export const MAX_ROWS_BY_HAND = 20;
