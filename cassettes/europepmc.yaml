interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22juvenile+arthritis%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 4, "request": {"queryString": "TITLE_ABS:\"juvenile
        arthritis\" AND TITLE_ABS:\"knee\"", "synonym": false}, "resultList": {"result":
        [{"id": "0", "source": "MED"}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22juvenile%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 4, "request": {"queryString": "TITLE_ABS:\"juvenile\"
        AND TITLE_ABS:\"knee\"", "synonym": false}, "resultList": {"result": [{"id":
        "0", "source": "MED"}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22arthritis%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 5, "request": {"queryString": "TITLE_ABS:\"arthritis\"
        AND TITLE_ABS:\"knee\"", "synonym": false}, "resultList": {"result": [{"id":
        "0", "source": "MED"}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22jasmonic+acid%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 0, "request": {"queryString": "TITLE_ABS:\"jasmonic
        acid\" AND TITLE_ABS:\"knee\"", "synonym": false}, "resultList": {"result":
        []}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22jasmonic%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 0, "request": {"queryString": "TITLE_ABS:\"jasmonic\"
        AND TITLE_ABS:\"knee\"", "synonym": false}, "resultList": {"result": []}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22acid%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 1, "request": {"queryString": "TITLE_ABS:\"acid\"
        AND TITLE_ABS:\"knee\"", "synonym": false}, "resultList": {"result": [{"id":
        "5", "source": "MED"}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22ja%22+AND+TITLE_ABS%3A%22juvenile+arthritis%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 3, "request": {"queryString": "TITLE_ABS:\"ja\"
        AND TITLE_ABS:\"juvenile arthritis\" AND TITLE_ABS:\"knee\"", "synonym": false},
        "resultList": {"result": [{"id": "0", "source": "MED"}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22ja%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 4, "request": {"queryString": "TITLE_ABS:\"ja\"
        AND TITLE_ABS:\"knee\"", "synonym": false}, "resultList": {"result": [{"id":
        "0", "source": "MED"}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=1&query=TITLE_ABS%3A%22ja%22+AND+TITLE_ABS%3A%22jasmonic+acid%22+AND+TITLE_ABS%3A%22knee%22&resultType=idlist&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 0, "request": {"queryString": "TITLE_ABS:\"ja\"
        AND TITLE_ABS:\"jasmonic acid\" AND TITLE_ABS:\"knee\"", "synonym": false},
        "resultList": {"result": []}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=10&query=TITLE_ABS%3A%22jasmonic+acid%22&resultType=core&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 2, "request": {"queryString": "TITLE_ABS:\"jasmonic
        acid\"", "synonym": false}, "resultList": {"result": [{"id": "3", "source":
        "MED", "title": "Wounded leaves", "abstractText": "Jasmonic acid (JA) builds
        up in a leaf within minutes of an insect bite."}, {"id": "4", "source": "MED",
        "title": "Spraying jasmonic acid on a leaf slowed growth, as JA does in the
        root."}]}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/search?format=json&pageSize=10&query=TITLE_ABS%3A%22juvenile+arthritis%22&resultType=core&synonym=false
  response:
    body:
      string: '{"version": "6.9", "hitCount": 7, "request": {"queryString": "TITLE_ABS:\"juvenile
        arthritis\"", "synonym": false}, "resultList": {"result": [{"id": "0", "source":
        "MED", "title": "Swollen joints", "abstractText": "Juvenile arthritis (JA)
        often begins in one <i>knee</i>, and JA may later spread."}, {"id": "1", "source":
        "MED", "title": "Children with juvenile arthritis had less knee pain after
        swimming twice a week."}, {"id": "2", "source": "MED", "title": "A registry
        of JA lists knee, wrist and ankle findings in juvenile arthritis."}, {"id":
        "12", "source": "MED", "title": "JA pad pad pad pad pad pad pad pad pad pad
        pad pad pad pad pad pad juvenile arthritis"}, {"id": "13", "source": "MED",
        "title": "JA pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad
        pad juvenile arthritis"}, {"id": "14", "source": "MED", "title": "juvenile
        arthritis pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad
        JA knee"}, {"id": "15", "source": "MED", "title": "juvenile arthritis pad
        pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad JA"}]}}'
    headers: {}
    status:
      code: 200
      message: OK
version: 1
