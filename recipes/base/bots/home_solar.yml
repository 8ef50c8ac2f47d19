nlu:
- intent: book_survey
  examples: |
    - I never said I wasn't interested, send a surveyor round
    - book a solar survey
    - send a surveyor on [Tuesday](date)
    - we're keen, can somebody come and look at the roof
    - site visit [GU21 4XX](postcode)
    - um I'd like a person out to measure up
    - get a bloke round [fri](date) to suss it
    - I invite your expert to inspect my house
- intent: system_price
  examples: |
    - Before anyone books a survey, and I'm not, what does a system cost?
    - how much do solar panels cost
    - quote for [10](panels) panels
    - would [£7,000](amount) cover the lot
    - [4kW](capacity) installed price
    - er what's the outlay with a battery
    - how spenny is it
    - budget for photovoltaic please
- intent: estimate_savings
  examples: |
    - how much would I save
    - what is the payback period
    - we spend [£180](amount) a month on electric, would it be worth it
    - roi [twelve](panels) panels
    - um how long before they've earned their keep
    - will it actually cut me bills
    - which economy I obtain
- intent: view_generation
  examples: |
    - no fault, I just like to see what the panels made
    - how much did I generate [today](date)
    - show my solar output
    - glorious sun, what are we making
    - kwh [last month](date)
    - uh give me the figures off the roof
    - hows me array doin
    - production of [August](date) was how much
- intent: report_fault
  examples: |
    - The inverter is showing red, so it's not that they need cleaning
    - my system is not working
    - the [inverter](component) shows a fault
    - not a cloud and it's been on zero since [Sunday](date)
    - [optimiser](component) offline
    - um the box in the loft is buzzing and red
    - [3](panels) panels gone kaput
    - installation gives no current
- intent: set_reserve
  examples: |
    - set my battery reserve to [30%](percent)
    - change the backup reserve
    - storm's coming, keep it at least [half](percent) full
    - min charge [15](percent)
    - er always hold some back for blackouts
    - dont let it drain past [20 percent](percent)
    - conserve more energy for emergency
- intent: register_export
  examples: |
    - sign up for export payments
    - register my [6kWp](capacity) system to sell power
    - we're giving the grid loads for free and I want paying
    - feed in application
    - um get me on the scheme where they buy your spare
    - wanna flog my extra leccy
    - I wish vend the surplus
- intent: ask_grants
  examples: |
    - Seen the price already. Any government help?
    - are there any grants
    - what subsidies are available in [EH6](postcode)
    - does the government chip in
    - tax credit [battery](component)?
    - uh I read you can get [five grand](amount) towards it is that right
    - any free money goin
    - exists state aid for this
- intent: book_cleaning
  examples: |
    - book panel cleaning
    - clean my [16](panels) panels on [4 April](date)
    - the pigeons have made a right mess up there
    - array wash
    - um they're green with moss can you come and scrub them
    - need em hosed down
    - remove please the dust from my plates
- intent: not_interested
  examples: |
    - I am not interested
    - no thanks, not for me
    - I was only browsing, leave it there
    - hard pass
    - um I don't think we'll bother
    - save the sales pitch
    - this offer does not attract me
