/** By a built-in set's name. They stand apart from the sets, which the first download does without. */
export const CREDITS: Readonly<Record<string, string>> = {
  faithful: 'Härdle (1991); Azzalini and Bowman (1990)',
  michelson: 'Michelson (1882); Stigler (1977)',
  iris: 'Anderson (1935); Fisher (1936)',
  penguins: 'Horst, Hill and Gorman (2020), CC0',
};
