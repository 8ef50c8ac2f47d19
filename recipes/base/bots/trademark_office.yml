nlu:
- intent: apply
  examples: |
    - register the trademark [Moon and Moss](mark) for [candles](goods)
    - file [ZAPPO](mark) in [Australia](country)
    - people keep admiring the name [tide of joy](mark), i want it protected
    - new filing, [kuku kola](mark)
    - um lock down [two rivers](mark) for [gin](goods)
    - i want make [bella notte](mark) only mine
    - protect my logo
- intent: search_marks
  examples: |
    - is [Nimbus](mark) registered for [software](goods)
    - search for [Red Fox](mark) in [Spain](country)
    - [glow-up](mark) taken?
    - does anybody hold [pen and ink](mark)
    - anything resembling [oji](mark) in [footwear](goods)
    - before i launch check [sunna](mark) is clear
    - look for conflicts
- intent: assign_mark
  examples: |
    - transfer [Polar](mark) from [Ames Ltd](old_owner) to [Kiran Shah](new_owner)
    - assign [TM-4418](ref) to [Vega Foods](new_owner)
    - [wu and daughters](new_owner) bought it from [léa martin](old_owner)
    - [acme](old_owner) to [okeke group](new_owner)
    - [hive five](mark) belongs to [sami al-rashid](new_owner) now
    - [nordby as](old_owner) sold the brand, record that
    - ownership has changed hands
- intent: renew
  examples: |
    - renew [TM-9032](ref)
    - renew [Golden Crust](mark) in [Ireland](country)
    - [eu0177](ref) expires soon
    - ten more years for [kite](mark)
    - don't let [band of bakers](mark) lapse
    - keep [uk-550](ref) alive pls
    - pay to carry it on
- intent: oppose
  examples: |
    - oppose application [TM-7265](ref)
    - file an objection to [Starbux](mark)
    - [lumo](mark) is too close to ours, stop it
    - block [wo-3319](ref)
    - a rival is trying for [fresh af](mark) on [juice](goods) and we were first
    - we contest [casa verde](mark) in [portugal](country)
    - that shouldn't be granted
- intent: check_status
  examples: |
    - status of [TM-1580](ref)
    - has [Little Owl](mark) been approved
    - [us88-204](ref) update?
    - [jade road](mark) has been pending in [china](country) for ages
    - did the examiner get to my [pet food](goods) one
    - er any word on [tm 627](ref)
    - is it through
- intent: which_class
  examples: |
    - which class covers [coffee](goods)
    - what class is [yoga teaching](goods)
    - [hats and scarves](goods) category?
    - [podcasts](goods) fall under what
    - i sell [soap](goods) as [bubble co](mark), which number do i tick
    - nice code for [drones](goods)
    - confused by the forty five headings
- intent: surrender
  examples: |
    - surrender [TM-3847](ref)
    - cancel my trademark [Blue Yonder](mark)
    - [snackle](mark) is dead, let it go
    - abandon [ca-912](ref)
    - we've left [new zealand](country) and don't need [fern](mark) there
    - giving up [ode of oats](mark)
    - strike mine from the register
- intent: greet
  examples: |
    - hello
    - good day
    - hi hi
    - sup
    - dear sir or madam
    - uh hey
    - morning all
