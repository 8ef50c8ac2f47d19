nlu:
- intent: buy_shares
  examples: |
    - buy [10](quantity) shares of [Apple](stock)
    - place a buy order
    - results looked great so I want in on [Unilever](stock)
    - long [NVDA](stock) [25](quantity) at [118](price)
    - um put [five hundred pounds](amount) into [Tesco](stock)
    - I wish to acquire actions of this company
    - grab me some b4 the close
- intent: sell_shares
  examples: |
    - forget the stop loss, get me out now
    - sell [40](quantity) [BP](stock)
    - place a sell order
    - I need [£2,000](amount) freed up, take it out of [Shell](stock)
    - offload [tsla](stock)
    - er close my whole position right now
    - I don't want own more these actions
    - sick of this dog, ditch it
- intent: set_stop_loss
  examples: |
    - set a stop loss on [Amazon](stock) at [$160](price)
    - add a stop order
    - if it sinks below [92p](price) get me out automatically
    - SL [meta](stock) [450](price)
    - um I want a safety net that sells if it drops
    - protect me with automatic exit when falling
    - bail for me if it craters while im asleep
- intent: price_alert
  examples: |
    - Don't sell, just notify me if it drops
    - alert me when [Nike](stock) reaches [$80](price)
    - create a price alert
    - don't trade, I just want to hear if it goes under [£5](price)
    - ping [amd](stock) [140](price)
    - uh text me if there's a big move before [Friday](date)
    - advise me by message when it goes up
    - gimme a shout at [thirty](price)
- intent: cancel_order
  examples: |
    - cancel order [T-8841](order_id)
    - cancel my pending trade
    - fat fingered that, don't let it go through
    - pull my [intel](stock) bid
    - um the one I queued [last night](date) scrap it
    - please annul the instruction
    - stop stop i didnt mean [1000](quantity)
- intent: order_status
  examples: |
    - not cancelling, has my order filled?
    - has order [T-205](order_id) been filled
    - check my trade status
    - placed it at the open and can't tell if anything happened
    - [vod](stock) executed?
    - er did my [sixty](quantity) go through
    - my instruction is completed or waiting
    - y is [t-77](order_id) still pending
- intent: get_quote
  examples: |
    - What's it trading at? I'm not buying
    - what is [Microsoft](stock) trading at
    - get a stock quote
    - wondering how the market took the [Boeing](stock) news
    - [GSK](stock) bid ask
    - um where did it close [yesterday](date)
    - how much is one action now
    - whats [netflix](stock) goin for
- intent: portfolio_performance
  examples: |
    - how is my portfolio doing
    - show my returns since [January](date)
    - almost afraid to look after this week
    - p&l
    - uh am I up or down overall
    - my investments made gain or loss in [2025](date)
    - how much have i torched so far
- intent: dividend_date
  examples: |
    - Bought the shares already, when do they pay out
    - when does [Lloyds](stock) pay its dividend
    - show upcoming dividends
    - I rely on the income, is any due in [March](date)
    - ex div [KO](stock)
    - um when's the next payout to shareholders
    - which day company shares the profit with me
    - wens my divi
- intent: start_over
  examples: |
    - start over
    - restart the conversation
    - we've got in a muddle, let's go from the top
    - main menu
    - um forget all I said and begin again
    - again from beginning please
    - wipe the slate
