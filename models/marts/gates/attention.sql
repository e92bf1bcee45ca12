with items as (
    select
        'runs' as subject,
        problem as code,
        run_id as example,
        'run_problems problem=' || problem as see
    from {{ ref('run_problems') }}

    union all

    select
        'runs' as subject,
        'in_doubt' as code,
        run_id as example,
        'sentences is_in_doubt=true' as see
    from {{ ref('int_runs') }}
    where is_current and doubtful_sentences > 0

    {%- for view, faults in [
        ('runs', 'weak_support_judge', 'judge', 'support_judge_accuracy', 'is_weak', 'is_weak=true'),
        ('sources', 'band_overlap', "source_a || ' and ' || source_b", 'band_overlaps', 'true', ''),
        ('sources', 'missing_origin', "source || ':' || slide", 'slide_layers',
            "layer = 'knowledge' and not origin_exists", 'layer=knowledge origin_exists=false'),
        ('sources', 'changed_origin', "source || ' (from ' || origin_source || ')'", 'derived_sources',
            'origin_changed', 'origin_changed=true'),
        ('sources', 'missed_range', 'source', 'mapped_ranges', 'slides = 0', 'slides=0'),
        ('vault', 'failed_inbox_run', "'action ' || action_id", 'inbox_runs',
            "state = 'applied' and outcome = 'fail'", 'state=applied outcome=fail'),
        ('vault', 'interrupted_action', 'vault', 'vault_history', "state = 'interrupted'", 'state=interrupted'),
        ('lenses', 'awaits_rejudging', "work_id || ' by ' || lens_id", 'awaiting_rejudging', 'true', ''),
        ('lenses', 'control_passes', 'work_id', 'work_results',
            "is_control and result = 'pass'", 'is_control=true result=pass'),
        ('lenses', 'blunt_lens', 'lens_id', 'lens_spread', 'is_blunt', 'is_blunt=true'),
        ('lenses', 'blunt_rubric', "coalesce(rubric_id, 'all rubrics')", 'rubric_results', 'is_blunt', 'is_blunt=true'),
        ('lenses', 'weak_judge', 'judge', 'judge_accuracy', 'is_weak', 'is_weak=true'),
        ('lenses', 'unsettled_pass', 'work_id', 'work_results', 'rests_on_unsettled', 'rests_on_unsettled=true'),
        ('publications', 'overdue', 'publication_id', 'editions', 'is_overdue', 'is_overdue=true'),
        ('figures', 'figure_conflict', 'figure_id', 'figure_status', 'has_conflict', 'has_conflict=true'),
        ('figures', 'figure_mismatch', 'figure_id', 'figure_status', "status = 'mismatch'", 'status=mismatch'),
        ('figures', 'figure_not_verified', 'figure_id', 'figure_status', "status = 'not_verified'",
            'status=not_verified'),
        ('figures', 'figure_not_found', 'figure_id', 'figure_status', 'mentions = 0', 'mentions=0'),
        ('backlog', 'card_waiting', 'card_id', 'backlog', "status = 'proposed'", 'status=proposed'),
        ('backlog', 'card_overdue', 'card_id', 'backlog', 'is_overdue', 'is_overdue=true'),
        ('backlog', 'approval_outdated', 'card_id', 'backlog', "status = 'approval_outdated'",
            'status=approval_outdated'),
        ('backlog', 'card_came_back', 'card_id', 'backlog', "status = 'came_back'", 'status=came_back'),
        ('backlog', 'mistake_came_back', 'pattern', 'mistake_patterns', 'came_back_lately', 'came_back_lately=true'),
        ('backlog', 'mistake_awaits_fix', 'pattern', 'mistake_patterns', 'awaits_fix', 'awaits_fix=true'),
        ('backlog', 'pointer_dangling', 'source', 'memory', 'not source_exists', 'source_exists=false'),
    ] | groupby(3) %}

        union all

        -- A view is planned and read once for all its codes.
        select
            faults.subject,
            faults.code,
            faults.example,
            faults.see
        from {{ ref(view) }}
        cross join
            lateral (
                values
                {%- for subject, code, example, _, condition, filter in faults %}
                    (
                        '{{ subject }}',
                        '{{ code }}',
                        {{ example }},
                        '{{ (view ~ " " ~ filter) | trim }}',
                        {{ condition }}
                    )
                    {{- ',' if not loop.last }}
                {%- endfor %}
            ) as faults (subject, code, example, see, applies)
        where faults.applies
    {%- endfor %}

    union all

    select
        'vault' as subject,
        code,
        path as example,
        'vault_findings code=' || code as see
    from {{ ref('vault_findings') }}

    union all

    select
        'publications' as subject,
        status as code,
        publication_id || ' ' || cell_id as example,
        'edition_cells status=' || status as see
    from {{ ref('int_cell_states') }}
    where status <> 'current'
),

counted as (
    select
        subject,
        code,
        see,
        count(*) as items,
        min(example) as example
    from items
    group by subject, code, see
)

select
    counted.subject::text as subject,
    counted.code::text as code,
    counted.items::integer as items,
    counted.example::text as example,
    codes.meaning::text as meaning,
    codes.cure::text as cure,
    ('groundbook show ' || counted.see)::text as see
from counted
left join {{ ref('codes') }} as codes on counted.code = codes.code
