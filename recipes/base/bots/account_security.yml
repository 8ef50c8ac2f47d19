nlu:
- intent: enable_2fa
  examples: |
    - turn on two-factor authentication
    - enable 2FA by [SMS](method)
    - a password alone doesn't feel safe enough any more
    - set up [authenticator app](method)
    - um I'd like it to ask for a code when I sign in
    - please activate double verification with [email](method)
    - got a [yubikey](method), lets lock this down
- intent: disable_2fa
  examples: |
    - turn off two-factor authentication
    - disable [text message](method) verification
    - I'd like to get in with only my password from now on
    - mfa off
    - er stop asking me for the six digits
    - please deactivate double verification
    - these prompts on my [tablet](device) drive me nuts, kill them
- intent: code_not_received
  examples: |
    - Don't turn off two-factor, the code just isn't arriving
    - I did not receive my verification code
    - resend the code to [jo@post.example](email)
    - been staring at my phone for [ten minutes](duration) and nothing
    - no otp
    - um it says it's sent one but it hasn't come
    - the number for enter is not arriving by [phone call](method)
    - pressed it 5 times, still zilch
- intent: report_hacked
  examples: |
    - my account was hacked
    - report an unauthorised login from [Brazil](location)
    - my contacts are getting messages I never wrote
    - signin [Minsk](location) [last night](date) not me
    - uh somebody's changed my details and it wasn't me
    - stranger person entered in my profile
    - omg someones in my acct on a [windows pc](device)
- intent: report_phishing
  examples: |
    - I haven't been hacked, only got a dodgy email to flag
    - report a phishing email
    - I got a suspicious message from [support@acc0unt.example](email)
    - something with your logo wants my details, I haven't clicked
    - scam txt [today](date)
    - um a man rang saying he's you and asked for my code
    - I received false letter pretending your company
    - dodgy link doing the rounds fyi
- intent: unlock_account
  examples: |
    - I'm not deleting it, I'm locked out
    - unlock my account
    - my account [lee@inbox.example](email) is locked
    - guessed wrong too often and now it says wait [24 hours](duration)
    - locked out
    - er it's saying too many attempts can you lift that
    - my profile is blocked, open please
    - it's ME, let me back in
- intent: sign_out_devices
  examples: |
    - sign out of all devices
    - log out my [iPad](device)
    - left myself signed in on a hotel computer in [Lisbon](location)
    - end all sessions
    - um I sold my [old phone](device) can you disconnect it
    - make exit from every place
    - boot my ex's [smart tv](device) off
- intent: login_history
  examples: |
    - show recent logins without signing anything out
    - show my login history
    - list sign-ins since [Monday](date)
    - just like to check now and then where I've been accessed from
    - recent activity [30 days](duration)
    - uh when did I last get on with the [Chromebook](device)
    - I want see all the entrances to my profile
    - whos been on n when
- intent: change_recovery_email
  examples: |
    - 2fa is on already, need a new backup email
    - change my recovery email to [m.diaz@home.example](email)
    - update my backup address
    - the fallback contact is from a job I've left
    - new recovery [sam9@web.example](email)
    - um reset links should go to a different inbox from now on
    - I want other reserve mail
    - that uni address is dead, swap it
- intent: delete_account
  examples: |
    - delete my account
    - permanently close [pat@mail.example](email)
    - I'm leaving and want no trace of me kept
    - erase profile
    - er get rid of the whole thing for good on [31 January](date)
    - I want not exist more in your system
    - after that breach? wipe me
