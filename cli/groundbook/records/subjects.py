"""The subject of each public view and table."""

from groundbook import project

# The main job comes first. A view's subject is the name of its folder in models/marts/.
_TABLES = {
    "sources": """derived_suffixes layer_map origin revision slide slide_text source
        source_version""",
    "runs": """claim codes codes_ko common_words evidence_flag evidence_state figure_hold
        loose_marker number_words run run_hold term waiver withdrawal""",
    "support": "run_reading sentence_score support support_fit support_weights",
    "comparisons": "drawn_sentence quantiles sample_draw sample_skip",
    "gates": "receipt thresholds",
    "publications": "cell cell_review discarding edition further_source publishing retirement",
    "figures": "figure measurement",
    "backlog": "backlog_card card_decision card_refiling",
    "learning": "experiment experiment_result fix mistake pointer",
    "lenses": """calibration_log finding finding_match lens lens_verdict meeting meeting_move
        prediction prediction_choice rubric work""",
    "review": "diagnosis review_cost review_reply scene speech",
    "tickets": "acceptance",
    "vault": """inbox_file note_heir note_lock vault vault_action vault_change vault_finding
        vault_lint vault_place vault_receipt vault_snapshot vault_step vault_step_end""",
    "forgetting": "forgetting",
    "records": "ledger_rules loaded_row",
}
SUBJECTS = tuple(_TABLES)


def of_relations() -> dict[str, str]:
    marts = project.ROOT / "models" / "marts"
    views = {path.stem: path.relative_to(marts).parts[0] for path in marts.glob("*/**/*.sql")}
    return views | {name: subject for subject, names in _TABLES.items() for name in names.split()}
