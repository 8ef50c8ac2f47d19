nlu:
- intent: renew_passport
  examples: |
    - It isn't my first, the old one has expired
    - renew my passport
    - renew passport [533812907](passport_no)
    - just noticed mine ran out in [February](date)
    - expired, need new
    - um my ten years are nearly up
    - old ones had it, time for another
    - my document is caducated, I want make again
- intent: first_passport
  examples: |
    - apply for a first passport
    - get a passport for my [daughter](relative)
    - I'm forty and have never had one
    - [baby](relative) first application
    - er my [son](relative) [Noah](name) is [six](age) and it's his first time abroad
    - just got citizenship n want the book
    - never before I possessed, how to get
- intent: report_lost
  examples: |
    - Not a renewal. Mine was stolen.
    - report a lost passport
    - my passport was stolen in [Barcelona](place)
    - turned the house upside down and it's gone
    - missing [120944561](passport_no), block it
    - um my [wife](relative)'s bag got snatched with hers inside
    - sum1 nicked it on [saturday](date)
    - I cannot find it nowhere
- intent: change_name
  examples: |
    - Passport's not lost, I got married and need my new surname on it
    - change the name on my passport
    - update my surname to [Hughes](name)
    - got married and it no longer matches my tickets
    - deed poll, now [alex rivera](name)
    - uh I've gone back to what I was called before the divorce
    - it shud say [Chowdhury](name) these days
    - I have new family name, correct it
- intent: urgent_service
  examples: |
    - I need it fast and I don't care about the fee
    - I need the fast track service
    - book an urgent appointment in [Newport](place)
    - I fly on [Tuesday](date) and can't wait the normal time
    - same day pls!!
    - um I'll pay whatever to speed it up
    - funeral abroad, need it like [tomorrow](date)
    - make it express, is emergency
- intent: check_progress
  examples: |
    - applied for the renewal already, any news
    - check my application status
    - track [PEX4410982](ref)
    - I watch for the postman every day, has it been printed
    - update on [pex77310](ref)
    - er did my [husband](relative)'s forms reach you
    - applied in [march](date), total silence
    - in which phase is my request
- intent: photo_rules
  examples: |
    - what are the photo requirements
    - can I wear glasses in the photo
    - would a selfie against a cream wall pass
    - headscarf in pic ok?
    - um she's only [two](age) and won't look at the camera does that matter
    - am i allowed 2 smile
    - which size must have the portrait
- intent: ask_fee
  examples: |
    - how much is a passport
    - what is the fee for a [child](relative)
    - is it free once you're [75](age)
    - renewal cost
    - er do I save anything doing it online
    - how much r u gonna sting me
    - what is tax to pay for the document
- intent: confused
  examples: |
    - I don't understand
    - what do you mean
    - that went right over my head
    - huh??
    - um could you put that in simpler words
    - makes no sense m8
    - my English is small, explain more easy
