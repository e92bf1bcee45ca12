# What `groundbook demo` runs, in this folder. `exit` is the status that a step must end with.
- say: Add a Korean and an English deck. The first command builds the ledger.
  run: groundbook sources add decks --layer source
- say: An agent searches, and gets the markers to cite.
  run: groundbook sources search 소금물 --limit 1
- say: Every sentence of this draft cites a slide that was read, so it is verified.
  run: groundbook check answers/first-loaf.md --read bread:2-3 --agent tutor --cohort prompt-a
- say: "A log of four runs. Two are held: for no marker, an unread slide and a slide that is not there."
  run: groundbook check answers/runs.jsonl
  exit: 1
- say: The deck is revised. One slide is inserted and one reworded.
  run: cp revised/bread.md decks/bread.md
- run: groundbook sources sync
- say: Text that only moved still supports its answer. The reworded slide's answer has gone stale.
  run: groundbook show citations source=bread --columns run_id,slide,current_slide,status
- run: groundbook status
- say: The gate holds.
  run: groundbook gate citations
  exit: 1
- say: A new attempt cures the stale answer, and a person withdraws the two that were held.
  run: groundbook check answers/second-attempt.jsonl
- run: groundbook load withdrawals withdrawals.csv
- say: Now the gate passes, and the counts are plain views.
  run: groundbook gate
- run: groundbook show cohort_metrics --columns cohort,runs,held_runs,rs,eu
- say: A marker is no proof. check holds a changed figure and a reversed claim, and suggests a slide to cite.
  run: groundbook check answers/careless.jsonl
  exit: 1
- say: A person has the last word on each sentence.
  run: groundbook load support support.csv
- run: groundbook show run_metrics run_id=careless --columns rs,faithfulness,support_basis,hold_reason
- run: groundbook add withdrawals --run-id careless --reason "Wrong about salt." --by human:editor
- say: An editor's checklist of yes/no lenses, four scripts, and three votes of an agent on each.
  run: groundbook load lenses lenses/lenses.csv
- run: groundbook load rubrics lenses/rubrics.yml
- run: groundbook load works lenses/works.csv
- run: groundbook load lens-verdicts lenses/verdicts.csv
- say: The votes on lens hook split, so its wording is unclear.
  run: groundbook show lens_agreement
- say: A human overrules the agent.
  run: >-
    groundbook add lens-verdicts --work-id bakery-2 --lens-id hook --judge human:editor
    --answer 아니오 --evidence "We already know what the letter says."
- run: groundbook show final_verdicts work_id=bakery-2
- say: Lens want is confirmed by three distinct works. The bakery's two episodes count once.
  run: groundbook show lens_promotion --columns lens_id,works_found,status
- say: A lens born from one miss cannot be adopted on that miss alone.
  run: >-
    groundbook add lenses --lens-id news --name News --missed-in bakery-2
    --question "Does the ending tell the audience something new?"
- run: >-
    groundbook add calibrations --lens-id news --decision adopted --by human:editor
    --blind-spot "Endings that repeat" --reason "The judge missed it in bakery-2."
  exit: 3
- say: A one-page summary is published. Each cell's answer is a run.
  run: groundbook publications add publications/summary.yml
- run: groundbook publications publish class-summary
- say: The Korean deck is revised. One slide is reworded, and one is new.
  run: cp revised/김치.md decks/김치.md
- run: groundbook publications diff class-summary
- say: The next edition cannot go out until every cell has a decision that matches what changed.
  run: groundbook publications add publications/summary-2.yml
- run: groundbook publications publish class-summary
  exit: 3
- run: groundbook load cell-reviews publications/reviews.csv --by human:editor
- run: groundbook publications publish class-summary
- run: groundbook publications render class-summary --out class-summary.html
- say: Three handouts give three totals for one thing. A measurement says which to fix.
  run: groundbook sources add figures --layer context
- run: groundbook add figures --figure-id students --phrase "누적 수강생" --unit 명
- run: groundbook add measurements --figure-id students --value 2387 --method "Counted the register" --by human:editor
- run: groundbook show figure_status --columns figure_id,values,measured,status,places_to_fix
- say: A week of answers. What is held falls into patterns, and a pattern becomes a card.
  run: groundbook check backlog/week.jsonl
  exit: 1
- run: groundbook show hold_patterns --columns pattern_key,runs,has_card,source_runs
- run: groundbook load cards backlog/cards.yml --by agent:tutor
- run: groundbook show backlog --columns rank,card_id,occurrences,grade,title
- say: An agent cannot apply a change until a human has approved its patch.
  run: groundbook add card-decisions --card-id BL-20261211-01 --decision applied --reason "It recurs" --by agent:tutor
  exit: 3
- run: groundbook add card-decisions --card-id BL-20261211-01 --decision approved --reason "It recurs" --by human:editor
- say: Lessons go back in. A mistake names its fix, and an experiment is sealed before its result.
  run: groundbook load mistakes learning/mistakes.csv
- run: groundbook load experiments learning/experiments.yml
- run: groundbook add experiment-results --experiment-id shorter-quiz --value 0.71
- run: groundbook show experiment_outcomes --columns experiment_id,baseline,value,low,high,outcome
- say: Standing memory and a run's evidence, as a model gets them.
  run: groundbook add pointers --slot 1 --title Totals --text "Take the number of students from here only." --source 소개
- run: groundbook memory
- run: groundbook packet class-04 --budget 200
- say: A folder of notes becomes a vault. The inbox keeps each original, summarises it, and leaves a receipt.
  run: groundbook vault init --vault vault
- run: groundbook inbox --vault vault --by agent:keeper
- run: groundbook receipts verify --vault vault
- say: An agent's rewrite would lose most of a note, so the guard refuses it.
  run: groundbook wiki replace 김장 edits/too-short.md --vault vault --by agent:keeper
  exit: 3
- say: The duplicate title goes by a rule, which changes no other byte. Any action can be undone.
  run: groundbook wiki rewrite 김장 "제목 중복 제거" --vault vault --by agent:keeper
- run: groundbook wiki diff --vault vault
- run: groundbook wiki undo --vault vault
- say: The measured total goes into every note that differs.
  run: groundbook figures sync students --vault vault
- run: groundbook wiki history --vault vault
- run: groundbook gate vault
- say: All of it on one page.
  run: groundbook report --out report.html
