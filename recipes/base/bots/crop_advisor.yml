nlu:
- intent: market_price
  examples: |
    - what is the price of [wheat](crop)
    - show [maize](crop) prices at [Nakuru](market)
    - wondering what I'd get per sack these days
    - um whats [barley](crop) fetching
    - [onion](crop) rate [nashik](market)
    - how much traders giving [today](date)
    - has [canola](crop) tanked again
- intent: sell_harvest
  examples: |
    - sell my harvest
    - list [20 tonnes](quantity) of [oats](crop) for sale
    - the store's full and I need a buyer
    - um ive got [fifty bags](quantity) to shift
    - offer [soya](crop) [3t](quantity)
    - who will purchase my [cassava](crop)
    - find someone to take this lot off me by [Friday](date)
- intent: weather
  examples: |
    - weather forecast
    - will it rain [tomorrow](date)
    - hay's cut and I don't like those clouds
    - any um frost coming [this week](date)
    - wind speed [sat](date)
    - monsoon is arriving when
    - is this drought ever going to break
- intent: diagnose_crop
  examples: |
    - diagnose a crop disease
    - my [rice](crop) has [brown streaks](symptom)
    - whole patches have gone [stunted](symptom) and I can't see why
    - theres um [orange pustules](symptom) on the leaves
    - [tomato](crop) [leaf curl](symptom) cause
    - which sickness is in my field
    - what the devil's got into my [beans](crop)
- intent: fertiliser_rate
  examples: |
    - how much fertiliser should I apply
    - [urea](input) rate for [5 acres](area)
    - about to top-dress and don't want to overdo it
    - um how many bags of [dap](input) for [two hectares](area)
    - N per ha [sorghum](crop)
    - what dose of [potash](input) I put
    - at that cost, what's the least I can spread
- intent: order_inputs
  examples: |
    - order seed
    - buy [200 kg](quantity) of [lime](input)
    - the shed's bare and drilling starts soon
    - um send me [ten litres](quantity) of [fungicide](input)
    - need [npk](input) delivered
    - I want purchase [hybrid seed](input) for [1 acre](area)
    - chuck a pallet on the next lorry
- intent: soil_test
  examples: |
    - book a soil test
    - arrange sampling for [40 ha](area)
    - I've no idea what the pH is on the new land
    - could someone um come and take cores [next month](date)
    - soil analysis
    - please examine my earth in laboratory
    - ground's knackered, get it checked
- intent: report_crop_loss
  examples: |
    - report crop loss
    - file an insurance claim for my [cotton](crop)
    - hail flattened [twelve acres](area) [last night](date)
    - um the river came over and its all gone
    - locust damage claim
    - my harvest is destroyed, I need compensation
    - wiped out, and I want my payout
- intent: subsidy_info
  examples: |
    - what subsidies are available
    - am I eligible for a farm grant
    - my neighbour got government money for drip lines
    - is there um a scheme for under [3 hectares](area)
    - [millet](crop) support programme
    - ministry gives help to small farmer?
    - any handouts for the likes of us
