nlu:
- intent: next_job
  examples: |
    - closed that job off already, where to now
    - what is my next job
    - show my jobs for [tomorrow](date)
    - back in the van, where to
    - run sheet [weds](date)
    - um who've I got after lunch
    - which customer I must visit now
    - go on then, what've you lumbered me with
- intent: arrived
  examples: |
    - I have arrived at job [J-441](job_id)
    - check me in on site
    - just parked outside [14 Mill Lane](address)
    - onsite [08:50](time)
    - yeah I'm at [Mrs Dunn](customer)'s door start the clock
    - I am reached the place
    - here now m8
- intent: running_late
  examples: |
    - Haven't arrived, stuck in traffic
    - I will be [20 minutes](delay) late
    - tell the customer I am delayed
    - ring road's at a standstill, no way I'll make [2pm](time)
    - behind [1hr](delay) warn [patel](customer)
    - er let them know it'll be more like [half four](time)
    - I come not in time, sorry, inform client
    - bloody roadworks, gonna be a while
- intent: complete_job
  examples: |
    - complete job [J-902](job_id)
    - mark this work order as finished
    - all running again and [Mr Costa](customer) has signed
    - [7731](job_id) done
    - um that's [Park Road](address) wrapped up
    - I repaired it, can close
    - sorted, packing my tools
- intent: no_access
  examples: |
    - not running late, I'm outside and nobody's answering
    - the customer is not home
    - report no access at [3 Elm Court](address)
    - knocked and rang for ages, nothing
    - gate locked [j-118](job_id)
    - uh security won't let me into the building
    - nobody opens to me the door
    - wasted trip, [hughes](customer) is a no show
- intent: order_part
  examples: |
    - order a [compressor](part)
    - request parts for [J-265](job_id)
    - can't finish without a new [fan motor](part), get one sent
    - [pcb](part) to my locker by [fri](date)
    - um put in for a [thermostat](part) would you
    - please buy for me [gasket](part)
    - van's outta fuses, send more
- intent: check_stock
  examples: |
    - do we have any? don't order yet
    - is the [pump](part) in stock
    - check depot inventory
    - before I drive over, have stores got a [relay](part) on the shelf
    - [drive belt](part) qty
    - er how many [filters](part) are we holding
    - warehouse has this piece or no
    - any of them valves knocking about at base
- intent: site_history
  examples: |
    - show service history for [88 King St](address)
    - what was done on the last visit
    - looks like someone's had this unit apart before
    - prev notes [Okoye](customer)
    - um what did the engineer find back in [June](date)
    - this machine had which repairs before
    - who bodged this and when
- intent: end_shift
  examples: |
    - No next job for me, clocking off
    - end my shift
    - clock me out at [17:30](time)
    - that's me heading home for the night
    - off duty
    - uh sign me off as of [six](time) no more calls
    - my working day is finish
    - knackered, knocking off
