nlu:
- intent: create_survey
  examples: |
    - create a survey
    - make a new survey called [Spring Pulse](survey)
    - I'd like to find out how people feel about the office move
    - um set up a quick poll for [engineering](team)
    - new questionnaire
    - I want prepare form of opinions
    - knock one together, call it [Canteen Vote](survey)
- intent: add_question
  examples: |
    - add a question
    - add [Do you feel valued](question) to [Q3 Check-in](survey)
    - we forgot to cover workload
    - also ask um [how is your commute](question)
    - + [any other comments](question)
    - put one more: [Is your manager fair](question)
    - tack on something about pay
- intent: launch_survey
  examples: |
    - launch the survey
    - send [Onboarding](survey) to [Sales](team) on [Monday](date)
    - the draft's approved so it can go out
    - ok um make it live
    - publish 2 [all staff](team)
    - distribute now to the employees
    - ship it before I change my mind
- intent: remind_participants
  examples: |
    - send a reminder
    - remind [Finance](team) to respond
    - half of them have clearly forgotten
    - um nudge whoever hasnt filled it in by [thursday](date)
    - chase stragglers
    - write again to who not answered
    - give [marketing](team) a kick
- intent: response_rate
  examples: |
    - what is the response rate
    - how many people completed [Wellbeing](survey)
    - I'm hoping we've passed [70%](percent) turnout
    - um have many from [warehouse](team) done it
    - completions so far
    - participation is more of [fifty percent](percent)?
    - has anybody even bothered
- intent: view_results
  examples: |
    - show the results
    - summarise answers for [Exit Poll](survey)
    - the board will ask what staff are unhappy about
    - so um what did [support](team) say
    - key themes
    - which are the conclusions
    - give it to me straight, how did we score
- intent: close_survey
  examples: |
    - close the survey
    - end [Hybrid Work](survey) now
    - we've got all the answers we need
    - um stop taking responses
    - lock it
    - terminate the form, nobody more can fill
    - time's up, shut it
- intent: extend_survey
  examples: |
    - extend the survey
    - keep it open until [30 June](date)
    - [night shift](team) haven't had a chance, they need longer
    - um give it another [three days](duration)
    - deadline +[1 week](duration)
    - prolong the period please
    - only [20%](percent)? let it run on
- intent: ask_anonymity
  examples: |
    - are responses anonymous
    - can managers see who answered
    - people fear their comments will be traced to them
    - um are names attached
    - confidential?
    - identity of worker is hidden?
    - could the boss figure out who slagged him off
