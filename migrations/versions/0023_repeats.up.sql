-- Which version of the readers made the revision from its file. A later one reads it once more.
alter table source_version add column readers_version integer not null default 0;

-- Of the edit as it was asked for, by which the repeat of a killed command is known.
alter table vault_action add column wish_sha256 text;
