nlu:
- intent: export_data
  examples: |
    - Do not erase anything; I would like a copy of my data.
    - send me a copy of my data
    - I want to make a subject access request
    - I'd like to see every single thing you hold on me
    - export [order history](data_type)
    - um can I download my [messages](data_type)
    - give me file with all my informations
    - hand over my records to [ed@box.example](email)
- intent: erase_data
  examples: |
    - delete my personal data
    - erase my [location history](data_type)
    - I'm using my right to be forgotten
    - purge [voice recordings](data_type)
    - er wipe whatever's under [kim@site.example](email)
    - destroy my informations from your computers
    - you've no business keeping my [photos](data_type), get rid
- intent: correct_data
  examples: |
    - don't wipe my details, fix them
    - correct my [date of birth](data_type)
    - my details are inaccurate
    - you have me down as someone ten years older
    - rectify [surname](data_type)
    - um the [address](data_type) on file has a mistake in it
    - my informations are false, repair them
    - its [Siobhan](name), spell it right for once
- intent: stop_marketing
  examples: |
    - just stop the promos, no need to delete my data
    - opt me out of marketing
    - stop sending promotional [emails](channel)
    - my inbox is nothing but your offers
    - no more promo [texts](channel)
    - uh take [liz@net.example](email) off the mailing list
    - I don't want publicity from you
    - quit spamming me
- intent: allow_marketing
  examples: |
    - opt me in to marketing
    - send me offers by [SMS](channel)
    - my sister hears about your sales and I never do
    - resubscribe [al@web.example](email)
    - um I said no before but I would like the newsletter
    - I accept receive publicity by [post](channel)
    - go on, keep me in the loop on deals
- intent: who_is_it_shared_with
  examples: |
    - who do you share my data with
    - do third parties get my [phone number](data_type)
    - ever since joining I get calls from strangers, is that via you
    - list of recipients
    - er does [Facebook](company) see any of this
    - to which companies you pass my informations
    - r u flogging my details to [experian](company)
- intent: retention_period
  examples: |
    - I'm not asking who sees it but how long you keep it
    - how long do you keep my data
    - what is the retention period for [call logs](data_type)
    - I left in [2020](date), would you still have anything
    - storage duration
    - um when does [CCTV footage](data_type) get cleared
    - during how many years you conserve it
    - do u hoard this stuff forever
- intent: request_status
  examples: |
    - I asked for an export already, how's it coming along?
    - status of request [DSR-418](reference)
    - has my privacy request been processed
    - I wrote on [5 May](date) and your month is nearly up
    - [dsr77](reference) update
    - uh this is [Owen Pryce](name) chasing what I asked for
    - my petition is ready or not
    - still waiting, should I ring the regulator
- intent: breach_affected
  examples: |
    - was I affected by the data breach
    - was my [passport number](data_type) leaked
    - saw you on the news in [July](date), should I be worried
    - am i in the leak
    - um did the attackers get [noor@mail.example](email)
    - my informations was stolen from you?
    - did you lot lose my details
