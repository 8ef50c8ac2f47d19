nlu:
- intent: recommend
  examples: |
    - Just tell me what to buy, spare me the side by side
    - recommend a [laptop](product)
    - best [TV](product) under [£600](price)
    - daughter's starting [video editing](use) and I don't know what to get her
    - [earbuds](product) for [running](use)
    - um I've about [three hundred](price) what would you go for
    - wots a decent [monitor](product)
    - counsel me good [camera](product) for [travel](use)
- intent: compare
  examples: |
    - compare the [Pixel 9](product) and [iPhone 16](other_product)
    - what is the difference between these two
    - torn between the [LG C4](product) and the [Bravia 8](other_product)
    - [ps5](product) vs [series x](other_product)
    - er how does the dearer one stack up
    - is the pro rly better than the normal
    - confront the both models
- intent: ask_specs
  examples: |
    - show the specs of the [ThinkPad X1](product)
    - how much memory does it have
    - would the battery last a long flight
    - [kindle](product) weight
    - um how many HDMI holes are on the back
    - is it waterproof n that
    - tell technical characteristics
- intent: check_compatibility
  examples: |
    - never mind the full specs, will it work with my laptop
    - is it compatible with my [MacBook](owned_device)
    - does the [Apple Pencil](product) work with my [iPad mini](owned_device)
    - I've an old [Galaxy S10](owned_device), will they talk to each other
    - [sonos beam](product) + [roku](owned_device) ok?
    - uh will this charger fit what I've already got
    - does it play nice w [linux pc](owned_device)
    - it can function together with mine?
- intent: price_match
  examples: |
    - I'm not comparing models, the same one's cheaper elsewhere, will you match it
    - request a price match
    - match [Amazon](competitor)'s price of [£249](price)
    - [Argos](competitor) has the same thing for less, can you do that
    - beat [199](price)?
    - um I'd rather buy here but it's cheaper down the road
    - [costco](competitor) undercut u, sort it
    - make me equal cost like other shop
- intent: preorder
  examples: |
    - place a pre-order
    - pre-order the [Switch 2](product)
    - I want one in my hands on launch day
    - advance order [quest 4](product)
    - er put me down for one before it's out
    - lock mine in for release
    - I buy anticipated the new [tablet](product)
- intent: trade_in
  examples: |
    - preorder's in, what'll you give me for my old phone
    - trade in my old device
    - trade in my [iPhone 12](owned_device)
    - there's a [Surface Go](owned_device) in my drawer that could go towards it
    - part exchange
    - um will you take my current one off the price
    - swap old for credit?
    - I give my used and pay the difference
- intent: buy_warranty
  examples: |
    - buy an extended warranty
    - add [3 years](duration) of cover
    - I drop everything so I'd better have the protection
    - care plan [24 months](duration)
    - uh yes include the breakdown thing for the [printer](product)
    - slap the insurance on
    - I take guarantee more long
- intent: ask_finance
  examples: |
    - No warranty thanks, but can I pay monthly?
    - do you offer finance
    - can I pay over [12 months](duration)
    - [£1,200](price) at once is steep, any other way
    - 0% apr?
    - er what would it be per month
    - got buy now pay l8r
    - exists purchase by rates?
