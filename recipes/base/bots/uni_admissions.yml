nlu:
- intent: how_to_apply
  examples: |
    - how do I apply
    - start an application for [Law](course)
    - I've set my heart on studying with you, what's the first move
    - um where do i fill in the form for [nursing](course)
    - aplication steps
    - I am from [Nigeria](country), what is procedure to candidate
    - your site's a maze, how do I put myself forward
- intent: entry_requirements
  examples: |
    - what are the entry requirements
    - what grades do I need for [Medicine](course)
    - I'm predicted [ABB](grade), have I got a shot
    - is um [ielts 6.5](grade) enough
    - min gpa [economics](course)
    - diploma from [Brazil](country) is accepted?
    - flunked maths, does that rule me out
- intent: application_status
  examples: |
    - check my application status
    - any decision on [APP-77120](application_id)
    - all my friends have heard back and I haven't
    - hi um have you looked at mine yet
    - [204418](application_id) update
    - I am admitted or no?
    - three months of silence, what's going on
- intent: application_deadline
  examples: |
    - when is the deadline
    - closing date for [September](intake) entry
    - my reference is slow and I'm scared of missing the cutoff
    - is it um too late for [architecture](course)
    - last day 2 apply
    - until when I can send for [spring](intake)
    - how long can I leave it
- intent: accept_offer
  examples: |
    - accept my offer
    - confirm my place on [Physics](course)
    - got the letter and it's a huge yes from me
    - um id like to make you my firm choice
    - accepting [U5592](application_id)
    - with pleasure I take the seat
    - lock it in, I'm coming
- intent: decline_offer
  examples: |
    - decline my offer
    - withdraw from [History](course)
    - I've chosen another university
    - so um you can give my place to someone else
    - not coming thx
    - with regret I refuse the admission
    - can't afford it, count me out
- intent: defer_entry
  examples: |
    - defer my place
    - move my start to [autumn 2028](intake)
    - I want a gap year without losing my spot
    - could i um begin in [january](intake) instead
    - deferal pls
    - visa is late, keep my seat for next year
    - not ready yet, push it back twelve months
- intent: scholarships
  examples: |
    - what scholarships are available
    - is there funding for students from [India](country)
    - my family can't cover the fees
    - do you do um bursaries if you get [three As](grade)
    - grants [engineering](course)
    - exists economic help for foreigner
    - any free money going?
- intent: submit_document
  examples: |
    - upload a document
    - send my [transcript](document)
    - I've finally got the [reference letter](document) you were missing
    - where do i um attach my [passport](document)
    - add [personal statement](document)
    - I want deliver my [diploma](document) translated
    - here's the [portfolio](document), for the second time
