nlu:
- intent: send_remittance
  examples: |
    - send [$200](amount) to [Maria dos Santos](recipient)
    - make a transfer from [Ali Raza](sender) to [Noor Fatima](recipient)
    - [chinedu obi](recipient) should get [150 pounds](amount) from [ngozi obi-eze](sender)
    - [80](amount) to [lola](recipient)
    - rent's due back home in [trinidad and tobago](country), wire [600](amount)
    - um this is [tuan pham](sender) i want money go to [linh pham](recipient)
    - need to get cash to my family
- intent: track_remittance
  examples: |
    - track transfer [MT-88213](ref)
    - has [Jose Quispe](recipient) received the money
    - [amina](recipient) says nothing's come from [hassan warsame](sender)
    - [7741-0092](ref) status
    - wheres the [300 euros](amount) i sent to [senegal](country)
    - [r4k9x](ref) has been pending forever
    - did it land
- intent: cancel_remittance
  examples: |
    - cancel transfer [MT-10457](ref)
    - cancel the [$75](amount) to [Ivan Petrov](recipient)
    - [bao-yu](recipient) doesn't need it now, pull it back
    - stop [gg2810](ref)
    - sent [450](amount) to [nepal](country) twice by accident undo one
    - [efua mensah](sender) changed her mind about paying [kofi](recipient)
    - dont let it go through
- intent: fix_name
  examples: |
    - correct the name on [MT-5520](ref) to [Mohammed El-Sayed](recipient)
    - the recipient should be spelled [Katarzyna Wójcik](recipient)
    - [jon](wrong_name) should read [john](recipient)
    - it's [nguyen thi hoa](recipient) not [nguyen thi hao](wrong_name)
    - agent refused because i typed [garsia](wrong_name) and her id says [garcia](recipient)
    - typo: [sarah o niel](wrong_name)
    - i spelt him wrong
- intent: ask_fees
  examples: |
    - what is the fee to send [£500](amount) to [Kenya](country)
    - how much do transfers to [India](country) cost
    - [mexico](country) charges
    - whats your cut on [1000](amount)
    - if [rui](sender) pays [90 dollars](amount) how much commission comes off
    - is [bosnia and herzegovina](country) expensive
    - any hidden extras
- intent: find_pickup
  examples: |
    - where can [Rosa Flores](recipient) collect in [Cebu](city)
    - find a pickup agent in [Dar es Salaam](city)
    - [port of spain](city) locations
    - [baba tunde](recipient) lives outside [ibadan](city), which shop does he go to
    - got any counters in [el salvador](country)
    - um nearest place to get the cash [sylhet](city)
    - where does she go for it
- intent: ask_limit
  examples: |
    - what is the maximum I can send to [Pakistan](country)
    - is [$9,000](amount) over the limit
    - [ghana](country) cap?
    - would [twelve grand](amount) be allowed in one go
    - how much can [farida khan](recipient) be sent per month by [omar khan](sender)
    - [20k](amount) too much?
    - is there a ceiling
- intent: report_scam
  examples: |
    - report fraud on transfer [MT-7003](ref)
    - I was scammed by [David Cole](recipient)
    - [captain james moore](recipient) turned out to be fake and he has my [2,400](amount)
    - [xp-662](ref) was a con
    - my dad [luigi de rosa](sender) got tricked into paying a stranger in [malta](country)
    - swindled out of [700 quid](amount)
    - think ive been had
- intent: deny
  examples: |
    - no
    - that's wrong
    - nope
    - nah not that
    - absolutely not
    - um no i don't think so
    - is not correct
