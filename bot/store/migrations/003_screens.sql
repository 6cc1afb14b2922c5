-- The secret in the link to each channel's screen.
CREATE TABLE screens (
    channel INTEGER PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE
);
