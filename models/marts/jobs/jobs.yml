models:
  - name: jobs
    description: One row a job of the queue, without its payload or result.
    columns:
      - name: job_id
        description: Its id, as `jobs wait` and `jobs cancel` take it.
        data_tests:
          - unique
          - not_null
      - name: kind
        description: What work it is, such as ask.
      - name: lane
        description: The line that it stands in. Lanes never wait for each other.
      - name: subject
        description: What it is about; null for a private job.
      - name: state
        description: >
          queued, running, interrupted (its worker died, and the next one takes it up), done, failed
          or cancelled.
      - name: place
        description: Its place among the queued jobs of its lane, from 1; null unless queued.
      - name: step
        description: What it last said that it was doing; null once done, and for a private job.
      - name: steps_done
        description: Steps finished, if the job counts them.
      - name: steps_total
        description: Steps in all, if the job counts them.
      - name: attempts
        description: How often it was started.
      - name: error
        description: Why it failed; null for a private job.
      - name: by
        description: The actor for whom it runs; null if none was named, and for a private job.
      - name: submitted_at
        description: When it entered the queue.
      - name: started_at
        description: When it was first started.
      - name: finished_at
        description: When it ended.
      - name: takes_turns
        description: Whether it waits for the earlier jobs of its lane.
