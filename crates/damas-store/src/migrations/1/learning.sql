-- Profiles and their progress in the lessons.

CREATE TABLE profiles (
    browser TEXT NOT NULL,
    -- Empty for the browser's first profile, which exists even while it has no row.
    id TEXT NOT NULL,
    name TEXT,
    -- Orders a browser's profiles, oldest first.
    place INTEGER NOT NULL,
    PRIMARY KEY (browser, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE finished_lessons (
    browser TEXT NOT NULL,
    profile TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (browser, profile, lesson),
    FOREIGN KEY (browser, profile) REFERENCES profiles ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
