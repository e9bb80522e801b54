"""The database's format. Migration N takes it from version N - 1 to N; a released one is never edited."""

MIGRATIONS = (
    """
    CREATE TABLE cache (
        scenario TEXT NOT NULL, version TEXT NOT NULL, ruling BLOB NOT NULL, UNIQUE (scenario, version)
    );
    CREATE TABLE history (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        member INTEGER NOT NULL,
        server INTEGER,
        private INTEGER NOT NULL,
        board TEXT NOT NULL,
        actions TEXT NOT NULL,
        scenario TEXT NOT NULL,
        version TEXT NOT NULL,
        asked_at INTEGER NOT NULL,
        verdict TEXT NOT NULL,
        ruling BLOB NOT NULL
    );
    CREATE INDEX history_by_member ON history (member);
    CREATE INDEX history_by_server ON history (server);
    CREATE VIRTUAL TABLE history_words USING fts5 (words, tags, tokenize = 'porter unicode61');
    CREATE TRIGGER forget_words AFTER DELETE ON history BEGIN
        DELETE FROM history_words WHERE rowid = old.number;
        DELETE FROM cache WHERE scenario = old.scenario;
    END;
    CREATE TABLE reviews (
        server INTEGER NOT NULL,
        scenario TEXT NOT NULL,
        judge INTEGER NOT NULL,
        confirmed INTEGER NOT NULL,
        note TEXT NOT NULL,
        verdict TEXT NOT NULL,
        made_at INTEGER NOT NULL,
        PRIMARY KEY (server, scenario, judge)
    );
    CREATE TABLE reports (
        ruling TEXT NOT NULL REFERENCES history (id) ON DELETE CASCADE,
        member INTEGER NOT NULL,
        note TEXT NOT NULL,
        made_at INTEGER NOT NULL,
        PRIMARY KEY (ruling, member)
    );
    CREATE TABLE drafts (
        id TEXT PRIMARY KEY,
        member INTEGER NOT NULL,
        server INTEGER,
        private INTEGER NOT NULL,
        board TEXT NOT NULL,
        actions TEXT NOT NULL,
        words TEXT NOT NULL,
        made_at INTEGER NOT NULL
    );
    CREATE TABLE departures (server INTEGER PRIMARY KEY, left_at INTEGER NOT NULL);
    CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
)
