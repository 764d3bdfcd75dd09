export const MAX_COMPONENTS = 10;
export const MAX_STARTS = 40;
