drop function cancel_job, release_job, end_job, report_job, claim_job, due_jobs, submit_job, require_held, own_job, job_holder;
drop table job;
