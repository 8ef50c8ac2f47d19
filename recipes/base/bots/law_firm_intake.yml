nlu:
- intent: book_consultation
  examples: |
    - book a consultation about [divorce](matter)
    - I need to see a solicitor on [Thursday](date)
    - I've been sacked and want to sit down with someone who knows the law
    - appt [probate](matter) [3pm](time)
    - um could I come in and talk about a [boundary dispute](matter)
    - I want meeting with advocate
    - been served papers, need a brief asap
- intent: move_consultation
  examples: |
    - Rearrange my existing appointment rather than booking a second
    - reschedule my appointment
    - move my meeting with [Ms Grant](lawyer) to [Monday](date)
    - I'm stuck at work at [10](old_time), would [2:30](time) do
    - diff day pls
    - er can we make it [noon](time) rather than [nine](old_time)
    - I need other date for my visit
    - childcare's fallen thru, shift me to [next week](date)
- intent: ask_fees
  examples: |
    - I'm not booking yet; what do you charge?
    - what are your fees
    - how much does a [will](matter) cost
    - I'm nervous of the bill running past [£1,000](amount)
    - hourly rate [mr adeyemi](lawyer)
    - um what do you charge for [conveyancing](matter)
    - how expensive is the lawyer
    - is this gonna cost an arm and a leg
- intent: legal_aid
  examples: |
    - no use telling me the fees, can I get public funding
    - do I qualify for legal aid
    - do you take publicly funded cases
    - I'm on benefits, would the state pay for my [custody](matter) case
    - pro bono?
    - uh I earn [twelve thousand](amount) is there help with costs
    - exists free lawyer for poor people
    - totally broke, any funding i can get
- intent: case_update
  examples: |
    - This is no complaint, I'd just like news on my case
    - update on case [M-2291](case_ref)
    - what is happening with my case
    - haven't heard from [Julia](lawyer) since [April](date)
    - progress [m887](case_ref)
    - um has the other side come back to us
    - my process is in which stage
    - is anything moving at all
- intent: hearing_date
  examples: |
    - when is my court hearing
    - show the hearing date for [M-5104](case_ref)
    - I need to ask for the day off to go before the judge
    - trial listed when
    - er am I in court on [the 16th](date) or not
    - which day I must go tribunal
    - whens my day in the dock
- intent: areas_of_practice
  examples: |
    - do you handle [immigration](matter)
    - what areas of law do you cover
    - not sure if a [trademark](matter) problem is your sort of thing
    - [personal injury](matter) y/n
    - um has anyone there got experience with [tax fraud](matter)
    - your office makes also criminal cases?
    - do u lot do landlord stuff
- intent: time_limit
  examples: |
    - There's no hearing yet, how long do I have to sue?
    - how long do I have to bring a claim
    - what is the limitation period for [negligence](matter)
    - it happened back in [2021](date), have I left it too late
    - deadline sue [unfair dismissal](matter)
    - uh is there a cutoff for taking someone to court
    - after how many years I cannot demand
    - has that ship sailed legally
- intent: complain
  examples: |
    - I want to make a complaint
    - I am unhappy with [Mr Finch](lawyer)
    - a deadline was missed on [M-630](case_ref) and nobody even apologised
    - terrible service
    - um I have to say I've been treated really badly by your firm
    - your advocate was very rude, I protest
    - [£3,500](amount) for this shambles, disgraceful
