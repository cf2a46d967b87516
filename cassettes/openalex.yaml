interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22juvenile+arthritis%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 4, "db_response_time_ms": 12}, "results": [{"id":
        "W0"}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22juvenile%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 4, "db_response_time_ms": 12}, "results": [{"id":
        "W0"}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22arthritis%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 5, "db_response_time_ms": 12}, "results": [{"id":
        "W0"}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22jasmonic+acid%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 0, "db_response_time_ms": 12}, "results": []}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22jasmonic%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 0, "db_response_time_ms": 12}, "results": []}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22acid%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 1, "db_response_time_ms": 12}, "results": [{"id":
        "W5"}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22ja%22%2Ctitle_and_abstract.search.exact%3A%22juvenile+arthritis%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 3, "db_response_time_ms": 12}, "results": [{"id":
        "W0"}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22ja%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 4, "db_response_time_ms": 12}, "results": [{"id":
        "W0"}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22ja%22%2Ctitle_and_abstract.search.exact%3A%22jasmonic+acid%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 0, "db_response_time_ms": 12}, "results": []}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22ja%22~16~%22juvenile+arthritis%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 3, "db_response_time_ms": 12}, "results": [{"id":
        "W0"}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22ja%22~16~%22jasmonic+acid%22%2Ctitle_and_abstract.search.exact%3A%22knee%22&per_page=1&select=id
  response:
    body:
      string: '{"meta": {"count": 0, "db_response_time_ms": 12}, "results": []}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22jasmonic+acid%22&per_page=10&select=id%2Ctitle%2Cabstract_inverted_index
  response:
    body:
      string: '{"meta": {"count": 2, "db_response_time_ms": 12}, "results": [{"id":
        "W3", "title": "Wounded leaves", "abstract_inverted_index": {"Jasmonic": [0],
        "acid": [1], "(JA)": [2], "builds": [3], "up": [4], "in": [5], "a": [6], "leaf":
        [7], "within": [8], "minutes": [9], "of": [10], "an": [11], "insect": [12],
        "bite.": [13]}}, {"id": "W4", "title": "Spraying jasmonic acid on a leaf slowed
        growth, as JA does in the root.", "abstract_inverted_index": null}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/works?filter=title_and_abstract.search.exact%3A%22juvenile+arthritis%22&per_page=10&select=id%2Ctitle%2Cabstract_inverted_index
  response:
    body:
      string: '{"meta": {"count": 7, "db_response_time_ms": 12}, "results": [{"id":
        "W0", "title": "Swollen joints", "abstract_inverted_index": {"Juvenile": [0],
        "arthritis": [1], "(JA)": [2], "often": [3], "begins": [4], "in": [5], "one":
        [6], "knee,": [7], "and": [8], "JA": [9], "may": [10], "later": [11], "spread.":
        [12]}}, {"id": "W1", "title": "Children with juvenile arthritis had less knee
        pain after swimming twice a week.", "abstract_inverted_index": null}, {"id":
        "W2", "title": "A registry of JA lists knee, wrist and ankle findings in juvenile
        arthritis.", "abstract_inverted_index": null}, {"id": "W12", "title": "JA
        pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile arthritis",
        "abstract_inverted_index": null}, {"id": "W13", "title": "JA pad pad pad pad
        pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile arthritis", "abstract_inverted_index":
        null}, {"id": "W14", "title": "juvenile arthritis pad pad pad pad pad pad
        pad pad pad pad pad pad pad pad pad pad JA knee", "abstract_inverted_index":
        null}, {"id": "W15", "title": "juvenile arthritis pad pad pad pad pad pad
        pad pad pad pad pad pad pad pad pad pad pad JA", "abstract_inverted_index":
        null}]}'
    headers: {}
    status:
      code: 200
      message: OK
version: 1
