alter table vault_action drop column wish_sha256;
alter table source_version drop column readers_version;
