drop table
    note_lock, vault_receipt, vault_finding, vault_lint, inbox_file, vault_change, vault_snapshot,
    vault_step_end, vault_step, vault_action, vault_place, vault;
drop function check_vault_change, check_vault_step;
drop domain vault_path, hex_sha256;
