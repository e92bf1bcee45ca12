with figures as (
    select distinct on (figure_id)
        figure_id,
        phrase,
        btrim(unit) as unit,
        retired
    from {{ ref('stg_figure_versions') }}
    order by figure_id asc, seq desc
),

measurements as (
    select distinct on (figure_id)
        figure_id,
        trim_scale(value) as measured,
        method,
        measurement.by::text as measured_by,
        recorded_at as measured_at,
        first_value(trim_scale(value)) over (partition by figure_id order by seq desc) as newest
    from {{ ref('stg_measurements') }} as measurement
    order by figure_id asc, measurement.by like 'human:%' desc, seq desc
)

select
    figures.figure_id,
    figures.phrase,
    figures.unit,
    {{ phrase_pattern('figures.phrase') }} as pattern,
    measurements.measured,
    measurements.method,
    measurements.measured_by,
    measurements.measured_at,
    nullif(measurements.newest, measurements.measured) as later_value
from figures
left join measurements on figures.figure_id = measurements.figure_id
where not figures.retired
