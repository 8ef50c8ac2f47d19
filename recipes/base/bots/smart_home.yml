nlu:
- intent: device_on
  examples: |
    - turn on the [lights](device)
    - switch the [bedroom](room) [fan](device) on
    - I can't see a thing in the [hall](room)
    - [tv](device) on
    - um get the [coffee machine](device) going
    - fire up the [dehumidifier](device)
    - open the [lamp](device) please it is dark
- intent: device_off
  examples: |
    - No routine, just turn it off this once
    - turn off the [radio](device)
    - switch everything off in the [kitchen](room)
    - nobody's in the [study](room), stop wasting power
    - [heater](device) off
    - er kill the [spotlights](device)
    - im done with the [projector](device)
    - make the [extractor](device) stop, it's driving me mad
- intent: device_state
  examples: |
    - I'm not asking you to switch it on, is it on?
    - is the [oven](device) on
    - check the status of the [porch light](device)
    - did I leave the [iron](device) plugged in
    - anything running in [garage](room)?
    - um has the [dryer](device) finished
    - wots still switched on
    - the [boiler](device) is working now or no
- intent: set_temperature
  examples: |
    - set the temperature to [21](temperature)
    - set the [lounge](room) thermostat to [19 degrees](temperature)
    - I'm freezing in here
    - [nursery](room) [18c](temperature)
    - uh knock the heat down a notch
    - crank it to [twenty four](temperature)
    - make more warm the house
- intent: get_temperature
  examples: |
    - Don't touch the thermostat, how warm is it in here?
    - what is the temperature inside
    - how warm is the [attic](room)
    - is it just me or has it dropped below [17](temperature)
    - thermostat reading
    - er what does the sensor in the [conservatory](room) say
    - temp rn?
    - how many grades there are
- intent: dim_lights
  examples: |
    - not off, just lower the lights
    - dim the lights
    - set brightness to [40%](level)
    - that glare is hurting my eyes, softer please
    - [dining room](room) [half](level)
    - um a touch brighter
    - take the [ceiling bulb](device) down to [ten percent](level)
    - less strong the illumination
- intent: lock_door
  examples: |
    - lock the door, I didn't say unlock
    - lock the [front door](device)
    - lock all doors
    - we're off to bed, secure the place
    - bolt [side gate](device)
    - um make sure nobody can get in
    - batten down the hatches
    - close with key the [cellar](room)
- intent: unlock_door
  examples: |
    - unlock the [back door](device)
    - unlock the house
    - I'm on the step with no keys
    - let the cleaner in
    - uh release the latch on the [shed](room)
    - open sesame
    - my sister is outside, permit her enter
- intent: create_routine
  examples: |
    - create a routine
    - schedule the [sprinklers](device) daily at [6am](time)
    - every [weekday](day) I'd like the [blinds](device) up by [seven](time)
    - automate [hot water](device) [sundays](day)
    - um can that happen by itself each evening
    - do this evry nite at [11](time)
    - program it for repeat always
- intent: undo
  examples: |
    - undo
    - undo that last action
    - oops, put it back how it was
    - revert
    - no no um I didn't mean that reverse it
    - ctrl z
    - return like before
