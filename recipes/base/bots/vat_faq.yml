nlu:
- intent: registration_threshold
  examples: |
    - Not asking how to sign up, at what turnover must I?
    - what is the VAT registration threshold
    - do I have to register for VAT
    - my [salon](business) took [£88,000](amount) and I'm getting nervous
    - turnover limit
    - um at what point does a [plumber](business) need to start charging it
    - from which sales is obligatory
    - am i too small to bother at [40k](amount)
- intent: how_to_register
  examples: |
    - how do I register for VAT
    - where do I apply for a VAT number
    - I know I've gone over, just not what to do next
    - signup steps [sole trader](business)
    - er is there an online form to get set up by [April](date)
    - what is procedure for inscribe my [bakery](business)
    - walk me thru getting on the system
- intent: deregister
  examples: |
    - I don't want the flat rate scheme, I want out of VAT completely
    - how do I deregister
    - can I cancel my VAT registration
    - closing the [cafe](business) in [June](date) so I won't need the number
    - leave vat
    - um sales fell to [fifty thousand](amount) can I come off it
    - I want stop be VAT payer, how
    - how do i escape this thing
- intent: which_rate
  examples: |
    - what is the VAT rate on [books](goods)
    - which rate should I charge
    - started selling [children's shoes](goods) and don't know what to add
    - [cakes](goods) zero rated?
    - uh is it [5%](rate) for [solar panels](goods)
    - how many percent for my product
    - do i whack [20%](rate) on everything
- intent: reclaim
  examples: |
    - can I reclaim VAT on a [van](goods)
    - what input tax can I recover
    - paid [£600](amount) of it on new [tools](goods), any chance of seeing that again
    - claim back [fuel](goods)
    - um do I get the tax back on stuff I bought for the firm
    - tax of my purchases is returnable?
    - can i claw back the vat on lunches
- intent: return_due
  examples: |
    - Already registered, when's my first return?
    - when is my VAT return due
    - what is the deadline for the [March](date) quarter
    - period ended [31 July](date) and I'm not sure how long I have
    - next filing date
    - er when have I got to send the figures in
    - until which day I declare
    - how long can i put off [Q2](date)
- intent: selling_abroad
  examples: |
    - do I charge VAT to customers in [Germany](country)
    - how does VAT work on exports
    - first order from [Australia](country) just came in, what goes on the bill
    - b2b sale [ireland](country)
    - um I'm shipping [candles](goods) overseas do I add it
    - my client is foreign, I put tax?
    - flogging stuff to the [US](country), vat or nah
- intent: buying_abroad
  examples: |
    - I'm importing, not selling overseas, how does VAT work
    - do I pay VAT on imports
    - how is VAT handled on goods from [China](country)
    - the courier wants [£140](amount) before releasing my stock
    - import vat [fabric](goods) [India](country)
    - uh my supplier's in [Italy](country) what do I owe when it lands
    - I bring merchandise from outside, there is tax?
    - will customs sting me on the way in
- intent: flat_rate_scheme
  examples: |
    - how does the flat rate scheme work
    - can a [consultancy](business) use the flat rate scheme
    - heard I can hand over a fixed [14.5%](rate) and skip the sums
    - FRS explained
    - um what's that simplified option for small firms
    - the system with one fix percent is good for me?
    - is the flat thingy worth it
- intent: invoice_requirements
  examples: |
    - know the rate, what has to appear on the invoice
    - what must a VAT invoice show
    - which details are required on my invoices
    - a customer bounced my bill saying it isn't valid
    - mandatory fields under [£250](amount)
    - er does my number have to be printed on it
    - what I must write in the facture
    - wot needs to go on the paperwork i give clients
