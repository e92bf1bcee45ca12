select votes.*
from {{ ref('int_votes') }} as votes
where
    votes.lens_version = (
        select lenses.version from {{ ref('int_lenses') }} as lenses
        where lenses.lens_id = votes.lens_id
    )
    and votes.revision_id is not distinct from (
        select works.revision_id from {{ ref('int_works') }} as works
        where works.work_id = votes.work_id
    )
