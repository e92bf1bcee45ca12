# Ten cells on the OpenChain curriculum's 1.2 deck.
publication_id: compliance-primer
title: Open source compliance on one page
as_of: 2026-12-01
review_by: 2099-06-30
cells:
  - cell_id: copyright
    question: What does copyright protect in software?
    answer: The way the code is written, as source and as binary, and not what it does [curriculum:7].
  - cell_id: patents
    question: What does a patent add?
    answer: >-
      It covers what the program does [curriculum:9]. Writing your own version independently is no
      defence [curriculum:9].
  - cell_id: licence
    question: What is a licence?
    answer: >-
      The holder's permission, which may be limited by use, place or time [curriculum:10]. It may
      hold only while its conditions are met [curriculum:10].
  - cell_id: foss
    question: What makes a licence a FOSS licence?
    answer: FOSS terms let anyone change the source and pass it on [curriculum:13].
  - cell_id: copyleft
    question: What does copyleft ask of us?
    answer: A derived work that we distribute goes out under the **same terms** [curriculum:15].
  - cell_id: compatibility
    question: When do two licences conflict?
    answer: When one demands what the other forbids, and combining the code triggers both [curriculum:20].
  - cell_id: policy
    question: Where is our FOSS policy?
    answer: The deck keeps a slide for each organisation to fill in [curriculum:4].
  - cell_id: injected
    question: Can code arrive without anyone copying it?
    answer: Yes, a development tool may put parts of itself into its output [curriculum:39].
  - cell_id: tools
    question: Can a tool decide for us?
    answer: No, it gives the data and an expert decides [curriculum:85].
  - cell_id: goals
    question: What is compliance for?
    answer: >-
      A licence grants rights on conditions [curriculum:10]. So we track the FOSS that we use and
      meet its obligations [curriculum:25].
