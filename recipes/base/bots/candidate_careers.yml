nlu:
- intent: search_jobs
  examples: |
    - show [engineering](role) jobs in [Berlin](city)
    - what vacancies do you have
    - moving to [Leeds](city) soon and I'll need work
    - [data analyst](role) openings
    - um are you taking on any [drivers](role) at the moment
    - I search the job as [cleaner](role)
    - got any gigs goin
- intent: apply
  examples: |
    - apply for the [product manager](role) job
    - I want to submit an application
    - that [buyer](role) post has my name all over it, put me forward
    - sign me up 4 [R-2291](job_ref)
    - er I'd like to throw my hat in the ring
    - I wish to candidate for this position
    - I'm [Dele Ajayi](name), please consider me for [R-884](job_ref)
- intent: application_status
  examples: |
    - applied already, heard nothing
    - check my application status
    - any update on [R-1057](job_ref)
    - sent my CV on [4 January](date) and heard nothing
    - shortlisted?
    - um am I still in the running for [team lead](role)
    - are you ghosting me or what
    - you have decided about me already?
- intent: withdraw_application
  examples: |
    - No need to rearrange the interview, please take me out of the running
    - withdraw my application
    - remove me from the [designer](role) process
    - I've accepted an offer somewhere else
    - count me out of [r-630](job_ref)
    - uh on reflection it's not for me so I'll pull out
    - I am no more interested for this work
    - five rounds is ridiculous, I'm out
- intent: schedule_interview
  examples: |
    - schedule my interview for [Tuesday](date)
    - book an interview slot
    - your email said to pick a time to meet the team
    - [thurs](date) [2pm](time) works 4 the first chat
    - um I got invited in and I'm free at [ten thirty](time)
    - I can come for meeting on [8 June](date), please fix it
    - lets get the phone screen in the diary
- intent: reschedule_interview
  examples: |
    - I'm not withdrawing, I just can't make that interview time
    - reschedule my interview
    - move my interview to [4pm](time)
    - my kid's ill and I can't make [tomorrow](old_date), is there another day
    - [mon](old_date) no good, [fri](date) instead?
    - er could we push the call with [Joanna](name) back a bit
    - is possible other hour for my meeting
    - train's cancelled so I need a later slot
- intent: salary_range
  examples: |
    - What does it pay? I'm not applying yet.
    - what is the salary for [accountant](role)
    - tell me the pay range
    - don't want to waste anyone's time if the money's not right
    - comp band [R-412](job_ref)
    - um roughly what would I earn in [Madrid](city)
    - competitive isn't a number, how much
    - how many money gives this job
- intent: request_feedback
  examples: |
    - I know the status is rejected, I'd like to hear why
    - can I get interview feedback
    - why was I not selected
    - I'd like to know what to do better next time
    - reason for rejection [tester](role)
    - um did [marcus](name) say where I fell down
    - a template no after all that? tell me what was wrong
    - what was missing in my profile
- intent: are_you_a_bot
  examples: |
    - are you a bot
    - am I talking to a real recruiter
    - you reply suspiciously fast
    - human or ai
    - um is this one of those automatic things
    - you are machine?
    - r u real
