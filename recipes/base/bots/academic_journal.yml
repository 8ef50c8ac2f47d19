nlu:
- intent: submit_paper
  examples: |
    - submit [Origins of Grain Trade](paper) to [Past and Present](journal)
    - I want to submit a manuscript to [Cell Reports](journal)
    - [sleep and memory in bees](paper) is finished and ready for you
    - new submission, [acta tropica](journal)
    - me and [xiao-ming zhou](person) have an article we'd like considered
    - i wish to send my humble work [on sparse graphs](paper)
    - where do i upload the pdf
- intent: check_status
  examples: |
    - status of [MS-27-0412](manuscript_id)
    - has [Limits of Trust](paper) been reviewed
    - [jx2291](manuscript_id) any decision?
    - [coral heat stress](paper) has sat with [marine biology](journal) forever
    - my supervisor [ingrid sæther](person) keeps asking about [ms-880](manuscript_id)
    - um are the reports in for [rivers and ruin](paper)
    - accepted or not
- intent: withdraw_paper
  examples: |
    - withdraw [MS-26-7731](manuscript_id)
    - withdraw [A Theory of Queues](paper) from [Networks](journal)
    - found a fatal bug so [fast folding](paper) mustn't go further
    - pull [ab-1093](manuscript_id)
    - [olumide bankole](person) and i are taking it elsewhere, close the file
    - [the lancet](journal) should stop considering ours
    - we take it back
- intent: replace_reviewer
  examples: |
    - replace [Dr Hale](old_reviewer) with [Dr Iyer](new_reviewer)
    - reassign [MS-5508](manuscript_id) to [Carmen Ortiz-Luna](new_reviewer)
    - [van der berg](new_reviewer) instead of [kowalczyk](old_reviewer)
    - [prof adeyemi](old_reviewer) has gone silent, try [sun-hee baek](new_reviewer)
    - ask [al-farsi](new_reviewer) to take over from [mcallister](old_reviewer)
    - [t. nakamura](old_reviewer) has a conflict so find another for [soil and salt](paper)
    - need a different referee
- intent: add_author
  examples: |
    - add [Fatima Zahra Idrissi](person) as an author
    - add a co-author to [MS-3146](manuscript_id)
    - [joão pereira](person) did the stats and belongs on the byline
    - include [wanjiru kamau](person)
    - oops we left [d'angelo](person) off [maps of grief](paper)
    - [lars holm](person) deserves credit on [q-7720](manuscript_id) put him third
    - one more name for the list
- intent: request_extension
  examples: |
    - extend the deadline for [MS-6019](manuscript_id) to [15 May](date)
    - I need more time to revise [Light and Lichen](paper)
    - [nkechi](person) is off sick so we'll miss [friday](date)
    - [end of june](date) instead?
    - extra experiments for [tau in mice](paper) won't be done till [october](date)
    - could [brain](journal) wait a few more weeks
    - running late on revisions sorry
- intent: ask_charges
  examples: |
    - what is the publication fee for [PLOS One](journal)
    - how much is open access in [Mind and Language](journal)
    - [heliyon](journal) apc
    - what will we owe if [cities of sand](paper) gets in
    - grant ends [march](date), how big is the bill for [r-4471](manuscript_id)
    - does [journal of ecology](journal) make authors pay
    - is it free to publish
- intent: report_plagiarism
  examples: |
    - report plagiarism in [Dynamics of Foam](paper)
    - [Gregor Maas](person) copied my work
    - [birds and borders](paper) is lifted from my thesis
    - stolen figures, [ms-1187](manuscript_id)
    - whole paragraphs of mine appear in [geoderma](journal) under [p. k. sen](person)
    - um [the cost of care](paper) is word for word someone else's
    - this is a copy paste job
- intent: are_you_a_bot
  examples: |
    - am I talking to a bot
    - are you human
    - is this an llm
    - editor or algorithm?
    - these replies feel canned, are they
    - u real
    - excuse me you are person or computer
