models:
  - name: review_costs
    description: One row a review's job, finished or not, with what it took. Its control is included.
    columns:
      - name: work_id
        description: The work.
      - name: job_id
        description: The job.
      - name: model
        description: The model.
      - name: requests
        description: Requests that got a reply. Fewer is better.
      - name: characters
        description: In their messages.
      - name: input_tokens
        description: As the endpoint counted them; null if it did not.
      - name: output_tokens
        description: The same, of the replies.
      - name: seconds
        description: By the clock.
      - name: ended_at
        description: When its last attempt ended.
