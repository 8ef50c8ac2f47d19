nlu:
- intent: add_contact
  examples: |
    - add [Maria Lopez](contact) as a contact
    - create a new lead
    - met a buyer from [Norvik](company) at the expo, get her in the system
    - new person [tom reed](contact) [Altco](company)
    - um save this guy [Hiro](contact) he's not in there yet
    - please register new client person
    - got a fresh prospect 2 enter
- intent: find_contact
  examples: |
    - look her up, don't create a new record
    - look up [Sam Whitlock](contact)
    - find a contact's phone number
    - who do we know at [Brightwell](company)
    - email addr [fatima](contact)
    - er I'm outside their office and can't recall how to reach the CFO
    - give me details of mister [Novak](contact)
    - digits for the [pentex](company) guy
- intent: log_call
  examples: |
    - no follow-up needed, only note that we spoke
    - log a call with [Anne](contact)
    - record a call note: [wants a discount](note)
    - just got off the phone with [Corva](company), jot that down
    - spoke 2 [raj](contact), [budget frozen](note)
    - um rang them [this morning](date) put [left voicemail](note)
    - I telephoned customer, write in history
    - count that chat in my activity before the boss moans
- intent: set_follow_up
  examples: |
    - Call's logged, remind me to ring them again
    - remind me to call [Ivan](contact) on [Friday](date)
    - create a follow-up task
    - they said try again in [October](date), don't let me forget
    - chase [Dunmore](company) [tmrw](date)
    - uh nudge me [next week](date) to [send the deck](note)
    - make alarm for contact him again
    - ping me later about this one
- intent: mark_won
  examples: |
    - mark the [Halden](company) deal as won
    - set this opportunity to closed won
    - contract just came back signed!
    - bagged [zentra](company) [40k](amount)
    - um so they said yes at [nine thousand](amount) update it
    - client has buyed, put success
    - ring the bell, we landed it
- intent: mark_lost
  examples: |
    - we didn't win it, they went elsewhere
    - mark the [Orbis](company) deal as lost
    - set this opportunity to closed lost
    - they went with a competitor
    - [kelso ltd](company) dead, [too pricey](note)
    - er yeah that one's not happening write it off
    - client refused final, put fail
    - six months of work and [Greg](contact) walks away, kill it
- intent: view_pipeline
  examples: |
    - show my pipeline
    - list open deals over [$20,000](amount)
    - what have I got on the go right now
    - opps closing [this month](date)
    - um run me through everything still in play
    - which negotiations are active for me
    - whats cookin for [Q3](date)
- intent: reassign_account
  examples: |
    - It's not lost, just hand the account to another rep
    - reassign [Tilbury Foods](company) to [Chloe](new_owner)
    - change the account owner
    - that's [Ben](new_owner)'s territory now, not mine
    - [luis](old_owner) accts over to [mei](new_owner)
    - uh [Karen](old_owner) is leaving so hand her clients to [Omar](new_owner)
    - give this customer to other seller
    - take this lot off my plate and pass them on
- intent: help
  examples: |
    - help
    - what can you do
    - first day using this and I'm lost
    - commands
    - um what sort of stuff can I ask
    - explain me your functions
    - how do i work this thing
