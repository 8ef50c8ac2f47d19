nlu:
- intent: buy_product
  examples: |
    - buy [Double Wear](product) in [Ivory Nude](shade)
    - add [Fenty](brand) [gloss bomb](product) to my bag
    - [wood sage and sea salt](product), one bottle
    - scraping the last of my [cerave](brand) [night cream](product), send another
    - um i'll take the [ruby woo](shade) one
    - i want purchase [acqua di giò](product)
    - go on then i'll have it
- intent: exchange_shade
  examples: |
    - exchange [Warm Sand](old_shade) for [Porcelain](shade)
    - change the shade on order [BC-4417](order_ref) to [Mocha](shade)
    - [pillow talk](shade) instead of [walk of no shame](old_shade)
    - [golden tan](old_shade) makes me orange, can i have [cool beige](shade)
    - need [espresso](shade), ordered [chestnut](old_shade) like an idiot
    - [skin tint](product) is too pale, swap?
    - different colour pls
- intent: report_irritation
  examples: |
    - I had a reaction to [Retinol Serum](product)
    - report irritation from a [Garnier](brand) product
    - [glow tonic](product) burns
    - [the ordinary](brand) [peeling solution](product) left me red raw
    - eyelids puffed up after [lash paradise](product)
    - pretty sure the [lanolin](ingredient) in it gave me a rash
    - my face is on fire
- intent: ask_ingredient
  examples: |
    - does [Cicaplast](product) contain [parabens](ingredient)
    - is there [alcohol](ingredient) in [Nivea](brand) toner
    - [milk and honey balm](product) ingredients
    - avoiding [salicylic acid](ingredient), is [effaclar](product) free of it
    - any [oil of bergamot](ingredient) in that
    - [dr. jart](brand) uses [snail mucin](ingredient) or no
    - what's it made of
- intent: restock_alert
  examples: |
    - notify me when [Black Honey](shade) is back
    - set a stock alert for [Sol de Janeiro](brand)
    - [soft pinch blush](product) is always sold out, ping me
    - waitlist [hope](shade)
    - txt me the second [beauty of joseon](brand) [relief sun](product) returns
    - give us a shout when [terre d'hermès](product) comes in
    - tell me once you have more
- intent: find_dupe
  examples: |
    - find a cheaper alternative to [Crème de la Mer](product)
    - what is similar to [Baccarat Rouge 540](product)
    - [flawless filter](product) dupe
    - love [tom ford](brand) [lost cherry](product), wallet doesn't
    - has [e.l.f.](brand) got a copy of [velvet teddy](shade)
    - [touche éclat](product) is too dear what else does the job
    - same thing for less?
- intent: arrived_damaged
  examples: |
    - order [BC-9082](order_ref) arrived damaged
    - my [Chanel](brand) [bronzer](product) was broken on delivery
    - [naked palette](product) arrived shattered
    - [micellar water](product) leaked over everything in [x-2271](order_ref)
    - [cherries in the snow](shade) came melted
    - opened the box and the [bath and body works](brand) pump's snapped
    - its all powder and shards
- intent: track_order
  examples: |
    - track [BC-3350](order_ref)
    - where is my [Olaplex](brand) order
    - [brow wiz](product) hasn't come
    - [m77-041](order_ref) dispatched?
    - need the [setting spray](product) for a wedding, how far off is [bc 618](order_ref)
    - still waitin on my [head and shoulders](brand)
    - has my parcel left yet
- intent: praise
  examples: |
    - you are great
    - good bot
    - omg ur amazing
    - better than the girls in store honestly
    - nailed it
    - very clever assistant
    - love this chat
