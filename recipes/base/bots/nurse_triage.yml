nlu:
- intent: report_symptom
  examples: |
    - I have a [headache](symptom)
    - I want to report symptoms
    - been feeling rotten for [three days](duration)
    - um my [stomach](body_part) is kind of [cramping](symptom)
    - [fever](symptom) [38.5](temperature)
    - my [daughter](person) she is [vomiting](symptom) since [two hours](duration)
    - this blasted [earache](symptom) won't shift
- intent: report_injury
  examples: |
    - I hurt my [ankle](body_part)
    - report an injury
    - the knife slipped while I was chopping onions
    - so my [son](person) came off the trampoline onto his [wrist](body_part)
    - burnt [hand](body_part) on oven
    - I fall in stairs [20 minutes](duration) ago
    - did my [knee](body_part) in at footy
- intent: need_ambulance
  examples: |
    - call an ambulance
    - this is life threatening
    - my [husband](person) collapsed and isn't breathing
    - oh god she wont wake up please hurry
    - paramedics NOW
    - [baby](person) is blue, send help fast
    - he's choking, get someone here
- intent: find_urgent_care
  examples: |
    - find the nearest urgent care
    - walk-in centre in [Leeds](town)
    - I'm on holiday in [Whitby](town) and don't know where to be seen
    - wheres the uh closest minor injuries place
    - a&e near me
    - which hospital is close of [Derby](town)
    - everything's shut, where do I go
- intent: waiting_time
  examples: |
    - how long is the wait
    - current waiting time at [Bolton](town)
    - wondering if I'll be sat there all night
    - is it um really busy down there
    - queue length
    - many people before me in emergency?
    - is it seriously [six hours](duration) to be seen
- intent: self_care
  examples: |
    - how do I treat this at home
    - home remedies for a [sore throat](symptom)
    - I'd like to ease it myself without bothering anyone
    - do i put like ice or heat on my [shoulder](body_part)
    - tips 2 bring down [39C](temperature)
    - what I can do in house for [diarrhoea](symptom)
    - gimme something to try so I can sleep
- intent: ask_contagious
  examples: |
    - is it contagious
    - how long should I isolate
    - I'm meant to visit my [gran](person) and don't want to pass it on
    - can other people um catch this [rash](symptom)
    - still infectious after [5 days](duration)?
    - my [wife](person) can take it from me?
    - am I gonna give the whole office the lurgy
- intent: nurse_callback
  examples: |
    - have a nurse call me
    - request a callback
    - I'd feel better hearing it from a clinician on the phone
    - could someone ring me in like [ten minutes](duration)
    - fone me pls
    - nurse can telephone to my [mother](person)?
    - I'm too ill to type, just get them to ring
- intent: feeling_better
  examples: |
    - I feel better now
    - my symptoms have improved
    - temperature's back down to [36.9](temperature) and I've eaten
    - yeah the [nausea](symptom) has pretty much gone
    - all gud now
    - today is no more pain
    - right as rain again
