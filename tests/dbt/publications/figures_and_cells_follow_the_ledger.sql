{% for lookup, model in [
    ('figure_match', 'int_figure_matches'),
    ('revision_pair', 'int_revision_pairs'),
    ('slide_change', 'int_slide_changes'),
    ('cell_source', 'int_cell_sources'),
    ('cell_trace', 'int_cell_traces'),
] %}
    select '{{ lookup }}' as lookup
    from ({{ differences(ref(model), source('ledger', lookup)) }}) as differing
    {{ 'union all' if not loop.last }}
{% endfor %}
