with items as (
    select
        'runs' as subject,
        problem as code,
        run_id as example,
        'run_problems problem=' || problem as see
    from {{ ref('run_problems') }}

    {%- for subject, code, example, view, condition, filter in [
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
        ('backlog', 'card_waiting', 'card_id', 'backlog', "status = 'proposed'", 'status=proposed'),
        ('backlog', 'card_overdue', 'card_id', 'backlog', 'is_overdue', 'is_overdue=true'),
        ('backlog', 'approval_outdated', 'card_id', 'backlog', "status = 'approval_outdated'",
            'status=approval_outdated'),
        ('backlog', 'card_came_back', 'card_id', 'backlog', "status = 'came_back'", 'status=came_back'),
        ('backlog', 'mistake_came_back', 'pattern', 'mistake_patterns', 'came_back_lately', 'came_back_lately=true'),
        ('backlog', 'mistake_awaits_fix', 'pattern', 'mistake_patterns', 'awaits_fix', 'awaits_fix=true'),
        ('backlog', 'pointer_dangling', 'source', 'memory', 'not source_exists', 'source_exists=false'),
    ] %}

        union all

        select
            '{{ subject }}' as subject,
            '{{ code }}' as code,
            {{ example }} as example,
            '{{ (view ~ " " ~ filter) | trim }}' as see
        from {{ ref(view) }}
        where {{ condition }}
    {%- endfor %}

    union all

    select
        'vault' as subject,
        code,
        path as example,
        'vault_findings code=' || code as see
    from {{ ref('vault_findings') }}

    union all

    select * from {{ ref('int_publication_attention') }}
)

select
    items.subject::text as subject,
    items.code::text as code,
    count(*)::integer as items,
    min(items.example)::text as example,
    codes.meaning::text as meaning,
    codes.cure::text as cure,
    ('groundbook show ' || items.see)::text as see
from items
left join {{ ref('codes') }} as codes on items.code = codes.code
group by items.subject, items.code, codes.meaning, codes.cure, items.see
