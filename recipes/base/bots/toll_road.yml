nlu:
- intent: pay_crossing
  examples: |
    - Let me pay for my crossing, I know what it costs
    - pay a toll
    - pay for my crossing on [Monday](date)
    - drove over the [Narrows Bridge](road) and there was no booth
    - [7HKL220](plate) one trip, settle up
    - um I went through [last night](date) and I owe you for it
    - lemme square that tunnel run before i get fined
    - I passed the camera and want give the money
- intent: ask_toll_price
  examples: |
    - how much is the toll
    - what is the charge for a [van](vehicle)
    - towing a [trailer](vehicle), does that cost extra
    - [M50](road) rates
    - is it cheaper at nite
    - er what should I budget for the [coast expressway](road)
    - [motorbike](vehicle) is gratis or no
- intent: top_up
  examples: |
    - top up my account
    - add [$40](amount) to my tag
    - long drive coming, better load some credit
    - stick [twenty](amount) on
    - reload [T-90031](tag)
    - the gantry flashed low funds so uh put in [15 dollars](amount)
    - I want recharge the saldo
- intent: check_credit
  examples: |
    - no top up yet, what's my balance
    - what is my toll balance
    - show the credit on tag [55812](tag)
    - have I enough on there to get home
    - how much left
    - did that [$25](amount) all get used up
    - um where does my account stand
    - bal pls
- intent: order_tag
  examples: |
    - order a toll tag
    - I need a transponder for my [truck](vehicle)
    - sick of the cash lane, send me the windscreen gadget
    - new pass for [BXR 419](plate)
    - can u post me one of them beepers
    - so my wife wants her own er device
    - I wish obtain the automatic box
- intent: tag_not_working
  examples: |
    - I don't need to order a tag, mine just isn't beeping
    - my tag is not working
    - tag [A7720](tag) does not scan
    - barrier stayed down and everyone was honking
    - no beep since [Friday](date)
    - your useless gizmo failed again at the [Harbour Tunnel](road)
    - uh I think the battery in it has died
    - machine not recognise my apparatus
- intent: add_vehicle
  examples: |
    - Don't remove any, I've a second car to put on
    - add a vehicle to my account
    - register plate [GHT 552](plate)
    - just bought a [pickup](vehicle), it should go on here too
    - link [mm31xo](plate)
    - can my son's car um come under my name as well
    - got new wheels put em on
    - include second automobile please
- intent: remove_vehicle
  examples: |
    - Added the new car already, take the old one off
    - remove a vehicle
    - delete [PPD 807](plate) from my account
    - sold the [SUV](vehicle) on [3 March](date)
    - unlink old car
    - I'm not paying for my ex's trips, get her off it
    - er the rental's gone back so it shouldn't be listed
    - that [minibus](vehicle) is no more mine
- intent: are_you_a_bot
  examples: |
    - are you a bot
    - am I talking to a human
    - you sound automated
    - r u real
    - um is this a computer or what
    - person or AI?
    - you are robot yes?
