nlu:
- intent: register_company
  examples: |
    - register [Salt and Stone Ltd](company)
    - form a company called [Blue Heron Labs](company) with [Amir Tehrani](person) as director
    - going limited as [house of naan](company), based at [4 forge lane](address)
    - incorporate [kiko studio](company)
    - me and [lindiwe khumalo](person) are starting up and want it official
    - um set up [two left feet](company) from [1 april](date)
    - i want open a firm
- intent: check_name
  examples: |
    - is [Bright Path Ltd](company) available
    - check the name [Oak and Ember](company)
    - [pixel mill](company) taken?
    - has anyone bagged [birds of a feather](company) already
    - before i print signs would [zhang bros](company) be allowed
    - [nomad-x](company) is free or not
    - see if my idea clashes with someone's
- intent: rename_company
  examples: |
    - rename [Apex Tiles](company) to [Apex Interiors](new_name)
    - change the name of company [09917724](company_number)
    - we want to be [north of here](new_name), not [jb holdings](company)
    - [mum's pantry](company) becomes [jar and spoon](new_name)
    - rebranding as [velo city](new_name) on [monday](date)
    - [tandem legal](new_name) is what [okoro-webb llp](company) should be called now
    - we've outgrown what we're called
- intent: appoint_director
  examples: |
    - appoint [Helena Dvořák](person) as a director
    - add a director to [Redwood Freight](company) from [3 May](date)
    - [syed ali shah](person) is joining the board
    - new director: [mei ito](person)
    - we voted [jean-paul mbeki](person) in at [sc441902](company_number)
    - give [ola](person) a seat at [fern and fig](company) as of [today](date)
    - bringing my partner on as an officer
- intent: remove_director
  examples: |
    - remove [Colin Baptiste](person) as director
    - file a resignation for [Quay Dental](company) dated [30 June](date)
    - [anouk de jong](person) has quit
    - [farouk](person) stepped down [last friday](date)
    - we fell out so get [t. j. o'rourke](person) off [11803356](company_number)
    - [nasrin](person) no longer sits on the board of [cedar co](company)
    - take me off as an officer
- intent: change_office
  examples: |
    - change our registered office to [18 Canal Parade](address)
    - update the address for [Lumen Arts](company)
    - [pots and pans ltd](company) has moved to [2 market cross](address)
    - now at [77 rope walk](address)
    - official post for [ni620018](company_number) should go to [suite 5 atlas house](address)
    - from [next month](date) we're in [9 duke of york street](address)
    - dont want my home on the public record use another place
- intent: filing_deadline
  examples: |
    - when are the accounts due for [Mint Cycles](company)
    - next filing deadline for [07265531](company_number)
    - [ebb and flow](company) due dates
    - is [31 december](date) the cutoff for our return
    - [oc399210](company_number) overdue?
    - scared of a fine how long has [sora design](company) got
    - when must i file by
- intent: dissolve_company
  examples: |
    - dissolve [Harlow Vapes Ltd](company)
    - strike off [12440987](company_number)
    - [cloud of nine](company) stopped trading in [august](date), let's end it
    - wind up [bao house](company)
    - [ricardo núñez](person) and i are retiring and shutting the firm
    - [tiny acorns](company) never took off get it off the register
    - closing down for good
- intent: help
  examples: |
    - help me
    - what services do you offer
    - no clue where to start
    - menu
    - wot can u do
    - um what are my choices here
    - explain how to use this chat
