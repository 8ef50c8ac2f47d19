nlu:
- intent: navigate
  examples: |
    - navigate to [Bristol](destination)
    - directions to [22 King Street](destination)
    - I'm due at the [airport](destination) and don't know the way
    - uh take me [home](destination)
    - route [ikea](destination)
    - how I drive until [Lyon](destination)
    - just get me to [work](destination)
- intent: add_stop
  examples: |
    - add a stop
    - go via [Oxford](waypoint)
    - we have to collect Gran from [Luton](waypoint) first
    - um swing by a [cash machine](waypoint) on the way to [york](destination)
    - detour [services](waypoint)
    - before arriving pass from [bakery](waypoint)
    - kids need a wee, work in a pit stop
- intent: stop_navigation
  examples: |
    - stop navigation
    - cancel the route
    - I know my way from here
    - uh were not going to [leeds](destination) any more
    - end guidance
    - finish the map please
    - quit telling me to turn around
- intent: arrival_time
  examples: |
    - what's my ETA
    - when will we reach [Cardiff](destination)
    - wondering whether I'll make it by [nine](time)
    - um how much longer
    - mins left
    - at what hour we arrive
    - are we nearly there yet
- intent: traffic
  examples: |
    - check the traffic
    - any delays on the [M25](road)
    - all I can see is brake lights, what's happened
    - is the uh [ring road](road) moving
    - jams [I-95](road)
    - there is queue in front?
    - why the hell have we stopped
- intent: set_temperature
  examples: |
    - set the temperature to [21](temperature)
    - turn up the heat on the [passenger](zone) side
    - I can't feel my fingers
    - um make it [eighteen degrees](temperature) in the [back](zone)
    - ac [68](temperature)
    - more cold air please
    - it's an oven in here
- intent: open_window
  examples: |
    - open the window
    - lower the [driver](zone) window
    - I need to reach the ticket machine, glass down
    - uh crack the [rear left](zone) one a bit
    - windows down
    - make descend the glass
    - who did that? let some outside air in
- intent: close_window
  examples: |
    - close the window
    - raise the [front](zone) windows
    - rain's getting in on the seats
    - um wind them all back up
    - shut [rear right](zone)
    - make go up the glass
    - can't hear myself over that wind, seal it
- intent: check_range
  examples: |
    - how much fuel is left
    - what's my range
    - not sure the tank will get us to [Inverness](destination)
    - have i got um enough for [eighty miles](distance)
    - battery %
    - I can do still [200 km](distance)?
    - are we running on fumes
