nlu:
- intent: book_appointment
  examples: |
    - book an appointment
    - I want to see a doctor on [Monday](date)
    - this [cough](symptom) has dragged on for weeks and someone should look at it
    - um has [dr patel](doctor) got anything free [tomorrow](date)
    - gp slot [9am](time) pls
    - I am needing visit for my [back pain](symptom)
    - any chance you could squeeze me in
- intent: move_appointment
  examples: |
    - reschedule my appointment
    - move my visit from [Tuesday](old_date) to [Friday](new_date)
    - my shift changed so could I come [next week](new_date) instead
    - er im down for the [4th](old_date) can we push that back
    - same doc diffrent day plz
    - is possible make it later, like [4:30](time)?
    - that time clashes with work, swap it for another
- intent: cancel_appointment
  examples: |
    - cancel my appointment
    - cancel my visit with [Dr Okafor](doctor)
    - the [rash](symptom) cleared up so I don't need to come in
    - yeah give my [thursday](date) slot to someone else
    - wont b coming, take me off
    - I not attend on [12 May](date), please delete
    - scrap it, I've been seen elsewhere
- intent: check_appointment
  examples: |
    - when is my appointment
    - show my upcoming visits
    - I lost the little card with the time on
    - hi am i down for [ten fifteen](time) or have i got that wrong
    - wat day am i seeing [Dr Lin](doctor)
    - please confirm [Maria Costa](patient) is in the diary
    - remind me when you're expecting me
- intent: sick_note
  examples: |
    - I need a sick note
    - request a medical certificate
    - my boss wants proof I was off with [flu](symptom)
    - could [doctor reid](doctor) uh sign me off work
    - fit note from [3 March](date)
    - need paper for employer that I am ill
    - HR won't pay me without something in writing from you
- intent: register_patient
  examples: |
    - register as a new patient
    - how do I join the practice
    - just moved to the area and have no GP
    - id like to put my baby [noah webb](patient) on your books
    - taking new ppl?
    - I want you become my family doctor
    - fed up with my old surgery, can I transfer to you
- intent: home_visit
  examples: |
    - request a home visit
    - can a doctor come to my house [today](date)
    - Dad is bedbound and can't get to the surgery
    - um could someone pop out to see [edith shaw](patient) at her flat
    - house call [after lunch](time)
    - I cannot walk from [swollen legs](symptom), doctor must come here
    - there's no way I can travel, you'll have to come to me
- intent: running_late
  examples: |
    - I'm running late
    - I will be late for my [2pm](time) appointment
    - stuck behind a tractor, please hold my place
    - tell [dr moss](doctor) im nearly there just parking
    - omw bit delayed soz
    - my bus not come, I arrive little after
    - traffic is a nightmare, will I still be seen
- intent: greet
  examples: |
    - hello
    - good morning
    - hi is this the surgery
    - um hiya
    - helo there
    - greetings dear reception
    - anyone about?
