// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

/**
 * What one browser has.
 */
export type Belongings = { 
/**
 * What `damas browsers` calls it.
 */
id: string, 
/**
 * Its profiles' names, and those that it has played under.
 */
names: Array<string>, 
/**
 * How many things of each kind, by the name of their table. None is 0.
 */
counts: { [key in string]: number }, 
/**
 * Those counts, in the caller's language.
 */
text: string, 
/**
 * When its last game, analysis or import changed.
 */
changed_at: number | null, };

export type Contents = { 
/**
 * The largest file that the caller may load.
 */
largest_mib: number, 
/**
 * What `damas browsers` calls it.
 */
id: string, 
/**
 * Its profiles' names, and those that it has played under.
 */
names: Array<string>, 
/**
 * How many things of each kind, by the name of their table. None is 0.
 */
counts: { [key in string]: number }, 
/**
 * Those counts, in the caller's language.
 */
text: string, 
/**
 * When its last game, analysis or import changed.
 */
changed_at: number | null, };

export type LoadReport = { 
/**
 * How many things of each kind were new, by the name of their table. None is 0.
 */
added: { [key in string]: number }, 
/**
 * Those counts in words, by language code, since a load may bring another language. Settings
 * and the like go unsaid.
 */
texts: { [key in string]: string }, 
/**
 * Those that would have passed a limit, or were damaged already when the file was saved.
 */
left_out: number, };

export type RecoveryRequest = { 
/**
 * The link's.
 */
code: string, 
/**
 * The `id` of the offer to take, or the empty text for none. Without it, nothing is taken.
 */
take?: string, };

export type Recovery = { 
/**
 * What there is to choose from. With none, this browser has what it should.
 */
offers: Array<Belongings>, 
/**
 * Whether the link was made by starting the program, and not for one browser.
 */
is_owners: boolean, };
