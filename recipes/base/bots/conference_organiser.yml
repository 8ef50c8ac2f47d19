nlu:
- intent: register
  examples: |
    - register [Nia Okonjo](attendee) from [Deloitte](company)
    - buy a pass for [Pavel Novotný](attendee)
    - [ernst and young](company) want to send [su-jin](attendee), sort her a ticket
    - one delegate, [arjun nair](attendee)
    - boss at [bank of ireland](company) approved it so i'm coming
    - um put [maría josé vidal](attendee) on the list
    - i wish to attend
- intent: transfer_ticket
  examples: |
    - transfer [Tom Healy](old_attendee)'s ticket to [Zainab Malik](attendee)
    - change the name on [CF-3382](ticket_ref) to [Luca Romano](attendee)
    - [ebo quaye](attendee) instead of [kate lin](old_attendee)
    - [henrike](old_attendee) is off sick so [dinh](attendee) is going
    - give [al-amin](attendee) the pass that was [joy d'souza](old_attendee)'s
    - [t-9041](ticket_ref) goes to a colleague now
    - can someone take my place
- intent: refund_ticket
  examples: |
    - refund ticket [CF-1207](ticket_ref)
    - cancel [Oleg Marin](attendee)'s registration
    - [siemens](company) froze travel, money back please
    - void [r55k2](ticket_ref)
    - [temitope](attendee) got refused a visa and nobody can replace him
    - paid twice so reimburse [cf 680](ticket_ref)
    - not coming want my cash
- intent: find_session
  examples: |
    - where is [The Future of Work](talk)
    - when is [Aiyana Redcloud](speaker) speaking
    - [rust and the kernel](talk) room?
    - running late, has [death of the cookie](talk) begun
    - which stage has [prof. el-khoury](speaker)
    - cant find [design for trust](talk) with [bo lindgren](speaker)
    - what's on next and where
- intent: reserve_seat
  examples: |
    - reserve a seat at [Intro to Causality](talk)
    - add [Hana Ito](speaker)'s workshop to my agenda
    - [bits and atoms](talk), count me in
    - [carlos mejía](speaker) always packs the room so hold me a spot
    - save [fenna](attendee) a chair in [state of the cloud](talk)
    - [pricing 101](talk) is a must for me, book it
    - get me into that masterclass
- intent: get_slides
  examples: |
    - send the slides for [Scaling Teams](talk)
    - can I download [Rukmini Iyer](speaker)'s presentation
    - [war and peace in devops](talk) deck
    - couldn't scribble fast enough during [mbali zulu](speaker), any handout
    - is [the art of no](talk) up as a pdf
    - link to what [o'connor-reyes](speaker) showed pls
    - want the materials
- intent: rate_talk
  examples: |
    - rate [Data at Sea](talk) five stars
    - leave feedback for [Jonas Weber](speaker)
    - [ethics of ai](talk) was brilliant
    - [chad briggs](speaker) was dull
    - two out of ten for [growth hacks](talk), pure [oracle](company) sales pitch
    - tell the committee [yun-seo](speaker) smashed it
    - here's my review of the keynote
- intent: reprint_badge
  examples: |
    - reprint the badge for [Sara Haddadi](attendee)
    - I lost my badge, ticket [CF-8815](ticket_ref)
    - [matteo](attendee) left his lanyard in a cab
    - new tag, [b-2260](ticket_ref)
    - mine's missing [marks and spencer](company) under the name, do me another
    - [ngoc anh](attendee)'s pass went through the wash and won't scan
    - name card snapped need a fresh one
- intent: thanks
  examples: |
    - thanks a lot
    - thank you
    - lifesaver
    - cheers for that
    - merci
    - great, appreciated
    - thnx
