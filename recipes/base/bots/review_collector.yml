nlu:
- intent: write_review
  examples: |
    - write a review
    - give [Ace Plumbing](business) [five](stars) stars
    - others should hear how well [Bright Sparks](business) treated us
    - um id like to rate them and say [quick and tidy](text)
    - [2](stars)* [late and rude](text)
    - I want leave my opinion of [Casa Verde](business)
    - [one](stars) star for those cowboys
- intent: edit_review
  examples: |
    - edit my review
    - update my review to [4](stars) stars
    - they came back and fixed it so what I wrote is a bit harsh
    - um change mine to say [sorted in the end](text)
    - fix typo in [R-3301](review_id)
    - I want modify my comment of [Monday](date)
    - I was too kind, knock it down to [three](stars)
- intent: delete_review
  examples: |
    - delete my review
    - remove what I wrote about [Top Tiles](business)
    - I posted on the wrong company's page so it has to go
    - um take mine down
    - del [r8812](review_id)
    - cancel my comment totally
    - wish I'd never written it, wipe it
- intent: read_reviews
  examples: |
    - show reviews
    - what is the rating of [Swift Movers](business)
    - about to hire [Oak Roofing](business) and want to hear from past customers
    - are they um any good
    - [1](stars) star comments only
    - what people tell about this company
    - dish the dirt on [QuickFix](business)
- intent: flag_review
  examples: |
    - report a fake review
    - flag [R-560](review_id)
    - that glowing one was obviously written by the owner
    - um the post by [gary t](reviewer) has my address in it
    - spam by [user991](reviewer)
    - this person was never customer, investigate
    - pack of lies from [Denise](reviewer), get a moderator
- intent: review_not_showing
  examples: |
    - why isn't my review published
    - check the status of [R-7045](review_id)
    - I submitted it [yesterday](date) and can't see it anywhere
    - is mine um still being checked
    - pending since [fri](date)?
    - my comment not appears in page
    - are you hiding it because it's negative
- intent: respond_as_owner
  examples: |
    - reply to a customer review
    - respond to [Paula](reviewer) with [thanks for visiting](text)
    - I run [Lime Cafe](business) and want to give our side
    - um write under it [please call us](text)
    - owner response 2 [kev](reviewer)
    - I am proprietor, I must answer this client
    - he's not getting the last word on my shop
- intent: add_photo
  examples: |
    - add a photo
    - attach a picture to [R-119](review_id)
    - I've got before and after shots that prove it
    - can i um put an image with mine
    - upload pic
    - I want include foto of the work
    - wait till people see this snap, stick it on
- intent: review_rules
  examples: |
    - what are the review guidelines
    - am I allowed to name staff
    - I only got a quote and wonder if I'm eligible to post
    - um is swearing ok in these
    - posting rules
    - what is prohibited to write
    - what can I say without being censored
