nlu:
- intent: get_results
  examples: |
    - show my results
    - get my [cholesterol](test) result
    - got a text saying there's something to view
    - um what did the bloods from [monday](date) say
    - open [LB-20931](sample_id)
    - I want see numbers of my analysis
    - just tell me, positive or negative
- intent: explain_result
  examples: |
    - what does my result mean
    - is [6.8](value) normal for [HbA1c](test)
    - there's a red H beside one line and I'm worried
    - it says [ferritin](test) [eleven](value) is that like bad
    - wat is borderline
    - I not understand the reference range
    - all jargon, put it in plain English
- intent: turnaround_time
  examples: |
    - how long do results take
    - turnaround time for a [urine culture](test)
    - if I give blood [Thursday](date) will I hear before my flight
    - so is it days or weeks usually
    - [pcr](test) eta
    - after how much time answer comes
    - how much longer must I wait
- intent: test_preparation
  examples: |
    - how do I prepare for my test
    - do I need to fast for a [lipid panel](test)
    - I normally have coffee first thing, should I skip it
    - er do i stop my vitamins beforehand
    - water ok b4 [glucose](test)?
    - must be empty stomach?
    - nobody told me what to avoid the night before
- intent: book_blood_draw
  examples: |
    - book a blood test
    - schedule a draw at [Northside](site) on [June 9](date)
    - my GP gave me a form to get my [thyroid](test) checked
    - can i come in [saturday](date) and um give a sample
    - phlebotomy appt [city hospital](site)
    - I need hour for take blood
    - let's get the needle over with, earliest slot
- intent: forward_results
  examples: |
    - send my results to my doctor
    - share the report with [Dr Amin](doctor)
    - my consultant says she never got a copy
    - could you uh pass [s88120](sample_id) on to [doctor frey](doctor)
    - fwd to gp
    - please give paper also to my specialist
    - make sure the surgeon has these by [tomorrow](date)
- intent: order_home_kit
  examples: |
    - order a home test kit
    - mail me a [vitamin D](test) kit
    - I'd rather do the finger prick myself in my own kitchen
    - can you post one of those um swab things
    - diy [allergy](test) pack pls
    - send box to house for self testing
    - can't be bothered coming in, ship me one
- intent: dispute_result
  examples: |
    - I think my result is wrong
    - report an error on [A5530](sample_id)
    - that isn't my date of birth, you've mixed up the tubes
    - no way is my [potassium](test) [9.1](value) run it again
    - lab mistake, recheck
    - this report belongs other person
    - these figures are nonsense and I want them reviewed
- intent: deny
  examples: |
    - no
    - no thanks
    - I'd prefer not to
    - um nah
    - nope
    - is not so
    - certainly not
