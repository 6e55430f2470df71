/** The name of this version's folder. */
declare const VERSION: string;
/** All that must be at hand with no network, from the app's folder. */
declare const FILES: string[];
