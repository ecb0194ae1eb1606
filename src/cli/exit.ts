/** The exit statuses. */
export const DONE = 0;
export const NO = 1;
export const MISUSE = 2;
export const GAVE_UP = 3;
