language: en
nlu:
- intent: report_outage
  examples: |
    - my internet is down
    - I have no internet
    - the internet is not working
    - is there an outage in [Leeds](town)
    - no connection at all
    - my broadband is down, account [AC123456](account)
    - the wifi is not working
    - internet is down in [Bristol](town)
- intent: slow_speed
  examples: |
    - my internet is slow
    - the wifi is very slow
    - my speed is bad
    - why is my connection so slow
    - I have [Fibre 100](package) but it is slow
    - slow broadband
    - downloads are slow
    - videos keep buffering
- intent: change_package
  examples: |
    - I want to change my package
    - upgrade to [Fibre 500]{"entity": "package", "role": "new"}
    - switch from [Essential]{"entity": "package", "role": "old"} to [Fibre 100]{"entity": "package", "role": "new"}
    - change from [Fibre 100]{"entity": "package", "role": "old"} to [Gigabit]{"entity": "package", "role": "new"}
    - I want to downgrade to [Essential]{"entity": "package", "role": "new"}
    - I'm on [Fibre 500]{"entity": "package", "role": "old"} and want to change
    - upgrade my plan
    - change the plan on account [AC654321](account)
- intent: move_home
  examples: |
    - I'm moving house
    - I'm moving to [Leeds]{"entity": "town", "role": "to"}
    - moving from [London]{"entity": "town", "role": "from"} to [Bristol]{"entity": "town", "role": "to"}
    - move my broadband to my new home
    - we are moving from [Leeds]{"entity": "town", "role": "from"} to [London]{"entity": "town", "role": "to"} on [Monday](date)
    - I move house on [June 1](date)
    - transfer my internet to [York]{"entity": "town", "role": "to"}
    - I'm moving out of [Bristol]{"entity": "town", "role": "from"}
- intent: ask_bill
  examples: |
    - how much is my bill
    - show my bill
    - when is my bill due
    - why is my bill so high
    - bill for account [AC123456](account)
    - I have a question about my bill
    - what do I owe
    - send my latest invoice
- intent: book_engineer
  examples: |
    - book an engineer
    - I need an engineer
    - send an engineer on [Monday](date)
    - can a technician come [tomorrow](date)
    - book a technician visit
    - I want an engineer appointment on [Friday](date)
    - book an engineer for account [AC654321](account)
    - can you send someone out
- intent: cancel_contract
  examples: |
    - cancel my contract
    - I want to cancel my broadband
    - I want to leave
    - close account [AC123456](account)
    - end my contract on [June 1](date)
    - how do I cancel
    - I'm going to another provider
    - cancel my internet
- lookup: package
  examples: |
    - Essential
    - Fibre 100
    - Fibre 500
    - Gigabit
    - Home Office Pro
- synonym: Gigabit
  examples: |
    - gig
    - 1 gig
- synonym: Essential
  examples: |
    - starter
- regex: account
  examples: |
    - AC\d{6}
