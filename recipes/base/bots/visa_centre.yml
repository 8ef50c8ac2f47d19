nlu:
- intent: need_visa
  examples: |
    - do I need a visa for [Vietnam](destination)
    - is a visa required for [Indian](nationality) citizens
    - can I just turn up in [Turkey](destination) with my passport
    - [kenyan](nationality), [10 days](duration) [japan](destination), exempt?
    - um we're only changing planes there so does that count
    - will they let me in w/o one
    - for [Brazilian](nationality) people is free the entry?
- intent: start_application
  examples: |
    - apply for a [tourist](visa_type) visa
    - start a new application
    - got the job in [Canada](destination), let's get the paperwork moving
    - [student](visa_type) form begin
    - so er I'm ready to put in for one
    - wanna get meself a permit for [australia](destination)
    - I wish to solicit entry of [three months](duration)
- intent: required_documents
  examples: |
    - I know I need a visa, what paperwork do I bring
    - what documents do I need
    - list the documents for a [work](visa_type) visa
    - will they want to see payslips
    - checklist [china](destination)
    - I don't want to be sent home for a missing form, what goes in the folder
    - uh is a photocopy of the birth certificate enough
    - which papers must bring
- intent: track_application
  examples: |
    - Biometrics are done, where does my application stand?
    - track my application
    - status of [GWF0598](ref)
    - sent it all off on [4 April](date) and not a peep
    - decision yet?
    - you've had my passport [nine weeks](duration), what's happening
    - um has [vc-22190](ref) been looked at
    - my dossier is approved or still no
- intent: processing_time
  examples: |
    - nothing to track yet, how long does it usually take
    - how long does processing take
    - what is the processing time for a [business](visa_type) visa
    - if I applied today would I have it by [Christmas](date)
    - typical wait [ghana](destination)
    - er how far ahead do people normally do this
    - is it days or munths usually
    - in general how much delays the embassy
- intent: book_biometrics
  examples: |
    - book a biometrics appointment
    - schedule biometrics for [12 May](date)
    - the email says I must come and give fingerprints
    - photo and prints slot [next monday](date)
    - um can I get a time to be scanned
    - fit me in at the centre, ref [AP7713](ref)
    - I need rendezvous for the fingers
- intent: extend_visa
  examples: |
    - Not a new application, I want more time on my current visa
    - extend my visa
    - extend my stay by [30 days](duration)
    - mine runs out on [June 1st](date) and I'm not ready to leave
    - prolong [visitor](visa_type) permit
    - mum's in hospital here so I have to remain past the end date
    - uh could I get another [fortnight](duration) added
    - need 2 stay longer than stamped
- intent: appeal_refusal
  examples: |
    - I wish to contest the refusal rather than apply afresh.
    - appeal my visa refusal
    - I want to appeal decision [RF3302](ref)
    - they turned me down without reading my evidence
    - rejected [spouse](visa_type), review pls
    - I'm not taking this no lying down
    - so um I got denied and want someone senior to look again
    - officer made mistake, I contest
- intent: withdraw_application
  examples: |
    - withdraw my application
    - cancel application [ZN6048](ref)
    - we're not moving to [Qatar](destination) after all
    - stop processing, close the file
    - um I've changed my mind about the whole thing
    - pull it, im out
    - I desist from my request
- intent: start_over
  examples: |
    - start over
    - restart the chat
    - I've answered everything wrong, from the top please
    - reset
    - um can we go back to the very first question
    - wipe this convo n go again
    - begin from zero the conversation
