-- SQLite and PostgreSQL run the same text. Never edit a migration that has been released.
-- Times are in milliseconds on the server's own clock: the time since 1970 less `clock.down`.

CREATE TABLE clock (alive BIGINT NOT NULL, down BIGINT NOT NULL);
INSERT INTO clock VALUES (0, 0);

-- `id` is the SHA-256 of the token.
CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, computer BIGINT NOT NULL);
CREATE TABLE removed_names (name TEXT PRIMARY KEY);

-- Beside the secret of the server's dice, only what lists and deadlines need: the log has the rest.
CREATE TABLE games (
    code TEXT PRIMARY KEY,
    secret TEXT NOT NULL,
    name TEXT NOT NULL,
    terms TEXT NOT NULL,
    -- lobby, waiting, playing, unrated (over, but not yet counted) or over
    state TEXT NOT NULL,
    -- A bit for each chair that is waited for.
    turn BIGINT NOT NULL,
    -- It rises with every entry, and whenever somebody comes or goes.
    version BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    -- When to look at it again: at its deadline, or earlier.
    alarm BIGINT
);
CREATE INDEX games_by_alarm ON games (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX games_in_lobby ON games (state) WHERE state = 'lobby';

CREATE TABLE entries (
    code TEXT NOT NULL,
    number BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (code, number)
);

CREATE TABLE chairs (
    code TEXT NOT NULL,
    chair BIGINT NOT NULL,
    player TEXT,
    left_at BIGINT NOT NULL,
    change BIGINT,
    PRIMARY KEY (code, chair)
);
CREATE INDEX chairs_by_player ON chairs (player);

CREATE TABLE ratings (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    played BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX ratings_by_game ON ratings (game);

-- Who is connected, and to which process.
CREATE TABLE processes (id TEXT PRIMARY KEY, alive BIGINT NOT NULL);
CREATE TABLE visits (
    code TEXT NOT NULL,
    chair BIGINT NOT NULL,
    process TEXT NOT NULL,
    PRIMARY KEY (code, chair, process)
);
CREATE INDEX visits_by_process ON visits (process);
