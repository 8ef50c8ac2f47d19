nlu:
- intent: arrange_care
  examples: |
    - arrange home care
    - I need a carer for my [mother](relative)
    - [Dad](relative) isn't coping alone since his fall
    - um were looking for someone to help with [bathing](task)
    - new client, start [Monday](date)
    - my [grandmother](relative) is old and needs helper in house
    - I can't do it all myself any more, how do we get started
- intent: who_is_coming
  examples: |
    - who is visiting [today](date)
    - show the carer rota
    - she likes to know which face to expect
    - is it [joanne](carer) on [sunday](date) or someone else
    - whos on [tonite](date)
    - what is name of lady at [8am](time)
    - which stranger are we getting this time
- intent: missed_visit
  examples: |
    - report a missed visit
    - the carer did not arrive at [7:30](time)
    - my [aunt](relative) is still in bed and nobody's been
    - er no sign of [marek](carer) yet
    - no show again
    - we wait all morning, no person came
    - disgraceful, he's been left with no lunch call
- intent: change_carer
  examples: |
    - request a different carer
    - replace [Sandra](carer) please
    - they just don't get on, could we try somebody else
    - um [nan](relative) would prefer a woman
    - swap helper pls
    - we want other person, not [Tom](carer)
    - don't send her here again
- intent: pause_visits
  examples: |
    - pause the visits
    - suspend care for [two weeks](duration)
    - my [father](relative) has gone into hospital so the house is empty
    - shes staying with us for [ten days](duration) so um dont come
    - hold calls from [Dec 20](date)
    - stop for small time only
    - give it a miss while we're away
- intent: resume_visits
  examples: |
    - resume the visits
    - restart care on [Friday](date)
    - [Grandad](relative) is being discharged and will need you again
    - were back so uh carry on as before
    - unpause
    - she returned home, please come again from [tomorrow](date)
    - holiday's over, back to the usual routine
- intent: add_task
  examples: |
    - add a task to the care plan
    - please include [laundry](task)
    - he can't manage [shaving](task) now so could they do that too
    - can [priya](carer) also um do the [shopping](task)
    - extra job [eye drops](task)
    - also [cooking](task) must be in the list
    - while they're there they might as well do the [bins](task)
- intent: visit_notes
  examples: |
    - show the visit notes
    - how did the [9pm](time) visit go
    - I live abroad and wonder whether [Mum](relative) ate anything
    - what did [lucy](carer) write um [yesterday](date)
    - care log
    - how was his condition in last visit
    - nobody tells me anything, how was she?
- intent: praise_carer
  examples: |
    - I want to compliment a carer
    - [Grace](carer) is excellent
    - my [uncle](relative) lights up whenever she walks in
    - just um wanted to say the team have been wonderful
    - [ali](carer) = legend
    - very kind heart this worker, tell to manager
    - that girl deserves a raise
