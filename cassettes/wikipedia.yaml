interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22juvenile+arthritis%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 4}, "search": [{"ns": 0, "title":
        "Swollen joints", "pageid": 0}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22juvenile%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 4}, "search": [{"ns": 0, "title":
        "Swollen joints", "pageid": 0}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22arthritis%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 5}, "search": [{"ns": 0, "title":
        "Swollen joints", "pageid": 0}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22jasmonic+acid%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 0}, "search": []}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22jasmonic%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 0}, "search": []}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22acid%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 1}, "search": [{"ns": 0, "title":
        "Hyaluronic acid was injected into the knee of adults with arthritis.", "pageid":
        5}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22ja%22+%22juvenile+arthritis%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 3}, "search": [{"ns": 0, "title":
        "Swollen joints", "pageid": 0}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22ja%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 4}, "search": [{"ns": 0, "title":
        "Swollen joints", "pageid": 0}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=1&srnamespace=0&srprop=&srsearch=%22ja%22+%22jasmonic+acid%22+%22knee%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 0}, "search": []}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=10&srnamespace=0&srprop=snippet&srsearch=%22jasmonic+acid%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 2}, "search": [{"ns": 0, "title":
        "Wounded leaves", "pageid": 3, "snippet": "Jasmonic acid (<span class=\"searchmatch\">JA</span>)
        builds up in a leaf within minutes of an insect bite."}, {"ns": 0, "title":
        "Spraying jasmonic acid on a leaf slowed growth, as JA does in the root.",
        "pageid": 4, "snippet": ""}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/w/api.php?action=query&format=json&formatversion=2&list=search&maxlag=5&srinfo=totalhits&srlimit=10&srnamespace=0&srprop=snippet&srsearch=%22juvenile+arthritis%22&srwhat=text
  response:
    body:
      string: '{"query": {"searchinfo": {"totalhits": 7}, "search": [{"ns": 0, "title":
        "Swollen joints", "pageid": 0, "snippet": "Juvenile arthritis (<span class=\"searchmatch\">JA</span>)
        often begins in one knee, and <span class=\"searchmatch\">JA</span> may later
        spread."}, {"ns": 0, "title": "Children with juvenile arthritis had less knee
        pain after swimming twice a week.", "pageid": 1, "snippet": ""}, {"ns": 0,
        "title": "A registry of JA lists knee, wrist and ankle findings in juvenile
        arthritis.", "pageid": 2, "snippet": ""}, {"ns": 0, "title": "JA pad pad pad
        pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile arthritis", "pageid":
        12, "snippet": ""}, {"ns": 0, "title": "JA pad pad pad pad pad pad pad pad
        pad pad pad pad pad pad pad pad pad juvenile arthritis", "pageid": 13, "snippet":
        ""}, {"ns": 0, "title": "juvenile arthritis pad pad pad pad pad pad pad pad
        pad pad pad pad pad pad pad pad JA knee", "pageid": 14, "snippet": ""}, {"ns":
        0, "title": "juvenile arthritis pad pad pad pad pad pad pad pad pad pad pad
        pad pad pad pad pad pad JA", "pageid": 15, "snippet": ""}]}}'
    headers: {}
    status:
      code: 200
      message: OK
version: 1
