nlu:
- intent: order_print
  examples: |
    - print [500](quantity) [flyers](item)
    - order [business cards](item) on [matt laminate](paper)
    - [eighty](quantity) [order of service booklets](item)
    - shop opens soon and we need a [banner](item) saying [grand opening](new_text)
    - um run off [200](quantity) [menus](item) on [kraft card](paper)
    - i like to make [wedding invitations](item) send to [6 lime walk](address)
    - need some stuff printing
- intent: change_wording
  examples: |
    - change [Managing Director](old_text) to [Head of Sales](new_text)
    - edit the text on job [PS-4410](job_ref) to [Open Daily](new_text)
    - [bed and breakfast](new_text) instead of [guest house](old_text)
    - it says [jon smyth](old_text) but should say [john smythe](new_text)
    - put [save the date](new_text) where [you're invited](old_text) is
    - [recieve](old_text) is a typo on the [leaflets](item), fix before printing
    - wording needs a tweak
- intent: approve_proof
  examples: |
    - approve the proof for [PS-7702](job_ref)
    - the [poster](item) proof is approved
    - [j-318](job_ref) looks perfect
    - [calendars](item) are good to go, roll the presses
    - happy with [letterheads](item) on [conqueror laid](paper) crack on
    - boss signed off [ps 905](job_ref)
    - artwork's spot on proceed
- intent: get_quote
  examples: |
    - quote for [1000](quantity) [postcards](item)
    - how much are [stickers](item) on [clear vinyl](paper)
    - [roller banner](item) price
    - what would [fifty](quantity) [zines](item) run me
    - is [350gsm silk](paper) much dearer
    - just costing up [2k](quantity) [door hangers](item) for now
    - whats it gonna come to
- intent: job_status
  examples: |
    - is job [PS-1268](job_ref) ready
    - when will my [brochures](item) be done
    - [aa-671](job_ref) progress?
    - [thesis](item) is due in soon, has it been bound
    - nothing's reached [25 foundry street](address) yet where are the [labels](item)
    - have the [300](quantity) [tickets](item) come off the press
    - how's it coming along
- intent: report_misprint
  examples: |
    - my [programmes](item) were misprinted
    - complain about job [PS-5593](job_ref)
    - [place cards](item) arrived smudged
    - [thirty](quantity) of the [catalogues](item) are upside down
    - you chopped [terms and conditions apply](old_text) clean off the edge
    - paid for [recycled gloss](paper) and [c-884](job_ref) came on bog roll
    - colours are all wrong
- intent: reprint
  examples: |
    - reorder job [PS-0347](job_ref)
    - repeat my last order of [compliment slips](item)
    - [250](quantity) more, same design
    - [loyalty cards](item) have run out, same again
    - rerun [d-2209](job_ref) and drop at [unit 4 canal wharf](address)
    - you did our [beer mats](item) before, another [400](quantity) identical
    - like last time pls
- intent: request_samples
  examples: |
    - send samples of [linen board](paper)
    - post a sample pack to [90 Albion Road](address)
    - want to feel the [colorplan ebony](paper) before i commit
    - [mother of pearl](paper) swatch?
    - could one example [folder](item) go to [13 o'connell street](address)
    - can't judge [tracing vellum](paper) on a screen, got an offcut
    - any freebies to touch
- intent: opening_hours
  examples: |
    - what are your opening hours
    - when do you close
    - open now?
    - u there weekends
    - would i find the door locked after work
    - what time does the counter start
    - shop times
