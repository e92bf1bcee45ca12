"""What the views say of one work."""

from groundbook.database.session import Database, Record
from groundbook.lenses import meetings
from groundbook.readers.scripts.scenes import is_mostly_korean


def gather(database: Database, work_id: str) -> Record:
    """The work's row of `reviews`, with its rows of the views that the page shows."""

    def rows(query: str) -> list[Record]:
        return database.rows(query, [work_id])

    [work] = rows("select * from {schema}.reviews where work_id = %s")
    verdicts = rows(
        """select lens_id, name, is_in_use, answer, is_miss, judge_kind, yes_votes, no_votes,
               is_split, is_settled, awaits, earlier_answer, proposed_answer
           from {schema}.asked_lenses
           left join (select * from {schema}.final_verdicts where work_id = %s) as finals
               using (lens_id)
           order by turn"""
    )
    openings = rows("select left(text, 400) as text from {schema}.scenes where work_id = %s")
    return work | {
        "language": "ko" if is_mostly_korean(" ".join(row["text"] for row in openings)) else "en",
        "verdicts": verdicts,
        "split_lenses": [row["lens_id"] for row in verdicts if row["is_split"]],
        "diagnoses": rows(
            """select * from {schema}.diagnoses where work_id = %s
               order by kind, scale, slide, diagnosis_id"""
        ),
        "characters": rows(
            """select * from {schema}.character_counts where work_id = %s
               order by lines desc, words desc, character"""
        ),
        "meetings": [
            meetings.held(database, row)
            for row in rows("select * from {schema}.meetings where work_id = %s order by held_at")
        ],
        "controls": rows("select * from {schema}.reviews where control_of = %s order by work_id"),
    }
