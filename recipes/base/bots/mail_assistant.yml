nlu:
- intent: compose
  examples: |
    - write an email
    - email [Sarah](recipient) about the [budget](subject)
    - [Mr Ito](recipient) needs to know [contract is signed](body)
    - um drop [paul](recipient) a line saying [im off sick](body)
    - new mail [hr](recipient)
    - I want make letter to my chief
    - fire one off to [accounts](recipient)
- intent: reply
  examples: |
    - reply to this email
    - answer [Nadia](recipient) with [sounds good](body)
    - he's waiting to hear back, so say [I agree](body)
    - uh write back [see you there](body)
    - re all [thanks team](body)
    - I must respond her question
    - better get back to him before he chases again
- intent: forward
  examples: |
    - forward this email
    - forward the message from [Greg](sender) to [Mei](recipient)
    - [legal](recipient) ought to see this one
    - um pass that along to [jon](recipient)
    - fwd 2 [dad](recipient)
    - resend same letter to my colleague
    - not my problem, bounce it to [IT](recipient)
- intent: check_inbox
  examples: |
    - check my email
    - do I have new mail
    - been in meetings all day, what have I missed
    - anything um come in [this morning](date)
    - unread?
    - arrived some letters for me?
    - how bad's the inbox
- intent: search_mail
  examples: |
    - search my email
    - find messages from [Olga](sender) about [insurance](subject)
    - there was something in [March](date) with the [floor plan](subject) attached
    - wheres that um thing [dave](sender) sent
    - lookup [invoice](subject) [last week](date)
    - I look for old letter of [airline](sender)
    - I know it's in there somewhere, dig it out
- intent: delete_mail
  examples: |
    - delete this email
    - trash everything from [yesterday](date)
    - read it, no reason to keep it
    - um bin the one about [parking](subject)
    - del
    - throw away letter of [Bruno](sender)
    - junk, get it out of my sight
- intent: file_mail
  examples: |
    - move this to a folder
    - move it to [Receipts](folder)
    - I'll need this at year end so it belongs in [Tax](folder)
    - uh stick that under [travel](folder)
    - label [clients](folder)
    - keep this inside [Personal](folder) please
    - tidy all the ones from [Kim](sender) into [Projects](folder)
- intent: block_sender
  examples: |
    - block this sender
    - block [promo@deals.example](sender)
    - I never want to hear from these people again
    - um stop [quizzly](sender) getting through
    - blacklist em
    - forbid this address to write me
    - fifth one today from [MegaMart](sender), make it stop
- intent: out_of_office
  examples: |
    - set my out of office
    - turn on auto reply until [Monday](date)
    - I'm on leave and anyone who writes should be told
    - um put up an away message saying [back in June](body)
    - ooo on til [5 jan](date)
    - automatic answer that I am in vacation
    - off to the beach, let the responder deal with them
