nlu:
- intent: rate_limit
  examples: |
    - What's the request cap? Not asking for an increase
    - what is the rate limit
    - how many requests per minute on the [free](plan) plan
    - planning to hit [/search](endpoint) about [500](count) times a second, ok?
    - max rps
    - um how fast can I call it before you throttle me
    - how many petitions are permitted in one hour
    - whats the cap on [hobby](plan)
- intent: raise_limit
  examples: |
    - I know what the limit is, how do we get a higher one?
    - how do I get a higher rate limit
    - can my quota be raised to [10,000](count)
    - we launch on [Tuesday](date) and the current allowance won't cut it
    - quota increase process
    - er who do I ask for more headroom on [/orders](endpoint)
    - I need more calls, how to obtain
    - this cap is strangling us, how do we lift it
- intent: authenticate
  examples: |
    - how do I authenticate
    - which header takes the API key
    - got my token but no idea where it goes in [curl](language)
    - bearer or basic
    - um how does the request prove it's me
    - in what way I pass credentials to [/users](endpoint)
    - oauth or can i just chuck the key in
- intent: rotate_key
  examples: |
    - auth works fine, our key leaked and needs replacing
    - how do I rotate my API key
    - can I regenerate my secret
    - an intern committed our token to a public repo
    - revoke + reissue key
    - uh we want to swap credentials on [Friday](date) without downtime how
    - how to make old key dead and have new
    - token leaked, wheres the roll button
- intent: error_meaning
  examples: |
    - what does error [422](error_code) mean
    - explain this status code
    - [/upload](endpoint) hands me [413](error_code) and I can't tell what it's saying
    - [E_CONFLICT](error_code)?
    - um I'm getting a [four oh nine](error_code) what's that
    - what is signification of this failure number
    - [invalid_cursor](error_code), very helpful, meaning what
- intent: pagination
  examples: |
    - No errors, I just can't work out how to fetch the next page
    - how does pagination work
    - how do I get the next page of [/invoices](endpoint)
    - I've thousands of records but only see the first [100](count)
    - cursor or offset
    - er how do I loop through all the results in [Ruby](language)
    - list is cut, how to take the rest
    - only [50](count) rows back, wheres the others
- intent: sdk_available
  examples: |
    - is there a [Python](language) SDK
    - which client libraries do you offer
    - we're a [Go](language) shop and would rather not hand-roll HTTP
    - [rust](language) crate?
    - um have you got an official package for [Java](language)
    - exists ready library for [PHP](language)
    - pls tell me theres a wrapper
- intent: deprecation
  examples: |
    - when will [v1](version) be retired
    - what is the deprecation schedule
    - we can't migrate before [June](date), will the old one still run
    - [v2](version) EOL
    - uh how long are you keeping [/legacy](endpoint) alive
    - until when is supported the old version
    - r u gonna pull the plug on [2023-10](version)
- intent: sandbox
  examples: |
    - got the SDK, is there a test environment
    - is there a test environment
    - how do I use the sandbox
    - I'd like to experiment without touching real customers
    - staging base url
    - um can I do pretend calls on [Starter](plan)
    - where I can try with false data
    - got a playground i can mess about in
- intent: webhook_retries
  examples: |
    - are failed webhooks retried
    - what is the webhook retry schedule
    - our listener was down [yesterday](date), will those events come again
    - redelivery backoff
    - er if we answer [500](error_code) do you have another go
    - you repeat the notification when my server sleeps?
    - miss one callback n its gone forever?
