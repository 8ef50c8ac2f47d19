nlu:
- intent: check_domain
  examples: |
    - is it free? only looking, not registering
    - is [bluefern.com](domain) available
    - check domain availability
    - thought of a name for my shop, wonder if anyone's got it
    - [tinyoak.io](domain) taken?
    - um has somebody already got [maple dot net](domain)
    - this web name is free or occupied
    - bet [zap.app](domain) is long gone
- intent: register_domain
  examples: |
    - register [hillpots.co.uk](domain)
    - buy a domain for [2 years](duration)
    - that name's perfect, I'll have it
    - purchase [kiko.dev](domain)
    - er put [annas-art.org](domain) in my name please
    - I want become owner of this address
    - snag it b4 someone else does
- intent: renew_domain
  examples: |
    - renew [oldmill.com](domain)
    - extend my domain by [five years](duration)
    - got your warning and I definitely want to keep the name
    - another [12 months](duration) pls
    - uh keep [jbloggs.me](domain) going past [August](date)
    - prolong my site name
    - dont let it lapse, charge me
- intent: expiry_date
  examples: |
    - Don't renew yet, when does it run out?
    - when does [petra.blog](domain) expire
    - show my renewal dates
    - can't recall how many years I paid for
    - expiry [nook.shop](domain)
    - um is mine good until [December](date)
    - until which day the name is mine
    - how long b4 it runs out
- intent: add_dns_record
  examples: |
    - add a [TXT](record_type) record
    - create an [A](record_type) record for [203.0.113.7](value)
    - my mail provider says I have to put in an [MX](record_type) entry
    - new [cname](record_type) to [shops.host.example](value)
    - er I need www to point at [198.51.100.4](value)
    - please insert line in my DNS
    - stick this in the zone [verify=8f2k](value)
- intent: delete_dns_record
  examples: |
    - remove that record, don't add one
    - delete the [AAAA](record_type) record
    - remove a DNS entry from [loom.studio](domain)
    - the server at [192.0.2.55](value) is gone so nothing should point there
    - drop old [spf](record_type)
    - um take that verification line back out
    - erase this row of zone
    - that stray [SRV](record_type) is breaking stuff, bin it
- intent: transfer_away
  examples: |
    - I won't be renewing, I'm taking it to another registrar
    - transfer my domain to [Namecheap](registrar)
    - I need my auth code
    - I'm gathering all my names at [Gandi](registrar)
    - epp code [rudi.net](domain)
    - uh unlock it so the other company can take it
    - I want bring my name to different provider
    - ur prices doubled, off to [porkbun](registrar)
- intent: enable_privacy
  examples: |
    - turn on WHOIS privacy
    - hide my details for [saltbox.org](domain)
    - anyone can look up my home address and I hate it
    - mask owner info
    - um can my name not show publicly
    - make secret who is the proprietor
    - spammers got my number off the listing, cover it up
- intent: ssl_problem
  examples: |
    - DNS records are added, but the certificate shows as invalid
    - my SSL certificate is not working
    - [vela.store](domain) shows a certificate error
    - visitors have been getting a not secure warning since [Sunday](date)
    - https broken
    - er the little padlock's disappeared
    - browser says my site is danger connection
    - cert's borked again
