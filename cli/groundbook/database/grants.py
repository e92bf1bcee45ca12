"""What each kind of role is granted, besides reading the public views and tables.

Whatever is not named here is closed to every granted role. What a role may say in a table that it
may write is for the triggers to judge.

A view of models/inner/ is granted only to the kinds of role whose commands read it, never to a
reader, and has only the columns that those commands need.
"""

from typing import NamedTuple

EVERY_ROLE = ("reader", "agent", "human")
WRITERS = ("agent", "human")
HUMANS = ("human",)


class Grant(NamedTuple):
    purpose: str
    kinds: tuple[str, ...]
    insert: str = ""  # names, apart by spaces
    select: str = ""
    execute: str = ""  # security-definer functions; any other runs with its caller's rights


GRANTS = (
    Grant(
        "Open the ledger, and find a source by its name",
        EVERY_ROLE,
        select="alembic_version groundbook_install current_source source_name",
        execute="is_trusted",
    ),
    Grant("Search", EVERY_ROLE, execute="find_slides"),
    Grant(
        "Record runs",
        WRITERS,
        insert="run claim evidence_state loose_marker figure_hold run_hold sentence_score",
        select="shown_texts support_thresholds",
        execute="store_texts finish_runs agent_role",
    ),
    Grant(
        "Judge sentences, flag evidence and ban terms",
        WRITERS,
        insert="support evidence_flag term",
        select="support_cases",
    ),
    Grant(
        "Add sources and map their layers",
        WRITERS,
        insert="source source_version origin layer_map",
        select="standing_mappings",
        execute="store_revision",
    ),
    Grant("Run gates, and load files of rows", WRITERS, insert="receipt loaded_row"),
    Grant(
        "Write publications and measure figures",
        WRITERS,
        insert="edition cell further_source publishing discarding cell_review figure measurement",
    ),
    Grant(
        "Keep the backlog and the memory",
        WRITERS,
        insert="""backlog_card card_refiling card_decision mistake experiment experiment_result
            fix pointer""",
    ),
    Grant(
        "Review works",
        WRITERS,
        insert="""lens rubric work lens_verdict meeting prediction scene speech diagnosis
            review_reply review_cost""",
        select="work_revisions asked_lenses rule_answers cast_votes standing_votes",
    ),
    Grant(
        "Work in a vault",
        WRITERS,
        insert="""vault vault_place vault_action vault_step vault_step_end vault_snapshot
            vault_change inbox_file vault_lint vault_finding vault_receipt note_lock note_heir""",
        select="inbox_paths requested_actions",
    ),
    Grant(
        "Queue and run its own jobs",
        WRITERS,
        execute="""submit_job own_job due_jobs claim_job report_job end_job release_job
            cancel_job prune_jobs""",
    ),
    Grant(
        "Vouch for a run's scores, and adopt thresholds", HUMANS, insert="run_reading support_fit"
    ),
    Grant(
        "Draw samples, and skip their sentences",
        HUMANS,
        insert="sample_draw drawn_sentence sample_skip",
        select="drawable_runs drawable_sentences",
    ),
    Grant("Waive, withdraw and retire", HUMANS, insert="waiver withdrawal retirement"),
    Grant(
        "Move a meeting, choose its predictions, record and match its findings, and adopt lenses",
        HUMANS,
        insert="meeting_move prediction_choice finding finding_match calibration_log",
    ),
    Grant(
        "Write slides other than through a source, accept an upload's votes, and forget",
        (),
        insert="revision slide slide_text acceptance forgetting",
    ),
)

# They only hide text, and a view that was granted by plain SQL calls them too.
PUBLIC = "open_tables is_shown"

# Private and operational tables, lookups, and the inner views that only the owner's commands read.
CLOSED = """
    run_mark run_word desk_turn second_opinion sent_form
    revision_slides run_attempts standing_flags cited_slides sentence_votes sentence_states
    banned_words
    role_binding passphrase job service account login login_attempt lens_snapshot ticket upload
    upload_scene upload_speech upload_reply upload_vote upload_note candidate_decision
    standing_text run_count run_at_check counting touched standing_ban term_match
    indexed_source indexed_slide posting slide_trace
    judged_sentence textless_sentence verdict_match
    text_print shared_text named_scene
    unmatched figure_match revision_pair slide_change cell_source cell_trace matching
"""


def granted(kind: str, right: str) -> list[str]:
    """The names on which roles of this kind have `right`: insert, select or execute."""
    return [
        name for grant in GRANTS if kind in grant.kinds for name in getattr(grant, right).split()
    ]
