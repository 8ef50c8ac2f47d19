nlu:
- intent: confirm_jury
  examples: |
    - confirm my jury service
    - confirm attendance for juror [440192](reference)
    - got the summons and I'll be there on [8 April](date)
    - jury rsvp yes
    - um just replying to say I can do it
    - ill show up dont worry
    - I accept to be member of jury
- intent: defer_jury
  examples: |
    - I am not asking to be excused, merely to serve at a later time.
    - postpone my jury service
    - defer from [May](date) to [October](new_date)
    - happy to serve but I've exams that fortnight
    - later date [J-7731](reference)
    - er I've a holiday booked could I do [next spring](new_date)
    - bad timing, call me up another time
    - transfer my duty until after [Ramadan](new_date)
- intent: excuse_jury
  examples: |
    - I need letting off entirely, postponing won't help
    - request exemption from jury duty
    - excuse juror [90218](reference) permanently
    - I care for my wife round the clock and can never attend
    - medical excusal
    - um I'm eighty four and not up to it at all
    - get me out of this for good
    - I am not citizen so liberate me of it
- intent: claim_expenses
  examples: |
    - Did my jury service, how do I get my travel costs back
    - claim juror expenses
    - claim [£46](amount) for travel
    - sitting on that trial lost me a chunk of wages
    - lunch + parking [31.80](amount)
    - uh I've got my bus tickets here to be paid back
    - u owe me for the childminder
    - reimburse my costs of attendance
- intent: hearing_date
  examples: |
    - claim's been filed, when am I in court
    - when is my hearing
    - look up the hearing for case [CV-2291](reference)
    - lost the letter and I'm terrified of missing my day
    - listing [Patel](name) [snaresbrook](court)
    - um is it still down for [Thursday](date)
    - wen am i up before the judge
    - which day is my process
- intent: file_claim
  examples: |
    - file a small claim
    - sue [Dave Norris](name) for [£1,900](amount)
    - the builder took my money and vanished, I want a judge on it
    - new money claim [750](amount)
    - er I'd like to start proceedings against my old boss
    - takin him to court
    - I open a demand versus my debtor
- intent: pay_fine
  examples: |
    - pay a court fine
    - pay [£120](amount) on case [MC8840](reference)
    - best clear this before the bailiffs come
    - settle penalty
    - um the magistrate said [two hundred](amount) so here it is
    - coughin up wot the judge gave me
    - I liquidate my sanction
- intent: request_interpreter
  examples: |
    - know when the hearing is, but I'll need someone to translate
    - request an interpreter
    - I need a [Romanian](language) interpreter on [3 Nov](date)
    - my father won't follow a word unless it's in [Punjabi](language)
    - [BSL](language) for [fam-1120](reference)
    - uh could someone translate for me in the courtroom
    - witness only speaks [somali](language)
    - I no understand judge, need person of my tongue
- intent: what_to_expect
  examples: |
    - what happens on the day
    - what should I expect at [Leeds Crown Court](court)
    - never set foot in one and I'm nervous, how does it go
    - dress code, security, phones
    - um will I be sitting around for ages
    - wots it like in there
    - how I must behave in tribunal
- intent: request_transcript
  examples: |
    - order a transcript
    - get the transcript for case [T20447](reference)
    - my new solicitor needs every word that was said
    - hearing record [12 feb](date)
    - er can I have the judge's remarks typed up
    - send us wot got said at [Luton](court)
    - I want written text of the audience
