// Storage, locks and channels belong to a whole origin, which may have several copies of the app.

/** Where this version's files are: a folder named by their hash, inside the app's. */
const files = new URL("../", import.meta.url);
export const APP_FOLDER = new URL("../", files);

/** Of this copy's database and of the lock on it. Changing it would strand what people have. */
export const STORE_NAME = `damas${encodeURIComponent(APP_FOLDER.pathname)}`;

/** Tabs of different versions never talk. */
export const CHANNEL_NAME = `damas ${files.pathname}`;
