nlu:
- intent: create_server
  examples: |
    - create a server in [Frankfurt](region)
    - launch a new [Ubuntu](os) instance
    - I've got a side project and nowhere to run it
    - spin up vm [4GB](size) [debian](os)
    - um I'd like a fresh box called [web-03](server)
    - please make for me one virtual machine in [Tokyo](region)
    - gimme another node, the rest are swamped
- intent: delete_server
  examples: |
    - delete [test-01](server)
    - terminate my instance
    - project's over and I never want to see that machine again
    - destroy [old-db](server) permanently
    - er tear down the one in [Ohio](region) disks and all
    - I want erase this VM for always
    - why does [tmp7](server) still exist, get rid
- intent: restart_server
  examples: |
    - restart [app-2](server)
    - reboot my instance
    - the kernel update won't take until it's cycled
    - bounce [redis1](server)
    - um can you turn it off and on again
    - machine is freezed, make it start again from zero
    - [proxy](server) hung AGAIN, give it a kick
- intent: stop_server
  examples: |
    - Don't delete it, just power it down
    - stop [batch-9](server)
    - shut down my instance
    - nobody needs it running overnight, but keep the disk
    - power off [gpu-a](server) [7pm](time)
    - uh put the dev box to sleep till I say
    - please close the machine, later I use again
    - halt it its burning money
- intent: resize_server
  examples: |
    - more RAM on this one instead of a new server
    - resize [db-main](server) to [32GB](size)
    - change my instance type
    - we keep running out of memory on that box
    - scale [api1](server) down [2 vCPU](size)
    - um bump it up to [sixteen cores](size) at [midnight](time)
    - I need same server but more strong
    - beef this thing up
- intent: take_snapshot
  examples: |
    - take a snapshot of [shop](server)
    - back up my server now
    - about to try something risky and want a copy first
    - image [wiki-1](server) [03:00](time)
    - er save the disk as it is right now
    - make reserve copy please
    - bkup b4 i break it
- intent: restore_snapshot
  examples: |
    - took a snapshot earlier, roll the box back to it
    - restore [crm-db](server) from [yesterday](date)
    - recover from a backup
    - I wiped the wrong folder and need things as they were on [Sunday](date)
    - load snapshot [2 Jan](date)
    - um can we go back to the saved copy
    - return my datas from reserve
    - upgrade trashed everything, rewind [blog](server)
- intent: ask_price
  examples: |
    - not creating one yet, what would it cost
    - how much is an [8GB](size) server
    - show instance pricing
    - trying to budget for a [Windows](os) machine
    - hourly rate [singapore](region)
    - uh what would a [64 gig](size) one set me back
    - what costs the smallest VM
    - r snapshots free or do u charge
- intent: outage_check
  examples: |
    - I've restarted it already. Is something down on your side?
    - is there an outage in [Sydney](region)
    - show platform status
    - all my machines dropped at once, is it you or me
    - [eu-west](region) down?
    - um have you had any incidents since [9am](time)
    - your datacenter has problem now?
    - is ur whole network on fire
