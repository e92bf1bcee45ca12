select max(set_at)::timestamptz as passphrase_set_at
from {{ ref('stg_passphrase') }}
